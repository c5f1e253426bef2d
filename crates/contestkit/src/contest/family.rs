//! Families of test cases, and the random numbers that they are drawn from.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use casetext::{Argument, Signature};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Invalid, Options};

/// A way to draw one of the allowed numbers.
pub(crate) type Pick = fn(&mut Draw<'_>, RangeInclusive<i64>) -> i64;

type Adjust = dyn Fn(&mut [Argument], &mut Draw<'_>) + Send + Sync;

type Make<C> = dyn Fn(&mut Draw<'_>) -> Result<C, Invalid> + Send + Sync;

/// A kind of test case, which aims at one kind of mistake.
pub struct Family<C> {
    pub(crate) name: &'static str,
    /// The size that the family makes when it is asked for some size.
    pub(crate) fit: fn(usize) -> usize,
    pub(crate) is_hard: bool,
    pub(crate) make: Arc<Make<C>>,
}

impl<C: 'static> Family<C> {
    /// A family whose cases `make` draws. If it fails, it is asked again with new random numbers.
    pub fn new(
        name: &'static str,
        make: impl Fn(&mut Draw<'_>) -> Result<C, Invalid> + Send + Sync + 'static,
    ) -> Self {
        Self { name, fit: |size| size, is_hard: false, make: Arc::new(make) }
    }

    /// The family has only some sizes, and `fit` turns any size into one of them.
    #[must_use]
    pub fn with_sizes(self, fit: fn(usize) -> usize) -> Self {
        Self { fit, ..self }
    }

    /// The family searches for cases that expose mistakes. It is left out of a plain series, and gets most of the
    /// cases at the limit in a [hard](crate::generate::Recipe::is_hard) one.
    #[must_use]
    pub fn hard(self) -> Self {
        Self { is_hard: true, ..self }
    }

    /// The same family, with its cases converted.
    pub fn map<T>(self, convert: fn(C) -> T) -> Family<T>
    where
        T: 'static,
    {
        let Self { name, fit, is_hard, make } = self;
        Family { name, fit, is_hard, make: Arc::new(move |draw| make(draw).map(convert)) }
    }

    /// As [`map`](Self::map), where the conversion may refuse a case.
    pub(crate) fn and_then<T: 'static>(
        self,
        convert: impl Fn(C, &Options) -> Result<T, Invalid> + Send + Sync + 'static,
    ) -> Family<T> {
        let Self { name, fit, is_hard, make } = self;
        Family {
            name,
            fit,
            is_hard,
            make: Arc::new(move |draw| convert(make(draw)?, draw.options)),
        }
    }
}

/// The families that follow from a signature. Each draws every number on its own, in its own way.
pub(crate) fn argument_families(
    signature: Signature,
    adjust: Arc<Adjust>,
) -> Vec<Family<Vec<Argument>>> {
    let picks: [(_, Pick); 5] = [
        ("random", |draw, values| draw.number(values)),
        ("small", |draw, values| draw.small(values)),
        ("varying", |draw, values| draw.varying(values)),
        ("extreme", |draw, values| draw.extreme(values)),
        ("largest", |draw, values| draw.largest(values)),
    ];
    let family = |(name, pick)| {
        let adjust = Arc::clone(&adjust);
        Family::new(name, move |draw| {
            let mut arguments = draw.arguments(&signature, pick);
            adjust(&mut arguments, draw);
            // A size past the judge's limit was asked for on purpose.
            if signature.sizes().contains(&draw.size) {
                signature.check(&arguments)?;
            }
            Ok(arguments)
        })
    };
    picks.map(family).into()
}

impl<C> fmt::Debug for Family<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Family").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A generator whose output is the same on every platform.
pub type Random = chacha20::ChaCha8Rng;

/// What a [`Family`] makes one case from: a seeded random generator, and what the user asked for.
#[derive(Debug)]
pub struct Draw<'a> {
    random: Random,
    size: usize,
    pub(super) max_value: Option<u32>,
    options: &'a Options,
}

impl<'a> Draw<'a> {
    /// Each `stream` of a `seed` is independent of the others.
    pub(crate) fn new(
        (seed, stream): (u64, u32),
        size: usize,
        max_value: Option<u32>,
        options: &'a Options,
    ) -> Self {
        let mut random = Random::seed_from_u64(seed);
        random.set_stream(stream.into());
        Self { random, size, max_value, options }
    }

    /// The [size](Signature::sizes) that the case must have.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The seeded generator, for the methods of the `rand` crate.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// The game's settings.
    pub fn options(&self) -> &Options {
        self.options
    }

    /// Those of `values` that are no further from 0 than the user wants. If there is none, it is
    /// the nearest one alone.
    pub fn allowed(&self, values: RangeInclusive<i64>) -> RangeInclusive<i64> {
        no_further_than(self.max_value, values)
    }

    /// Any number of `values`, each as likely as the others. An empty range gives its start.
    pub fn number(&mut self, values: RangeInclusive<i64>) -> i64 {
        if values.is_empty() { *values.start() } else { self.random.random_range(values) }
    }

    /// Puts `items` into a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.random);
    }

    /// One of the few values nearest to 0, so that many are equal.
    fn small(&mut self, values: RangeInclusive<i64>) -> i64 {
        self.near(0, 3, values)
    }

    /// A value for which every number of digits is equally likely.
    pub(crate) fn varying(&mut self, values: RangeInclusive<i64>) -> i64 {
        let span = values.start().abs_diff(*values.end()).max(1);
        let reach = span >> self.random.random_range(0..=span.ilog2());
        self.near(0, reach, values)
    }

    /// A value at either end of the range, or next to it.
    fn extreme(&mut self, values: RangeInclusive<i64>) -> i64 {
        let end = if self.random.random() { *values.start() } else { *values.end() };
        self.near(end, 1, values)
    }

    /// One of the three values that lie furthest from 0, where sums overflow.
    fn largest(&mut self, values: RangeInclusive<i64>) -> i64 {
        let (start, end) = (*values.start(), *values.end());
        self.near(if start.unsigned_abs() > end.unsigned_abs() { start } else { end }, 2, values)
    }

    /// One of `values` within `reach` of the one nearest to `centre`.
    fn near(&mut self, centre: i64, reach: u64, values: RangeInclusive<i64>) -> i64 {
        let (start, end) = values.into_inner();
        let centre = centre.clamp(start, end);
        let (low, high) =
            (centre.saturating_sub_unsigned(reach), centre.saturating_add_unsigned(reach));
        self.number(low.max(start)..=high.min(end))
    }
}

/// Those of `values` that are no further from 0 than `most`, or else the nearest one alone.
pub(crate) fn no_further_than(
    most: Option<u32>,
    values: RangeInclusive<i64>,
) -> RangeInclusive<i64> {
    let Some(most) = most.map(i64::from) else { return values };
    let nearest = |wish: i64| wish.max(*values.start()).min(*values.end());
    nearest(-most)..=nearest(most)
}

/// Hill climbing, for a [hard](Family::hard) family. It tries this many `changes` to `case`, and
/// keeps each that does not lower its `score`. Keeping the
/// equal ones lets the search wander until it finds a way up.
///
/// `score` is also given the best score so far, and need not be exact below that.
pub fn climb<T>(
    draw: &mut Draw<'_>,
    (mut case, changes): (T, usize),
    change: impl Fn(&mut Draw<'_>, &T) -> Option<T>,
    score: impl Fn(&T, i64) -> i64,
) -> T {
    let mut best = score(&case, 0);
    for _ in 0..changes {
        let Some(changed) = change(draw, &case) else { continue };
        let reached = score(&changed, best);
        if reached >= best {
            (case, best) = (changed, reached);
        }
    }
    case
}
