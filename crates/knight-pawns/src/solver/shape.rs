//! How a sweep splits its pawns, and the memory that follows from that.

use gamecore::combinations::binomial;

use super::lanes::{LOW_PAWNS, Row, Stored};
use super::table::Table;
use super::width::fits_bytes;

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
    pub(super) low: usize,
    pub(super) middle: usize,
    pub(super) top: usize,
    /// The most blocks that run at once, in the rayon pool of the thread that made the shape.
    pub(super) at_work: usize,
}

impl Shape {
    pub(super) fn of(pawns: usize) -> Self {
        let low = pawns.min(LOW_PAWNS);
        let top = (pawns - low).saturating_sub(MIN_MIDDLE_PAWNS).min(MAX_TOP_PAWNS);
        let at_work = rayon::current_num_threads().min(MAX_AT_WORK).min(widest_layer(top));
        Self { low, middle: pawns - low - top, top, at_work }
    }

    pub(super) fn outer(self) -> usize {
        self.middle + self.top
    }

    /// The most planes in use at once. A plane has an entry for each step of a block.
    ///
    /// A block with k of t top pawns reads k planes and writes t − k in their place, so it holds
    /// the larger of those numbers. Their sum is largest in the widest layer. A block at work holds
    /// one more plane, for the queues of the middle pawns.
    pub(super) fn planes(self) -> usize {
        widest_layer(self.top) * self.top.div_ceil(2) + self.at_work
    }

    /// The memory of a sweep in which no two pawns are more than `longest` moves apart.
    pub(super) fn bytes(self, longest: u16) -> u64 {
        let entry =
            if fits_bytes(longest) { size_of::<Stored<u8>>() } else { size_of::<Stored<u16>>() };
        let planes = self.planes() as u64 * (((entry as u64) << self.middle) + BOOKKEEPING);
        let pawns = self.low + self.outer();
        planes + (pawns * size_of::<Row>()) as u64 + Table::bytes(pawns, self.low)
    }
}

fn widest_layer(top: usize) -> usize {
    binomial(top, top / 2).expect("there are few top pawns") as usize
}
