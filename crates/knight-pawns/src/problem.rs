//! A valid instance of the game, and its board.

use std::fmt;
use std::str::FromStr;

use gamecore::grid::{Grid, MoveSet, Square};
use itertools::Itertools;

use crate::error::Error;

/// A knight and the pawns that it will capture: all on the board, on different squares, in reach.
///
/// Solve it through [`Puzzle`](crate::Puzzle). Its text is the judge's, which does not name the
/// board: make a problem on any other board with [`from_arguments`](Self::from_arguments).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    board: Board,
    knight: Square,
    pawns: Vec<Square>,
}

impl Problem {
    /// The most pawns that the solver takes. Time and memory double with each.
    pub const MAX_PAWNS: usize = 36;

    /// The most pawns that the judge sets.
    pub const JUDGE_PAWNS: usize = 15;

    /// A problem on the judge's board. Squares may be given as `(x, y)` or `[x, y]`.
    ///
    /// # Errors
    /// As [`on_board`](Self::on_board).
    pub fn new(
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        Self::on_board(Board::JUDGE, knight, pawns)
    }

    /// A problem on any board.
    ///
    /// # Errors
    /// If a square is off the board, taken twice or out of reach, or there are too many pawns.
    pub fn on_board(
        board: Board,
        knight: impl Into<Square>,
        pawns: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        let (knight, pawns) = (knight.into(), pawns.into_iter().map_into().collect_vec());
        check_count(&pawns)?;
        if !board.contains(knight) {
            return Err(Error::KnightOffBoard { square: knight, board });
        }
        if let Some(&square) = pawns.iter().find(|&&pawn| !board.contains(pawn)) {
            return Err(Error::PawnOffBoard { square, board });
        }
        check_distinct(knight, &pawns)?;
        if !board.is_connected() {
            let reach = board.grid().distances(&MoveSet::knight(), knight);
            if let Some(&square) = pawns.iter().find(|&&pawn| reach.to(pawn).is_none()) {
                return Err(Error::Unreachable { square, board });
            }
        }
        Ok(Self { board, knight, pawns })
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Where the knight starts.
    pub fn knight(&self) -> Square {
        self.knight
    }

    /// The pawns, in the order given, which is also the order that breaks ties.
    pub fn pawns(&self) -> &[Square] {
        &self.pawns
    }

    /// The squares of a shortest knight's route on this board, with both ends, if there is one.
    pub fn route(&self, from: Square, to: Square) -> Option<Vec<Square>> {
        self.board.grid().distances(&MoveSet::knight(), from).route_to(to)
    }

    /// The squares where the knight can rest: the pawns, and last its start.
    pub(crate) fn stops(&self) -> Vec<Square> {
        self.pawns.iter().copied().chain([self.knight]).collect()
    }
}

pub(crate) fn check_count(pawns: &[Square]) -> Result<(), Error> {
    if pawns.len() > Problem::MAX_PAWNS { Err(Error::TooManyPawns(pawns.len())) } else { Ok(()) }
}

/// Checks that no two pieces share a square.
pub(crate) fn check_distinct(knight: Square, pawns: &[Square]) -> Result<(), Error> {
    if pawns.contains(&knight) {
        return Err(Error::PawnUnderKnight(knight));
    }
    pawns.iter().duplicates().next().map_or(Ok(()), |&square| Err(Error::SameSquare(square)))
}

/// A board of 1 to 1,024 squares a side. It is written and parsed as `50x50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u32,
    height: u32,
}

impl Board {
    /// The judge's board, 50×50, which is the default.
    pub const JUDGE: Self = Self { width: 50, height: 50 };

    /// The most squares along one side.
    pub const MAX_SIDE: u32 = 1024;

    /// A board with `x` in `0..width` and `y` in `0..height`.
    ///
    /// # Errors
    /// If a side is 0 or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(Error::BoardSize { width, height });
        }
        Ok(Self { width, height })
    }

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

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or_else(|| Error::BoardSyntax(text.to_owned()))?;
        Self::new(width, height)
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
