//! How a sweep splits its pawns, and the memory that follows from that.

use gamecore::combinations::binomial;

use super::lanes::{Row, Stored};
use super::table::Table;
use super::width::{MAX_LOW_PAWNS, Width};

/// A block of this many middle pawns runs for some tens of microseconds: less is not worth a task.
const MIN_MIDDLE_PAWNS: usize = 9;

/// This gives up to 70 blocks in a layer. More would add to the memory and its traffic.
const MAX_TOP_PAWNS: usize = 8;

/// Each block at work holds a plane of its own, so more threads than this would only add memory.
const MAX_AT_WORK: usize = 32;

/// The bytes of the lists that say where the planes are, for each plane.
const BOOKKEEPING: u64 = 1024;

/// The numbers of low, middle and top pawns.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) width: Width,
    pub(super) low: usize,
    pub(super) middle: usize,
    pub(super) top: usize,
    /// The most blocks that run at once, in the rayon pool of the thread that made the shape.
    pub(super) at_work: usize,
}

impl Shape {
    /// For so many `pawns`, of which no two are more than `longest` moves apart.
    pub(super) fn new(pawns: usize, longest: u16) -> Self {
        let width = Width::for_longest(longest);
        let low = pawns.min(width.low_pawns());
        let top = (pawns - low).saturating_sub(MIN_MIDDLE_PAWNS).min(MAX_TOP_PAWNS);
        let at_work = rayon::current_num_threads().min(MAX_AT_WORK).min(widest_layer(top));
        Self { width, low, middle: pawns - low - top, top, at_work }
    }

    pub(super) fn pawns(self) -> usize {
        self.low + self.middle + self.top
    }

    /// The most planes in use at once. A plane has an entry for each step of a block.
    ///
    /// A block with k of t top pawns reads k planes and writes t − k in their place, so it holds
    /// the larger of those numbers. Their sum is largest in the widest layer. A block at work holds
    /// one more plane, for the queues of the middle pawns.
    pub(super) fn planes(self) -> usize {
        widest_layer(self.top) * self.top.div_ceil(2) + self.at_work
    }

    pub(super) fn bytes(self) -> u64 {
        let plane = ((size_of::<Stored>() as u64) << self.middle) + BOOKKEEPING;
        let rows = self.pawns().max(MAX_LOW_PAWNS) * size_of::<Row>();
        self.planes() as u64 * plane + rows as u64 + Table::bytes(self.pawns(), self.low)
    }
}

fn widest_layer(top: usize) -> usize {
    binomial(top, top / 2).expect("there are few top pawns") as usize
}
