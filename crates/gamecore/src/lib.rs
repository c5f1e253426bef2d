#![doc = include_str!("../README.md")]

mod alpha_beta;
mod analysis;
mod batch;
pub mod combinations;
mod control;
mod game;
pub mod grid;
pub mod grundy;
pub mod kernel;
#[cfg(feature = "laws")]
pub mod laws;
mod memory;
mod minimax;
mod oracle;
mod puzzle;
mod quickest;
mod retrograde;
mod stopped;

pub use alpha_beta::{AlphaBeta, ParallelAlphaBeta};
pub use analysis::{Analysis, Attempt, Choice, Ending, ReviewError, Turn, best_line, review};
pub use batch::{BatchError, side_by_side};
pub use control::{CancelToken, Control, Progress, Vectors};
pub use game::{DeadEndTest, Game, Goal, Player, Step, Value, collect_steps};
pub use minimax::{DenseMemo, HashMemo, Memo, Minimax};
pub use oracle::Oracle;
pub use puzzle::Puzzle;
pub use quickest::Quickest;
pub use retrograde::{Retrograde, ShortestPath};
pub use stopped::Stopped;
