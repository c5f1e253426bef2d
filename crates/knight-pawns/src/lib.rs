#![doc = include_str!("../README.md")]

mod board;
mod distances;
mod error;
mod limits;
mod problem;
mod puzzle;
mod rules;
mod sides;
pub mod solver;
mod state;
mod text;
pub mod textbook;

pub use board::Board;
pub use error::{Error, Foul};
pub use gamecore::grid::Square;
pub use gamecore::text::{Cases, ReadError, Span, SyntaxError};
pub use gamecore::{
    self, Analysis, BatchError, CancelToken, Choice, Control, Game, Goal, Minimax, Player,
    Progress, Puzzle, ReviewError, Step, Stopped, Turn, Value, Vectors,
};
pub use problem::Problem;
pub use puzzle::answer;
pub use rules::Rules;
pub use solver::Solver;
pub use state::State;
