#![doc = include_str!("../README.md")]

mod error;
mod problem;
mod rules;
pub mod solver;
mod text;
pub mod textbook;

pub use error::{Error, Foul};
use gamecore::{Analysis, Game, ReviewError, Value};
pub use gamecore::{CancelToken, Control, Player, Puzzle, Stopped};
pub use problem::Problem;
pub use rules::{State, Take};
pub use solver::Solver;

/// Alice's stones under perfect play.
///
/// # Errors
/// If the piles are not a valid [`Problem`], or the solve runs out of memory.
pub fn answer(piles: &[u32]) -> Result<Value, Error> {
    Ok(Problem::new(piles)?.solve()?)
}

impl Puzzle for Problem {
    const NAME: &'static str = "stone-game";

    type Move = Take;
    type State = State;
    type Error = Error;
    type Foul = Foul;

    fn rules(&self) -> impl Game<Move = Take, State = State> + '_ {
        rules::Rules(self)
    }

    fn memory_needed(&self) -> u64 {
        solver::memory_needed(self)
    }

    fn solve_with(&self, control: &Control) -> Result<Value, Stopped> {
        solver::solve(self, control)
    }

    fn review(
        &self,
        moves: &[Take],
        control: &Control,
    ) -> Result<Analysis<Take, State>, ReviewError<Foul>> {
        let foul = |tried: gamecore::Attempt<_, _>| {
            self.play(&tried.state, tried.play).expect_err("the rules do not offer this move")
        };
        gamecore::review(&self.rules(), &mut Solver::new(self, control)?, moves)
            .map_err(|error| error.map_rule(foul))
    }
}
