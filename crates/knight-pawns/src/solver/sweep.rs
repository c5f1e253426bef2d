//! The layers of blocks, with one block for each set of top pawns.
//!
//! What a block sends down the queue of one top pawn is a plane: an entry for each of its steps. A
//! block reads a plane for each top pawn that it has, and writes one for each that it lacks. It
//! writes over the entries that it has just read, which are still in the cache.
//!
//! All planes are cut from one allocation. Planes that each thread allocated for itself would stay
//! with that thread's allocator once freed, and a process would outgrow its memory limit.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use gamecore::combinations::{Subset, binomial, subsets};
use gamecore::kernel::{Meter, Spares, table_len};
use gamecore::{Player, Stopped, Value};
use itertools::Itertools;
use rayon::prelude::*;

use super::block::{Block, Shared};
use super::exact::{Chain, ExactTable};
use super::lanes::{Distance, LOW_PAWNS, Lane, Row, Stored, fits_bytes};
use crate::rules::Distances;

/// The entries that one task clears. Fewer are not worth a task.
const CLEARED_PER_TASK: usize = 1 << 12;

/// The entries that are cleared between two checks for cancellation: some milliseconds.
const CLEARED_PER_CHECK: usize = 1 << 18;

type Plane<'a, L> = &'a mut [Stored<L>];

/// The rest of each pawn in the set of all. `last_mover` moves when one pawn is left.
///
/// The meter advances by one for each set of pawns.
pub(super) fn rests(
    distances: &Distances,
    last_mover: Player,
    meter: &Meter<'_>,
) -> Result<Vec<Value>, Stopped> {
    let sweep = if fits_bytes(distances.longest()) { rests_in::<u8> } else { rests_in::<u16> };
    sweep(distances, last_mover, meter)
}

fn rests_in<L: Lane>(
    distances: &Distances,
    last_mover: Player,
    meter: &Meter<'_>,
) -> Result<Vec<Value>, Stopped> {
    let shape = Shape::of(distances.pawns());
    let low_table = ExactTable::new(distances, shape.low, last_mover, meter)?;
    let low_rests = low_table.rests(Subset::first(shape.low));
    if shape.outer() == 0 {
        return meter.advance(1 << shape.low).map(|()| low_rests);
    }

    let chain = Chain::new(distances, low_rests);
    let distances = (0..distances.pawns()).map(|pawn| row::<L>(distances.from(pawn))).collect();
    let shared = Shared { shape, last_mover, distances, low_table, chain, meter };
    let mut memory = cleared::<L>((shape.planes() as u64) << shape.middle, meter)?;
    let spares = Spares::default();
    memory.chunks_mut(1 << shape.middle).for_each(|plane| spares.put(plane));
    Sweep { shared: &shared, spares }.run()?;
    Ok(shared.chain.into_rests())
}

fn row<L: Lane>(moves: &[u16]) -> Row {
    let mut row = [Distance::default(); 64];
    row.iter_mut().zip(moves).for_each(|(entry, &moves)| *entry = Distance::new::<L>(moves));
    row
}

/// A table of zeroed entries. The first touch of a page is slow, so all threads share the work.
fn cleared<L: Lane>(entries: u64, meter: &Meter<'_>) -> Result<Vec<Stored<L>>, Stopped> {
    let len = table_len::<Stored<L>>(entries)?;
    let mut memory = meter.table(len)?;
    while memory.len() < len {
        meter.check()?;
        let zeros =
            rayon::iter::repeat_n(Stored::zero(), CLEARED_PER_CHECK.min(len - memory.len()));
        memory.par_extend(zeros.with_min_len(CLEARED_PER_TASK));
    }
    Ok(memory)
}

struct Sweep<'a, L> {
    shared: &'a Shared<'a>,
    spares: Spares<Plane<'a, L>>,
}

impl<'a, L: Lane> Sweep<'a, L> {
    fn run(&self) -> Result<(), Stopped> {
        let top_pawns = self.shared.shape.top;
        let mut queues: Vec<VecDeque<Plane<'a, L>>> =
            (0..top_pawns).map(|_| VecDeque::new()).collect();
        for size in 0..=top_pawns {
            let mut receive = |pawn: usize| queues[pawn].pop_front().expect("it was written");
            let mut layer = subsets(top_pawns, size)
                .map(|top| (top, top.members().map(&mut receive).collect()))
                .collect_vec();
            self.run_layer(&mut layer)?;
            for (top, planes) in layer {
                for (pawn, plane) in top.complement(top_pawns).members().zip(planes) {
                    queues[pawn].push_back(plane);
                }
            }
        }
        Ok(())
    }

    /// A fixed number of tasks take turns at the blocks, so that no more than that hold a plane.
    fn run_layer(&self, layer: &mut [(Subset, Vec<Plane<'a, L>>)]) -> Result<(), Stopped> {
        let tasks = self.shared.shape.at_work.min(layer.len());
        let waiting = Mutex::new(layer.iter_mut());
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        (0..tasks).into_par_iter().try_for_each(|_| {
            std::iter::from_fn(next).try_for_each(|(top, planes)| self.run_block(*top, planes))
        })
    }

    /// Replaces the `planes` that the block of `top` reads with those that it writes.
    fn run_block(&self, top: Subset, planes: &mut Vec<Plane<'a, L>>) -> Result<(), Stopped> {
        let Shape { middle, top: top_pawns, .. } = self.shared.shape;
        let absent = top.complement(top_pawns);
        planes.extend((top.len()..absent.len()).map(|_| self.spare()));

        // The middle pawns' queues are rings of 1, 2, 4, ... entries, which fit in one plane.
        let rings = self.spare();
        let mut unused = &mut rings[1..];
        let ring = |pawn: usize| unused.split_off_mut(..1 << pawn).expect("the rings fit");
        let queues = (0..middle).map(ring).chain(planes.iter_mut().map(|plane| &mut **plane));
        let mut queue_of = std::array::from_fn(|pawn| pawn as u8);
        for (plane, pawn) in top.members().enumerate().chain(absent.members().enumerate()) {
            queue_of[middle + pawn] = (middle + plane) as u8;
        }

        let block = Block { shared: self.shared, queues: queues.collect(), queue_of };
        let outcome = block.run(top.bits() << middle..(top.bits() + 1) << middle);
        planes.drain(absent.len()..).chain([rings]).for_each(|plane| self.spares.put(plane));
        outcome
    }

    fn spare(&self) -> Plane<'a, L> {
        self.spares.take().expect("the shape counts every plane")
    }
}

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
        planes + (pawns * size_of::<Row>()) as u64 + ExactTable::bytes(pawns, self.low)
    }
}

fn widest_layer(top: usize) -> usize {
    binomial(top, top / 2).expect("there are few top pawns") as usize
}
