//! Gives cases to a solution, and says how it has failed.
//!
//! A solution in C or C++ has two builds, which get each case at the same time. The plain one is
//! held to the limits on time and memory. The one with sanitizers is slower and larger, and is there
//! to find a bad index or an overflow that happens to leave the answer right.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use casetext::{Argument, Signature};

use super::crash::{has_sanitizer_report, is_stack_overflow, lacked_memory};
use super::languages::SANITIZER_STARTS;
use super::process::{Exit, Limits, stack_size};
use super::runner::{Attempt, Channel, Layout, Runner};
use super::solution::{Origin, Solution};

/// An endless recursion fills its stack within the first of these in C or C++, and within the second in
/// any language.
const OVERFLOW_TIMES: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(20)];

/// The ways for a solution to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its answer is wrong. Only the caller can know that.
    WrongAnswer,
    /// It has ended with an error, or without an answer.
    Crash,
    /// Its recursion is endless or too deep.
    StackOverflow,
    /// It is over the limit on time.
    TimeOut,
    /// It is over the limit on memory.
    OutOfMemory,
    /// It is over the [limit on output](crate::OUTPUT_LIMIT).
    TooMuchOutput,
}

impl Verdict {
    /// Whether we have stopped the solution at one of its limits.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeOut | Self::OutOfMemory | Self::TooMuchOutput)
    }
}

/// A solution, and the conditions that it runs under.
#[derive(Clone, Copy, Debug)]
pub struct Judge<'a> {
    /// The solution.
    pub solution: &'a Solution,
    /// How it gets its cases, if it is a whole program.
    pub layout: Layout<'a>,
    /// What it may use.
    pub limits: Limits<'a>,
    /// Whether the build with sanitizers is run too, if there is one.
    pub uses_sanitizers: bool,
}

impl<'a> Judge<'a> {
    /// A judge that writes cases as the problem's own does, and uses the sanitizers.
    pub fn new(solution: &'a Solution, signature: &'a Signature, limits: Limits<'a>) -> Self {
        let layout = Layout::new(signature, signature.format());
        Self { solution, layout, limits, uses_sanitizers: true }
    }

    /// This judge without the second build, which would compete for the machine.
    #[must_use]
    pub fn without_sanitizers(self) -> Self {
        Self { uses_sanitizers: false, ..self }
    }

