//! The answer to a problem, by the method and the width of lane that suit its row, and the value of
//! any position, from a triangle that is kept whole.

use gamecore::kernel::{Meter, reserved, table_len};
use gamecore::{Control, Game, Oracle, Player, Stopped, Value};

use super::columns::Triangle;
use super::window::Stones;
use super::{columns, short};
use crate::problem::Problem;
use crate::rules::State;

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
    let bytes = if fits_32_bits(problem) { columns::bytes::<u32> } else { columns::bytes::<u64> };
    bytes(Triangle::of(problem.piles().len()))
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

/// Values any position of one problem. The first value costs one solve, and the rest are look-ups.
#[derive(Debug)]
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    table: Option<KeptTriangle>,
}

impl<'a> Solver<'a> {
    /// A solver of `problem` under `control`. It does no work until it is asked.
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
        let starts = (triangle.columns() * size_of::<usize>()) as u64;
        triangle.states() * size_of::<u64>() as u64 + starts + columns::bytes::<u64>(triangle)
    }

    /// The stones that Alice still gets from `state` on, under perfect play.
    ///
    /// The value of a state of another problem means nothing.
    ///
    /// # Errors
    /// If the solve is cancelled or runs out of memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let table = match &self.table {
            Some(table) => table,
            None => self.table.insert(KeptTriangle::of(self.problem, &self.control)?),
        };
        let left = self.problem.piles_left(state).len();
        // Every state has M ≤ taken/2 + 1, so it is in the triangle unless the mover takes all.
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

/// The whole triangle.
#[derive(Debug)]
struct KeptTriangle {
    /// S(t) for each t.
    totals: Vec<u64>,
    /// From the largest M down, V(t, M) for each t from 2M + 1.
    values: Vec<u64>,
    /// Where each of those columns starts.
    starts: Vec<usize>,
}

impl KeptTriangle {
    fn of(problem: &Problem, control: &Control) -> Result<Self, Stopped> {
        let piles = problem.piles();
        let triangle = Triangle::of(piles.len());
        let meter = Meter::start(control, Solver::memory_needed(problem), triangle.states())?;
        let mut values = reserved(table_len::<u64>(triangle.states())?)?;
        let mut starts = reserved(triangle.columns())?;
        columns::solve::<u64>(piles, &meter, |column| {
            starts.push(values.len());
            values.extend_from_slice(column);
        })?;
        Ok(Self { totals: u64::totals(piles, 0)?, values, starts })
    }
}
