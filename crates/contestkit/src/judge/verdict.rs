//! Compares what a solution does with the right answer.

use std::slice;

use anyhow::Result;
use gamecore::Control;
use itertools::Itertools;

use super::process::{Ending, Interrupted, Limits};
use super::session::{Attempt, Layout, Session};
use super::solution::Solution;
use crate::case::Case;
use crate::contest::Signature;

/// What the languages print when they are denied memory.
const NO_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "allocation-size-too-big",
    "out of memory",
    "out-of-memory",
    "OutOfMemoryError",
    "\nMemoryError",
    "memory allocation of ",
];

/// The ways to fail. Shrinking keeps to one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
    OutOfMemory,
    TooMuchOutput,
}

/// A case with its right answer.
#[derive(Clone)]
pub(crate) struct Test {
    pub(crate) case: Case,
    pub(crate) answer: String,
}

pub(crate) struct Failure {
    /// The tests that ran in one process. The last is the one that failed.
    pub(crate) tests: Vec<Test>,
    pub(crate) verdict: Verdict,
    pub(crate) attempt: Attempt,
}

impl Failure {
    pub(crate) fn test(&self) -> &Test {
        self.tests.last().expect("a failure has a test")
    }
}

pub(crate) enum Outcome {
    Passed(Attempt),
    Failed(Failure),
}

#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) signature: &'a Signature,
    pub(crate) layout: Layout,
    pub(crate) limits: Limits<'a>,
}

impl<'a> Judge<'a> {
    /// Works out the right answer of `case`.
    pub(crate) fn solve(&self, case: Case) -> Result<Test> {
        match case.solve(&Control::new().with_cancel(self.limits.interrupt)) {
            _ if self.limits.interrupt.is_cancelled() => Err(Interrupted.into()),
            answer => Ok(Test { answer: answer?, case }),
        }
    }

    /// A fresh start for the solution, in which it knows of no earlier case.
    pub(crate) fn session(&self) -> Session<'a> {
        Session::new(self.solution, self.layout, self.limits)
    }

    /// Gives `test` to the solution as the next case of `session`.
    pub(crate) fn test(&self, session: &mut Session<'_>, test: &Test) -> Result<Outcome> {
        let attempt = session.attempt(&test.case)?;
        let is_right = self.is_right(&attempt.answer, &test.answer);
        Ok(self.outcome(slice::from_ref(test), attempt, is_right))
    }

    /// Whether the solution is a whole program that gets several cases in one input.
    pub(crate) fn takes_several_cases(&self) -> bool {
        self.layout.is_counted && !self.solution.is_bare()
    }

    /// Runs `tests` in one fresh process, and returns the first failure. There must be only one test,
    /// unless the solution is bare or [takes several cases](Self::takes_several_cases).
    pub(crate) fn run_together(&self, tests: &[Test]) -> Result<Option<Failure>> {
        if self.takes_several_cases() && tests.len() > 1 {
            return self.run_in_one_input(tests);
        }
        let mut session = self.session();
        for (index, test) in tests.iter().enumerate() {
            if let Outcome::Failed(mut failure) = self.test(&mut session, test)? {
                failure.attempt.printed += &self.solution.readable(&session.finish()?);
                return Ok(Some(Failure { tests: tests[..=index].to_vec(), ..failure }));
            }
        }
        Ok(None)
    }

    fn run_in_one_input(&self, tests: &[Test]) -> Result<Option<Failure>> {
        let input = self.layout.write(tests.iter().map(|test| &test.case));
        let mut attempt = self.session().run_whole(&input)?;
        let mut words = attempt.answer.split_whitespace();
        // Each test's share of the output. The last one takes all that is left.
        let answers = tests.iter().enumerate().map(|(index, test)| {
            let is_last = index + 1 == tests.len();
            let count = if is_last { usize::MAX } else { test.answer.split_whitespace().count() };
            (index, words.by_ref().take(count).join(" "))
        });
        let wrong =
            { answers }.find(|(index, answer)| !self.is_right(answer, &tests[*index].answer));
        let is_right = wrong.is_none();
        // After a crash, output may be lost, so it does not show which test was to blame.
        let (last, answer) = wrong
            .filter(|_| attempt.ending.is_success())
            .unwrap_or((tests.len() - 1, String::new()));
        attempt.answer = answer;
        match self.outcome(&tests[..=last], attempt, is_right) {
            Outcome::Passed(_) => Ok(None),
            Outcome::Failed(failure) => Ok(Some(failure)),
        }
    }

    /// White space does not count. Where the judge calls a method, it never sees a printed answer, so
    /// a whole program may print it as its language does: in quotes, or as `True`.
    fn is_right(&self, given: &str, right: &str) -> bool {
        let is_lenient = self.signature.method.is_some() && !self.solution.is_bare();
        let is_respelled = match right {
            "true" | "false" => given.eq_ignore_ascii_case(right),
            _ => right.parse::<i64>().is_err() && given == format!("\"{right}\""),
        };
        given.split_whitespace().eq(right.split_whitespace()) || is_lenient && is_respelled
    }

    fn outcome(&self, tests: &[Test], mut attempt: Attempt, is_right: bool) -> Outcome {
        let verdict = match attempt.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::TooMuchOutput => Verdict::TooMuchOutput,
            // A driver ends only when its input does, so the solution must have ended it.
            Ending::Exited(status) if !status.success() || self.solution.is_bare() => {
                let lacked_memory = NO_MEMORY.iter().any(|words| attempt.printed.contains(words));
                if lacked_memory { Verdict::OutOfMemory } else { Verdict::Crash }
            }
            _ if is_right => return Outcome::Passed(attempt),
            _ => Verdict::WrongAnswer,
        };
        attempt.printed = self.solution.readable(&attempt.printed);
        Outcome::Failed(Failure { tests: tests.to_vec(), verdict, attempt })
    }
}
