//! The fast solver.
//!
//! **The naive method** has a state for each set of pieces left. But a covered piece can wait until
//! it is exposed, so the cleared cells always form a staircase in the bottom left corner, and the
//! state is that staircase's edge: its [`contour`]. A full n×n board has C(2n, n) of them.
//!
//! We count what is saved, not what is paid. Alone, the pieces cost their total weight. A pair of
//! weights w and b costs |w − b| in place of w + b, which saves min(w, b) twice. Let G
//! be the largest sum of such minima that is still to be had. The answer is the total weight less
//! 2G, and
//!
//! ```text
//! G(contour) = the most, over its corners x and its pairs of a white x and a black y, of
//!              G(contour + x)   and   min(x, y) + G(contour + x + y)
//! ```
//!
//! An x alone need not be tried while a y of the other colour, and no heavier, is exposed: y can
//! never save more than its own weight, and pairing the two saves just that.
//!
//! **The insight** is to cut every contour at the same step. The two halves then move on their own,
//! and only have to agree on the point where they meet, which is their [`class`]:
//!
//! ```text
//!   ●───┐ . . ╱ .       inner half: the first steps. All inner halves of one class,
//!   # # └─┐ ╱ . .                   in order of rank, are one row of the table.
//!   # # # ◆─┐ . .
//!   # # ╱ # │ . .       outer half: the other steps. It picks the row.
//!   # ╱ # # └───●
//! ```
//!
//! Outer halves that have cleared the same number of cells are a layer. A layer reads only the two
//! after it, so [`table`] keeps three and shares each out on rayon. Within a layer, 16 rows of one
//! class are the lanes of a vector: the inner moves are the same in all of them, so [`group`] makes
//! each once for all 16.
//!
//! A row is stored in *chunks* of 16 *places*, and in two *parts*: the inner halves that end with a
//! step right, and those that end with a step down.
//!
//! **It is right** because every move leads to a later layer, or to a higher rank in the same row,
//! and both are filled first. Values fit 32 bits: there are at most 512 pairs, of 10⁶ each.
//!
//! **It costs** O(n²·C(2n, n)) time, and 4 bytes for about one contour in fifteen. Rows and columns
//! without pieces are dropped first.

mod board;
mod class;
mod contour;
mod group;
mod inner;
mod lanes;
mod outer;
mod shape;
mod table;

use gamecore::kernel::Meter;
use gamecore::{Control, Game, Oracle, Stopped, Value};
use itertools::Itertools;

use crate::piece::Piece;
use crate::problem::Problem;
use crate::state::State;
use board::Board;
use shape::{Keep, Shape};
use table::Table;

pub(crate) fn memory_needed(problem: &Problem) -> u64 {
    bytes(problem, Keep::ThreeLayers)
}

fn bytes(problem: &Problem, keep: Keep) -> u64 {
    let shape = Shape::of(&Board::new(problem.pieces()));
    shape.bytes(&shape.layer_chunks(&shape.outer_halves()), keep)
}

pub(crate) fn solve(problem: &Problem, control: &Control) -> Result<Value, Stopped> {
    let pieces = problem.pieces();
    Ok(cost(&Table::fill(pieces, Keep::ThreeLayers, control)?, pieces))
}

/// The least cost of removing the pieces that are `left` behind some contour of `table`.
fn cost(table: &Table, left: &[Piece]) -> Value {
    let alone: Value = left.iter().map(|piece| Value::from(piece.weight)).sum();
    alone - 2 * Value::from(table.saving(left))
}

/// Values any state, from a table with all its layers. It is filled when first asked.
///
/// Removing a covered piece leaves a hole, which no contour describes. That takes a fresh table,
/// of a board that never had the piece.
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    /// The table, and the pieces that its board lacks.
    filled: Option<(Table, Vec<Piece>)>,
}

impl<'a> Solver<'a> {
    /// A solver for the positions of `problem`. It solves nothing until the first question.
    ///
    /// # Errors
    /// If [`memory_needed`](Self::memory_needed) is over the limit, or `control` is cancelled.
    pub fn new(problem: &'a Problem, control: &Control) -> Result<Self, Stopped> {
        Meter::start(control, Self::memory_needed(problem), 0)?;
        Ok(Self::unchecked(problem, control))
    }

    /// A solver that leaves any refusal to the first question.
    pub(crate) fn unchecked(problem: &'a Problem, control: &Control) -> Self {
        Self { problem, control: control.clone(), filled: None }
    }

    /// The bytes that a solver of `problem` needs, and so the bytes that explaining it needs.
    pub fn memory_needed(problem: &Problem) -> u64 {
        bytes(problem, Keep::AllLayers)
    }

    /// The least cost of removing the pieces that are left in `state`.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let pieces = self.problem.pieces();
        let left = self.problem.pieces_left(state).collect_vec();
        let is_hole = |gone: &Piece| left.iter().any(|piece| piece.cell.covers(gone.cell));
        let holes = (pieces.iter().copied())
            .filter(|it| left.binary_search(it).is_err() && is_hole(it))
            .collect_vec();

        let fits = |(_, lacking): &(Table, Vec<Piece>)| {
            holes.iter().all(|hole| lacking.contains(hole))
                && lacking.iter().all(|piece| !left.contains(piece))
        };
        let filled = match self.filled.take().filter(fits) {
            Some(filled) => filled,
            None => {
                let kept = pieces.iter().copied().filter(|it| !holes.contains(it)).collect_vec();
                (Table::fill(&kept, Keep::AllLayers, &self.control)?, holes)
            }
        };
        Ok(cost(&self.filled.insert(filled).0, &left))
    }
}

impl<G: Game<State = State>> Oracle<G> for Solver<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        self.value(state)
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("problem", self.problem).finish_non_exhaustive()
    }
}
