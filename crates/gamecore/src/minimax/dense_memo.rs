//! The memo for games whose states can be numbered.

use std::fmt;

use super::cell::{Cell, WideValues};
use super::memo::Memo;
use crate::game::Value;
use crate::kernel::filled;
use crate::stopped::Stopped;

/// An array: faster than hashing, for games whose states can be numbered without many gaps.
///
/// It takes 4 bytes for each number, and 8 more for each value that is beyond about a billion.
#[derive(Clone)]
pub struct DenseMemo<F> {
    len: usize,
    index: F,
    cells: Vec<Cell>,
    wide: WideValues,
}

impl<F> DenseMemo<F> {
    /// A table for states to which `index` gives different numbers below `len`.
    ///
    /// It is allocated at the first insertion. A state numbered past the end is not remembered.
    pub fn new<S>(len: usize, index: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { len, index, cells: Vec::new(), wide: WideValues::default() }
    }

    /// The numbers of the states that have a value, rising, each with that value.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Value)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(index, &cell)| Some((index, self.wide.decode(cell)?)))
    }

    /// Whether there is a cell at `index`. The first call that needs them allocates the cells.
    #[inline]
    fn provide(&mut self, index: usize) -> Result<bool, Stopped> {
        if index >= self.cells.len() && index < self.len {
            self.cells = filled(self.len, Cell::UNKNOWN)?;
        }
        Ok(index < self.cells.len())
    }
}

impl<S, F: Fn(&S) -> usize> Memo<S> for DenseMemo<F> {
    #[inline]
    fn get(&self, state: &S) -> Option<Value> {
        self.wide.decode(*self.cells.get((self.index)(state))?)
    }

    #[inline]
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        let index = (self.index)(&state);
        if self.provide(index)? {
            self.cells[index] = self.wide.encode(value)?;
        }
        Ok(())
    }

    #[inline]
    fn bytes_needed(&self) -> u64 {
        let cells = (self.len as u64).saturating_mul(size_of::<Cell>() as u64);
        cells.saturating_add(self.wide.bytes_needed())
    }

    #[inline]
    fn is_impossible(&self, state: &S) -> bool {
        self.cells.get((self.index)(state)) == Some(&Cell::IMPOSSIBLE)
    }

    fn insert_impossible(&mut self, state: S) -> Result<(), Stopped> {
        let index = (self.index)(&state);
        if self.provide(index)? {
            self.cells[index] = Cell::IMPOSSIBLE;
        }
        Ok(())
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
