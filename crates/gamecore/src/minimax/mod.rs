//! The solver that values every state once. Its essay is the documentation of [`Minimax`].

mod cell;
mod dense_memo;
mod hash_memo;
mod memo;
mod search;

use std::fmt;

use crate::control::Control;
use crate::game::{Game, Value};
use crate::oracle::Oracle;
use crate::stopped::Stopped;
pub use dense_memo::DenseMemo;
pub use hash_memo::HashMemo;
pub use memo::Memo;
use search::Search;

/// Values every reachable state once, for any [`Game`] without cycles and over any [`Memo`].
///
/// The value of a state is the best, for the mover, of a move's points plus the value of the state
/// that it leads to. Many lines lead to the same state, so each value is kept in a memo. The cost is
/// then one visit to every move of every reachable state.
///
/// Written as a recursion this overflows the call stack on a long game. So the *path*, the
/// unfinished states from the one asked about down to the current one, is a list of our own. When a
/// state is opened, each move to a state that the memo knows is counted on the spot. Most moves are
/// like that. The others *wait*, in one list for the whole path, until their turn comes.
///
/// In a game with a cycle the path grows for ever, and soon holds some state twice. The solver looks
/// for that only when the path has doubled in length, so other games pay next to nothing for it.
pub struct Minimax<'a, G, M> {
    game: &'a G,
    memo: M,
    control: Control,
    states_valued: u64,
}

impl<'a, G: Game> Minimax<'a, G, HashMemo<G::State>> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self::with_memo(game, HashMemo::new())
    }
}

impl<'a, G, M> Minimax<'a, G, M> {
    /// A solver that remembers states in `memo`.
    pub fn with_memo(game: &'a G, memo: M) -> Self {
        Self { game, memo, control: Control::new(), states_valued: 0 }
    }

    /// Puts the solver under `control`.
    ///
    /// The number of states is not known in advance, so the memory limit is checked before each
    /// growth of the memo, and progress has no total.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// How many states have been valued so far, the ends and the impossible ones included. After
    /// [`solve`](Self::solve) this is the number of reachable states, up to
    /// [symmetry](Game::canonical).
    pub fn states_valued(&self) -> u64 {
        self.states_valued
    }

    /// The table of those states. [`HashMemo::iter`] lists them with their values.
    pub fn memo(&self) -> &M {
        &self.memo
    }
}

impl<G: Game, M: Memo<G::State>> Minimax<'_, G, M> {
    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if the game has a cycle or a sum that overflows.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }
}

impl<G: Game, M: Memo<G::State>> Oracle<G> for Minimax<'_, G, M> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        let state = self.game.canonical(state.clone());
        if let Some(value) = self.memo.get(&state) {
            return Ok(value);
        }
        if self.memo.is_impossible(&state) {
            return Err(Stopped::Impossible);
        }
        let search = Search::new(self.game, &mut self.memo, &self.control, &mut self.states_valued);
        search.run(state)?.ok_or(Stopped::Impossible)
    }
}

impl<G, M: Clone> Clone for Minimax<'_, G, M> {
    fn clone(&self) -> Self {
        Self { memo: self.memo.clone(), control: self.control.clone(), ..*self }
    }
}

impl<G, M> fmt::Debug for Minimax<'_, G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax")
            .field("states_valued", &self.states_valued)
            .finish_non_exhaustive()
    }
}
