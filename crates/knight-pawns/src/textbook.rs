//! The dynamic programme that a contestant would submit, written for clarity.
//!
//! Trying all n! orders of capture repeats itself, because the rest of the game depends only on
//! which pawns are left and where the knight stands. A set of pawns is a number with one bit for
//! each, so the value of every such position fits in a table of 2ⁿ rows. A capture clears a bit
//! and so leads to a smaller number, and the rows can be filled in order.
//!
//! That takes O(n²·2ⁿ) time and O(n·2ⁿ) memory. The [`solver`](crate::solver) does the same
//! additions without the table.
//!
//! ```
//! let problem = knight_pawns::Problem::new((0, 2), [(1, 1), (2, 2), (3, 3)])?;
//! assert_eq!(knight_pawns::textbook::answer(&problem)?, 8);
//! # Ok::<(), knight_pawns::Error>(())
//! ```

use gamecore::kernel::{Meter, filled, table_len};
use gamecore::{Control, Player, Stopped, Value};

use crate::problem::Problem;
use crate::rules::Rules;

/// The number of knight moves under perfect play.
///
/// # Errors
/// If the table needs more memory than the default limit, as it does from 25 pawns on, or more
/// than the system gives.
pub fn answer(problem: &Problem) -> Result<Value, Stopped> {
    // The knight stands on the square of a captured pawn, or on its start, which is stop number n.
    let n = problem.pawns().len();
    let stops = n + 1;
    let mut value = table((stops as u64) << n)?;

    // One breadth-first search from each stop gives its distance to every pawn.
    let rules = Rules::new(problem);
    let distance = |stop: usize, pawn: usize| Value::from(rules.distances().from(stop)[pawn]);

    // With no pawn left, no move is to come, and the table starts out as zeros.
    let all: usize = (1 << n) - 1;
    for left in 1..=all {
        let mover = Player::after(n - left.count_ones() as usize);
        for stop in 0..stops {
            let totals = (0..n).filter(|pawn| left & (1 << pawn) != 0).map(|pawn| {
                let left_after = left - (1 << pawn);
                distance(stop, pawn) + value[left_after * stops + pawn]
            });
            let best = if mover == Player::Alice { totals.max() } else { totals.min() };
            value[left * stops + stop] = best.expect("a pawn is left");
        }
    }
    Ok(value[all * stops + n])
}

/// A table of zeros, unless it needs too much memory.
fn table(entries: u64) -> Result<Vec<Value>, Stopped> {
    Meter::start(&Control::new(), entries * size_of::<Value>() as u64, 0)?;
    filled(table_len::<Value>(entries)?, 0)
}
