#![doc = include_str!("../README.md")]

mod games;

pub use contestkit::contest::{
    Answers, Caption, Detail, Draw, Family, Format, GameOption, Kind, OptionError, Solver, StepOf,
    Table, TurnOf, Unsolved,
};
pub use contestkit::explain::{
    Alternative, Ending, ExplainError, Explainer, MoveError, Report, Turn, split_moves,
};
pub use contestkit::generate::{Recipe, Series, SeriesError, Shrunk, Trial, shrink};
pub use contestkit::play::{Made, Match, PlayError, Side};
pub use contestkit::reading::{Input, Refusal, Stated};
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub use contestkit::run;
pub use contestkit::{
    About, Argument, Case, Contest, Entry, Invalid, Options, Parameter, Signature, page, picture,
};
pub use gamecore;
pub use games::{GAMES, all_games};