    /// A fresh start, in which the solution knows of no earlier case.
    pub fn session(self) -> Session<'a> {
        // A sanitized driver is ready before any of the user's code runs, so we may start it again.
        let sanitized = self.solution.sanitized.as_ref().filter(|_| self.uses_sanitizers);
        let (channel, limits) = (self.channel(SANITIZER_STARTS), self.generous_limits());
        Session {
            judge: self,
            plain: Runner::new(&self.solution.program, self.channel(1), self.limits),
            sanitized: sanitized.map(|program| Runner::new(program, channel, limits)),
        }
    }

    /// Whether the solution is a whole program that gets several cases in one input.
    pub fn takes_several_cases(&self) -> bool {
        self.layout.is_counted && !self.solution.is_bare()
    }

    /// The crash behind an attempt on `case` that has `failed` at a limit, if there is one. An endless
    /// recursion can use up the time or the memory before it uses up the stack, and an optimiser can
    /// turn it into a loop.
    ///
    /// # Errors
    /// As [`Session::run`].
    pub fn hidden_crash(&self, case: &[Argument], failed: &Attempt) -> Result<Option<Attempt>> {
        let solution = self.solution;
        let may_be_deep = solution.origin != Origin::Command
            && failed.memory > stack_size(self.limits.memory) / 8;
        let program = solution.sanitized.as_ref().or(may_be_deep.then_some(&solution.program));
        let Some(program) = program.filter(|_| failed.verdict.is_some_and(Verdict::is_limit))
        else {
            return Ok(None);
        };
        let time = OVERFLOW_TIMES[usize::from(solution.sanitized.is_none())];
        let limits = Limits { time, ..self.generous_limits() };
        let mut runner = Runner::new(program, self.channel(1), limits);
        runner.give(&[case])?;
        let found = self.with_verdict(runner.attempt()?);
        let is_cause =
            found.verdict == Some(Verdict::StackOverflow) || is_sanitizers_finding(&found);
        Ok(is_cause.then(|| self.readable(found)))
    }

    fn channel(&self, starts: usize) -> Channel<'a> {
        if self.solution.is_bare() {
            Channel::Dialogue { starts }
        } else {
            Channel::Input(self.layout)
        }
    }

    /// The limits for a run that is not judged on its time or its memory.
    fn generous_limits(&self) -> Limits<'a> {
        let time = self.limits.time.saturating_mul(3).saturating_add(Duration::from_secs(5));
        let memory = self.limits.memory.saturating_mul(2).saturating_add(512 << 20);
        Limits { time, memory, ..self.limits }
    }

    fn with_verdict(&self, attempt: Attempt) -> Attempt {
        let verdict = match attempt.exit {
            Exit::Replied => return attempt,
            // A driver ends only when its input does, so a bare solution must have ended it.
            Exit::Status(status) if status.success() && !self.solution.is_bare() => return attempt,
            Exit::TimedOut => Verdict::TimeOut,
            Exit::OutOfMemory => Verdict::OutOfMemory,
            Exit::TooMuchOutput => Verdict::TooMuchOutput,
            _ if is_stack_overflow(&attempt, stack_size(self.limits.memory)) => {
                Verdict::StackOverflow
            }
            _ if lacked_memory(&attempt.printed) => Verdict::OutOfMemory,
            _ => Verdict::Crash,
        };
        Attempt { verdict: Some(verdict), ..attempt }
    }

    fn readable(&self, attempt: Attempt) -> Attempt {
        Attempt { printed: self.solution.readable(&attempt.printed), ..attempt }
    }
}

/// The solution's processes. A bare solution keeps its own from one case to the next.
pub struct Session<'a> {
    /// The judge that has started it.
    pub judge: Judge<'a>,
    plain: Runner<'a>,
    sanitized: Option<Runner<'a>>,
}

impl Session<'_> {
    /// Gives `cases` to the solution as its next input. There must be only one, unless it
    /// [takes several](Judge::takes_several_cases).
    ///
    /// # Errors
    /// If the solution cannot be started, or the wait is [interrupted](crate::Interrupted).
    pub fn run(&mut self, cases: &[&[Argument]]) -> Result<Attempt> {
        for runner in self.sanitized.iter_mut().chain([&mut self.plain]) {
            runner.give(cases)?;
        }
        let judge = self.judge;
        let mut attempt = judge.with_verdict(self.plain.attempt()?);
        match &mut self.sanitized {
            Some(runner) if attempt.verdict.is_some_and(Verdict::is_limit) => runner.abandon(),
            Some(runner) => attempt = combined(attempt, judge.with_verdict(runner.attempt()?)),
            None => {}
        }
        Ok(judge.readable(attempt))
    }

    /// Lets the solution end, and returns what it prints meanwhile.
    ///
    /// # Errors
    /// If the wait is interrupted.
    pub fn finish(self) -> Result<String> {
        Ok(self.judge.solution.readable(&self.plain.finish()?))
    }
}

impl fmt::Debug for Session<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Session").field(&self.judge).finish()
    }
}

fn is_sanitizers_finding(attempt: &Attempt) -> bool {
    attempt.verdict == Some(Verdict::Crash) && has_sanitizer_report(&attempt.printed)
}

/// The attempt that counts. Where both builds crash, the sanitizers know the line. That they alone run
/// out of time, memory or stack is no fault of the solution.
fn combined(plain: Attempt, sanitized: Attempt) -> Attempt {
    match (plain.verdict, sanitized.verdict) {
        (None, None) => Attempt { sanitized: Some(sanitized.into()), ..plain },
        (Some(_), Some(Verdict::StackOverflow)) => sanitized,
        _ if is_sanitizers_finding(&sanitized) => sanitized,
        _ => plain,
    }
}
