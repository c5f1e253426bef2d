#![doc = include_str!("../README.md")]

mod crash;
mod hints;
mod languages;
mod process;
mod runner;
mod script;
mod session;
mod solution;

pub use crash::excerpt;
pub use hints::{check_runnable, hint, marks_hint, pypy_hint};
pub use languages::{BuildOptions, Source, TOOL_VARIABLES};
pub use process::{Exit, Interrupted, Limits, OUTPUT_LIMIT, end_all_children};
pub use runner::{Attempt, Layout};
pub use script::{Heard, Script};
pub use session::{Judge, Session, Verdict};
pub use solution::Solution;
