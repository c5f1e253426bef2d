//! The games that come with gamesolve. Nothing else names one of them.

mod chess;
mod knight;
mod stones;
mod tuned;

use contestkit::Entry;

/// The one list of the games that the program and the playground offer.
pub static GAMES: [Entry; 3] = [
    Entry::of::<knight::KnightPawns>(),
    Entry::of::<stones::StoneGame>(),
    Entry::of::<chess::ChessboardGame>(),
];
