//! What every game's problem type offers.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;

use crate::analysis::{Analysis, ReviewError};
use crate::batch::{BatchError, side_by_side};
use crate::control::Control;
use crate::game::{Game, Value};
use crate::stopped::Stopped;

/// A valid instance of a contest game, with its fast solver. `Display` writes the judge's form.
///
/// Solvers run in the rayon pool that the caller is in.
pub trait Puzzle: Clone + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// The game's name, which is also its crate's.
    const NAME: &'static str;

    /// A move.
    type Move: Clone + Debug + Display + Eq + Hash + Send + Sync + 'static;
    /// A position in the course of play.
    type State: Clone + Debug + Eq + Hash + Send + Sync + 'static;
    /// What can be wrong with an instance.
    type Error: Error + Send + Sync + 'static;
    /// The rules that a move can break.
    type Foul: Error + Send + Sync + 'static;

    /// The rules as stated, with no insight, for [`Minimax`](crate::Minimax) or for replaying.
    fn rules(&self) -> impl Game<Move = Self::Move, State = Self::State> + '_;

    /// The bytes that [`solve_with`](Self::solve_with) needs in the current rayon pool. Explaining
    /// may need more.
    ///
    /// A solver that finds out only as it goes returns 0.
    fn memory_needed(&self) -> u64;

    /// The value of the game under perfect play, under `control`.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory.
    fn solve_with(&self, control: &Control) -> Result<Value, Stopped>;

    /// Plays `moves`, weighs each against its alternatives, and finishes with perfect play.
    ///
    /// # Errors
    /// If a move is illegal, or the solve is cancelled or lacks memory.
    #[expect(clippy::type_complexity, reason = "spelt out for the reader of the docs")]
    fn review(
        &self,
        moves: &[Self::Move],
        control: &Control,
    ) -> Result<Analysis<Self::Move, Self::State>, ReviewError<Self::Foul>>;

    /// The value of the game under perfect play.
    ///
    /// # Errors
    /// If it needs more memory than the default limit or than the system gives.
    fn solve(&self) -> Result<Value, Stopped> {
        self.solve_with(&Control::new())
    }

    /// The best line with the value of every move.
    ///
    /// # Errors
    /// If it needs more memory than the default limit or than the system gives.
    fn explain(&self) -> Result<Analysis<Self::Move, Self::State>, Stopped> {
        self.explain_with(&Control::new())
    }

    /// The best line under `control`: the [`review`](Self::review) of no moves.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory.
    fn explain_with(
        &self,
        control: &Control,
    ) -> Result<Analysis<Self::Move, Self::State>, Stopped> {
        self.review(&[], control).map_err(|error| match error {
            ReviewError::Stopped(stopped) => stopped,
            ReviewError::IllegalMove { .. } => unreachable!("no move was given"),
        })
    }

    /// The values of all `problems`, in order, solved side by side under one memory limit.
    ///
    /// # Errors
    /// If one is over the limit, which is found before any is solved, or if a solve is stopped.
    fn solve_all(problems: &[Self], control: &Control) -> Result<Vec<Value>, BatchError> {
        for (index, problem) in problems.iter().enumerate() {
            if let Err(cause) = control.admit(problem.memory_needed()) {
                // The problem's own solver refuses it too, and may give a clearer reason.
                let cause = problem.solve_with(control).err().unwrap_or(cause);
                return Err(BatchError { index, cause });
            }
        }
        let mut values = Vec::with_capacity(problems.len());
        let solve = |index: usize, control: &Control| problems[index].solve_with(control);
        side_by_side(problems.len(), control, &solve, &mut |value| {
            values.push(value);
            ControlFlow::Continue(())
        })?;
        Ok(values)
    }
}
