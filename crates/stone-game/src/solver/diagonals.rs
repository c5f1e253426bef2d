//! The moves that raise M: the least V(t − X, X) over M < X ≤ 2M, for a whole column of t at once.
//!
//! Shifted down by X, column X lines up with the states that move into it. What is wanted is then a
//! minimum, entry by entry, over a range of columns that slides as M falls.
//!
//! **Octaves.** An octave is the columns after one power of two, up to and including the next: 2,
//! then 3 to 4, 5 to 8, 9 to 16, and so on. The range (M, 2M] is the upper end of M's own octave,
//! which we call near, and the lower end of the next one, which we call far:
//!
//! ```text
//!   M     near      far
//!   8               9 10 11 12 13 14 15 16
//!   7         8     9 10 11 12 13 14
//!   6       7 8     9 10 11 12
//!   5     6 7 8     9 10
//!   4               5  6  7  8
//! ```
//!
//! As M falls, the near part only gains columns, so one running minimum serves. The far part only
//! loses them, so its minima from the octave's start up to each 2M are stored, and dropped once
//! used. When an octave is complete, its columns become the far ones.
//!
//! **Strips.** A far part always ends at an even column, so columns are stored merged in pairs. The
//! stored values of one pair are a strip. While its octave is near, a strip has the minima of its
//! own two columns. When the octave turns far, each strip also takes in all strips below it.
//!
//! **The ring.** Strips are made from the largest column down, and dropped in that same order. So
//! they are laid one after another in a ring of memory, and a strip that does not fit before the
//! ring's end starts over at its beginning. The live strips thus form one stretch around the ring,
//! with at most one gap, which is at the ring's end and is shorter than a strip. The ring has room
//! for the most that is ever live, with the new strip counted, and for such a gap besides. So a new
//! strip never reaches the oldest live one.

use std::ops::Range;

use gamecore::Stopped;
use gamecore::kernel::{Meter, filled, reserved, table_len};
use itertools::Itertools;

use super::columns::Triangle;
use super::window::{Stones, lower};

pub(super) struct Diagonals<T> {
    triangle: Triangle,
    /// For each t, the least over the near columns.
    near: Vec<T>,
    /// The near columns in pairs, largest first.
    pairs: Vec<Strip>,
    /// The least over the far columns up to each even end, smallest end first.
    far: Vec<Strip>,
    /// The values of all strips. It grows to `ring_len` values, and then starts over.
    ring: Vec<T>,
    ring_len: usize,
    /// Where the newest strip ends.
    head: usize,
}

/// Values for the numbers of piles left in [`strip`].
struct Strip {
    /// The even column of its pair.
    end: usize,
    in_ring: Range<usize>,
}

/// The t for which the strip of the pair that ends at column `end` has an entry.
///
/// Shifted down by X, column X runs from 3X + 1 to n + 2 − X. A strip starts where the first column
/// of its octave does, which it will take in, and it stops where its own two columns do.
fn strip(triangle: Triangle, end: usize) -> Range<usize> {
    let octave_start = end.next_power_of_two() / 2 + 1;
    3 * octave_start + 1..triangle.piles + 4 - end
}

/// The values that the ring has room for. While column M is stored, the pairs from M to 2M are live.
fn ring_len(triangle: Triangle) -> u64 {
    let len = |end: usize| {
        let exists = end.is_multiple_of(2) && end <= triangle.columns() + 1;
        if exists { strip(triangle, end).len() as u64 } else { 0 }
    };
    let (mut live, mut most) = (0, 0);
    for m in (1..=triangle.columns() + 1).rev() {
        live = live + len(m) - len(2 * m + 2);
        most = most.max(live);
    }
    let longest_gap = triangle.piles as u64;
    most + longest_gap
}

/// No octave has more pairs than this: it holds at most half of the columns.
fn most_pairs(triangle: Triangle) -> usize {
    triangle.columns() / 4 + 1
}

impl<T: Stones> Diagonals<T> {
    pub(super) fn new(triangle: Triangle, meter: &Meter<'_>) -> Result<Self, Stopped> {
        let ring_len = table_len::<T>(ring_len(triangle))?;
        Ok(Self {
            triangle,
            near: filled(triangle.piles + 2, T::NONE)?,
            pairs: reserved(most_pairs(triangle))?,
            far: reserved(most_pairs(triangle))?,
            ring: meter.table(ring_len)?,
            ring_len,
            head: 0,
        })
    }

    /// What [`new`](Self::new) allocates.
    pub(super) fn bytes(triangle: Triangle) -> u64 {
        let values = triangle.piles as u64 + 2 + ring_len(triangle);
        values * size_of::<T>() as u64 + (2 * most_pairs(triangle) * size_of::<Strip>()) as u64
    }

    /// Sets `bounds`, over the column of `m`, to the least that the opponent gets after taking more
    /// than `m` piles. Call it for falling `m`.
    #[inline(always)]
    pub(super) fn bound(&mut self, m: usize, totals: &[T], bounds: &mut [T]) {
        let column = self.triangle.column(m);
        // The column starts at t = 2M + 1, so `totals[1..]` lines up S(t − 2M) with each t.
        let (near, beyond_triangle) = (&self.near[column.clone()], &totals[1..]);
        for ((bound, &near), &rest) in
            bounds[column.clone()].iter_mut().zip(near).zip(beyond_triangle)
        {
            *bound = near.min(rest);
        }
        self.far.pop_if(|far| far.end > 2 * m);
        debug_assert!(self.far.iter().all(|far| m < far.end && far.end <= 2 * m));
        if let Some(far) = self.far.last() {
            let start = strip(self.triangle, far.end).start.min(column.end);
            lower(&mut bounds[start..column.end], &self.ring[far.in_ring.clone()]);
        }
    }

    /// Takes in the finished `column` of `m`.
    #[inline(always)]
    pub(super) fn push(&mut self, m: usize, column: &[T]) {
        // No move raises M to 1.
        if m == 1 {
            return;
        }
        let (first, end) = (3 * m + 1, m.next_multiple_of(2));
        let range = strip(self.triangle, end);
        if self.pairs.last().is_none_or(|pair| pair.end != end) {
            let in_ring = self.make_room(range.len());
            self.pairs.push(Strip { end, in_ring });
        }
        let pair = &mut self.ring[self.head - range.len()..self.head];
        lower(&mut pair[first - range.start..], column);
        lower(&mut self.near[first..], column);
        if (m - 1).is_power_of_two() {
            self.turn_near_to_far();
        }
    }

    /// The next `len` entries of the ring, with no value in them.
    #[inline(always)]
    fn make_room(&mut self, len: usize) -> Range<usize> {
        let start = if self.head + len <= self.ring_len { self.head } else { 0 };
        self.head = start + len;
        let is_clear = |live: &Strip| live.in_ring.end <= start || self.head <= live.in_ring.start;
        debug_assert!(
            self.pairs.iter().chain(&self.far).all(is_clear),
            "a live strip is in the way"
        );
        let used = self.ring.len();
        self.ring[start..used.min(self.head)].fill(T::NONE);
        self.ring.resize(used.max(self.head), T::NONE);
        start..self.head
    }

    #[inline(always)]
    fn turn_near_to_far(&mut self) {
        self.near.fill(T::NONE);
        self.far.clear();
        self.far.extend(self.pairs.drain(..).rev());
        for (below, pair) in self.far.iter().tuple_windows() {
            let strips = self.ring.get_disjoint_mut([below.in_ring.clone(), pair.in_ring.clone()]);
            let [below, pair] = strips.expect("the ring has room for all live strips");
            lower(pair, below);
        }
    }
}
