//! The chance and the wishes that one test case is made from.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::argument::Argument;
use super::options::Options;
use super::signature::{Kind, Parameter, Signature};

/// A generator whose output is the same on every platform.
pub type Random = rand_chacha::ChaCha8Rng;

/// What a [`Family`](crate::Family) makes one case from: seeded chance, and the user's wishes.
#[derive(Debug)]
pub struct Draw<'a> {
    pub(crate) random: Random,
    pub(crate) size: usize,
    pub(crate) max_value: Option<i64>,
    pub(crate) options: &'a Options,
}

impl Draw<'_> {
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
        let Some(most) = self.max_value else { return values };
        let nearest = |wish: i64| wish.max(*values.start()).min(*values.end());
        nearest(-most)..=nearest(most)
    }

    /// Any number of `values`, each as likely as the others. An empty range gives its start.
    pub fn number(&mut self, values: RangeInclusive<i64>) -> i64 {
        if values.is_empty() { *values.start() } else { self.random.random_range(values) }
    }

    /// Arguments of the case's size for `signature`, whose numbers `pick` takes from the allowed
    /// ones.
    pub(crate) fn arguments(
        &mut self,
        signature: &Signature,
        mut pick: impl FnMut(&mut Self, RangeInclusive<i64>) -> i64,
    ) -> Vec<Argument> {
        let size = self.size;
        let fitted = |len: &RangeInclusive<usize>| size.clamp(*len.start(), *len.end());
        let argument = |(index, parameter): (usize, &Parameter)| {
            let values = self.allowed(parameter.values.clone());
            let mut list = |len| (0..len).map(|_| pick(self, values.clone())).collect::<Vec<_>>();
            match &parameter.kind {
                Kind::Number if index == signature.sizing() => {
                    let signed = [size as i64, -(size as i64)].into_iter();
                    let signed = signed.filter(|it| parameter.values.contains(it));
                    Argument::Number(signed.choose(&mut self.random).unwrap_or(size as i64))
                }
                Kind::Number => Argument::Number(list(1)[0]),
                Kind::List { len } => Argument::List(list(fitted(len))),
                Kind::Rows { len, width } => {
                    Argument::Rows((0..fitted(len)).map(|_| list(fitted(width))).collect())
                }
            }
        };
        signature.parameters.iter().enumerate().map(argument).collect()
    }

    /// One of the few values nearest to 0, so that many are equal.
    pub(crate) fn small(&mut self, values: RangeInclusive<i64>) -> i64 {
        self.near(0, 3, values)
    }

    /// A value that is as likely to have one digit as many.
    pub(crate) fn varying(&mut self, values: RangeInclusive<i64>) -> i64 {
        let span = values.start().abs_diff(*values.end()).max(1);
        let reach = span >> self.random.random_range(0..=span.ilog2());
        self.near(0, reach, values)
    }

    /// A value at either end of the range, or next to it.
    pub(crate) fn extreme(&mut self, values: RangeInclusive<i64>) -> i64 {
        let end = if self.random.random() { *values.start() } else { *values.end() };
        self.near(end, 1, values)
    }

    /// One of the three values that lie furthest from 0, where sums overflow.
    pub(crate) fn largest(&mut self, values: RangeInclusive<i64>) -> i64 {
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
