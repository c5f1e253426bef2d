//! The generic solver that a game picks, and how cases are solved with it.

use std::sync::atomic::{AtomicBool, Ordering};

use gamecore::{
    AlphaBeta, Control, Minimax, Oracle, Quickest, Retrograde, ShortestPath, Stopped, Value,
};
use rayon::prelude::*;

use super::{Contest, Winner};

/// One of gamecore's solvers. Its README says which fits which game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Values every state once. It suits games of points.
    #[default]
    Minimax,
    /// Values only what the answer needs. It suits games that are won or lost.
    AlphaBeta,
    /// Solves games in which a position can recur.
    Retrograde,
    /// Finds one player's cheapest way to an end, where a position can recur.
    ShortestPath,
}

/// The game's [`SOLVER`](Contest::SOLVER) at work on it.
///
/// Each choice is an `if const`, so that only the chosen solver is compiled for each game. A `match`
/// would compile them all.
pub(crate) fn generic_oracle<'a, C: Contest>(
    game: &'a C,
    control: &Control,
) -> Box<dyn Oracle<C> + 'a> {
    if const { matches!(C::SOLVER, Solver::Minimax) } {
        with_quickest_win(game, Box::new(Minimax::new(game).with_control(control)), control)
    } else if const { matches!(C::SOLVER, Solver::AlphaBeta) } {
        with_quickest_win(game, Box::new(AlphaBeta::new(game).with_control(control)), control)
    } else if const { matches!(C::SOLVER, Solver::Retrograde) } {
        Box::new(Retrograde::new(game).with_control(control))
    } else {
        Box::new(ShortestPath::new(game).with_control(control))
    }
}

/// Makes the winner hurry, if the game is won at its end.
fn with_quickest_win<'a, C: Contest>(
    game: &'a C,
    oracle: Box<dyn Oracle<C> + 'a>,
    control: &Control,
) -> Box<dyn Oracle<C> + 'a> {
    if const {
        matches!(
            (C::ABOUT.winner, C::ABOUT.has_two_players),
            (Winner::AtEnd, _) | (Winner::Unstated, true)
        )
    } {
        // A game that leaves this open is promised the quickest win if no first move scores.
        let scores_at_once = || game.steps(&game.start()).iter().any(|step| step.points != 0);
        if C::ABOUT.winner == Winner::AtEnd || !scores_at_once() {
            return Box::new(Quickest::new(game, oracle).with_control(control));
        }
    }
    oracle
}

/// The value of a whole game, by its fast method if it has one.
pub(crate) fn value<C: Contest>(game: &C, control: &Control) -> Result<Option<Value>, Stopped> {
    game.fast_value()
        .map_or_else(|| game.oracle(control)?.outcome(&game.start()), |it| Ok(Some(it)))
}

/// The value of `state` from nothing but the rules and the game's generic solver.
pub(crate) fn value_by_rules<C: Contest>(
    game: &C,
    state: &C::State,
    control: &Control,
) -> Result<Option<Value>, Stopped> {
    check_size(game)?;
    generic_oracle(game, control).outcome(state)
}

/// Refuses a game that is too large to work through from its rules.
pub(crate) fn check_size(game: &impl Contest) -> Result<(), Stopped> {
    game.too_large().map_or(Ok(()), |advice| Err(Stopped::TooLarge { advice }))
}

/// Solves the case with some index under some control.
type Solve<'a> = dyn Fn(usize, &Control) -> Result<String, Stopped> + Sync + 'a;

/// Solves `count` cases on all threads, each within an equal share of the memory limit. A case that
/// stops is solved again alone, with all the memory.
pub(crate) fn side_by_side(count: usize, control: &Control, solve: &Solve<'_>) -> Answers {
    let threads = if count > 1 { rayon::current_num_threads().min(count) } else { 1 };
    let share = control.clone().with_memory_limit(control.memory_limit() / threads as u64);
    let mut answers = vec![None; count];
    for index in 0..count {
        if answers[index].is_none() && threads > 1 {
            // After one case has stopped, the others wait until it is known whether it can be solved.
            let has_stopped = AtomicBool::new(false);
            answers.par_iter_mut().enumerate().skip(index).for_each(|(index, answer)| {
                if answer.is_none() && !has_stopped.load(Ordering::Relaxed) {
                    let solved = solve(index, &share);
                    *answer =
                        solved.inspect_err(|_| has_stopped.store(true, Ordering::Relaxed)).ok();
                }
            });
        }
        if answers[index].is_none() {
            answers[index] =
                Some(solve(index, control).map_err(|cause| Unsolved { index, cause })?);
        }
    }
    Ok(answers.into_iter().flatten().collect())
}

/// The answers of several cases in order, each as the judge writes it.
pub type Answers = Result<Vec<String>, Unsolved>;

/// The case that stopped a solve of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("case {}: {cause}", index + 1)]
pub struct Unsolved {
    /// Its index among the cases.
    pub index: usize,
    /// Why it stopped.
    pub cause: Stopped,
}
