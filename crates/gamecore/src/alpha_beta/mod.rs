//! The solver that values only what the answer needs. Its essay is the documentation of
//! [`AlphaBeta`].

pub(crate) mod search;
mod span;

use std::fmt;
use std::hash::Hash;

use crate::control::Control;
use crate::game::{Game, Value};
use crate::oracle::Oracle;
use crate::stopped::Stopped;
use search::Findings;

/// Values only the states that the answer needs, for any [`Game`] without cycles.
pub struct AlphaBeta<'a, G: Game> {
    game: &'a G,
    control: Control,
    findings: Findings<G::State>,
}

impl<'a, G: Game<State: Eq + Hash>> AlphaBeta<'a, G> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self { game, control: Control::new(), findings: Findings::new() }
    }

    /// Puts the solver under `control`.
    ///
    /// The memory limit is checked before each growth of the table, and does not count heap memory
    /// that the states themselves own. Progress has no total.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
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
        self.findings.states_searched
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for AlphaBeta<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        self.findings.value(self.game, &self.control, state)
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> Clone for AlphaBeta<'_, G> {
    fn clone(&self) -> Self {
        Self { game: self.game, control: self.control.clone(), findings: self.findings.clone() }
    }
}

impl<G: Game> fmt::Debug for AlphaBeta<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta")
            .field("states_searched", &self.findings.states_searched)
            .finish_non_exhaustive()
    }
}
