#![doc = include_str!("../README.md")]

mod analysis;
mod batch;
pub mod combinations;
mod control;
mod game;
pub mod grid;
pub mod kernel;
#[cfg(feature = "laws")]
pub mod laws;
mod memo;
mod minimax;
mod puzzle;
pub mod text;

pub use analysis::{Analysis, Attempt, Choice, Oracle, ReviewError, Turn, best_line, review};
pub use batch::BatchError;
pub use control::{CancelToken, Control, Progress, Stopped, Vectors};
pub use game::{Game, Goal, Player, Step, Value};
pub use memo::{DenseMemo, HashMemo, Memo};
pub use minimax::Minimax;
pub use puzzle::Puzzle;
