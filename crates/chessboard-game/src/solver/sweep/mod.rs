//! The method for large, full boards: the textbook's contours, 16 at a time and on all threads.
//!
//! A *contour* is defined on the [textbook's page](crate::textbook), and a *saving* on the
//! [solver's](crate::solver). Rows and columns without pieces are dropped first, and an empty cell
//! counts as a piece that weighs nothing. An exposed cell is a *corner* of the contour.
//!
//! # Cut every contour in two
//!
//! Cut all contours after the same number of steps. The two halves then move on their own, and only
//! have to agree on the point where they meet:
//!
//! ```text
//!   ●───┐ . . ╱ .       the inner half runs from the top left to ◆
//!   # # └─┐ ╱ . .
//!   # # # ◆─┐ . .       the cut is the diagonal
//!   # # ╱ # │ . .
//!   # ╱ # # └───●       the outer half runs from ◆ to the bottom right
//! ```
//!
//! | word | meaning |
//! |---|---|
//! | class | The contours with one meeting point. It is named by the inner half's steps down. |
//! | row | The savings of one outer half with every inner half of its class. It is a row of the table, not of the board. |
//! | place | Where an inner half is in its row. Places rise with the number that the half's bits spell. |
//! | part | The places whose inner halves end with a step right are a row's first part. Those that end with a step down are its second. |
//! | the cell at the cut | The corner between an inner half that ends down and an outer half that begins right. Only a second part has it. It counts as an outer corner. |
//! | chunk | 16 savings, which fill one vector. |
//! | layer | The rows whose outer halves have cleared equally many cells, on the cut and beyond it. |
//! | bundle | Up to 16 rows of one class and layer, which are filled together. Each has a *lane* of the vectors. |
//!
//! Many dynamic programmes over bits take their layers from the number of bits that are set. That
//! would not do here: every contour of a board has the same number of steps down. What a move does
//! raise is the number of cleared cells, and by at most two. So a layer reads only itself and the two
//! after it, and three layers in memory are enough for the answer. Within a layer no row reads
//! another, so the bundles are shared out among the threads.
//!
//! # A tiny case
//!
//! Here D is a step down and R a step right, the cut is after three steps, and `|` divides the parts.
//!
//! ```text
//!   W2 W6 .        layer   outer half   class   its row: the inner halves and their savings
//!   .  .  B5       3       DD           0       RRR 0 |
//!                  2       RD           1       DRR 0   RDR 0 | RRD 0
//!                  1       DR           1       DRR 5   RDR 5 | RRD 0
//! ```
//!
//! The layers are filled from the top of this list. Take RDR with DR, where W6 is an inner corner
//! and B5 an outer one. Clearing W6 turns RDR into RRD, and clearing B5 turns DR into RD. So their
//! pair is worth its own 5, plus the 0 of RRD in layer 2. The two empty cells at the bottom left are
//! cleared from the start, so layer 0 is not needed, and the game begins at DRR with DR. That saves
//! 5, and the cost is 13 − 2 · 5 = 3.
//!
//! # Three kinds of move
//!
//! | the move removes | and reads | so it is made |
//! |---|---|---|
//! | outer pieces only | a later row, at the same place | along each row, on 16 places at once |
//! | an outer and an inner piece | a later row, at a higher place | in the lanes, on 16 rows at once |
//! | inner pieces only | this row, at a higher place | in the lanes, on 16 rows at once |
//!
//! The moves within an inner half are the same in all rows of a class, so they are listed once.
//! Going from rows to lanes and back is a transposition of 16 chunks, which we call a *tile*. Places
//! are taken from the last to the first, and each hands its saving back along the inner moves that
//! lead to it. Every move leads to a later layer or to a higher place, so it reads a finished value.
//!
//! # Two shortcuts, and why they are right
//!
//! **An inner piece x is not tried alone while an inner piece y of the other colour, and no heavier,
//! is exposed.** Take a line that removes x alone. Whatever y does in it saves at most y's weight.
//! Pair x with y instead, which saves just that, and let y's partner go alone. The line is no worse.
//!
//! **In a row's first part, the lanes never see what was found along the row.** That spares a
//! transposition. It could lose only a line that makes some inner moves within the first part, and
//! then an outer move. But those inner moves change no outer corner, so the outer move could as well
//! come first, and the line in that order is found along the row. The argument fails only if an inner
//! move exposes the cell at the cut. Such a move leads into the second part, and there the lanes do
//! take in what was found along the row.
//!
//! # What it costs
//!
//! A full n×n board takes O(n²·C(2n, n)) time, as in the textbook. The answer needs 4 bytes for
//! about one contour in fifteen, and explaining a little over 4 bytes for each.
//!
//! In the source, start with `plan.rs`, which fills the layers, and `bundle.rs`, which fills a bundle.

mod board;
mod bundle;
mod class;
mod lanes;
mod outer;
mod plan;
mod shape;
#[cfg(test)]
mod tests;

pub(super) use plan::ContourSavings;
pub(super) use plan::{Plan, contours};
pub(super) use shape::Keep;
