#![doc = include_str!("../README.md")]

// Floor 1: what a game supplies.
pub mod contest;
pub mod picture;

// Floor 2: what follows from that, for any game, with no files, processes or terminal.
mod case;
mod edge_cases;
mod entry;
pub mod explain;
pub mod page;
mod play;
mod position;
mod reading;
mod report;
mod series;
mod shrink;
mod variant;

// Floor 3: running other people's solutions.
#[cfg(feature = "cli")]
mod judge;

// Floor 4: the commands.
#[cfg(feature = "cli")]
mod cli;

pub use case::Case;
#[cfg(feature = "cli")]
pub use cli::run;
pub use contest::{
    About, Answers, Argument, Caption, Contest, Detail, Draw, Family, Format, GameOption, Invalid,
    Kind, OptionError, Options, Parameter, Returns, Signature, Solver, StepOf, Table, TurnOf,
    Unsolved,
};
pub use entry::{Entry, Refusal};
pub use explain::{ExplainError, Explainer, MoveError, split_moves};
pub use gamecore;
pub use play::{Made, Match, PlayError, Side};
pub use reading::{Input, Stated};
pub use report::{Alternative, Ending, Report, Turn};
pub use series::{Recipe, Series, SeriesError};
pub use shrink::{Shrunk, Trial, shrink};
pub use variant::Variant;
