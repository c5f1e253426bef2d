//! The memo for any game.

use std::hash::Hash;

use super::cell::{Cell, WideValues};
use super::memo::Memo;
use crate::game::Value;
use crate::stopped::Stopped;
use crate::table::Table;

/// A hash table: it suits any game, and grows with the states met.
///
/// Heap memory that the states themselves own is not counted against the memory limit.
#[derive(Clone, Debug)]
pub struct HashMemo<S> {
    cells: Table<S, Cell>,
    wide: WideValues,
    /// Until this is set, asking whether a state is impossible needs no look at the table.
    has_impossible: bool,
}

impl<S> HashMemo<S> {
    /// An empty table.
    pub fn new() -> Self {
        Self { cells: Table::new(), wide: WideValues::default(), has_impossible: false }
    }

    /// The states that have a value, each with that value, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (&S, Value)> {
        self.cells.iter().filter_map(|(state, &cell)| Some((state, self.wide.decode(cell)?)))
    }
}

impl<S> Default for HashMemo<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Eq + Hash> Memo<S> for HashMemo<S> {
    #[inline]
    fn get(&self, state: &S) -> Option<Value> {
        self.wide.decode(self.cells.get(state)?)
    }

    #[inline]
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        self.cells.insert(state, self.wide.encode(value)?)
    }

    #[inline]
    fn bytes_needed(&self) -> u64 {
        self.cells.bytes_needed() + self.wide.bytes_needed()
    }

    #[inline]
    fn is_impossible(&self, state: &S) -> bool {
        self.has_impossible && self.cells.get(state) == Some(Cell::IMPOSSIBLE)
    }

    fn insert_impossible(&mut self, state: S) -> Result<(), Stopped> {
        self.has_impossible = true;
        self.cells.insert(state, Cell::IMPOSSIBLE)
    }

    fn is_same(&self, one: &S, other: &S) -> bool {
        one == other
    }
}
