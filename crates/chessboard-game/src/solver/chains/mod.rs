//! The method for small or sparse boards, whose cost follows the positions that can arise.
//!
//! The words *saving*, *lineup* and *group* are defined on the [solver's page](crate::solver).
//!
//! # A position is a chain
//!
//! If only exposed pieces are ever removed, the pieces left are the exposed ones and all that they
//! cover. So the exposed pieces say all about a position. None of them covers another, so from the
//! bottom right to the top left each stands both higher and further left than the one before. We
//! call such a list a *chain*. Every position is a chain, and every chain is a position. (A book on
//! partial orders would call it an antichain of the order in which pieces cover each other.)
//!
//! Give the pieces of a group *numbers* from 1, in the order of the lineup. A piece's *followers*
//! are those that can come next in a chain: they have a lower number, and stand further left. The
//! number of *ways* in which a chain can go on from a piece is
//!
//! ```text
//! ways(x) = 1, for ending there,  +  the sum of ways(y) over the followers y of x
//! ```
//!
//! That counts the positions of p pieces in O(p²) steps, however many they are.
//!
//! # Ranks take the place of a hash table
//!
//! Sort the chains as a dictionary sorts words, by their pieces' numbers. A chain's *rank* is how
//! many come before it. Going on from x to its follower y skips the chain that ends at x, and all
//! that go on by a lower follower. That is 1 plus the ways of those followers, whatever came before
//! x, and we call it the *offset* of the *link* from x to y. A rank is the sum of its links'
//! offsets, with one more link from the start to the first piece. Ranks have no gaps, so the savings
//! fit in a plain array.
//!
//! Removing a piece puts lower numbers in its place, or none. So **every move lowers the rank**, by
//! an amount that we call its *drop*. Valuing the chains in order of rank is therefore right: the
//! result of each move has been valued before.
//!
//! A removal changes only the links between the piece's two neighbours. So its drop depends on those
//! three pieces alone, and a pair's drop is the sum of its two pieces' drops unless they are
//! neighbours. No rank is ever computed in full while the table is filled.
//!
//! # A tiny case
//!
//! ```text
//!   W2 W6 .        The lineup is W6, W2, B5. The first two have no followers, so each has 1 way.
//!   .  .  B5       Both follow B5, which has 3. The start has 1 + 1 + 1 + 3 = 6.
//!
//!   rank   chain    pieces left   moves, as the rank they lead to + what they save   saving
//!   0               none                                                             0
//!   1      W6       W6            0                                                  0
//!   2      W2       W2 W6         1                                                  0
//!   3      B5       B5            0                                                  0
//!   4      B5 W6    B5 W6         1,  3,  0 + 5                                      5
//!   5      B5 W2    all           2,  4,  1 + 2                                      5
//! ```
//!
//! The last chain is the starting position. Pairing B5 with W2 at once saves 2, but removing W2
//! alone leads to rank 4, which saves 5. The cost is 13 − 2 · 5 = 3.
//!
//! # What it costs
//!
//! A position with k exposed pieces takes O(k²) time and 4 bytes, on one thread. The links take
//! 16·p² bytes.
//!
//! In the source, `ranks.rs` counts the chains and works out offsets and drops, and `walk.rs` fills
//! the table.

mod ranks;
mod walk;

pub(super) use walk::{ChainSavings, Plan};
