//! The fast solver.
//!
//! **The naive method** tries all n! orders of capture. But the rest of the game depends only on
//! the set S of pawns left and the pawn p just captured, and the size of S says whose turn it is:
//!
//! ```text
//! V(S, p) = best, over the pawns j in S, of distance(p, j) + V(S − j, j)
//! ```
//!
//! A table of V takes n²·2ⁿ/4 additions and n·2ⁿ entries. We do the same additions, 32 at a time,
//! in a table n times smaller.
//!
//! **The insight** is that V(S, p) has exactly one reader, the set S + p. So values need no table:
//! they are sent down a queue, one for each pawn p. If sets are visited in numeric order, the sets
//! without p write in the very order in which the sets with p read, and at most 2ᵖ values are on
//! their way at once. All queues together hold 2ⁿ values, and each is walked straight through.
//!
//! The bits of S are used in three ways:
//!
//! ```text
//!   ┌── up to 8 top pawns ──┬──── middle pawns ────┬──── 6 low pawns ────┐
//!   │ which block: blocks   │ which step within a  │ which lane of two   │
//!   │ of one popcount are a │ block, in numeric    │ vectors, Alice's    │
//!   │ layer, run on rayon   │ order                │ and Bob's           │
//!   └──── sweep.rs ─────────┴──── block.rs ────────┴──── lanes.rs ───────┘
//! ```
//!
//! **It is right** because each of the three orders visits S − j before S. Values fit 16 bits: no
//! two squares of the largest board are more than 684 moves apart, and there are at most 36 pawns.
//!
//! **It costs** O(n²·2ⁿ) time and 2.3·2ⁿ bytes, or up to 3.5·2ⁿ on many threads, after one
//! breadth-first search for each pawn.

mod block;
mod lanes;
mod sweep;

use gamecore::combinations::Subset;
use gamecore::grid::MoveSet;
use gamecore::kernel::Meter;
use gamecore::{Control, Game, Oracle, Player, Stopped, Value};
use itertools::Itertools;

use crate::Problem;
use crate::rules::{Distances, State, jumps};
use sweep::Shape;

pub(crate) fn memory_needed(problem: &Problem) -> u64 {
    let count = problem.pawns().len();
    Shape::of(count).bytes() + problem.board().grid().distance_table_bytes(count + 1)
}

pub(crate) fn solve(problem: &Problem, control: &Control) -> Result<Value, Stopped> {
    let count = problem.pawns().len();
    let meter = Meter::start(control, memory_needed(problem), Shape::of(count).steps())?;
    let distances = distances(problem, control)?;
    let rests = sweep::rests(&distances[..count], Player::Alice, &meter)?;
    let totals = distances[count].iter().zip(rests).map(|(&first, rest)| Value::from(first) + rest);
    Ok(totals.max().unwrap_or(0))
}

fn distances(problem: &Problem, control: &Control) -> Result<Distances, Stopped> {
    let stops = problem.stops();
    let table = problem.board().grid().distance_table(&MoveSet::knight(), &stops, control)?;
    let row = |from| (0..problem.pawns().len()).map(|to| jumps(table.get(from, to))).collect();
    Ok((0..stops.len()).map(row).collect())
}

/// Values any position of one problem, with no more memory than a solve.
///
/// A sweep over the pawns S ends with V(S − j, j) for each j, which is every move from S. So a line
/// takes one sweep a turn, each half as long as the one before.
#[derive(Debug)]
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    distances: Option<Distances>,
    /// The pawns and the first mover of the last sweep.
    swept: Option<(Subset, Player)>,
    rests: Vec<Value>,
    steps_done: u64,
}

impl<'a> Solver<'a> {
    /// A solver under `control` that has not done any work yet.
    ///
    /// # Errors
    /// If `control` is already cancelled.
    pub fn new(problem: &'a Problem, control: &Control) -> Result<Self, Stopped> {
        Meter::start(control, 0, 0)?;
        let (control, rests) = (control.clone(), Vec::new());
        Ok(Self { problem, control, distances: None, swept: None, rests, steps_done: 0 })
    }

    /// The bytes that a solver of `problem` needs, and so the bytes that explaining needs.
    pub fn memory_needed(problem: &Problem) -> u64 {
        memory_needed(problem)
    }

    /// The knight moves that are still to come from `state` on, under perfect play.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let count = self.problem.pawns().len();
        let left = Subset::from_bits(state.left.bits() & Subset::first(count).bits());
        if state.stop < count {
            let before = left.with(state.stop);
            let place = before.members().take_while(|&pawn| pawn < state.stop).count();
            return Ok(self.rests(before, state.player().opponent())?[place]);
        }
        let first_legs = self.distances()?[count].clone();
        let totals = left.members().zip(self.rests(left, state.player())?);
        let totals = totals.map(|(pawn, rest)| Value::from(first_legs[pawn]) + rest);
        Ok(totals.reduce(|one, other| state.player().goal().better(one, other)).unwrap_or(0))
    }

    pub(crate) fn distances(&mut self) -> Result<&Distances, Stopped> {
        // A refusal must name the whole need, and not only that of the searches.
        let whole_need = |stopped| match stopped {
            Stopped::MemoryLimit { limit, .. } => {
                Stopped::MemoryLimit { needed: memory_needed(self.problem), limit }
            }
            other => other,
        };
        let known = self.distances.take();
        let found = known.map_or_else(|| distances(self.problem, &self.control), Ok);
        Ok(self.distances.insert(found.map_err(whole_need)?))
    }

    fn rests(&mut self, pawns: Subset, mover: Player) -> Result<&[Value], Stopped> {
        if self.swept != Some((pawns, mover)) {
            let distances = self.distances()?;
            let row = |from: usize| pawns.members().map(|to| distances[from][to]).collect();
            let among = pawns.members().map(row).collect_vec();
            let steps = (1..=self.problem.pawns().len()).map(|count| Shape::of(count).steps());
            let meter = Meter::start(&self.control, memory_needed(self.problem), steps.sum())?;
            meter.advance(self.steps_done)?;
            self.rests = sweep::rests(&among, mover, &meter)?;
            self.swept = Some((pawns, mover));
            self.steps_done += Shape::of(pawns.len()).steps();
        }
        Ok(&self.rests)
    }
}

impl<G: Game<State = State>> Oracle<G> for Solver<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        Self::value(self, state)
    }
}
