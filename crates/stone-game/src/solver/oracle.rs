//! The value of any position, from a triangle that is kept whole.

use gamecore::kernel::{Meter, reserved, table_len};
use gamecore::{Control, Game, Oracle, Player, Stopped, Value};

use super::columns;
use super::lanes::Stones;
use super::triangle::Triangle;
use crate::problem::Problem;
use crate::state::State;

/// Values any position of one problem. The first question costs one solve, and the others nothing.
#[derive(Debug)]
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    table: Option<Table>,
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
    /// If the solve is cancelled or lacks memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let table = match &self.table {
            Some(table) => table,
            None => self.table.insert(Table::of(self.problem, &self.control)?),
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
