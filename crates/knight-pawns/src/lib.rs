#![doc = include_str!("../README.md")]

mod error;
mod problem;
mod rules;
pub mod solver;
mod text;
pub mod textbook;

pub use error::{Error, Foul};
pub use gamecore::grid::Square;
pub use gamecore::{self, Control, Puzzle};
use gamecore::{Analysis, Game, ReviewError, Stopped, Value};
pub use problem::{Board, Problem};
pub use rules::{Rules, State};
pub use solver::Solver;

/// The number of knight moves under perfect play, on the judge's 50×50 board.
///
/// # Errors
/// If the squares are not a valid [`Problem`], or the solve runs out of memory.
pub fn answer(knight: [u32; 2], pawns: &[[u32; 2]]) -> Result<Value, Error> {
    Ok(Problem::new(knight, pawns.iter().copied())?.solve()?)
}

impl Puzzle for Problem {
    const NAME: &'static str = "knight-pawns";

    /// The square of the pawn to capture.
    type Move = Square;
    type State = State;
    type Error = Error;
    type Foul = Foul;

    fn rules(&self) -> impl Game<Move = Square, State = State> + '_ {
        Rules::new(self)
    }

    fn memory_needed(&self) -> u64 {
        Solver::memory_needed(self)
    }

    fn solve_with(&self, control: &Control) -> Result<Value, Stopped> {
        solver::solve(self, control)
    }

    fn review(
        &self,
        moves: &[Square],
        control: &Control,
    ) -> Result<Analysis<Square, State>, ReviewError<Foul>> {
        let mut solver = Solver::new(self, control)?;
        let rules = Rules::measured(self.stops(), solver.distances()?.clone());
        let foul = |tried: gamecore::Attempt<_, _>| {
            self.play(&tried.state, tried.play).expect_err("the rules do not offer this move")
        };
        gamecore::review(&rules, &mut solver, moves).map_err(|error| error.map_rule(foul))
    }
}
