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

use gamecore::combinations::{Subset, subsets};
use gamecore::kernel::{Meter, Spares, table_len};
use gamecore::{Player, Stopped, Value};
use itertools::Itertools;
use rayon::prelude::*;

use super::block::{Block, Shared};
use super::chain::Chain;
use super::lanes::{Distance, Row, Stored};
use super::shape::Shape;
use super::table::Table;
use super::width::{Lane, fits_bytes};
use crate::distances::Distances;

/// The entries that one task clears. Fewer are not worth a task.
const CLEARED_PER_TASK: usize = 1 << 12;

/// The entries that are cleared between two looks at the meter: some milliseconds.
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
    let low_table = Table::new(distances, shape.low, last_mover, meter)?;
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

/// So many entries. The first touch of a page is slow, so all threads share in it.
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
