//! Games in which the moves score, and dynamic programming finds the best total.

pub(crate) mod ends;
pub(crate) mod guess_the_number;
pub(crate) mod keep_the_lighter;
pub(crate) mod merge_from_left;
pub(crate) mod score_the_rest;
mod tables;
pub(crate) mod take_up_to_three;
pub(crate) mod valued_differently;

use std::iter;

use contestkit::gamecore::Value;
use contestkit::picture::{Picture, Row};

/// The part `from..to` of a row that is still in play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Interval {
    from: usize,
    to: usize,
}

impl Interval {
    fn whole(row: &[Value]) -> Self {
        Self { from: 0, to: row.len() }
    }

    fn len(self) -> usize {
        self.to - self.from
    }

    fn of(self, row: &[Value]) -> &[Value] {
        &row[self.from..self.to]
    }

    /// The board on which this part of `row` is left.
    fn board(self, row: &[Value]) -> Picture {
        Row::new(row).keeping(|index| (self.from..self.to).contains(&index)).draw()
    }

    /// The end that is gone in `next`, which is shorter by one.
    fn end_lost_in(self, next: Self) -> usize {
        if next.from > self.from { self.from } else { next.to }
    }
}

/// Entry `i` is the sum of the first `i` numbers of `row`.
fn prefix_sums(row: &[Value]) -> Vec<Value> {
    let sums = row.iter().scan(0, |sum, number| {
        *sum += number;
        Some(*sum)
    });
    iter::once(0).chain(sums).collect()
}

/// An explanation has a line for each turn, and nobody reads more than this.
fn too_long(row: &[Value]) -> Option<&'static str> {
    (row.len() > 200).then_some("at most 200 numbers")
}
