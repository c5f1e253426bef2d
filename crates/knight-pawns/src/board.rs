//! The size of the board.

use std::fmt;

use gamecore::grid::{Grid, Square};

/// A board of 1 to 1,024 squares a side. It is written and parsed as `50x50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Board {
    /// The judge's board, 50×50, which is the default.
    pub const JUDGE: Self = Self { width: 50, height: 50 };

    /// The most squares along one side.
    pub const MAX_SIDE: u32 = 1024;

    /// The number of values of `x`.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of values of `y`.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Whether a knight can get from every square to every other, as it can from 3×4 up.
    pub(crate) fn is_connected(self) -> bool {
        self.width.min(self.height) >= 3 && self.width.max(self.height) >= 4
    }

    /// No shortest route on this board has more moves: 35 on the judge's, and 684 on the largest.
    ///
    /// The slowest way is along a diagonal, where the jumps (1,2) and (2,1) together gain only
    /// three squares. The corners and the colours of the squares cost up to two moves more. On a
    /// board of under six squares a side, the edges force detours that this would not cover.
    pub(crate) fn route_bound(self) -> u16 {
        (2 * self.width.max(self.height).max(6) / 3 + 2) as u16
    }

    pub(crate) fn grid(self) -> Grid {
        const { assert!(Self::MAX_SIDE <= Grid::MAX_SIDE) };
        Grid::new(self.width, self.height).expect("every board is a valid grid")
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::JUDGE
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use gamecore::grid::{MoveSet, Square};
    use itertools::iproduct;

    use super::Board;

    fn longest_route_from(board: Board, (x, y): (u32, u32)) -> u32 {
        let reach = board.grid().distances(&MoveSet::knight(), Square::new(x, y));
        let squares = iproduct!(0..board.width, 0..board.height);
        squares.filter_map(|square| reach.to(square.into())).max().unwrap()
    }

    #[test]
    fn no_route_passes_the_bound() {
        let small = iproduct!(1..=9, 1..=9);
        for (width, height) in small.chain([(2, 50), (3, 50), (49, 50), (50, 50), (52, 52)]) {
            let board = Board { width, height };
            let sources = iproduct!(0..width.min(5), 0..height.min(5));
            let longest = sources.map(|source| longest_route_from(board, source)).max().unwrap();
            assert!(longest <= board.route_bound().into(), "{longest} moves on {board}");
        }
        let largest = Board { width: Board::MAX_SIDE, height: Board::MAX_SIDE };
        assert_eq!((longest_route_from(largest, (0, 0)), largest.route_bound()), (683, 684));
    }
}
