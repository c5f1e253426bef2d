//! Runs a solution on one case, and compares its answer with ours.

use std::time::Duration;

use anyhow::Result;
use gamecore::{CancelToken, Control};

use super::child::{Ending, Program, Run};
use crate::case::Case;
use crate::contest::Format;

/// The ways to fail. Shrinking keeps to one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
    Flood,
}

pub(crate) struct Failure {
    pub(crate) case: Case,
    pub(crate) verdict: Verdict,
    pub(crate) expected: String,
    /// What the solution gave as its answer.
    pub(crate) answer: String,
    pub(crate) run: Run,
}

pub(crate) struct Judge<'a> {
    pub(crate) program: Program,
    /// Whether the program is our driver around a bare `Solution`. That reads LeetCode's form, and
    /// prints the answer last, after whatever the solution prints.
    pub(crate) is_wrapped: bool,
    pub(crate) format: Format,
    pub(crate) time_limit: Duration,
    pub(crate) interrupt: &'a CancelToken,
}

impl Judge<'_> {
    pub(crate) fn failure(&self, case: Case) -> Result<Option<Failure>> {
        let format = if self.is_wrapped { Format::Leetcode } else { self.format };
        let run = self.program.run(
            &format!("{}\n", case.write(format)),
            self.time_limit,
            self.interrupt,
        )?;
        let output = run.stdout.trim();
        let answer = if self.is_wrapped { output.lines().last().unwrap_or("") } else { output };
        let expected = case.solve(&Control::new())?;
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::Flooded => Verdict::Flood,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if answer != expected => Verdict::WrongAnswer,
            Ending::Exited(_) => return Ok(None),
        };
        Ok(Some(Failure { case, verdict, expected, answer: answer.to_owned(), run }))
    }
}
