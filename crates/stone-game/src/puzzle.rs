//! The game as a [`Puzzle`]: its reader, its rules and its solver, joined.

use gamecore::text::{Cases, ReadError};
use gamecore::{Analysis, Attempt, Control, Game, Puzzle, ReviewError, Stopped, Value};

use crate::error::{Error, Foul};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::solver::{Solver, memory_needed, solve};
use crate::state::{State, Take};
use crate::text;

/// Alice's stones under perfect play.
///
/// # Errors
/// If the piles are no valid [`Problem`], or the solve lacks memory.
pub fn answer(piles: &[u32]) -> Result<Value, Error> {
    Ok(Problem::new(piles)?.solve()?)
}

impl Puzzle for Problem {
    const NAME: &'static str = "stone-game";

    type Move = Take;
    type State = State;
    type Error = Error;
    type Foul = Foul;

    fn read_all(text: &str) -> Result<Cases<Self>, ReadError<Error>> {
        text::read_all(text)
    }

    fn rules(&self) -> impl Game<Move = Take, State = State> + '_ {
        Rules(self)
    }

    fn check_judge_limits(&self) -> Result<(), Error> {
        if !(1..=Self::JUDGE_PILES).contains(&self.piles().len()) {
            return Err(Error::JudgePiles(self.piles().len()));
        }
        let mut piles = (1..).zip(self.piles());
        match piles.find(|(_, stones)| !(1..=Self::JUDGE_STONES).contains(stones)) {
            Some((pile, &stones)) => Err(Error::JudgeStones { pile, stones }),
            None => Ok(()),
        }
    }

    fn memory_needed(&self) -> u64 {
        memory_needed(self)
    }

    fn solve_with(&self, control: &Control) -> Result<Value, Stopped> {
        solve(self, control)
    }

    fn review(
        &self,
        moves: &[Take],
        control: &Control,
    ) -> Result<Analysis<Take, State>, ReviewError<Foul>> {
        let foul = |tried: Attempt<_, _>| {
            self.play(&tried.state, tried.play).expect_err("the rules do not offer this move")
        };
        gamecore::review(&self.rules(), &mut Solver::new(self, control)?, moves)
            .map_err(|error| error.map_rule(foul))
    }
}
