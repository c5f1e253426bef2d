//! The dynamic programme that a contestant would submit, written for clarity.
//!
//! The rest of the game depends only on the piles that are left and on M. It does not matter whose
//! turn it is, because both players want the same thing. So one table holds what the mover gets in
//! every position. Whatever the opponent does not get is the mover's, and so the best move is the one
//! that leaves the opponent least.
//!
//! That takes O(n³) time and O(n²) memory. The [`solver`](crate::solver) takes O(n²) time.
//!
//! ```
//! let problem = stone_game::Problem::new([2, 7, 9, 4, 4])?;
//! assert_eq!(stone_game::textbook::answer(&problem)?, 10);
//! # Ok::<(), stone_game::Error>(())
//! ```

use gamecore::kernel::{Meter, filled, table_len};
use gamecore::{Control, Stopped, Value};

use crate::problem::Problem;

/// Alice's stones under perfect play. A thousand piles take a moment, and ten thousand take minutes.
///
/// # Errors
/// If the table needs more memory than the default limit, as it does from about 33,000 piles on, or
/// more than the system gives.
pub fn answer(problem: &Problem) -> Result<Value, Stopped> {
    let piles = problem.piles();
    let n = piles.len();

    // M never passes n/2 + 1, because a turn that raises it by d takes at least 2d piles.
    let width = n / 2 + 2;
    let at = |left: usize, m: usize| left * width + m;
    let entries = (n as u64 + 1) * width as u64;
    Meter::start(&Control::new(), entries * size_of::<Value>() as u64, 0)?;
    let mut mover_gets = filled(table_len::<Value>(entries)?, 0)?;

    let mut stones_left = 0;
    for left in 1..=n {
        let taken = n - left;
        stones_left += Value::from(piles[taken]);
        for m in 1..=taken / 2 + 1 {
            let takes = 1..=left.min(2 * m);
            let opponent_gets = takes.map(|take| mover_gets[at(left - take, m.max(take))]).min();
            mover_gets[at(left, m)] = stones_left - opponent_gets.expect("a pile is left");
        }
    }
    Ok(mover_gets[at(n, 1)])
}
