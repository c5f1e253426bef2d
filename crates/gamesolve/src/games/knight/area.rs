//! The part of the board that generated squares lie in.

use std::iter;

use itertools::Itertools;
use knight_pawns::{Board, Problem, Square};
use rand::RngExt;

use contestkit::contest::{Draw, Invalid, Random};

/// After so many picks for each square, a family's own pattern is taken to be full.
const PICKS_PER_SQUARE: usize = 500;

pub(super) type Drawn = Result<Problem, Invalid>;

/// The whole board, or its corner up to the largest number that the user wants.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) board: Board,
    /// The largest x and the largest y.
    pub(super) last: [u32; 2],
}

impl Area {
    pub(super) fn of(draw: &Draw<'_>) -> Self {
        let board: Board = draw.options().get("board").unwrap_or_default();
        let last = |side: u32| *draw.allowed(0..=i64::from(side) - 1).end() as u32;
        Self { board, last: [board.width(), board.height()].map(last) }
    }

    /// The knight and the pawns, on the first different squares of the area that `pick` gives.
    pub(super) fn place(
        self,
        draw: &mut Draw<'_>,
        mut pick: impl FnMut(&mut Random) -> [u32; 2],
    ) -> Drawn {
        let (pawns, random) = (draw.size(), draw.random());
        let [width, height] = self.last.map(|last| last + 1);
        if (width * height) as usize <= pawns {
            return Err(format!("{width}x{height} squares have no room for so many pawns").into());
        }
        let mut picks = 0;
        let next = || {
            picks += 1;
            if picks <= PICKS_PER_SQUARE * (pawns + 1) {
                pick(random)
            } else {
                self.anywhere(random)
            }
        };
        let inside = iter::repeat_with(next).filter(|&[x, y]| x < width && y < height);
        self.problem(&inside.unique().take(pawns + 1).map_into().collect_vec())
    }

    /// The knight on the first of `squares`, and pawns on the others.
    pub(super) fn problem(self, squares: &[Square]) -> Drawn {
        Ok(Problem::on_board(self.board, squares[0], squares[1..].to_vec())?)
    }

    pub(super) fn anywhere(self, random: &mut Random) -> [u32; 2] {
        self.last.map(|last| random.random_range(0..=last))
    }

    /// A coordinate on `axis` that is less than `depth` from the far edge, or from the near one.
    pub(super) fn near_edge(
        self,
        random: &mut Random,
        axis: usize,
        depth: u32,
        is_far: bool,
    ) -> u32 {
        let inward = random.random_range(0..depth);
        if is_far { self.last[axis].saturating_sub(inward) } else { inward }
    }

    /// A square less than `depth` from both edges of a corner. `is_far` says which, for each axis.
    pub(super) fn near_corner(
        self,
        random: &mut Random,
        depth: u32,
        is_far: [bool; 2],
    ) -> [u32; 2] {
        [0, 1].map(|axis| self.near_edge(random, axis, depth, is_far[axis]))
    }
}
