//! The grid itself: its size and its blocked squares.

use std::collections::BTreeSet;

use super::square::Square;

/// A rectangle of squares, some of which may be blocked.
///
/// A jump may pass over a blocked square but not land on it, so a blocked square stops a
/// [slide](super::MoveSet::sliding). No route starts or ends on a blocked square or off the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) blocked: BTreeSet<Square>,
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

    pub(super) fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(super) fn contains(&self, square: Square) -> bool {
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
