//! From the text of a file or a paste to the cases that it holds, and the answers that it states.
//!
//! A game's own reader takes cases as people paste them. Tools wrap them in more: HTML, JSON, a
//! solution's comments, a judge's page. Each such *container* is opened here, for any game, into
//! *excerpts* that the game's reader takes and that remember their places in the user's text.

mod collector;
mod containers;
mod excerpt;
mod halves;
mod input;
mod lines;
mod open;
mod stated;

pub use input::Input;
pub use stated::Stated;
