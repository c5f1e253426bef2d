//! The moves that raise M: the least V(t − X, X) over M < X ≤ 2M, for a whole column of t at once.
//!
//! Shifted down by X, column X lines up with the states that move into it, so this is an entry by
//! entry minimum over a range of columns. Split the range (M, 2M] at K, the least power of two
//! that is at least M:
//!
//! ```text
//!   M ··········· K ··········· 2M ··········· 2K
//!     └── near ───┘ └─── far ───┘
//! ```
//!
//! As M falls, the near part only gains columns, so one running minimum serves. The far part only
//! loses them, so its minima from K up to each 2M are stored, and dropped once used. When M falls
//! to K/2, the near columns become the far ones. Only even ends are ever asked for, so columns are
//! stored merged in pairs.
//!
//! Pairs are dropped in the order in which they were made, so they live in one ring of memory.

use std::ops::Range;

use gamecore::Stopped;
use gamecore::kernel::{filled, reserved};
use itertools::Itertools;

use super::columns::Triangle;
use super::lanes::{Stones, lower};

pub(super) struct Diagonals<T> {
    triangle: Triangle,
    /// For each t, the least over the near columns.
    near: Vec<T>,
    /// The near columns in pairs, largest first.
    pairs: Vec<Strip>,
    /// The least over the far columns up to each even end, smallest end first.
    far: Vec<Strip>,
    /// The values of all strips. It grows to its capacity, and then starts over.
    ring: Vec<T>,
    /// Where the newest strip ends.
    head: usize,
}

/// Values for the numbers of piles left in [`strip`].
struct Strip {
    /// The even column of its pair.
    end: usize,
    in_ring: Range<usize>,
}

/// The t for which the pair that ends at column `end`, or a lower one of its octave, has a value.
fn strip(triangle: Triangle, end: usize) -> Range<usize> {
    let octave_start = end.next_power_of_two() / 2 + 1;
    3 * octave_start + 1..triangle.piles + 4 - end
}

impl<T: Stones> Diagonals<T> {
    pub(super) fn new(triangle: Triangle) -> Result<Self, Stopped> {
        let near = filled(triangle.piles + 2, T::NONE)?;
        let ring = reserved(Self::values_held(triangle) as usize - near.len())?;
        Ok(Self { triangle, near, pairs: Vec::new(), far: Vec::new(), ring, head: 0 })
    }

    /// The most values held at once: while column M is pushed, the pairs from M to 2M.
    pub(super) fn values_held(triangle: Triangle) -> u64 {
        let len = |end: usize| {
            let exists = end.is_multiple_of(2) && end <= triangle.columns() + 1;
            if exists { strip(triangle, end).len() as u64 } else { 0 }
        };
        let (mut held, mut most) = (0, 0);
        for m in (1..=triangle.columns() + 1).rev() {
            held = held + len(m) - len(2 * m + 2);
            most = most.max(held);
        }
        // Beside the strips are `near`, and up to a strip's length unused at each end of the ring.
        most + 3 * (triangle.piles as u64 + 2)
    }

    /// Sets `bounds`, over the column of `m`, to the least that the opponent gets after taking more
    /// than `m` piles. Call it for falling `m`.
    #[inline(always)]
    pub(super) fn bound(&mut self, m: usize, totals: &[T], bounds: &mut [T]) {
        let column = self.triangle.column(m);
        let (near, beyond_triangle) = (&self.near[column.clone()], &totals[1..]);
        for ((bound, &near), &rest) in
            bounds[column.clone()].iter_mut().zip(near).zip(beyond_triangle)
        {
            *bound = near.min(rest);
        }
        self.far.pop_if(|far| far.end > 2 * m);
        if let Some(far) = self.far.last() {
            let start = strip(self.triangle, far.end).start.min(column.end);
            lower(&mut bounds[start..column.end], &self.ring[far.in_ring.clone()]);
        }
    }

    /// Takes in the finished `column` of `m`.
    #[inline(always)]
    pub(super) fn push(&mut self, m: usize, column: &[T]) {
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
        let start = if self.head + len <= self.ring.capacity() { self.head } else { 0 };
        self.head = start + len;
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
