//! The fast solver.
//!
//! Let S(t) be the stones in the last t piles, and V(t, M) what the mover gets of them. Whatever
//! the opponent does not get is the mover's:
//!
//! ```text
//! V(t, M) = S(t) − least, over 1 ≤ X ≤ 2M, of V(t − X, max(M, X))
//! ```
//!
//! **The naive method** tries every X in every state, in cubic time.
//!
//! **Few states matter.** With t ≤ 2M the mover takes everything. And M cannot grow without piles
//! going: in a row of n, it is reached only with t ≤ n − 2M + 2. That leaves a triangle of n²/8
//! states. A move out of the triangle leaves the opponent all the rest, so of those moves only the
//! largest counts, which leaves S(t − 2M).
//!
//! **The insight** is that the moves form two windows, which slide as t and M change:
//!
//! ```text
//!            M       2M
//!   t        ●                 ●  the state
//!   t − 1    a                 a  X ≤ M keeps M: a window down its own column
//!     ⋮      a                 b  X > M sets M to X: a window along a diagonal
//!   t − M    a
//!     ⋮         b
//!     ⋮            b
//!   t − 2M            b
//! ```
//!
//! A sliding minimum costs O(1) a step, so a state does too. [`columns`] fills the triangle from
//! the largest M down, [`diagonals`] keeps the `b` windows and [`window`] the `a` window.
//!
//! **It is right** because a state reads only states with fewer piles left, in its own column or in
//! one of larger M, and those are filled first. S(t − 2M) is counted even where that move stays in
//! the triangle, which does no harm: the opponent never gets more than all the rest.
//!
//! **It costs** O(n²) time, and memory for about n²/36 values. Values take 32 bits where the total
//! of all piles allows, and 64 otherwise.
//!
//! On rows as short as the judge's, windows are narrower than a vector, and the naive method over
//! the triangle is the faster one: see [`short`].

mod columns;
mod diagonals;
mod lanes;
mod short;
mod window;

use gamecore::kernel::{Meter, reserved};
use gamecore::{Control, Oracle, Player, Stopped, Value};

use crate::Problem;
use crate::rules::{Rules, State};
use columns::Triangle;
use lanes::Stones;

/// Whether 32-bit lanes hold every value, with one to spare for "no value".
fn fits_32_bits(problem: &Problem) -> bool {
    problem.total() < u64::from(u32::MAX)
}

fn is_short(problem: &Problem) -> bool {
    problem.piles().len() <= short::MAX_PILES && fits_32_bits(problem)
}

pub(crate) fn memory_needed(problem: &Problem) -> u64 {
    if is_short(problem) {
        return short::BYTES;
    }
    let lane = if fits_32_bits(problem) { size_of::<u32>() } else { size_of::<u64>() };
    Triangle::of(problem.piles().len()).values_held() * lane as u64
}

pub(crate) fn solve(problem: &Problem, control: &Control) -> Result<Value, Stopped> {
    let piles = problem.piles();
    if is_short(problem) {
        let meter = Meter::start(control, short::BYTES, 1)?;
        let value = short::solve(meter.level(), piles);
        return meter.advance(1).map(|()| value.into());
    }
    let meter = Meter::start(control, memory_needed(problem), Triangle::of(piles.len()).states())?;
    if fits_32_bits(problem) {
        columns::solve::<u32>(piles, &meter, |_| {})
    } else {
        columns::solve::<u64>(piles, &meter, |_| {})
    }
}

/// Values any state, from the whole triangle. It is filled when first asked.
pub(crate) struct Valuer<'a> {
    problem: &'a Problem,
    control: &'a Control,
    /// S(t) for each t.
    totals: Vec<u64>,
    /// From the largest M down, V(t, M) for each t from 2M + 1.
    values: Vec<u64>,
    /// Where each of those columns starts.
    starts: Vec<usize>,
}

impl<'a> Valuer<'a> {
    pub(crate) fn new(problem: &'a Problem, control: &'a Control) -> Self {
        Self { problem, control, totals: Vec::new(), values: Vec::new(), starts: Vec::new() }
    }

    fn fill(&mut self) -> Result<(), Stopped> {
        let piles = self.problem.piles();
        let triangle = Triangle::of(piles.len());
        let bytes = (triangle.states() + triangle.values_held()) * size_of::<u64>() as u64;
        let meter = Meter::start(self.control, bytes, triangle.states())?;
        self.values = reserved(triangle.states() as usize)?;
        columns::solve::<u64>(piles, &meter, |column| {
            self.starts.push(self.values.len());
            self.values.extend_from_slice(column);
        })?;
        self.totals = u64::totals(piles, 0)?;
        Ok(())
    }
}

impl Oracle<Rules<'_>> for Valuer<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        if self.totals.is_empty() {
            self.fill()?;
        }
        let left = self.problem.piles().len() - state.taken();
        let movers = match left.checked_sub(2 * state.m() + 1) {
            Some(index) => self.values[self.starts[self.starts.len() - state.m()] + index],
            None => self.totals[left],
        };
        let alices =
            if state.player() == Player::Alice { movers } else { self.totals[left] - movers };
        Ok(alices as Value)
    }
}
