//! Compares what a solution makes of a case with the right answer.

use std::time::Duration;

use anyhow::Result;
use gamecore::Control;

use super::process::{Ending, Limits};
use super::session::{Attempt, Session};
use super::solution::Solution;
use crate::case::Case;
use crate::contest::Format;

/// What the languages say when they are denied memory.
const NO_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "allocation-size-too-big",
    "out of memory",
    "out-of-memory",
    "OutOfMemoryError",
    "\nMemoryError",
    "memory allocation of ",
];

/// The ways to fail. Shrinking keeps to one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
    OutOfMemory,
    Flood,
}

pub(crate) struct Failure {
    pub(crate) case: Case,
    pub(crate) verdict: Verdict,
    pub(crate) expected: String,
    pub(crate) attempt: Attempt,
}

pub(crate) enum Outcome {
    Passed { time: Duration, memory: u64 },
    Failed(Failure),
}

pub(crate) struct Judge<'a> {
    pub(crate) solution: &'a Solution,
    /// How a whole program is given its case.
    pub(crate) format: Format,
    pub(crate) limits: Limits<'a>,
}

impl<'a> Judge<'a> {
    /// A fresh start for the solution, which knows of no earlier case.
    pub(crate) fn session(&self) -> Session<'a> {
        Session::new(self.solution, self.format, self.limits)
    }

    /// Gives `case` to the solution as the next of `session`.
    pub(crate) fn test(&self, session: &mut Session<'_>, case: &Case) -> Result<Outcome> {
        let expected = case.solve(&Control::new())?;
        let mut attempt = session.attempt(case)?;
        let verdict = match attempt.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::Flooded => Verdict::Flood,
            // A driver ends only when its input does, so the solution has ended it.
            Ending::Exited(status) if !status.success() || self.solution.is_bare => {
                let lacked_memory = NO_MEMORY.iter().any(|words| attempt.printed.contains(words));
                if lacked_memory { Verdict::OutOfMemory } else { Verdict::Crash }
            }
            _ if attempt.answer != expected => Verdict::WrongAnswer,
            _ => return Ok(Outcome::Passed { time: attempt.time, memory: attempt.memory }),
        };
        attempt.printed = self.solution.readable(&attempt.printed);
        Ok(Outcome::Failed(Failure { case: case.clone(), verdict, expected, attempt }))
    }

    /// Runs `earlier` and then `case` in a fresh session. Returns the failure of `case`, if it has one
    /// and no earlier case has.
    pub(super) fn replay(&self, earlier: &[Case], case: &Case) -> Result<Option<Failure>> {
        let mut session = self.session();
        for case in earlier {
            if let Outcome::Failed(_) = self.test(&mut session, case)? {
                return Ok(None);
            }
        }
        let Outcome::Failed(mut failure) = self.test(&mut session, case)? else { return Ok(None) };
        failure.attempt.printed += &self.solution.readable(&session.finish()?);
        Ok(Some(failure))
    }
}
