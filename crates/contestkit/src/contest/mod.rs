//! What a game supplies, so that it gets every command.
//!
//! A game implements [`Game`](gamecore::Game) for its rules and [`Contest`] for the rest. Only its
//! [`About`], its [`Signature`] and the two methods that convert from and to the judge's
//! [`Argument`]s are required. The reader, writer, generator and shrinker follow from those.

mod about;
mod argument;
mod caption;
mod climb;
mod detail;
mod draw;
mod family;
mod format;
mod options;
pub mod picture;
pub(crate) mod reachable;
mod read;
pub(crate) mod shrink;
mod signature;
mod solver;
mod supplied;
mod table;

pub use about::About;
pub use argument::{Argument, Invalid};
pub use caption::Caption;
pub use climb::climb;
pub use detail::Detail;
pub use draw::{Draw, Random};
pub use family::Family;
pub use format::Format;
pub use options::{GameOption, OptionError, Options};
pub use reachable::reachable;
pub use shrink::{fewer, lower};
pub use signature::{Kind, Parameter, Signature};
pub use solver::{Answers, Solver, Unsolved};
pub use supplied::{Contest, StepOf, TurnOf};
pub use table::Table;
