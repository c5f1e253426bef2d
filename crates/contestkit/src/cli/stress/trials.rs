//! Tries the cases of a plan on a solution, and remembers what has passed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::slice;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use casetext::Signature;
use itertools::{Itertools, chain};
use judge::{Attempt, Judge, Session, Verdict};

use super::compare::{self, Failure, Judged, Test};
use super::plan::{Place, Plan, Stage};
use crate::case::Case;
use crate::cli::progress::Bar;

/// A failure may need the cases before it. We keep the latest, up to this count and this total length.
const KEPT_CASES: usize = 10_000;
const KEPT_LENGTH: usize = 10_000_000;

/// Where an input holds several cases, each group of this many is tried again in one input.
const GROUP: usize = 10;

/// The short cases for each run: where one process takes many, and where each needs its own.
const SHORT_CASES_SHARING: u32 = 20;
const SHORT_CASES_ALONE: u32 = 2;

/// The most short cases in one input, and the most time for all of them.
const SHORT_CASES_PER_INPUT: usize = 500;
const SHORT_CASES_TIME: Duration = Duration::from_secs(5);

/// A loaded game may be slow on every case. It gets the first of these times for its answers, and the
/// second for each edge case and run. While it has used that up, such cases are skipped.
const FIRST_ALLOWANCE: Duration = Duration::from_secs(1);
const ALLOWANCE: Duration = Duration::from_millis(12);

/// What has happened so far.
pub(super) struct Tally {
    /// The case that was tried last.
    pub(super) last: Place,
    /// How many cases of each stage have passed.
    pub(super) passed: BTreeMap<Stage, usize>,
    /// How many cases were left out, because the game could not make or answer them.
    pub(super) left_out: usize,
    /// How many inputs of several cases have passed.
    pub(super) shared_inputs: usize,
    pub(super) sizes: BTreeSet<usize>,
    /// The longest time, the number of cases in the input that took it, and the size of the last.
    pub(super) slowest: (Duration, usize, usize),
    pub(super) peak_memory: u64,
    /// Whether memory has built up to the limit over several cases, each of which fits alone.
    pub(super) has_leaked: bool,
    /// The latest tests that have passed, and their total [`length`].
    history: VecDeque<Test>,
    history_length: usize,
}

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
    /// The time that the game has been allowed for its answers, and the time that it has used.
    allowed: Duration,
    used: Duration,
    tally: Tally,
    bar: Bar,
}

/// Tries the cases of `plan` until one fails.
pub(super) fn try_all(plan: &Plan<'_>, judge: &Judge<'_>) -> Result<(Tally, Option<Failure>)> {
    let (session, tally, bar) = (judge.session(), Tally::new(), Bar::new("testing"));
    let signature = judge.layout.signature;
    let (allowed, used) = (FIRST_ALLOWANCE, Duration::ZERO);
    let mut trials =
        Trials { plan, judge, signature, session, inputs_in_session: 0, allowed, used, tally, bar };
    match trials.run() {
        Ok(()) => Ok((trials.tally, None)),
        Err(Stop::Failure(failure)) => Ok((trials.tally, Some(*failure))),
        Err(Stop::Error(error)) => Err(error),
    }
}

