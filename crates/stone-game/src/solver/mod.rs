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
use gamecore::{Control, Game, Oracle, Player, Stopped, Value};

use crate::Problem;
use crate::rules::State;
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

/// Values any position of one problem. The first question costs one solve, and the others nothing.
#[derive(Debug)]
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    table: Option<Table>,
}

impl<'a> Solver<'a> {
    /// A solver under `control` that has not done any work yet.
    ///
    /// # Errors
    /// If `control` is already cancelled.
    pub fn new(problem: &'a Problem, control: &Control) -> Result<Self, Stopped> {
        Meter::start(control, 0, 0)?;
        Ok(Self { problem, control: control.clone(), table: None })
    }

    /// The bytes that a solver of `problem` needs, and so the bytes that explaining needs.
    pub fn memory_needed(problem: &Problem) -> u64 {
        let triangle = Triangle::of(problem.piles().len());
        (triangle.states() + triangle.values_held()) * size_of::<u64>() as u64
    }

    /// The stones that Alice still gets from `state` on, under perfect play.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let table = match &self.table {
            Some(table) => table,
            None => self.table.insert(Table::of(self.problem, &self.control)?),
        };
        let left = self.problem.piles_left(state).len();
        let movers = match left.checked_sub(2 * state.m() + 1) {
            Some(index) => table.values[table.starts[table.starts.len() - state.m()] + index],
            None => table.totals[left],
        };
        let alices =
            if state.player() == Player::Alice { movers } else { table.totals[left] - movers };
        Ok(alices as Value)
    }
}

impl<G: Game<State = State>> Oracle<G> for Solver<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        Self::value(self, state)
    }
}

#[derive(Debug)]
struct Table {
    /// S(t) for each t.
    totals: Vec<u64>,
    /// From the largest M down, V(t, M) for each t from 2M + 1.
    values: Vec<u64>,
    /// Where each of those columns starts.
    starts: Vec<usize>,
}

impl Table {
    fn of(problem: &Problem, control: &Control) -> Result<Self, Stopped> {
        let piles = problem.piles();
        let states = Triangle::of(piles.len()).states();
        let meter = Meter::start(control, Solver::memory_needed(problem), states)?;
        let (mut values, mut starts) = (reserved(states as usize)?, Vec::new());
        columns::solve::<u64>(piles, &meter, |column| {
            starts.push(values.len());
            values.extend_from_slice(column);
        })?;
        Ok(Self { totals: u64::totals(piles, 0)?, values, starts })
    }
}
