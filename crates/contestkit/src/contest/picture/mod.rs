//! A drawing of a line of play, whose shapes come and go as the turns pass.
//!
//! A game draws its whole line once, and says [`When`] each shape is there. The still picture, the
//! replay page and the playground each show some moment of that one drawing.

mod drawing;
mod figure;
mod look;
mod when;

pub use drawing::Picture;
pub(crate) use drawing::{Shape, Spot};
pub use figure::{Figure, Point, Rectangle};
pub use look::Look;
pub(crate) use when::Moment;
pub use when::When;
