//! What analysis asks of a solver.

use crate::game::{Game, Value};
use crate::stopped::Stopped;

/// Anything that knows the values of a game's states: one of the solvers here, or a game's
/// own fast solver.
pub trait Oracle<G: Game> {
    /// The points still to come from `state` under perfect play, with the end's value.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line from there runs into a dead end. Otherwise if the
    /// solve is cancelled, runs out of memory, or meets a game that the solver does not suit.
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped>;

    /// The [`value`](Self::value), with "impossible" as the answer `None` and not as an error.
    ///
    /// # Errors
    /// If the solve does not finish.
    fn outcome(&mut self, state: &G::State) -> Result<Option<Value>, Stopped> {
        match self.value(state) {
            Err(Stopped::Impossible) => Ok(None),
            value => value.map(Some),
        }
    }

    /// How many moves remain when both sides play best moves only, the winner hurries and the loser
    /// stalls. The winner is the maximiser if the value of `state` is above 0, and the minimiser if
    /// it is below.
    ///
    /// It is `None` if nobody wins, or if the oracle does not know, which is the default.
    /// [`Retrograde`](crate::Retrograde) knows, and [`Quickest`](crate::Quickest) finds out for any
    /// other oracle.
    ///
    /// # Errors
    /// If the solve does not finish.
    fn moves_to_end(&mut self, _state: &G::State) -> Result<Option<u64>, Stopped> {
        Ok(None)
    }

    /// Whether analysis should take the quickest of equally good moves, whoever is winning. By
    /// default it should not. [`ShortestPath`](crate::ShortestPath) says so, because its one player
    /// has nobody to stall.
    fn always_hurries(&self) -> bool {
        false
    }

    /// Whether two states are known to be equal, which by default none are.
    ///
    /// A [`Game`]'s states need not be comparable, so this is how analysis sees that a line
    /// repeats. Only an oracle for games with cycles needs it.
    fn is_same(&self, _one: &G::State, _other: &G::State) -> bool {
        false
    }
}
