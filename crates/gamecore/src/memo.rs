//! Tables that remember the values of states.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use crate::kernel::filled;
use crate::{Stopped, Value};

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
}

/// A hash table: it suits any game, and grows with the states met.
///
/// Heap memory that the states themselves own is not counted against the memory limit.
#[derive(Clone, Debug)]
pub struct HashMemo<S>(HashMap<S, Value>);

impl<S> HashMemo<S> {
    /// An empty table.
    pub fn new() -> Self {
        Self(HashMap::new())
    }
}

impl<S> Default for HashMemo<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Eq + Hash> Memo<S> for HashMemo<S> {
    fn get(&self, state: &S) -> Option<Value> {
        self.0.get(state).copied()
    }

    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        self.0.try_reserve(1).map_err(|_| Stopped::OutOfMemory { bytes: self.bytes_needed() })?;
        self.0.insert(state, value);
        Ok(())
    }

    fn bytes_needed(&self) -> u64 {
        // The table keeps an eighth of its buckets free, and has a control byte for each.
        let bytes = (self.0.capacity() * 8 / 7 * (size_of::<(S, Value)>() + 1)) as u64;
        // A full table moves into one of twice the size.
        if self.0.len() == self.0.capacity() { 3 * bytes } else { bytes }
    }
}

/// An array: faster than hashing, for games whose states can be numbered without many gaps.
#[derive(Clone)]
pub struct DenseMemo<F> {
    len: usize,
    index: F,
    values: Vec<Option<Value>>,
}

impl<F> DenseMemo<F> {
    /// A table for states to which `index` gives different numbers below `len`.
    ///
    /// It is allocated at the first insertion. A state numbered past the end is not remembered.
    pub fn new<S>(len: usize, index: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { len, index, values: Vec::new() }
    }
}

impl<S, F: Fn(&S) -> usize> Memo<S> for DenseMemo<F> {
    fn get(&self, state: &S) -> Option<Value> {
        *self.values.get((self.index)(state))?
    }

    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        if self.values.is_empty() {
            self.values = filled(self.len, None)?;
        }
        if let Some(slot) = self.values.get_mut((self.index)(&state)) {
            *slot = Some(value);
        }
        Ok(())
    }

    fn bytes_needed(&self) -> u64 {
        (self.len as u64).saturating_mul(size_of::<Option<Value>>() as u64)
    }
}

impl<F> fmt::Debug for DenseMemo<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DenseMemo").field("len", &self.len).finish_non_exhaustive()
    }
}
