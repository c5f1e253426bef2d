//! The size of the board.

use std::fmt;
use std::str::FromStr;

use gamecore::grid::{Grid, Square};

use crate::Error;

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
