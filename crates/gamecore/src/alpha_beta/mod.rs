//! The solver that values only what the answer needs. Its essay is the documentation of
//! [`AlphaBeta`].

mod findings;
mod frame;
mod search;
mod span;

use std::fmt;
use std::hash::Hash;

use crate::control::Control;
use crate::game::{Game, Value};
use crate::oracle::Oracle;
use crate::stopped::Stopped;
pub(crate) use search::Searcher;

/// Values only the states that the answer needs, for any [`Game`] without cycles.
///
/// [`Minimax`](crate::Minimax) values every move, even after it has found one that wins. This solver
/// asks a question that is easier than the value: *is the value at least this target?* The maximiser
/// shows that it is with one move that reaches the target, and the minimiser shows that it is not
/// with one move that stays below. The other moves of that state are then never searched.
///
/// ```text
///   Is it at least 1?       Alice            Bob's first reply to `a` stays below 1, so his second
///                        a ╱     ╲ b         is not searched. After `b` both of his replies reach
///                       Bob       Bob        1, so the answer is yes.
///                      ╱   ╲     ╱   ╲
///                     0     ?   3     2
/// ```
///
/// A search shows more than yes or no: here the value is at least 2. What is known of a value is a
/// range, which we call its *span*. It starts as the game's [`bounds`](Game::bounds). The solver
/// asks about the middle of the span until one value is left, so a game of win, draw or loss takes
/// at most two questions. Spans are remembered, so each question builds on those before it.
///
/// Before any move of a state is searched, all of them get a quick look. If one ends the game well
/// enough, or leads to a remembered span that is good enough, nothing is searched at all. On
/// Connect Four that saves nine states in ten.
///
/// The saving depends on the order of the moves, so list the likeliest first. A game whose values
/// are spread widely takes many questions, and is usually quicker with `Minimax`. As there, the
/// path is a list of our own and not the call stack, and a cycle on it is an error.
pub struct AlphaBeta<'a, G: Game> {
    game: &'a G,
    searcher: Searcher<G::State>,
}

impl<'a, G: Game<State: Eq + Hash>> AlphaBeta<'a, G> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self { game, searcher: Searcher::new(Control::new()) }
    }

    /// Puts the solver under `control`.
    ///
    /// The memory limit is checked before each growth of the table, and does not count heap memory
    /// that the states themselves own. Progress has no total.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.searcher.control = control.clone();
        self
    }

    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if it meets a cycle, a sum that overflows or a value
    /// outside the game's bounds.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }

    /// How many times a state has been searched so far. One state may be searched for several
    /// targets.
    pub fn states_searched(&self) -> u64 {
        self.searcher.states_searched
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for AlphaBeta<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        self.searcher.value(self.game, state)
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> Clone for AlphaBeta<'_, G> {
    fn clone(&self) -> Self {
        Self { game: self.game, searcher: self.searcher.clone() }
    }
}

impl<G: Game> fmt::Debug for AlphaBeta<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta")
            .field("states_searched", &self.searcher.states_searched)
            .finish_non_exhaustive()
    }
}