impl Trials<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        for (place, case) in self.plan.first_cases() {
            self.try_case(place, case)?;
        }
        self.try_short_cases()?;
        for index in 0..self.plan.runs() {
            match self.plan.run(index) {
                Some(case) => self.try_case((Stage::Run, index as usize), case)?,
                None => self.tally.left_out += 1,
            }
        }
        if self.judge.takes_several_cases() {
            self.try_shared_input(&self.tally.latest_group(self.signature))?;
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

    fn try_case(&mut self, place: Place, case: Case) -> Result<(), Stop> {
        self.tally.last = place;
        let Some(test) = self.test_of(place.0, case)? else { return Ok(()) };
        // Where a size is one number, all the cases at the limit are the same.
        let is_same = |earlier: &Test| earlier.case.arguments() == test.case.arguments();
        if place.0 != Stage::Run || !self.tally.history.back().is_some_and(is_same) {
            self.try_input(slice::from_ref(&test))?;
        }
        self.tally.add(self.signature, place.0, test);
        let done = self.tally.total() - self.tally.count(Stage::Short);
        self.bar.set(done as u64, Some(self.plan.len() as u64));
        if self.judge.takes_several_cases() && done.is_multiple_of(GROUP) {
            self.try_shared_input(&self.tally.latest_group(self.signature))?;
        }
        Ok(())
    }

    fn test_of(&mut self, stage: Stage, case: Case) -> Result<Option<Test>> {
        let is_paced =
            self.plan.reference.game.is_loaded() && matches!(stage, Stage::Edge | Stage::Run);
        self.allowed += ALLOWANCE * u32::from(is_paced);
        if is_paced && self.used > self.allowed {
            return Ok(None);
        }
        let started = Instant::now();
        let test = self.plan.reference.test(case)?;
        self.used += started.elapsed() * u32::from(is_paced);
        if stage == Stage::Own {
            let place = self.plan.describe(self.tally.last);
            return test.with_context(|| format!("{place} is too large to answer")).map(Some);
        }
        self.tally.left_out += usize::from(test.is_none());
        Ok(test)
    }

    fn try_short_cases(&mut self) -> Result<(), Stop> {
        let (judge, started) = (self.judge, Instant::now());
        let shares = judge.solution.is_bare() || judge.takes_several_cases();
        let per_run = if shares { SHORT_CASES_SHARING } else { SHORT_CASES_ALONE };
        // Someone who raises the time limit is willing to wait.
        let time = SHORT_CASES_TIME.max(judge.limits.time);
        let cases = self.plan.short_cases(self.plan.runs() * per_run);
        let most = self.signature.case_count.filter(|_| judge.takes_several_cases()).unwrap_or(1);
        let in_time = cases.take_while(|_| started.elapsed() < time);
        for chunk in &in_time.chunks(SHORT_CASES_PER_INPUT.min(most)) {
            let tests = chunk.map(|case| self.test_of(Stage::Short, case));
            let tests: Vec<Test> = tests.flatten_ok().try_collect()?;
            let mut rest = &tests[..];
            while !rest.is_empty() {
                let input;
                (input, rest) = rest.split_at(one_input(self.signature, rest.iter()).len().max(1));
                self.try_short_input(input)?;
            }
        }
        Ok(())
    }

    fn try_short_input(&mut self, tests: &[Test]) -> Result<(), Stop> {
        let first = self.tally.count(Stage::Short);
        self.tally.last = (Stage::Short, first);
        let outcome = self.try_input(tests);
        if let (Err(Stop::Failure(failure)), [_, _, ..]) = (&outcome, tests) {
            // An input that is too slow does not show whether one of its cases is to blame alone.
            if failure.verdict == Verdict::TimeOut {
                tests.chunks(1).try_for_each(|alone| self.try_short_input(alone))?;
            }
            self.tally.last = (Stage::Short, first + failure.tests.len() - 1);
        }
        outcome?;
        tests.iter().for_each(|it| self.tally.add(self.signature, Stage::Short, it.clone()));
        Ok(())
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

impl Tally {
    fn new() -> Self {
        Self {
            last: (Stage::Run, 0),
            passed: BTreeMap::new(),
            left_out: 0,
            shared_inputs: 0,
            sizes: BTreeSet::new(),
            slowest: (Duration::ZERO, 1, 0),
            peak_memory: 0,
            has_leaked: false,
            history: VecDeque::new(),
            history_length: 0,
        }
    }

    /// How many cases of `stage` have passed.
    pub(super) fn count(&self, stage: Stage) -> usize {
        self.passed.get(&stage).copied().unwrap_or(0)
    }

    /// How many cases have passed in all.
    pub(super) fn total(&self) -> usize {
        self.passed.values().sum()
    }

    fn measure(&mut self, tests: &[Test], attempt: &Attempt) {
        let size = tests.last().map_or(0, |test| test.case.size());
        self.slowest = self.slowest.max((attempt.time, tests.len(), size));
        self.peak_memory = self.peak_memory.max(attempt.memory);
    }

    fn add(&mut self, signature: &Signature, stage: Stage, test: Test) {
        *self.passed.entry(stage).or_default() += 1;
        self.sizes.insert(test.case.size());
        self.history_length += length(signature, &test);
        self.history.push_back(test);
        while self.history.len() > KEPT_CASES || self.history_length > KEPT_LENGTH {
            self.history_length -= self.history.pop_front().map_or(0, |it| length(signature, &it));
        }
    }

    /// The latest tests, forwards and then backwards, so that small cases follow large ones too.
    fn latest_group(&self, signature: &Signature) -> Vec<Test> {
        let latest = self.history.iter().tail(GROUP).collect_vec();
        one_input(signature, chain!(&latest, latest.iter().rev()).copied())
    }

    /// As many cases as the judge allows in one input: the shortest ones, over and over.
    fn longest_input(&self, signature: &Signature) -> Vec<Test> {
        let shortest = self.history.iter().min_set_by_key(|test| length(signature, test));
        one_input(signature, shortest.into_iter().cycle())
    }
}

/// The first of `tests`, as far as they fit in one of the judge's inputs. Such a judge limits the sum
/// of the lengths to what one case may have.
fn one_input<'a>(signature: &Signature, tests: impl Iterator<Item = &'a Test>) -> Vec<Test> {
    let mut total = 0;
    let fits = |test: &&Test| {
        total += length(signature, test);
        total <= *signature.sizes().end()
    };
    tests.take(signature.case_count.unwrap_or(1)).take_while(fits).cloned().collect()
}

/// The length of a case's first list or text, or 0 if it has only numbers.
fn length(signature: &Signature, test: &Test) -> usize {
    if signature.has_lists() { test.case.size() } else { 0 }
}
