#![doc = include_str!("../README.md")]

mod error;
mod problem;
mod rules;
pub mod solver;
mod text;
pub mod textbook;

pub use error::{Error, Foul};
use gamecore::{Analysis, Game, ReviewError, Stopped, Value};
pub use gamecore::{Control, Puzzle};
pub use problem::{Cell, Colour, Piece, Problem};
pub use rules::{Removal, State};
pub use solver::Solver;

/// The least cost of clearing a board, given as its rows of `W`, `B` and `.` and of weights.
///
/// # Errors
/// If the rows are not a valid [`Problem`], or the solve runs out of memory.
pub fn answer(colours: &[impl AsRef<str>], weights: &[impl AsRef<[u32]>]) -> Result<Value, Error> {
    Ok(Problem::from_rows(colours, weights)?.solve()?)
}

impl Puzzle for Problem {
    const NAME: &'static str = "chessboard-game";

    type Move = Removal;
    type State = State;
    type Error = Error;
    type Foul = Foul;

    fn rules(&self) -> impl Game<Move = Removal, State = State> + '_ {
        rules::Rules(self)
    }

    fn memory_needed(&self) -> u64 {
        solver::memory_needed(self.pieces())
    }

    fn solve_with(&self, control: &Control) -> Result<Value, Stopped> {
        solver::solve(self.pieces(), control)
    }

    fn review(
        &self,
        moves: &[Removal],
        control: &Control,
    ) -> Result<Analysis<Removal, State>, ReviewError<Foul>> {
        gamecore::review(&self.rules(), &mut Solver::unchecked(self, control), moves)
            .map_err(|error| error.map_rule(|tried| self.foul(&tried.state, tried.play)))
    }
}
