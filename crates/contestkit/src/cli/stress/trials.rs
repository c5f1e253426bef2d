//! Tries the cases of a plan on a solution.
//!
//! Most cases pass, and a whole program takes longer to start than to answer. So it gets a *batch* of
//! cases at a time, in one input or in processes side by side. Only if something is amiss does it get
//! each of them again alone, and that decides.

use std::time::{Duration, Instant};
use std::{mem, slice};

use anyhow::Result;
use casetext::Signature;
use itertools::Itertools;
use judge::{Attempt, Judge, Session, Verdict};
use rayon::prelude::*;

use super::compare::{self, Failure, Judged, Test};
use super::plan::{Place, Plan, Stage};
use super::supply::{Supplied, Supply};
use super::tally::{Tally, fits_in_an_input, length, one_input};
use crate::cli::progress::Bar;

/// This many cases are tried alone before the first batch.
const FIRST_ALONE: usize = 10;

/// The cases in a batch: where an input holds several, and for each thread where it does not.
const SHARED_BATCH: usize = 40;
const BATCH_PER_THREAD: usize = 4;

/// The short cases for each run: where one process takes many, and where each needs its own.
const SHORT_CASES_SHARING: u32 = 20;
const SHORT_CASES_ALONE: u32 = 2;

/// The most short cases in one input, and the most time for all of them.
const SHORT_CASES_PER_INPUT: usize = 500;
const SHORT_CASES_TIME: Duration = Duration::from_secs(5);

/// What ends the trials early.
enum Stop {
    Failure(Box<Failure>),
    Error(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}

struct Trials<'a> {
    plan: &'a Plan<'a>,
    judge: &'a Judge<'a>,
    signature: &'a Signature,
    session: Session<'a>,
    /// How many inputs the session has had.
    inputs_in_session: usize,
    /// The batch that is being gathered.
    waiting: Vec<(Place, Test)>,
    tally: Tally,
    bar: Bar,
}

/// Tries the cases of `plan` until one fails.
pub(super) fn try_all(plan: &Plan<'_>, judge: &Judge<'_>) -> Result<(Tally, Option<Failure>)> {
    let (session, tally, bar) = (judge.session(), Tally::new(), Bar::new("testing"));
    let signature = judge.layout.signature;
    let mut trials = Trials {
        plan,
        judge,
        signature,
        session,
        inputs_in_session: 0,
        waiting: Vec::new(),
        tally,
        bar,
    };
    match trials.run() {
        Ok(()) => Ok((trials.tally, None)),
        Err(Stop::Failure(failure)) => Ok((trials.tally, Some(*failure))),
        Err(Stop::Error(error)) => Err(error),
    }
}

