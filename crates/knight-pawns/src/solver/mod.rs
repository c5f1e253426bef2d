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
use gamecore::{Control, Oracle, Player, Stopped, Value};
use itertools::Itertools;

use crate::Problem;
use crate::rules::{Distances, Rules, State, jumps};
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

/// Values the states along a line of play, with no more memory than a solve.
///
/// A sweep over the pawns S ends with V(S − j, j) for each j, which is every move from S. So a line
/// takes one sweep a turn, each half as long as the one before.
pub(crate) struct Valuer<'a> {
    problem: &'a Problem,
    control: &'a Control,
    /// Started when first asked, so that an illegal move is refused before a lack of memory is.
    meter: Option<Meter<'a>>,
    distances: Distances,
    swept: Subset,
    rests: Vec<Value>,
}

impl<'a> Valuer<'a> {
    pub(crate) fn new(problem: &'a Problem, control: &'a Control) -> Result<Self, Stopped> {
        // A refusal must name the whole need, and not only that of the searches.
        let distances = distances(problem, control).map_err(|stopped| match stopped {
            Stopped::MemoryLimit { limit, .. } => {
                Stopped::MemoryLimit { needed: memory_needed(problem), limit }
            }
            other => other,
        })?;
        let swept = Subset::default();
        Ok(Self { problem, control, meter: None, distances, swept, rests: Vec::new() })
    }

    fn start_meter(&self) -> Result<Meter<'a>, Stopped> {
        let steps = (1..=self.problem.pawns().len()).map(|count| Shape::of(count).steps()).sum();
        Meter::start(self.control, memory_needed(self.problem), steps)
    }

    pub(crate) fn distances(&self) -> &Distances {
        &self.distances
    }
}

impl Oracle<Rules<'_>> for Valuer<'_> {
    /// `state` must follow a capture, as all do that analysis asks about.
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let before = state.left.with(state.stop);
        if before != self.swept {
            let row = |from: usize| before.members().map(|to| self.distances[from][to]).collect();
            let among = before.members().map(row).collect_vec();
            let meter = self.meter.take().map_or_else(|| self.start_meter(), Ok)?;
            self.rests = sweep::rests(&among, state.player().opponent(), self.meter.insert(meter))?;
            self.swept = before;
        }
        Ok(self.rests[before.members().take_while(|&pawn| pawn < state.stop).count()])
    }
}
