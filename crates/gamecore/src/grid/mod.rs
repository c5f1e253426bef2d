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
mod moves;
mod rectangle;
mod square;
mod table;
mod wave;

pub use distances::Distances;
pub use moves::MoveSet;
pub use rectangle::{Grid, GridError};
pub use square::{ParseSquareError, Square};
pub use table::DistanceTable;
