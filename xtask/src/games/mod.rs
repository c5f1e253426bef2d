//! What the tasks need of each game.
//!
//! The games are listed here again, and not taken from gamesolve, because building that library would
//! double the wait for `cargo xtask verify`.

pub(crate) mod chess;
mod knight;
mod stones;

use fearless_simd::{Level, dispatch};
use gamecore::{Puzzle, Value};

/// The generator of seeded inputs.
pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// A game with an independent method to hold its solver against.
pub(crate) trait Tested: Puzzle {
    /// A tiny size, the judge's limit, and a large size that the baseline can still take.
    const BENCH_SIZES: [usize; 3];

    /// A random case of so many pawns, piles or cells a side, with values as the judge's.
    fn sample(random: &mut Random, size: usize) -> Self;

    /// The answer by the usual method, as tight as a strong contestant writes it, on one thread.
    ///
    /// Mark it `#[inline(always)]`, so that [`baseline`](Self::baseline) can compile it anew.
    fn usual_method(&self) -> Value;

    /// The usual method with all of the processor's instructions, as `-march=native` would give.
    fn baseline(&self) -> Value {
        dispatch!(Level::new(), _simd => self.usual_method())
    }

    /// Whether the generic minimax over the literal rules ends within a fraction of a second.
    fn suits_minimax(&self) -> bool;
}

/// Work that is written once for all games.
pub(crate) trait Task {
    type Output;

    fn run<P: Tested>(&self) -> Self::Output;
}

/// Does `task` for every game.
pub(crate) fn each<T: Task>(task: &T) -> Vec<T::Output> {
    vec![
        task.run::<knight_pawns::Problem>(),
        task.run::<stone_game::Problem>(),
        task.run::<chessboard_game::Problem>(),
    ]
}
