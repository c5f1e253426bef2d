//! Random arguments that follow from a signature alone.
//!
//! A limit may depend on earlier arguments, as in `edges[n-1][2]: 1..n`. So the lengths are chosen
//! first, then the numbers, and last what the lists hold.

use std::ops::RangeInclusive;

use casetext::{Argument, Edges, Kind, Parameter, Signature};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::edges;
use super::family::{Draw, Pick};

/// No judge's input holds more numbers than this, whatever the limits of its rows and columns allow.
pub(crate) const MOST_CELLS: usize = 4_000_000;

impl Draw<'_> {
    /// Arguments of the case's size for `signature`, whose numbers `pick` takes from the allowed
    /// ones.
    pub(crate) fn arguments(&mut self, signature: &Signature, pick: Pick) -> Vec<Argument> {
        let each = || signature.parameters.iter().enumerate();
        let mut arguments = each().map(|(index, _)| self.blank(signature, index)).collect_vec();
        signature.fit_sizes(&mut arguments);
        for (index, parameter) in each().filter(|(_, it)| it.kind == Kind::Number) {
            let values = signature.given(parameter, &arguments).values();
            arguments[index] = Argument::Number(if signature.is_a_size(parameter) {
                arguments[index].measure().min(*values.end()).max(*values.start())
            } else if index == signature.sizing() {
                self.number_of_size(&values)
            } else {
                let values = self.values(signature, parameter, values);
                pick(self, values)
            });
        }
        for (index, parameter) in each().filter(|(_, it)| it.kind != Kind::Number) {
            // A graph may need more nodes than have been drawn.
            if parameter.edges.is_some_and(|edges| edges != Edges::Tree) {
                signature.fit(&mut arguments);
            }
            let given = signature.given(parameter, &arguments);
            arguments[index] = self.filled(signature, &given, &arguments[index], pick);
        }
        signature.fit(&mut arguments);
        arguments
    }

    /// An argument of a good length and width for the parameter with this `index`, with any cells.
    fn blank(&mut self, signature: &Signature, index: usize) -> Argument {
        let parameter = &signature.parameters[index];
        if parameter.kind == Kind::Number {
            return Argument::Number(*parameter.values().end());
        }
        let len = match index == signature.sizing() {
            true => fitted(self.size(), &parameter.lengths()),
            false => self.other_length(signature, parameter.lengths()),
        };
        let widths = match parameter.widths() {
            None => vec![len],
            Some(limits) if parameter.is_ragged => {
                let allowed = *limits.start() as i64..=fitted(self.size(), &limits) as i64;
                (0..len).map(|_| self.number(allowed.clone()) as usize).collect()
            }
            Some(limits) => {
                let widest = fitted(MOST_CELLS / len.max(1), &limits);
                vec![self.other_length(signature, *limits.start()..=widest); len]
            }
        };
        parameter.argument_of(widths.into_iter().map(|width| vec![0; width]).collect())
    }

    /// A length that does not give the case its size. Half the time it is as long as suits that size.
    fn other_length(&mut self, signature: &Signature, limits: RangeInclusive<usize>) -> usize {
        let (least, mut most) = (*limits.start(), self.size());
        if least == *limits.end() {
            return least;
        }
        // The size can grow no further, so only the largest value still holds this length back.
        if most >= *signature.sizes().end() {
            most = most.max(self.max_value.map_or(usize::MAX, |value| value as usize));
        }
        let most = fitted(most, &limits);
        if self.random().random() { most } else { self.random().random_range(least..=most) }
    }

    fn number_of_size(&mut self, values: &RangeInclusive<i64>) -> i64 {
        let size = self.size() as i64;
        let signed = [size, size.wrapping_neg()].into_iter().filter(|it| values.contains(it));
        signed.choose(self.random()).unwrap_or(size)
    }

    /// The `blank` argument with its cells drawn, cut or stretched to the limits that are `given`.
    fn filled(
        &mut self,
        signature: &Signature,
        given: &Parameter,
        blank: &Argument,
        pick: Pick,
    ) -> Argument {
        let len = fitted(blank.measure() as usize, &given.lengths());
        if let Some(shape) = given.edges {
            return Argument::Rows(edges::drawn(self, shape, len, given.values(), pick));
        }
        let widths = match given.widths() {
            None => vec![len],
            Some(limits) => {
                let wished = given.cells_of(blank).iter().map(Vec::len).collect_vec();
                let width = |row: usize| *wished.get(row).or(wished.last()).unwrap_or(&0);
                // Rows that a formula has made far too large are left empty, and drawn again.
                let rows =
                    if len.saturating_mul(*limits.start()) > 2 * MOST_CELLS { 0 } else { len };
                (0..rows).map(|row| fitted(width(row), &limits)).collect()
            }
        };
        let values = self.values(signature, given, given.values());
        let letters = self.few_letters(given);
        let mut cell = || match letters.len() {
            0 => pick(self, values.clone()),
            count => letters[self.random().random_range(0..count)],
        };
        let row = |width| (0..width).map(|_| cell()).collect();
        given.argument_of(widths.into_iter().map(row).collect())
    }

    /// Half of the texts over a long alphabet use only these few of its letters, so that letters repeat.
    /// One with a meaning of its own, such as `?`, usually stands at an end of the alphabet.
    fn few_letters(&mut self, parameter: &Parameter) -> Vec<i64> {
        let last = parameter.alphabet.len() as i64 - 1;
        if last < 3 || self.random().random() {
            return Vec::new();
        }
        let mut letters = vec![0, last, last - 1, self.number(0..=last), self.number(0..=last)];
        self.shuffle(&mut letters);
        letters.split_off(self.number(1..=3) as usize)
    }

    /// Those of `values` that the user allows `parameter`. It is never empty.
    fn values(
        &self,
        signature: &Signature,
        parameter: &Parameter,
        values: RangeInclusive<i64>,
    ) -> RangeInclusive<i64> {
        let values = *values.start()..=*values.end().max(values.start());
        if holds_values(signature, parameter) { self.allowed(values) } else { values }
    }
}

/// Whether `--max-value` bounds the cells of `parameter`. Characters, lengths and places are no values.
pub(crate) fn holds_values(signature: &Signature, parameter: &Parameter) -> bool {
    parameter.alphabet.is_empty()
        && !signature.is_a_size(parameter)
        && !signature.holds_places(parameter)
}

/// The length within `limits` that is nearest to `wish`.
fn fitted(wish: usize, limits: &RangeInclusive<usize>) -> usize {
    wish.min(*limits.end()).max(*limits.start())
}
