//! The games that come with gamesolve. Nothing else names one of them.

mod chess;
mod knight;
mod stones;
mod tuned;

use std::sync::LazyLock;

use contestkit::Entry;

/// Every game that the program and the playground offer: [`GAMES`], and then the catalogue's.
pub fn all_games() -> &'static [Entry] {
    static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| [&GAMES, catalogue::GAMES].concat());
    &ALL
}

/// The three games that have a tuned solver in a crate of their own.
pub static GAMES: [Entry; 3] = [
    Entry::of::<knight::KnightPawns>(),
    Entry::of::<stones::StoneGame>(),
    Entry::of::<chess::ChessboardGame>(),
];
