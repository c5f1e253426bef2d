//! Seeded boards, for the test targets that share them.

use chacha20::ChaCha8Rng;
use chessboard_game::{Colour, Piece, Problem};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};

/// A generator of boards. It gives the same ones in every run.
pub(crate) struct Boards {
    pub(crate) random: ChaCha8Rng,
}

impl Boards {
    pub(crate) fn new() -> Self {
        Self { random: ChaCha8Rng::seed_from_u64(1) }
    }

    /// A piece on every cell of a rectangle, with the judge's weights.
    pub(crate) fn full(&mut self, height: u32, width: u32) -> Problem {
        let cells = iproduct!(1..=height, 1..=width).collect();
        self.on(height.max(width), cells, Problem::MAX_WEIGHT)
    }

    /// Up to this many `pieces` anywhere on a board, with the judge's weights.
    pub(crate) fn scattered(&mut self, size: u32, pieces: usize) -> Problem {
        let mut line = || self.random.random_range(1..=size);
        let cells = (0..pieces).map(|_| (line(), line())).collect();
        self.on(size, cells, Problem::MAX_WEIGHT)
    }

    /// A piece of any colour and of any weight up to the `heaviest` on each of the `cells`.
    pub(crate) fn on(&mut self, size: u32, cells: Vec<(u32, u32)>, heaviest: u32) -> Problem {
        let pieces = cells.into_iter().unique().map(|cell| {
            let colour = if self.random.random() { Colour::White } else { Colour::Black };
            Piece::new(cell, colour, self.random.random_range(0..=heaviest))
        });
        Problem::new(size as usize, pieces).unwrap()
    }
}
