//! Runs other people's solutions as their judge would, and finds the smallest case that fails.
//!
//! A solution file takes this way to its verdict:
//!
//! 1. [`Solution::build`] makes a program of it, with the help of the folder `languages`.
//! 2. The file `session` gives cases to that program. The folder `process` holds it to its limits.
//! 3. The [`Judge`] compares what comes back with the right answer, and gives the [`Verdict`].
//! 4. After a failure, [`narrow`] looks for the smallest cases that still fail. The file `crash` picks
//!    the lines that matter from what the solution printed, and `hints` names a likely cause.

mod crash;
mod hints;
mod languages;
mod narrow;
mod process;
mod session;
mod solution;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use crash::excerpt;
pub(crate) use hints::{check_runnable, hint, layout_hint, marks_hint, pypy_hint};
pub(crate) use languages::{BuildOptions, Source, TOOL_VARIABLES};
pub(crate) use narrow::{Cause, Finding, narrow};
pub(crate) use process::{Ending, Interrupted, Limits, OUTPUT_LIMIT, end_all_children};
pub(crate) use session::{Attempt, Layout};
pub(crate) use solution::Solution;
pub(crate) use verdict::{Failure, Judge, Outcome, Session, Test, Verdict};
