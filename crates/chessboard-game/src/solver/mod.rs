//! How the fast solver works. Read the [textbook method](crate::textbook) first.
//!
//! The textbook values every staircase of cleared cells, one at a time. The solver first makes the
//! board smaller. It then values what is left by one of two methods, each with a page of its own.
//!
//! # Count what is saved
//!
//! Removed alone, the pieces cost their total weight. A pair of weights w and b costs |w − b| in
//! place of w + b, which is less by twice min(w, b). We call min(w, b) the pair's *saving*. A
//! position's saving is the largest sum of such savings that is still to be had, and its cost is
//! the total weight of its pieces less twice its saving. As in the textbook, only exposed pieces
//! are removed, so
//!
//! ```text
//! saving(position) = the most, over its exposed pieces x and its exposed pairs x, y, of
//!                    saving(position − x)   and   min(x, y) + saving(position − x − y)
//! ```
//!
//! Savings fit in 32 bits, because there are at most 512 pairs, and each saves at most 10⁶.
//!
//! # Make the board smaller
//!
//! The *lineup* lists the pieces row by row from the top, and each row from the right. A piece then
//! covers only earlier ones: exactly those that do not stand further left.
//!
//! Two pieces never pair if one covers the other. So a piece that covers, or is covered by, every
//! piece of the other colour saves nothing, and neither does one without weight. It may as well go
//! alone before anything else, so it is left out of the lineup. A board of one colour needs no table.
//!
//! The lineup is then cut into *groups*, wherever every later piece covers every earlier one. No
//! pair has pieces of two groups, and a group is in the way of another only until it is gone. So
//! the groups are solved separately, and their savings add up.
//!
//! ```text
//!   .  .  W4 .          B9 covers both white pieces, so it is left out.
//!   .  .  .  B6         W1 and B3 both cover W4 and B6, so there are two groups.
//!   .  W1 .  .          They save 1 and 4.
//!   B9 .  B3 .          The cost is 23 − 2 · (1 + 4) = 13.
//! ```
//!
//! ```
//! let weights = [[0, 0, 4, 0], [0, 0, 0, 6], [0, 1, 0, 0], [9, 0, 3, 0]];
//! assert_eq!(chessboard_game::answer(&["..W.", "...B", ".W..", "B.B."], &weights), Ok(13));
//! ```
//!
//! # Choose a method
//!
//! | method | values | its cost follows | suits |
//! |---|---|---|---|
//! | [`chains`] | each position that can arise, one at a time | the pieces | small or sparse boards |
//! | [`sweep`] | each staircase, 16 at a time and on all threads | the rows and columns | large, full boards |
//!
//! On a full board, positions and staircases are the same thing. On a sparse one, many staircases
//! differ only in empty cells, and stand for one position. Both numbers are quick to count, so each
//! group gets the cheaper method, and a solve that would pass the memory limit is refused before it
//! starts.

pub mod chains;
mod oracle;
mod plan;
pub mod sweep;

pub use oracle::Solver;
pub(crate) use oracle::{memory_needed, solve};
