//! Tables that remember the values of states.

use std::fmt;
use std::hash::Hash;

use crate::game::Value;
use crate::kernel::filled;
use crate::stopped::Stopped;
use crate::table::Table;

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

/// A hash table: it suits any game, and grows with the states met.
///
/// Heap memory that the states themselves own is not counted against the memory limit.
#[derive(Clone, Debug)]
pub struct HashMemo<S> {
    values: Table<S, Value>,
    impossible: Table<S, ()>,
}

impl<S> HashMemo<S> {
    /// An empty table.
    pub fn new() -> Self {
        Self { values: Table::new(), impossible: Table::new() }
    }

    /// The states that have a value, each with that value, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (&S, Value)> {
        self.values.iter().map(|(state, &value)| (state, value))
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
        self.values.get(state)
    }

    #[inline]
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        self.values.insert(state, value)
    }

    #[inline]
    fn bytes_needed(&self) -> u64 {
        self.values.bytes_needed() + self.impossible.bytes_needed()
    }

    #[inline]
    fn is_impossible(&self, state: &S) -> bool {
        self.impossible.get(state).is_some()
    }

    fn insert_impossible(&mut self, state: S) -> Result<(), Stopped> {
        self.impossible.insert(state, ())
    }

    fn is_same(&self, one: &S, other: &S) -> bool {
        one == other
    }
}

/// An array: faster than hashing, for games whose states can be numbered without many gaps.
///
/// It takes 4 bytes for each number, and 8 more from the first value that needs over 32 bits. That
/// can be any value, so the memory limit must allow for all 12.
#[derive(Clone)]
pub struct DenseMemo<F> {
    len: usize,
    index: F,
    /// Each is a value, or one of the three marks below. Narrow cells let more fit in the cache.
    cells: Vec<i32>,
    wide_values: Vec<Value>,
}

/// The state has not been valued.
const UNKNOWN: i32 = i32::MIN;
/// The state has no value.
const IMPOSSIBLE: i32 = i32::MIN + 1;
/// The state's value is among the wide ones. Every cell above this mark is a value.
const WIDE: i32 = i32::MIN + 2;

impl<F> DenseMemo<F> {
    /// A table for states to which `index` gives different numbers below `len`.
    ///
    /// It is allocated at the first insertion. A state numbered past the end is not remembered.
    pub fn new<S>(len: usize, index: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { len, index, cells: Vec::new(), wide_values: Vec::new() }
    }

    /// The numbers of the states that have a value, rising, each with that value.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Value)> {
        (0..self.cells.len()).filter_map(|index| Some((index, self.value_at(index)?)))
    }

    #[inline]
    fn value_at(&self, index: usize) -> Option<Value> {
        match *self.cells.get(index)? {
            cell if cell > WIDE => Some(cell.into()),
            WIDE => self.wide_values.get(index).copied(),
            _ => None,
        }
    }

    #[inline]
    fn set_cell(&mut self, index: usize, cell: i32) -> Result<(), Stopped> {
        set(&mut self.cells, self.len, UNKNOWN, index, cell)
    }
}

/// Stores `item` in an array that is allocated, as `len` times `blank`, when it is first needed.
#[inline]
fn set<T: Copy>(
    array: &mut Vec<T>,
    len: usize,
    blank: T,
    index: usize,
    item: T,
) -> Result<(), Stopped> {
    if let Some(slot) = array.get_mut(index) {
        *slot = item;
    } else if index < len {
        *array = filled(len, blank)?;
        array[index] = item;
    }
    Ok(())
}

impl<S, F: Fn(&S) -> usize> Memo<S> for DenseMemo<F> {
    #[inline]
    fn get(&self, state: &S) -> Option<Value> {
        self.value_at((self.index)(state))
    }

    #[inline]
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        let index = (self.index)(&state);
        match i32::try_from(value) {
            Ok(cell) if cell > WIDE => self.set_cell(index, cell),
            _ => {
                set(&mut self.wide_values, self.len, 0, index, value)?;
                self.set_cell(index, WIDE)
            }
        }
    }

    #[inline]
    fn bytes_needed(&self) -> u64 {
        (self.len as u64).saturating_mul((size_of::<i32>() + size_of::<Value>()) as u64)
    }

    #[inline]
    fn is_impossible(&self, state: &S) -> bool {
        self.cells.get((self.index)(state)) == Some(&IMPOSSIBLE)
    }

    fn insert_impossible(&mut self, state: S) -> Result<(), Stopped> {
        self.set_cell((self.index)(&state), IMPOSSIBLE)
    }

    fn is_same(&self, one: &S, other: &S) -> bool {
        let index = (self.index)(one);
        index < self.len && index == (self.index)(other)
    }
}

impl<F> fmt::Debug for DenseMemo<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DenseMemo").field("len", &self.len).finish_non_exhaustive()
    }
}
