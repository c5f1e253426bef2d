//! Compares what a solution does with the right answer.
//!
//! A solution in C or C++ has two builds, which get each case at the same time. The plain one is
//! held to the limits on time and memory. The one with sanitizers is slower and larger, and is there
//! to find a bad index or an overflow that happens to leave the answer right.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::crash::{has_sanitizer_report, is_stack_overflow, lacked_memory};
use super::languages::SANITIZER_STARTS;
use super::process::{Ending, Limits, stack_size};
use super::session::{Attempt, Channel, Layout, Runner};
use super::solution::{Origin, Solution};
use crate::case::Case;
use crate::contest::Signature;

/// An endless recursion fills its stack within the first of these in C or C++, and within the second in
/// any language.
const OVERFLOW_TIMES: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(20)];

const ONLY_WITH_SANITIZERS: &str = "\nThis is the answer of the build with sanitizers. The plain \
    build is right here, so look for a value that is never set.";

/// The ways to fail. Shrinking keeps to one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    Crash,
    StackOverflow,
    TimeOut,
    OutOfMemory,
    TooMuchOutput,
}

impl Verdict {
    /// Whether we have stopped the solution at one of its limits.
    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::TimeOut | Self::OutOfMemory | Self::TooMuchOutput)
    }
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

/// The solution's processes, from a fresh start in which it knows of no earlier case.
pub(crate) struct Session<'a> {
    plain: Runner<'a>,
    sanitized: Option<Runner<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) signature: &'a Signature,
    pub(crate) layout: Layout,
    pub(crate) limits: Limits<'a>,
    /// Whether the build with sanitizers is run too, if there is one.
    pub(crate) uses_sanitizers: bool,
}

impl<'a> Judge<'a> {
    /// This judge without the second build, which would compete for the machine.
    pub(crate) fn plain(self) -> Self {
        Self { uses_sanitizers: false, ..self }
    }

