//! Which cases are tried, in what order, and what is remembered of those that pass.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::case::Case;
use crate::cli::progress::Bar;
use crate::contest::{Kind, Signature};
use crate::generate::Series;
use crate::judge::{Attempt, Failure, Judge, Outcome, Test, check_runnable};

/// A failure may need the cases before it. We keep the latest, up to this count and this total length.
const KEPT_CASES: usize = 10_000;
const KEPT_LENGTH: usize = 10_000_000;

/// Where an input holds several cases, each group of this many is tried again in one input.
const GROUP: usize = 10;

/// The cases to try, in this order.
pub(super) struct Plan {
    /// The cases of the user's file.
    pub(super) own: Vec<Case>,
    /// The game's [edge cases](crate::Entry::edge_cases), thinned out if there are few runs.
    pub(super) edges: Vec<Case>,
    pub(super) series: Series,
    /// How many cases the series has.
    pub(super) runs: u32,
}

/// A case's place in a [`Plan`], with its index there.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Own(usize),
    Edge(usize),
    Run(u32),
}

/// What has happened so far.
pub(super) struct Progress {
    /// The case that was tried last.
    pub(super) last: Place,
    /// How many cases have passed.
    pub(super) passed: usize,
    /// How many inputs of several cases have passed.
    pub(super) shared_inputs: usize,
    pub(super) sizes: BTreeSet<usize>,
    /// The longest time, and the size of the case that took it.
    pub(super) slowest: (Duration, usize),
    pub(super) peak_memory: u64,
    /// The latest tests that have passed, and their total [`length`].
    history: VecDeque<Test>,
    history_length: usize,
}

impl Plan {
    /// Tries the cases until one fails.
    pub(super) fn try_on(&self, judge: &Judge<'_>) -> Result<(Progress, Option<Failure>)> {
        let mut progress = Progress::new();
        let failure = self.first_failure(judge, &mut progress)?;
        failure.iter().try_for_each(|failure| check_runnable(judge.solution, failure))?;
        Ok((progress, failure))
    }

    fn first_failure(&self, judge: &Judge<'_>, progress: &mut Progress) -> Result<Option<Failure>> {
        let (bar, total) = (Bar::new("testing"), self.places().count());
        let mut session = judge.session();
        for place in self.places() {
            bar.set(progress.passed as u64, Some(total as u64));
            progress.last = place;
            let test = judge.solve(self.case(place)?)?;
            match judge.test(&mut session, &test)? {
                Outcome::Passed(attempt) => progress.add(judge.signature, test, &attempt),
                // A bare solution has run all the earlier cases in the same process.
                Outcome::Failed(failure) if judge.solution.is_bare() => {
                    let tests = chain!(progress.history.drain(..), failure.tests).collect();
                    return Ok(Some(Failure { tests, ..failure }));
                }
                Outcome::Failed(failure) => return Ok(Some(failure)),
            }
            let is_last = progress.passed == total;
            if judge.takes_several_cases() && (progress.passed.is_multiple_of(GROUP) || is_last) {
                let mut inputs = vec![progress.latest_group(judge.signature)];
                inputs.extend(is_last.then(|| progress.longest_input(judge.signature)));
                for tests in inputs.iter().filter(|tests| tests.len() > 1) {
                    match judge.run_together(tests)? {
                        None => progress.shared_inputs += 1,
                        failure => return Ok(failure),
                    }
                }
            }
        }
        Ok(None)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let (own, edges) = (0..self.own.len(), 0..self.edges.len());
        chain!(own.map(Place::Own), edges.map(Place::Edge), (0..self.runs).map(Place::Run))
    }

    fn case(&self, place: Place) -> Result<Case> {
        Ok(match place {
            Place::Own(index) => self.own[index].clone(),
            Place::Edge(index) => self.edges[index].clone(),
            Place::Run(index) => self.series.case(index)?,
        })
    }

    /// The first `count` cases of the series, which are small ones.
    pub(super) fn sample(&self, judge: &Judge<'_>, count: usize) -> Result<Vec<Test>> {
        (0..self.runs).take(count).map(|index| judge.solve(self.series.case(index)?)).collect()
    }

    /// What a report calls the case at `place`.
    pub(super) fn describe(&self, place: Place) -> String {
        match place {
            Place::Own(index) => format!("case {} of your file", index + 1),
            Place::Edge(index) => format!("edge case {} of {}", index + 1, self.edges.len()),
            Place::Run(index) => format!("run {} of {}", index + 1, self.runs),
        }
    }

    /// What the file of the case at `place` is called.
    pub(super) fn name(&self, place: Place) -> String {
        match place {
            Place::Own(index) => format!("case{}", index + 1),
            Place::Edge(index) => format!("edge{}", index + 1),
            Place::Run(index) => self.series.name(index),
        }
    }
}

impl Progress {
    fn new() -> Self {
        Self {
            last: Place::Run(0),
            passed: 0,
            shared_inputs: 0,
            sizes: BTreeSet::new(),
            slowest: (Duration::ZERO, 0),
            peak_memory: 0,
            history: VecDeque::new(),
            history_length: 0,
        }
    }

    fn add(&mut self, signature: &Signature, test: Test, attempt: &Attempt) {
        let size = test.case.size();
        self.passed += 1;
        self.sizes.insert(size);
        self.slowest = self.slowest.max((attempt.time, size));
        self.peak_memory = self.peak_memory.max(attempt.memory);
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
    let has_list = signature.parameters.iter().any(|parameter| parameter.kind != Kind::Number);
    if has_list { test.case.size() } else { 0 }
}
