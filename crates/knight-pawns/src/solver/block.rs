//! One block: the sets of outer pawns (middle and top) in numeric order.
//!
//! A step reads the queue of each outer pawn in its set, settles the low pawns, and writes to the
//! queue of each outer pawn outside its set.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};
use gamecore::combinations::Subset;
use gamecore::kernel::Meter;
use gamecore::{Player, Stopped, Value};

use super::lanes::{self, Distance, LOW_PAWNS, Stored, Values};
use crate::Problem;

/// The steps between two looks at the meter: a fraction of a millisecond.
const STEPS_PER_REPORT: usize = 1024;

/// The distances from one pawn to all. Any member of a [`Subset`] is an index without a check.
type Row = [Distance; 64];

/// What all blocks of a sweep share.
pub(super) struct Tables {
    pawns: usize,
    /// Who moves when all pawns are left.
    mover: Player,
    /// With fewer pawns than low pawns, the missing ones are computed but never read.
    distances: Vec<Row>,
}

impl Tables {
    pub(super) fn new(distances: &[Vec<u16>], mover: Player) -> Self {
        let mut rows = vec![[Distance::new(0); 64]; distances.len().max(LOW_PAWNS)];
        for (row, given) in rows.iter_mut().zip(distances) {
            row.iter_mut().zip(given).for_each(|(cell, &moves)| *cell = Distance::new(moves));
        }
        Self { pawns: distances.len(), mover, distances: rows }
    }

    /// Who moves when the pawns of `outer`, and no low pawn, are left.
    fn mover_at(&self, outer: Subset) -> Player {
        if (self.pawns - outer.len()).is_multiple_of(2) {
            self.mover
        } else {
            self.mover.opponent()
        }
    }
}

pub(super) struct Block<'a> {
    pub(super) tables: &'a Tables,
    /// One for each outer pawn, of a length that is a power of two.
    pub(super) queues: Vec<&'a mut [Stored]>,
}

/// A capture of an outer pawn: its distances, and the values of the rest of the game.
#[derive(Clone, Copy)]
struct Capture<'a, S: Simd> {
    distances: &'a Row,
    rest: Values<S>,
}

impl Block<'_> {
    /// Visits `sets`. If the last has all pawns, returns the value after the capture of each.
    pub(super) fn run(
        mut self,
        sets: Range<u64>,
        meter: &Meter<'_>,
    ) -> Result<Vec<Value>, Stopped> {
        let mut rests = Vec::new();
        for start in sets.clone().step_by(STEPS_PER_REPORT) {
            let end = sets.end.min(start + STEPS_PER_REPORT as u64);
            rests = dispatch!(meter.level(), simd => self.visit(simd, start..end));
            meter.advance(end - start)?;
        }
        Ok(rests)
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, sets: Range<u64>) -> Vec<Value> {
        let Tables { pawns, mover, distances } = self.tables;
        let (low_rows, outer_rows) = distances.split_at(LOW_PAWNS);
        let between_low = lanes::low_distances(low_rows);
        let blank = Capture { distances: &distances[0], rest: Values::unplayed(simd) };
        let mut captures = [blank; Problem::MAX_PAWNS];

        for outer in sets.map(Subset::from_bits) {
            let slot = |queue: &[Stored]| outer.bits() as usize & (queue.len() - 1);
            let captures = &mut captures[..outer.len()];
            let mut at_low = [Values::unplayed(simd); LOW_PAWNS];
            for (capture, pawn) in captures.iter_mut().zip(outer.members()) {
                let queue = &*self.queues[pawn];
                let rest = Values::load(simd, &queue[slot(queue)]);
                *capture = Capture { distances: &outer_rows[pawn], rest };
                for (values, &distance) in at_low.iter_mut().zip(capture.distances) {
                    values.consider(distance, rest);
                }
            }

            let mover_here = self.tables.mover_at(outer);
            let mut unplayed = Values::unplayed(simd);
            if outer.is_empty() {
                unplayed.end_game(mover_here);
                at_low = [unplayed; LOW_PAWNS];
            }
            let low_rests = lanes::settle(&at_low, &between_low, mover_here);

            let absent = outer.complement(self.queues.len());
            if absent.is_empty() {
                let rests = low_rests.iter().chain(captures.iter().map(|capture| &capture.rest));
                return rests.take(*pawns).map(|rest| rest.after_first(*pawns, *mover)).collect();
            }
            for pawn in absent.members() {
                let mut values = unplayed;
                for (&distance, &rest) in outer_rows[pawn].iter().zip(&low_rests) {
                    values.consider(distance, rest);
                }
                for capture in &*captures {
                    values.consider(capture.distances[(LOW_PAWNS + pawn) % 64], capture.rest);
                }
                let queue = &mut *self.queues[pawn];
                values.store(&mut queue[slot(queue)]);
            }
        }
        Vec::new()
    }
}
