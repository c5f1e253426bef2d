//! One block: its sets of outer pawns, in the order of the numbers that their bits spell.
//!
//! A step reads the queue of each outer pawn in its set, finds the rests of the low pawns, and
//! writes to the queue of each outer pawn outside its set.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use gamecore::combinations::Subset;
use gamecore::kernel::Meter;
use gamecore::{Player, Stopped, Value};

use super::exact::{Chain, ExactTable};
use super::lanes::{LANES, LOW_PAWNS, Lane, Row, Stored, Values, set_in};
use super::rounds::{ByPawn, Rounds};
use super::sweep::Shape;
use crate::problem::Problem;

/// The steps between two checks for cancellation: a fraction of a millisecond.
const STEPS_PER_REPORT: usize = 1024;

/// What all blocks of a sweep share.
pub(super) struct Shared<'a> {
    pub(super) shape: Shape,
    /// Who moves when one pawn is left.
    pub(super) last_mover: Player,
    /// A row for each pawn.
    pub(super) distances: Vec<Row>,
    pub(super) low_table: ExactTable,
    pub(super) chain: Chain<'a>,
    pub(super) meter: &'a Meter<'a>,
}

impl Shared<'_> {
    /// Who moves when `pawns` pawns are left.
    fn mover(&self, pawns: usize) -> Player {
        if pawns % 2 == 1 { self.last_mover } else { self.last_mover.opponent() }
    }
}

pub(super) struct Block<'a, L> {
    pub(super) shared: &'a Shared<'a>,
    /// The length of each is a power of two.
    pub(super) queues: Vec<&'a mut [Stored<L>]>,
    /// For each outer pawn, the index of its queue. A pawn that is read may share one with a pawn
    /// that is written, because a step reads all its entries before it writes any.
    pub(super) queue_of: [u8; 64],
}

/// A capture of an outer pawn.
#[derive(Clone, Copy)]
struct Capture<S: Simd, L: Lane> {
    /// The pawn's index among all pawns. Taking it modulo 64 spares the check of a [`Row`]'s index.
    pawn: usize,
    rest: Values<S, L>,
}

impl<L: Lane> Block<'_, L> {
    /// Takes the steps of the sets of outer pawns whose bits spell the numbers in `sets`.
    pub(super) fn run(mut self, sets: Range<u64>) -> Result<(), Stopped> {
        let meter = self.shared.meter;
        for start in sets.clone().step_by(STEPS_PER_REPORT) {
            let end = sets.end.min(start + STEPS_PER_REPORT as u64);
            dispatch!(meter.level(), simd => self.steps(simd, start..end));
            meter.advance((end - start) << LOW_PAWNS)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn steps<S: Simd>(&mut self, simd: S, sets: Range<u64>) {
        let mut captures =
            [Capture { pawn: 0, rest: Values::<S, L>::never(simd) }; Problem::MAX_PAWNS];
        for outer in sets.map(Subset::from_bits) {
            if outer.is_empty() {
                self.first_step(simd);
            } else {
                self.step(simd, outer, &mut captures[..outer.len()]);
            }
        }
    }

    /// Sends the table of the low pawns down the queues.
    #[inline(always)]
    fn first_step<S: Simd>(&mut self, simd: S) {
        let shared = self.shared;
        for pawn in 0..shared.shape.outer() {
            let [even, odd] = [false, true].map(|is_odd| {
                L::Vector::from_fn(simd, |lane| {
                    let left = set_in(lane, is_odd);
                    L::wrapped(shared.low_table.value(left, LOW_PAWNS + pawn) as u32)
                })
            });
            Values::<S, L>::with(shared.mover(0), even, odd)
                .store(self.entry(pawn, Subset::default()));
        }
    }

    /// `captures` is room for one capture of each pawn in `outer`.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, outer: Subset, captures: &mut [Capture<S, L>]) {
        let shared = self.shared;
        let low_rows = shared.distances.first_chunk().expect("there is an outer pawn");

        // Any pawn's rest would serve as the origin. An outer pawn has one in every lane.
        let first = outer.bits().trailing_zeros() as usize;
        let origin = Values::load_as_rests(simd, self.entry(first, outer)).origin();
        let mut outer_only = [Values::unplayed(simd); LOW_PAWNS];
        for (capture, pawn) in captures.iter_mut().zip(outer.members()) {
            let rest = Values::load_as_rests(simd, self.entry(pawn, outer)).minus(origin);
            *capture = Capture { pawn: LOW_PAWNS + pawn, rest };
            for (values, row) in outer_only.iter_mut().zip(low_rows) {
                values.consider(row[capture.pawn % 64], rest);
            }
        }

        let rounds = Rounds { outer_only: &outer_only, distances: low_rows, origin };
        let low_rests = rounds.rests(shared.mover(outer.len()));
        if outer == Subset::first(outer.len()) {
            add_link(shared, low_rests, captures);
        }

        for pawn in outer.complement(shared.shape.outer()).members() {
            let row = &shared.distances[LOW_PAWNS + pawn];
            let mut values = Values::unplayed(simd);
            for (&distance, &rest) in row.iter().zip(&low_rests) {
                values.consider(distance, rest);
            }
            for capture in &*captures {
                values.consider(row[capture.pawn % 64], capture.rest);
            }
            values.plus(origin).store(self.entry(pawn, outer));
        }
    }

    /// The entry of the queue of an outer `pawn` that the step of `outer` reads or writes.
    #[inline(always)]
    fn entry(&mut self, pawn: usize, outer: Subset) -> &mut Stored<L> {
        let queue = &mut *self.queues[usize::from(self.queue_of[pawn % 64])];
        &mut queue[outer.bits() as usize & (queue.len() - 1)]
    }
}

/// Gives the chain the rests of the set that has all low pawns and those of `captures`.
#[cold]
fn add_link<S: Simd, L: Lane>(
    shared: &Shared<'_>,
    low_rests: ByPawn<Values<S, L>>,
    captures: &[Capture<S, L>],
) {
    let mover = shared.mover(LOW_PAWNS + captures.len());
    let rests = low_rests.iter().chain(captures.iter().map(|capture| &capture.rest));
    let in_last_lane = |rest: &Values<S, L>| rest.of(mover)[LANES - 1].into();
    shared.chain.add_link(mover, rests.map(in_last_lane).map(Value::from).collect());
}
