//! Shortest routes on a rectangle of squares, for any set of moves.
//!
//! ```
//! use gamecore::grid::{Grid, MoveSet, Square};
//!
//! let board = Grid::new(8, 8)?;
//! let from_corner = board.distances(&MoveSet::knight(), Square::new(0, 0));
//! assert_eq!(from_corner.to(Square::new(1, 1)), Some(4));
//! # Ok::<(), gamecore::grid::GridError>(())
//! ```

mod distances;
mod wave;

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use itertools::{Itertools, iproduct};

pub use distances::{DistanceTable, Distances};

/// A rectangle of squares, some of which may be blocked.
///
/// A jump may pass over a blocked square but not land on it, so a blocked square stops a
/// [slide](MoveSet::sliding). No route starts or ends on a blocked square or off the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u32,
    height: u32,
    blocked: BTreeSet<Square>,
}

impl Grid {
    /// The most squares along one side.
    pub const MAX_SIDE: u32 = 4096;

    /// An open grid with `x` in `0..width` and `y` in `0..height`.
    ///
    /// # Errors
    /// If a side is 0 or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u32, height: u32) -> Result<Self, GridError> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(GridError::Size { width, height });
        }
        Ok(Self { width, height, blocked: BTreeSet::new() })
    }

    /// Closes `square` to every route.
    ///
    /// # Errors
    /// If it is off the grid.
    pub fn block(&mut self, square: Square) -> Result<(), GridError> {
        if !self.contains(square) {
            return Err(GridError::OffGrid(square));
        }
        self.blocked.insert(square);
        Ok(())
    }

    /// The number of values of `x`.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of values of `y`.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether `square` is on the grid and not blocked.
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && !self.blocked.contains(&square)
    }

    fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    fn contains(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }
}

/// What can be wrong with a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0 or too long.
    #[error("a grid is 1 to {} squares a side, not {width}×{height}", Grid::MAX_SIDE)]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// A square lies outside the grid.
    #[error("{0} is off the grid")]
    OffGrid(Square),
}

/// A square of a grid, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Its place along the width.
    pub x: u32,
    /// Its place along the height.
    pub y: u32,
}

impl Square {
    /// The square at `(x, y)`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    fn shifted(self, (dx, dy): (i32, i32)) -> Option<Self> {
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }
}

impl From<(u32, u32)> for Square {
    fn from((x, y): (u32, u32)) -> Self {
        Self::new(x, y)
    }
}

impl From<[u32; 2]> for Square {
    fn from([x, y]: [u32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.x, self.y))
    }
}

/// Reads `(3,4)`, as `Display` writes it, and also `[3, 4]`, `3,4` and `3 4`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        let whole = text.trim();
        let within = |(open, close): (char, char)| whole.strip_prefix(open)?.strip_suffix(close);
        let pair = [('(', ')'), ('[', ']')].into_iter().find_map(within).unwrap_or(whole).trim();
        let halves = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace));
        let coordinate = |half: &str| half.trim().parse().ok();
        let square = halves.and_then(|(x, y)| Some(Self::new(coordinate(x)?, coordinate(y)?)));
        square.ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

/// A text that is not a [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0:?} is not a square such as (3,4)")]
pub struct ParseSquareError(String);

/// The jumps `(dx, dy)` that a piece may make, each at the cost of one move.
///
/// | piece | moves |
/// |---|---|
/// | four neighbours | `orthogonal()` |
/// | king, knight | `king()`, `knight()` |
/// | camel | `leaper(1, 3)` |
/// | rook, bishop, queen | `orthogonal().sliding()`, `leaper(1, 1).sliding()`, `king().sliding()` |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet {
    jumps: Vec<(i32, i32)>,
    slides: bool,
}

impl MoveSet {
    /// Any jumps at all. They need not be reversible, and their order does not matter.
    pub fn new(jumps: impl IntoIterator<Item = (i16, i16)>) -> Self {
        Self::of(jumps.into_iter().map(|(dx, dy)| (dx.into(), dy.into())))
    }

    /// The eight jumps of a chess knight.
    pub fn knight() -> Self {
        Self::leaper(1, 2)
    }

    /// One step left, right, up or down.
    pub fn orthogonal() -> Self {
        Self::leaper(0, 1)
    }

    /// One step to any of the eight neighbours.
    pub fn king() -> Self {
        Self::of(iproduct!(-1..=1, -1..=1).filter(|&jump| jump != (0, 0)))
    }

    /// Every jump of `one` square along either axis and `other` along the other.
    pub fn leaper(one: u16, other: u16) -> Self {
        let (one, other) = (i32::from(one), i32::from(other));
        Self::of(iproduct!([-one, one], [-other, other]).flat_map(|(a, b)| [(a, b), (b, a)]))
    }

    /// Lets one move repeat its jump any number of times, up to a blocked square or the edge.
    #[must_use]
    pub fn sliding(self) -> Self {
        Self { slides: true, ..self }
    }

    fn of(jumps: impl Iterator<Item = (i32, i32)>) -> Self {
        Self { jumps: jumps.sorted().dedup().collect(), slides: false }
    }

    fn jumps(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.jumps.iter().copied()
    }

    /// Whether every jump can be undone, so that a distance is the same both ways.
    fn is_reversible(&self) -> bool {
        self.jumps().all(|(dx, dy)| self.jumps.binary_search(&(-dx, -dy)).is_ok())
    }
}
