#![doc = include_str!("../README.md")]

mod games;

#[cfg(feature = "cli")]
pub use contestkit::run;
pub use contestkit::{
    About, Alternative, Answers, Argument, Caption, Case, Contest, Detail, Draw, Ending, Entry,
    ExplainError, Explainer, Family, Format, GameOption, Input, Invalid, Kind, Made, Match,
    MoveError, OptionError, Options, Parameter, PlayError, Recipe, Refusal, Report, Series,
    SeriesError, Shrunk, Side, Signature, Solver, Stated, StepOf, Table, Trial, Turn, TurnOf,
    Unsolved, page, picture, shrink, split_moves,
};
pub use gamecore;
pub use games::GAMES;
