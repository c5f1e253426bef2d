//! The dynamic programme that a contestant would submit, written for clarity.
//!
//! The rules have a state for every set of pieces. But a covered piece can only go alone, and it
//! costs the same whenever it goes, so it may as well wait until it is exposed. The cleared cells
//! then always form a staircase in the bottom left corner.
//!
//! The edge of that staircase is its *contour*, which contestants also call a broken profile: a path
//! of n steps down and n steps right, from the board's top left to its bottom right. Bit i of a
//! contour is 1 if step i goes down. A cell is exposed where the path goes down and then right, and
//! clearing the cell swaps those two steps:
//!
//! ```text
//!   │ x . .        └─┐ . .
//!   └───┐ .   →    # └─┐ .       down right right down right  →  right down right down right
//!   # # └──        # # └──
//! ```
//!
//! The swap moves a 1 to a higher bit, so every move leads to a larger number. Going through the
//! contours from the largest to the smallest therefore finds each move's result already valued.
//! That takes O(n²·C(2n, n)) time, and a table of 4ⁿ entries.
//!
//! ```
//! use chessboard_game::{Problem, textbook};
//!
//! let problem = Problem::from_rows(&["W.", ".B"], &[[5, 0], [0, 7]])?;
//! assert_eq!(textbook::answer(&problem)?, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use gamecore::kernel::{Meter, filled, table_len};
use gamecore::{Control, Stopped, Value};

use crate::problem::{Cell, Piece, Problem};

/// The least cost of clearing the board.
///
/// # Errors
/// If the table needs more memory than the default limit, as it does from 15×15 on however few the
/// pieces are, or more than the system gives.
pub fn answer(problem: &Problem) -> Result<Value, Stopped> {
    let size = problem.size();
    let entries = 4_u64.saturating_pow(size as u32);
    Meter::start(&Control::new(), entries.saturating_mul(size_of::<Value>() as u64), 0)?;
    let mut costs: Vec<Value> = filled(table_len::<Value>(entries)?, 0)?;

    // The full board's contour goes all the way down first, and the cleared board's goes down last.
    let full = (1_usize << size) - 1;
    let cleared = full << size;
    for contour in (full..cleared).rev().filter(|contour| contour.count_ones() as usize == size) {
        let corners = corners(problem, contour);
        let mut least = Value::MAX;
        for (index, &(swap, piece)) in corners.iter().enumerate() {
            // An empty cell is cleared for nothing.
            let price = piece.map_or(0, |piece| piece.weight);
            least = least.min(Value::from(price) + costs[contour ^ swap]);
            for &(other_swap, other) in &corners[..index] {
                if let (Some(piece), Some(other)) = (piece, other)
                    && piece.colour != other.colour
                {
                    let price = piece.weight.abs_diff(other.weight);
                    least = least.min(Value::from(price) + costs[contour ^ swap ^ other_swap]);
                }
            }
        }
        costs[contour] = least;
    }
    Ok(costs[full])
}

/// For each exposed cell, the two bits that clearing it swaps, and the piece on it.
fn corners(problem: &Problem, contour: usize) -> Vec<(usize, Option<Piece>)> {
    let goes_down = |step: usize| contour >> step & 1 == 1;
    let mut corners = Vec::new();
    // The path is at the top left corner of this cell.
    let mut cell = Cell::new(1, 1);
    for step in 0..2 * problem.size() - 1 {
        if goes_down(step) && !goes_down(step + 1) {
            corners.push((0b11 << step, problem.piece(cell)));
        }
        if goes_down(step) { cell.row += 1 } else { cell.column += 1 }
    }
    corners
}