    pub(crate) fn session(&self) -> Session<'a> {
        // A sanitized driver is ready before any of the user's code runs, so we may start it again.
        let sanitized = self.solution.sanitized.as_ref().filter(|_| self.uses_sanitizers);
        let (channel, limits) = (self.channel(SANITIZER_STARTS), self.generous_limits());
        Session {
            plain: Runner::new(&self.solution.program, self.channel(1), self.limits),
            sanitized: sanitized.map(|program| Runner::new(program, channel, limits)),
        }
    }

    fn channel(&self, starts: usize) -> Channel {
        if self.solution.is_bare() {
            Channel::Dialogue { starts }
        } else {
            Channel::Input(self.layout)
        }
    }

    /// The limits for a run that is not judged on its time or its memory.
    fn generous_limits(&self) -> Limits<'a> {
        let Limits { time, memory, interrupt } = self.limits;
        let time = time.saturating_mul(3).saturating_add(Duration::from_secs(5));
        Limits { time, memory: memory.saturating_mul(2).saturating_add(512 << 20), interrupt }
    }

    /// Whether the solution is a whole program that gets several cases in one input.
    pub(crate) fn takes_several_cases(&self) -> bool {
        self.layout.is_counted && !self.solution.is_bare()
    }

    /// Gives `tests` to the solution as the next input of `session`. There must be only one, unless
    /// it [takes several cases](Self::takes_several_cases).
    pub(crate) fn test(&self, session: &mut Session<'_>, tests: &[Test]) -> Result<Outcome> {
        for runner in session.sanitized.iter_mut().chain([&mut session.plain]) {
            runner.give(tests.iter().map(|test| &test.case))?;
        }
        let plain = self.outcome(tests, session.plain.attempt()?);
        let outcome = match (&mut session.sanitized, &plain) {
            (None, _) => plain,
            (Some(sanitized), Outcome::Failed(failure)) if failure.verdict.is_limit() => {
                sanitized.abandon();
                plain
            }
            (Some(sanitized), _) => combined(plain, self.outcome(tests, sanitized.attempt()?)),
        };
        Ok(match outcome {
            Outcome::Failed(failure) => Outcome::Failed(self.readable(failure)),
            passed => passed,
        })
    }

    /// Runs `tests` in one fresh process, and returns the first failure. There must be only one test,
    /// unless the solution is bare or [takes several cases](Self::takes_several_cases).
    pub(crate) fn run_together(&self, tests: &[Test]) -> Result<Option<Failure>> {
        let mut session = self.session();
        let in_one_input = if self.takes_several_cases() { tests.len() } else { 1 };
        for (earlier, input) in tests.chunks(in_one_input).enumerate() {
            if let Outcome::Failed(mut failure) = self.test(&mut session, input)? {
                failure.attempt.printed += &self.solution.readable(&session.plain.finish()?);
                failure.tests.splice(..0, tests[..earlier].iter().cloned());
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// The crash behind a `failure` at a limit, if there is one. An endless recursion can use up the
    /// time or the memory before it uses up the stack, and an optimiser can turn it into a loop.
    pub(crate) fn hidden_crash(&self, failure: &Failure) -> Result<Option<Failure>> {
        let (solution, tests) = (self.solution, &failure.tests[..]);
        let may_be_deep = solution.origin != Origin::Command
            && failure.attempt.memory > stack_size(self.limits.memory) / 8;
        let program = solution.sanitized.as_ref().or(may_be_deep.then_some(&solution.program));
        let Some(program) = program.filter(|_| failure.verdict.is_limit() && tests.len() == 1)
        else {
            return Ok(None);
        };
        let time = OVERFLOW_TIMES[usize::from(solution.sanitized.is_none())];
        let limits = Limits { time, ..self.generous_limits() };
        let mut runner = Runner::new(program, self.channel(1), limits);
        runner.give(tests.iter().map(|test| &test.case))?;
        let Outcome::Failed(found) = self.outcome(tests, runner.attempt()?) else {
            return Ok(None);
        };
        let is_cause = found.verdict == Verdict::StackOverflow || is_sanitizers_finding(&found);
        Ok(is_cause.then(|| self.readable(found)))
    }

    fn readable(&self, mut failure: Failure) -> Failure {
        failure.attempt.printed = self.solution.readable(&failure.attempt.printed);
        failure
    }

    fn outcome(&self, tests: &[Test], mut attempt: Attempt) -> Outcome {
        let mut wrong = None;
        let verdict = match attempt.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::TooMuchOutput => Verdict::TooMuchOutput,
            // A driver ends only when its input does, so the solution must have ended it.
            Ending::Exited(status) if !status.success() || self.solution.is_bare() => {
                if is_stack_overflow(&attempt, stack_size(self.limits.memory)) {
                    Verdict::StackOverflow
                } else if lacked_memory(&attempt.printed) {
                    Verdict::OutOfMemory
                } else {
                    Verdict::Crash
                }
            }
            _ => {
                wrong = self.first_wrong_answer(tests, &attempt.answer);
                if wrong.is_none() {
                    return Outcome::Passed(attempt);
                }
                Verdict::WrongAnswer
            }
        };
        let mut tests = tests.to_vec();
        if tests.len() > 1 {
            // After a crash, output may be lost, so it does not show which test was to blame.
            let (last, answer) = wrong.unwrap_or((tests.len() - 1, String::new()));
            tests.truncate(last + 1);
            attempt.answer = answer;
        }
        Outcome::Failed(Failure { tests, verdict, attempt })
    }

    /// The index of the first test whose share of the `output` is wrong, and that share. The last
    /// test takes all that is left.
    fn first_wrong_answer(&self, tests: &[Test], output: &str) -> Option<(usize, String)> {
        let mut words = output.split_whitespace();
        tests.iter().enumerate().find_map(|(index, test)| {
            let is_last = index + 1 == tests.len();
            let count = if is_last { usize::MAX } else { test.answer.split_whitespace().count() };
            let given = words.by_ref().take(count).join(" ");
            (!self.is_right(&given, &test.answer)).then_some((index, given))
        })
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
}

fn is_sanitizers_finding(failure: &Failure) -> bool {
    failure.verdict == Verdict::Crash && has_sanitizer_report(&failure.attempt.printed)
}

/// The outcome of both builds. Where both crash, the sanitizers know the line. That they run out of
/// time, memory or stack is no fault of the solution.
fn combined(plain: Outcome, sanitized: Outcome) -> Outcome {
    let Outcome::Failed(mut second) = sanitized else { return plain };
    let counts = match (&plain, second.verdict) {
        (Outcome::Passed(_), Verdict::WrongAnswer) => {
            second.attempt.printed += ONLY_WITH_SANITIZERS;
            true
        }
        (Outcome::Failed(first), Verdict::StackOverflow) => first.verdict != Verdict::WrongAnswer,
        _ => is_sanitizers_finding(&second),
    };
    if counts { Outcome::Failed(second) } else { plain }
}
