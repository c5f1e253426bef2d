//! The generic solver that a game picks, and what solving gives.

use std::hash::Hash;

use gamecore::{AlphaBeta, Control, Game, Minimax, Oracle, Quickest, Retrograde, Stopped};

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
}

impl Solver {
    /// This solver at work on `game`. Where two players' first moves score nothing, the game is
    /// taken to be one that is won at its end, and a winner is made to hurry there.
    pub(super) fn oracle<'a, G: Game<State: Eq + Hash>>(
        self,
        game: &'a G,
        has_two_players: bool,
        control: &Control,
    ) -> Box<dyn Oracle<G> + 'a> {
        let oracle: Box<dyn Oracle<G> + 'a> = match self {
            Self::Minimax => Box::new(Minimax::new(game).with_control(control)),
            Self::AlphaBeta => Box::new(AlphaBeta::new(game).with_control(control)),
            Self::Retrograde => return Box::new(Retrograde::new(game).with_control(control)),
        };
        if !has_two_players || game.steps(&game.start()).iter().any(|step| step.points != 0) {
            return oracle;
        }
        Box::new(Quickest::new(game, oracle).with_control(control))
    }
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
