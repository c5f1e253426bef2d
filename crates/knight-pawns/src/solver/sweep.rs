//! The layers of blocks, one block for each set of top pawns.
//!
//! A block reads a plane of values for each top pawn that it has, and writes one for each that it
//! lacks. Planes travel from one layer to the next through a queue for each top pawn, and are
//! reused as soon as they have been read.

use std::collections::VecDeque;

use gamecore::combinations::{Subset, binomial, subsets};
use gamecore::kernel::{Meter, Spares, filled};
use gamecore::{Player, Stopped, Value};
use itertools::Itertools;
use rayon::prelude::*;

use super::block::{Block, Tables};
use super::lanes::{LOW_PAWNS, Stored};

/// A block of this many middle pawns runs for some tens of microseconds: less is not worth a task.
const MIN_MIDDLE_PAWNS: usize = 9;

/// This gives up to 70 tasks in a layer. More would add to the memory and its traffic.
const MAX_TOP_PAWNS: usize = 8;

/// Each block at work holds planes of its own, so more threads than this would only add memory.
const MAX_AT_WORK: usize = 32;

type Plane = Vec<Stored>;

/// How the pawns are split.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    middle: usize,
    top: usize,
}

impl Shape {
    pub(super) fn of(pawns: usize) -> Self {
        let outer = pawns.saturating_sub(LOW_PAWNS);
        let top = outer.saturating_sub(MIN_MIDDLE_PAWNS).min(MAX_TOP_PAWNS);
        Self { middle: outer - top, top }
    }

    /// The steps of all blocks together.
    pub(super) fn steps(self) -> u64 {
        1 << (self.middle + self.top)
    }

    /// The planes between the two widest layers, and those that blocks write before they let go
    /// of what they read.
    pub(super) fn bytes(self) -> u64 {
        let widest = binomial(self.top, self.top / 2).unwrap_or(u64::MAX);
        let at_work = widest.min(rayon::current_num_threads().min(MAX_AT_WORK) as u64);
        let planes = widest * self.top.div_ceil(2) as u64 + at_work * (self.top as u64 / 2 + 1);
        (planes * size_of::<Stored>() as u64) << self.middle
    }
}

/// For each pawn j, the value of the rest of the game once `mover` has captured it first.
pub(super) fn rests(
    distances: &[Vec<u16>],
    mover: Player,
    meter: &Meter<'_>,
) -> Result<Vec<Value>, Stopped> {
    let shape = Shape::of(distances.len());
    let tables = Tables::new(distances, mover);
    let sweep = Sweep { shape, tables: &tables, meter, spares: Spares::default() };
    let mut queues = vec![VecDeque::new(); shape.top];
    for size in 0..shape.top {
        let blocks = subsets(shape.top, size).map(|top| (top, receive(&mut queues, top)));
        let (blocks, is_crowded) =
            (blocks.collect_vec(), rayon::current_num_threads() > MAX_AT_WORK);
        let per_task = if is_crowded { blocks.len().div_ceil(MAX_AT_WORK) } else { 1 };
        let written: Vec<_> = (blocks.into_par_iter().with_min_len(per_task).with_max_len(1))
            .map(|(top, read)| Ok((top, sweep.run(top, read)?.written)))
            .collect::<Result<_, Stopped>>()?;
        for (top, planes) in written {
            for (pawn, plane) in top.complement(shape.top).members().zip(planes) {
                queues[pawn].push_back(plane);
            }
        }
    }
    let all = Subset::first(shape.top);
    Ok(sweep.run(all, receive(&mut queues, all))?.rests)
}

fn receive(queues: &mut [VecDeque<Plane>], top: Subset) -> Vec<Plane> {
    top.members().filter_map(|pawn| queues[pawn].pop_front()).collect()
}

struct Sweep<'a> {
    shape: Shape,
    tables: &'a Tables,
    meter: &'a Meter<'a>,
    spares: Spares<Plane>,
}

struct Finished {
    /// A plane for each top pawn that the block lacks.
    written: Vec<Plane>,
    /// The answers, if this was the last block.
    rests: Vec<Value>,
}

impl Sweep<'_> {
    fn run(&self, top: Subset, mut read: Vec<Plane>) -> Result<Finished, Stopped> {
        let mut written: Vec<_> =
            (top.len()..self.shape.top).map(|_| self.plane()).try_collect()?;
        let mut rings = self.plane()?;

        // The middle pawns' queues are rings of 1, 2, 4, ... entries, which fit in one plane.
        let mut unused = &mut rings[1..];
        let mut queues = Vec::new();
        queues.extend((0..self.shape.middle).filter_map(|pawn| unused.split_off_mut(..1 << pawn)));
        let (mut to_read, mut to_write) = (read.iter_mut(), written.iter_mut());
        queues.extend((0..self.shape.top).filter_map(|pawn| {
            let planes = if top.contains(pawn) { &mut to_read } else { &mut to_write };
            planes.next().map(Vec::as_mut_slice)
        }));

        let sets = top.bits() << self.shape.middle..(top.bits() + 1) << self.shape.middle;
        let rests = Block { tables: self.tables, queues }.run(sets, self.meter)?;
        read.into_iter().chain([rings]).for_each(|plane| self.spares.put(plane));
        Ok(Finished { written, rests })
    }

    fn plane(&self) -> Result<Plane, Stopped> {
        self.spares.take().map_or_else(|| filled(1 << self.shape.middle, Stored::ZERO), Ok)
    }
}
