//! The generic solver that a game picks.

use gamecore::{AlphaBeta, Control, Minimax, Oracle, Quickest, Retrograde, ShortestPath, Stopped};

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
    if const { matches!(C::ABOUT.winner, Winner::AtEnd) } {
        return Box::new(Quickest::new(game, oracle).with_control(control));
    }
    oracle
}

/// Refuses a game that is too large to work through from `state`.
pub(crate) fn check_size<C: Contest>(game: &C, state: &C::State) -> Result<(), Stopped> {
    game.too_large(state).map_or(Ok(()), |advice| Err(Stopped::TooLarge { advice }))
}
