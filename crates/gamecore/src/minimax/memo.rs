//! What [`Minimax`](crate::Minimax) needs of a table of values.

use crate::game::Value;
use crate::stopped::Stopped;

/// A table of the states that [`Minimax`](crate::Minimax) has valued.
pub trait Memo<S> {
    /// The value stored for `state`.
    fn get(&self, state: &S) -> Option<Value>;

    /// Stores the value of `state`.
    ///
    /// # Errors
    /// [`Stopped::OutOfMemory`] if the system denies the table more room.
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped>;

    /// The most bytes that the table will hold during the next insertion.
    ///
    /// The memory limit is checked against this before the table grows.
    fn bytes_needed(&self) -> u64;

    /// Whether `state` was stored as [impossible](Stopped::Impossible).
    fn is_impossible(&self, _state: &S) -> bool {
        false
    }

    /// Stores that `state` is impossible. By default this is forgotten, so that such a state is
    /// searched again whenever it is met: the answer is the same, but it can take far longer.
    ///
    /// # Errors
    /// [`Stopped::OutOfMemory`] if the system denies the table more room.
    fn insert_impossible(&mut self, _state: S) -> Result<(), Stopped> {
        Ok(())
    }

    /// Whether two states are known to be equal, which is how a [cycle](Stopped::Cycle) is seen.
    /// By default none are, and a game with a cycle runs into the memory limit.
    fn is_same(&self, _one: &S, _other: &S) -> bool {
        false
    }
}
