//! Runs other people's solutions as their judge would, and narrows a failure down.

// Child processes, which know nothing of games.
mod process;

// From a file to a program: one entry and one driver for each language.
mod languages;
mod solution;

// From a program to a verdict, and from a verdict to its smallest case and likely cause.
mod hints;
mod narrow;
mod sanitizer;
mod session;
mod verdict;

#[cfg(test)]
mod tests;

pub(crate) use hints::{check_runnable, hint};
pub(crate) use languages::{Build, Source, TOOL_VARIABLES};
pub(crate) use narrow::{Cause, Finding, narrow};
pub(crate) use process::{Ending, FLOOD, Interrupted, Limits};
pub(crate) use solution::Solution;
pub(crate) use verdict::{Failure, Judge, Outcome, Verdict};
