//! Remembers what a solution has passed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use casetext::Signature;
use itertools::{Itertools, chain};
use judge::Attempt;

use super::compare::Test;
use super::plan::{Place, Stage};

/// A failure may need the cases before it. We keep the latest, up to this count and this total length.
const KEPT_CASES: usize = 10_000;
const KEPT_LENGTH: usize = 10_000_000;

/// Where an input holds several cases, this many of the latest are tried again in both orders.
const GROUP: usize = 10;

/// The lengths in one input may add up to this, however short the longest case is.
const SHORT_INPUT: usize = 200;

/// What has happened so far.
pub(super) struct Tally {
    /// The case that was tried last.
    pub(super) last: Place,
    /// How many cases of each stage have passed.
    pub(super) passed: BTreeMap<Stage, usize>,
    /// How many cases were left out, because the game could not make or answer them.
    pub(super) left_out: usize,
    /// How many runs were skipped to save time.
    pub(super) skipped: usize,
    /// How many inputs of several cases have passed.
    pub(super) shared_inputs: usize,
    pub(super) sizes: BTreeSet<usize>,
    /// The longest time, the number of cases in the input that took it, and the size of the last.
    pub(super) slowest: (Duration, usize, usize),
    pub(super) peak_memory: u64,
    /// Whether memory has built up to the limit over several cases, each of which fits alone.
    pub(super) has_leaked: bool,
    /// The latest tests that have passed, and their total [`length`].
    pub(super) history: VecDeque<Test>,
    history_length: usize,
}

impl Tally {
    pub(super) fn new() -> Self {
        Self {
            last: (Stage::Run, 0),
            passed: BTreeMap::new(),
            left_out: 0,
            skipped: 0,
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

    pub(super) fn measure(&mut self, tests: &[Test], attempt: &Attempt) {
        let size = tests.last().map_or(0, |test| test.case.size());
        self.slowest = self.slowest.max((attempt.time, tests.len(), size));
        self.peak_memory = self.peak_memory.max(attempt.memory);
    }

    pub(super) fn add(&mut self, signature: &Signature, stage: Stage, test: Test) {
        *self.passed.entry(stage).or_default() += 1;
        self.sizes.insert(test.case.size());
        self.history_length += length(signature, &test);
        self.history.push_back(test);
        while self.history.len() > KEPT_CASES || self.history_length > KEPT_LENGTH {
            self.history_length -= self.history.pop_front().map_or(0, |it| length(signature, &it));
        }
    }

    /// The latest tests, forwards and then backwards, so that small cases follow large ones too.
    pub(super) fn latest_group(&self, signature: &Signature) -> Vec<Test> {
        let latest = self.history.iter().tail(GROUP).collect_vec();
        one_input(signature, chain!(&latest, latest.iter().rev()).copied())
    }

    /// As many cases as the judge allows in one input: the shortest ones, over and over.
    pub(super) fn longest_input(&self, signature: &Signature) -> Vec<Test> {
        let shortest = self.history.iter().min_set_by_key(|test| length(signature, test));
        one_input(signature, shortest.into_iter().cycle())
    }
}

/// The first of `tests`, as far as they fit in one of the judge's inputs.
pub(super) fn one_input<'a>(
    signature: &Signature,
    tests: impl Iterator<Item = &'a Test>,
) -> Vec<Test> {
    let mut total = 0;
    let fits = |test: &&Test| {
        total += length(signature, test);
        fits_in_an_input(signature, total)
    };
    tests.take(signature.case_count.unwrap_or(1)).take_while(fits).cloned().collect()
}

/// A judge limits the `total` length of the cases in one input to what one case may have, unless all are short.
pub(super) fn fits_in_an_input(signature: &Signature, total: usize) -> bool {
    total <= SHORT_INPUT.max(*signature.sizes().end())
}

/// The length of the list or text that gives a case its size, or 0 if no length can vary.
pub(super) fn length(signature: &Signature, test: &Test) -> usize {
    let varies = signature.has_lists() && signature.sizes().start() < signature.sizes().end();
    if varies { test.case.size() } else { 0 }
}
