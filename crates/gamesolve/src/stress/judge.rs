//! Runs a solution on one case, and compares its answer with ours.

use std::time::Duration;

use anyhow::Result;
use gamecore::{CancelToken, Value};

use super::child::{Ending, Program, Run};
use crate::generate::{Format, Generated};

/// The ways to fail. Shrinking keeps to one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
    Flood,
}

pub(super) struct Failure<P> {
    pub(super) problem: P,
    pub(super) verdict: Verdict,
    pub(super) expected: Value,
    /// What the solution gave as its answer.
    pub(super) answer: String,
    pub(super) run: Run,
}

pub(super) struct Judge<'a> {
    pub(super) program: Program,
    /// Whether the program is our driver around a bare `Solution`. That reads LeetCode's form, and
    /// prints the answer last, after whatever the solution prints.
    pub(super) is_wrapped: bool,
    pub(super) format: Format,
    pub(super) time_limit: Duration,
    pub(super) interrupt: &'a CancelToken,
}

impl Judge<'_> {
    pub(super) fn failure<P: Generated>(&self, problem: P) -> Result<Option<Failure<P>>> {
        let format = if self.is_wrapped { Format::Leetcode } else { self.format };
        let run = self.program.run(&format.write(&problem), self.time_limit, self.interrupt)?;
        let output = run.stdout.trim();
        let answer = if self.is_wrapped { output.lines().last().unwrap_or("") } else { output };
        let expected = problem.solve()?;
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::Flooded => Verdict::Flood,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if answer != expected.to_string() => Verdict::WrongAnswer,
            Ending::Exited(_) => return Ok(None),
        };
        Ok(Some(Failure { problem, verdict, expected, answer: answer.to_owned(), run }))
    }
}
