//! The fast solver. Read [`textbook`](crate::textbook) first: this fills in the same values, but it
//! skips most states and spends constant time on each of the others.
//!
//! # Words
//!
//! | word | meaning |
//! |---|---|
//! | n, t | The piles of the whole row, and the piles that are left. |
//! | S(t) | The stones in the last t piles. |
//! | V(t, M) | What the mover gets of those stones under perfect play. |
//! | triangle | The states (t, M) that need any work. |
//! | column | The states of the triangle that have one M. |
//! | window | A run of neighbouring values, of which a state needs the minimum. |
//! | lane | One number of a vector. An instruction works on all lanes at once. |
//!
//! Whatever the opponent does not get is the mover's:
//!
//! ```text
//! V(t, M) = S(t) − min, over 1 ≤ X ≤ 2M, of V(t − X, max(M, X))
//! ```
//!
//! # Few states matter
//!
//! With t ≤ 2M the mover takes everything, and V(t, M) = S(t). And M cannot grow without piles
//! going: a turn that raises it by d takes at least 2d piles, so t ≤ n − 2M + 2. What lies between
//! these two bounds is a triangle of n²/8 states. A move out of the triangle leaves the opponent all
//! the rest, so of those moves only the largest counts, which leaves S(t − 2M).
//!
//! # The moves form two windows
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
//! Both windows slide as t and M change. A sliding minimum costs O(1) a step, so a state does too.
//!
//! Take the piles `[5,3,4,5,6,2,1]`. The triangle has one state with M = 2, which is filled first,
//! and five with M = 1. A value in brackets lies outside the triangle, and is just S of its t:
//!
//! ```text
//!   M   t   S(t)   window a     window b    V(t, M)
//!   2   5   18     (14) (9)     (3) (1)     18 −  1 = 17
//!   1   3    9     (3)          (1)          9 −  1 =  8
//!   1   4   14      8           (3)         14 −  3 = 11
//!   1   5   18     11           (9)         18 −  9 =  9
//!   1   6   21      9           (14)        21 −  9 = 12
//!   1   7   26     12            17         26 − 12 = 14, the answer
//! ```
//!
//! ```
//! use stone_game::{Control, Player, Problem, Solver};
//!
//! let problem = Problem::new([5, 3, 4, 5, 6, 2, 1])?;
//! let mut solver = Solver::new(&problem, &Control::new())?;
//! let mut v = |t: usize, m| solver.value(&problem.state(7 - t, m, Player::Alice).unwrap()).unwrap();
//! assert_eq!([v(5, 2), v(4, 2), v(3, 2), v(2, 3), v(1, 4)], [17, 14, 9, 3, 1]);
//! assert_eq!([3, 4, 5, 6, 7].map(|t| v(t, 1)), [8, 11, 9, 12, 14]);
//! # Ok::<(), stone_game::Error>(())
//! ```
//!
//! The order is right because a state reads only states with fewer piles left, in its own column or
//! in one of larger M, and those are filled first. S(t − 2M) is counted even where that move stays
//! in the triangle. That does no harm, as the opponent never gets more than all the rest.
//!
//! # Where each part is
//!
//! Each file opens with its own reasoning.
//!
//! | file | job |
//! |---|---|
//! | `columns.rs` | Fills the triangle from the largest M down. |
//! | `diagonals.rs` | The `b` windows of a whole column at once, from minima over the columns between two powers of two. |
//! | `window.rs` | The `a` window. Each value depends on the one before, and yet vectors can compute them. |
//! | `short.rs` | Rows of up to 128 piles, like the judge's. Their windows are narrower than a vector, so it is quicker to try every move, with a lane for each M. |
//!
//! # The cost
//!
//! A solve takes O(n²) time, and memory for about n²/36 values. Values take 32 bits where the total
//! of all piles allows, and 64 otherwise. A [`Solver`] keeps the whole triangle, in about 1.2·n²
//! bytes.

mod columns;
mod diagonals;
mod oracle;
mod short;
mod window;

pub use oracle::Solver;
pub(crate) use oracle::{memory_needed, solve};
