//! Where contours are cut, and the size of the table that follows from that.

use std::ops::RangeInclusive;

use gamecore::combinations::binomial;

use super::board::{Board, Contour};
use super::lanes::{Chunk, LANES};

/// The layers that stay in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Enough for the answer.
    ThreeLayers,
    /// Enough to value every contour.
    AllLayers,
}

/// A place in the longest row then fits 16 bits.
const MAX_INNER_STEPS: usize = 16;

/// The chunks of the longest part of a row. With its last step fixed, an inner half of that length
/// has 15 free steps, and the largest class then has C(15, 7) = 6435 halves.
pub(super) const LONGEST_PART: usize = 6435_usize.div_ceil(LANES);

/// Every outer half takes an entry in a list. So that the lists stay small, outer halves grow past
/// this length only when the inner ones can grow no more.
const LISTED_STEPS: usize = 20;

/// The bytes of the lists for one outer half: its row and its address.
const OUTER_BYTES: u64 = 24;

/// An upper bound on the bytes of the lists for one inner half. On average, the longest have four
/// corners and under 16 moves. A move takes 8 bytes, in a list that may be half empty.
const INNER_BYTES: u64 = 256;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) height: usize,
    pub(super) inner_steps: usize,
    pub(super) outer_steps: usize,
}

impl Shape {
    /// A longer inner half leaves fewer later rows to read and to transpose. A shorter one fills
    /// more lanes, and keeps a bundle in the cache. The balance is a measured one.
    pub(super) fn of(board: &Board) -> Self {
        let steps = board.height() + board.width();
        let balanced = (steps / 3 + 4).min(steps).min(13);
        Self::cut(board, balanced.max(steps.saturating_sub(LISTED_STEPS).min(MAX_INNER_STEPS)))
    }

    /// Cuts the contours of `board` after this many steps.
    pub(super) fn cut(board: &Board, inner_steps: usize) -> Self {
        assert!((1..=MAX_INNER_STEPS).contains(&inner_steps));
        let outer_steps = board.height() + board.width() - inner_steps;
        Self { height: board.height(), inner_steps, outer_steps }
    }

    /// The numbers of steps down that an inner half can have.
    pub(super) fn classes(self) -> RangeInclusive<usize> {
        self.height.saturating_sub(self.outer_steps)..=self.height.min(self.inner_steps)
    }

    /// The inner halves of `class` that end with a step right, and those that end with one down.
    pub(super) fn endings(self, class: usize) -> [usize; 2] {
        let ways = |downs| binomial(self.inner_steps - 1, downs).unwrap_or(0) as usize;
        [ways(class), class.checked_sub(1).map_or(0, ways)]
    }

    /// The chunks of a row's two parts, one for each ending. Each part is padded to whole chunks.
    pub(super) fn parts(self, class: usize) -> [usize; 2] {
        self.endings(class).map(|count| count.div_ceil(LANES))
    }

    pub(super) fn row_chunks(self, class: usize) -> usize {
        self.parts(class).iter().sum()
    }

    pub(super) fn longest_row(self) -> usize {
        self.classes().map(|class| self.row_chunks(class)).max().unwrap_or(0)
    }

    /// The place of an inner half in its row.
    pub(super) fn place(self, inner: Contour) -> usize {
        let last = self.inner_steps - 1;
        let skipped = if inner.0.contains(last) { self.parts(inner.0.len())[0] } else { 0 };
        skipped * LANES + inner.0.without(last).rank() as usize
    }

    /// The cells that `outer` has cleared, on the cut and beyond it.
    ///
    /// Clearing an outer corner makes one step down come a step later, and clearing the cell at the
    /// cut adds a step down at the very start. Either raises this sum by one.
    pub(super) fn layer(outer: Contour) -> usize {
        outer.0.members().map(|step| step + 1).sum()
    }

    /// How many outer halves there are, by steps down and by layer, without listing one.
    pub(super) fn outer_halves(self) -> Vec<Vec<u64>> {
        let most_downs = self.height.min(self.outer_steps);
        let layers = 1 + (0..most_downs).map(|down| self.outer_steps - down).sum::<usize>();
        // Each round allows one more step.
        let mut halves = vec![vec![0_u64; layers]; most_downs + 1];
        halves[0][0] = 1;
        for step in 1..=self.outer_steps {
            for downs in (1..=most_downs.min(step)).rev() {
                let (fewer, more) = halves.split_at_mut(downs);
                let raised = more[0].iter_mut().skip(step);
                raised.zip(&fewer[downs - 1]).for_each(|(count, added)| *count += added);
            }
        }
        halves
    }

    /// The chunks of each layer, given the [`outer_halves`](Self::outer_halves).
    pub(super) fn layer_chunks(self, halves: &[Vec<u64>]) -> Vec<u64> {
        let mut chunks = vec![0; halves[0].len()];
        for class in self.classes() {
            let row = self.row_chunks(class) as u64;
            let counts = chunks.iter_mut().zip(&halves[self.height - class]);
            counts.for_each(|(chunks, rows)| *chunks += rows * row);
        }
        chunks
    }

    /// The memory of a sweep with these layers: its table, each thread's lanes, and its lists.
    pub(super) fn bytes(self, layer_chunks: &[u64], keep: Keep) -> u64 {
        let layers = layer_chunks.iter().copied();
        let chunks = match keep {
            Keep::ThreeLayers => 3 * layers.max().unwrap_or(0),
            Keep::AllLayers => layers.sum(),
        };
        let scratch = (LANES * self.longest_row() * rayon::current_num_threads()) as u64;
        let lists = self.classes().map(|class| {
            binomial(self.outer_steps, self.height - class).unwrap_or(0) * OUTER_BYTES
                + self.endings(class).iter().sum::<usize>() as u64 * INNER_BYTES
        });
        (chunks + scratch).saturating_mul(size_of::<Chunk>() as u64).saturating_add(lists.sum())
    }
}