impl Trials<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let mut supply = Supply::new(self.plan);
        for (place, case) in self.plan.first_cases() {
            self.take(supply.test(place, case)?)?;
        }
        self.try_short_cases(&mut supply)?;
        supply.with_runs(|runs| {
            for run in runs {
                self.take(run?)?;
            }
            Ok::<_, Stop>(())
        })??;
        self.try_batch()?;
        if self.judge.takes_several_cases() {
            self.try_shared_input(&self.tally.longest_input(self.signature))?;
        }
        self.try_large_cases()
    }

    fn try_large_cases(&mut self) -> Result<(), Stop> {
        for (index, case) in self.plan.large_cases()?.enumerate() {
            let test = Test { case, answer: None };
            self.tally.last = (Stage::Large, index);
            self.try_input(slice::from_ref(&test))?;
            self.tally.add(self.signature, Stage::Large, test);
        }
        // Long cases fill an input alone, but a judge may set very many large numbers in one.
        if self.judge.takes_several_cases() && !self.signature.has_lists() {
            let large =
                self.tally.history.iter().tail(self.tally.count(Stage::Large)).collect_vec();
            self.try_shared_input(&one_input(self.signature, large.into_iter().cycle()))?;
        }
        Ok(())
    }

    fn take(&mut self, supplied: Supplied) -> Result<(), Stop> {
        match supplied {
            Supplied::LeftOut => self.tally.left_out += 1,
            Supplied::Skipped => self.tally.skipped += 1,
            Supplied::Test(place, test) => {
                self.waiting.push((place, test));
                if self.waiting.len() >= self.batch_size(place.0) || self.fills_an_input() {
                    self.try_batch()?;
                }
            }
        }
        Ok(())
    }

    /// Whether the batch is too long for the one input that its cases are to share.
    fn fills_an_input(&self) -> bool {
        let total = || self.waiting.iter().map(|(_, test)| length(self.signature, test)).sum();
        self.judge.takes_several_cases() && !fits_in_an_input(self.signature, total())
    }

    fn batch_size(&self, stage: Stage) -> usize {
        match self.judge.takes_several_cases() {
            _ if self.tally.total() < FIRST_ALONE || stage < Stage::Edge => 1,
            true if stage == Stage::Short => SHORT_CASES_PER_INPUT,
            true => SHARED_BATCH,
            false if self.judge.solution.can_run_side_by_side() => {
                BATCH_PER_THREAD * rayon::current_num_threads()
            }
            false => 1,
        }
    }

    fn try_batch(&mut self) -> Result<(), Stop> {
        let batch = mem::take(&mut self.waiting);
        let latest = self.tally.history.back().map(|test| test.case.arguments().to_vec());
        // Where a size is one number, all the runs at the limit are the same.
        let is_repeat = |(place, test): &(Place, Test)| {
            place.0 == Stage::Run && Some(test.case.arguments()) == latest.as_deref()
        };
        let tests =
            batch.iter().filter(|it| !is_repeat(it)).map(|(_, test)| test.clone()).collect_vec();
        let have_passed = tests.len() > 1 && self.pass_together(&tests)?;
        for entry in &batch {
            let (place, test) = entry.clone();
            self.tally.last = place;
            if !have_passed && !is_repeat(entry) {
                self.try_input(slice::from_ref(&test))?;
            }
            self.tally.add(self.signature, place.0, test);
        }
        self.show_progress();
        if self.judge.takes_several_cases() && tests.len() > 1 {
            // Each case is right alone, so what is left to blame is that they share an input.
            for input in self.inputs(&tests).into_iter().filter(|_| !have_passed) {
                self.try_shared_input(input)?;
            }
            self.try_shared_input(&self.tally.latest_group(self.signature))?;
        }
        Ok(())
    }

    /// The short cases are many and quick, so all of them count for as much as the runs.
    fn show_progress(&self) {
        let (short, runs) = (self.tally.count(Stage::Short), self.plan.runs() as usize);
        let is_past_short = self.tally.last.0 > Stage::Short;
        let share = if is_past_short { runs } else { short / self.short_cases_per_run() as usize };
        let done = self.tally.total() + self.tally.skipped - short + share;
        self.bar.set(done as u64, Some((self.plan.len() + runs) as u64));
    }

    fn short_cases_per_run(&self) -> u32 {
        let shares = self.judge.solution.is_bare() || self.judge.takes_several_cases();
        if shares { SHORT_CASES_SHARING } else { SHORT_CASES_ALONE }
    }

    /// `tests`, cut into as few inputs as the judge's limits allow.
    fn inputs<'t>(&self, mut tests: &'t [Test]) -> Vec<&'t [Test]> {
        let mut inputs = Vec::new();
        while !tests.is_empty() {
            let fitting = self
                .judge
                .takes_several_cases()
                .then(|| one_input(self.signature, tests.iter()).len());
            inputs.extend(tests.split_off(..fitting.unwrap_or(1).max(1)));
        }
        inputs
    }

    /// Whether all of `tests` pass, and within the judge's own time, when they are run in the quickest way.
    fn pass_together(&mut self, tests: &[Test]) -> Result<bool> {
        let (judge, inputs) = (self.judge, self.inputs(tests));
        let in_time = self.signature.time_limit.unwrap_or(judge.limits.time);
        let pass = |input: &&[Test]| match compare::run(&mut judge.session(), input) {
            Ok(Judged::Passed(attempt)) if attempt.time <= in_time => Some(Ok(attempt)),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        };
        let attempts: Option<Result<Vec<Attempt>>> = match judge.solution.can_run_side_by_side() {
            true => inputs.par_iter().map(pass).collect(),
            false => inputs.iter().map(pass).collect(),
        };
        let Some(attempts) = attempts.transpose()? else { return Ok(false) };
        for (input, attempt) in inputs.iter().zip(&attempts) {
            self.tally.measure(input, attempt);
            self.tally.shared_inputs += usize::from(input.len() > 1);
        }
        Ok(true)
    }

    fn try_short_cases(&mut self, supply: &mut Supply<'_>) -> Result<(), Stop> {
        let (judge, started) = (self.judge, Instant::now());
        // Someone who raises the time limit is willing to wait.
        let time = SHORT_CASES_TIME.max(judge.limits.time);
        let cases = self.plan.short_cases(self.plan.runs() * self.short_cases_per_run());
        for (index, case) in cases.take_while(|_| started.elapsed() < time).enumerate() {
            self.take(supply.test((Stage::Short, index), case)?)?;
        }
        self.try_batch()
    }

    fn try_shared_input(&mut self, tests: &[Test]) -> Result<(), Stop> {
        if tests.len() > 1 {
            self.try_input(tests)?;
            self.tally.shared_inputs += 1;
        }
        Ok(())
    }

    fn try_input(&mut self, tests: &[Test]) -> Result<(), Stop> {
        self.inputs_in_session += 1;
        let mut outcome = compare::run(&mut self.session, tests)?;
        if self.deserves_another_try(&outcome) {
            let again = compare::run(&mut self.judge.without_sanitizers().session(), tests)?;
            if let Judged::Failed(failure) = &outcome {
                self.tally.has_leaked |= failure.verdict == Verdict::OutOfMemory;
                (self.session, self.inputs_in_session) = (self.judge.session(), 0);
            }
            outcome = better(outcome, again);
        }
        match outcome {
            Judged::Passed(attempt) => self.tally.measure(tests, &attempt),
            Judged::Failed(mut failure) => {
                // A bare solution has run the earlier cases in the same process.
                if self.judge.solution.is_bare() {
                    let earlier = self.inputs_in_session.saturating_sub(1);
                    failure.tests.splice(..0, self.tally.history.drain(..).tail(earlier));
                }
                return Err(Stop::Failure(Box::new(failure)));
            }
        }
        Ok(())
    }

    /// Whether `outcome` may be the fault of a busy machine. Memory that builds up from case to case
    /// may be our fault too, since we try far more large cases than a judge does.
    fn deserves_another_try(&self, outcome: &Judged) -> bool {
        let is_late = |time| self.signature.time_limit.is_some_and(|limit| time > limit);
        match outcome {
            Judged::Passed(attempt) => is_late(attempt.time) && !is_late(self.tally.slowest.0),
            Judged::Failed(Failure { verdict: Verdict::OutOfMemory, .. }) => {
                self.judge.solution.is_bare() && self.inputs_in_session > 1
            }
            Judged::Failed(failure) => failure.verdict == Verdict::TimeOut,
        }
    }
}

/// The one of two tries that counts.
fn better(first: Judged, second: Judged) -> Judged {
    match (&first, &second) {
        (Judged::Passed(one), Judged::Passed(other)) if one.time < other.time => first,
        (Judged::Passed(_), Judged::Failed(failure)) if failure.verdict.is_limit() => first,
        _ => second,
    }
}
