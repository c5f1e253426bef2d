//! Where [`Minimax`](crate::Minimax) keeps its values: a hash table or an array.

use std::fmt;
use std::hash::Hash;

use crate::game::Value;
use crate::kernel::filled;
use crate::memory::{StateMap, bytes_of, is_full, owned_bytes};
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

    /// About how much memory `state` owns through a `Vec` or the like. The states that wait for
    /// their search are counted against the memory limit by this. By default it is 0.
    fn owned_bytes(&self, _state: &S) -> u64 {
        0
    }
}

/// A hash table: it suits any game, and grows with the states met.
#[derive(Clone, Debug)]
pub struct HashMemo<S> {
    cells: StateMap<S, Cell>,
    wide: WideValues,
    /// Until this is set, asking whether a state is impossible needs no look at the table.
    has_impossible: bool,
}

impl<S> HashMemo<S> {
    /// An empty table.
    pub fn new() -> Self {
        Self { cells: StateMap::new(), wide: WideValues::default(), has_impossible: false }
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

    #[inline]
    fn owned_bytes(&self, state: &S) -> u64 {
        owned_bytes(state)
    }
}

/// An array: faster than hashing, for games whose states can be numbered without many gaps.
///
/// It takes 4 bytes for each number, and 8 more for each value that is beyond about a billion.
#[derive(Clone)]
pub struct DenseMemo<F> {
    len: usize,
    index: F,
    cells: Vec<Cell>,
    wide: WideValues,
    forgotten: u64,
}

impl<F> DenseMemo<F> {
    /// A table for states to which `index` gives different numbers below `len`.
    ///
    /// It is allocated at the first insertion. A state numbered past the end is not remembered, so
    /// it is searched again whenever it is met. That can take exponential time, so after a few
    /// million such searches the solve stops with [`Stopped::MemoTooSmall`].
    pub fn new<S>(len: usize, index: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { len, index, cells: Vec::new(), wide: WideValues::default(), forgotten: 0 }
    }

    /// The numbers of the states that have a value, in order, each with that value.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Value)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(index, &cell)| Some((index, self.wide.decode(cell)?)))
    }

    /// Writes the cell at `index`. The first call allocates the cells.
    #[inline]
    fn set(&mut self, index: usize, cell: Cell) -> Result<(), Stopped> {
        if index >= self.cells.len() {
            if index >= self.len {
                return self.forget(index);
            }
            self.cells = filled(self.len, Cell::UNKNOWN)?;
        }
        self.cells[index] = cell;
        Ok(())
    }

    /// Counts a state that has no cell. A game may leave out a few on purpose, such as its ends.
    #[cold]
    fn forget(&mut self, index: usize) -> Result<(), Stopped> {
        self.forgotten += 1;
        let allowed = (self.len as u64).saturating_mul(16).max(1 << 22);
        (self.forgotten <= allowed)
            .then_some(())
            .ok_or(Stopped::MemoTooSmall { index, len: self.len })
    }
}

impl<S, F: Fn(&S) -> usize> Memo<S> for DenseMemo<F> {
    #[inline]
    fn get(&self, state: &S) -> Option<Value> {
        self.wide.decode(*self.cells.get((self.index)(state))?)
    }

    #[inline]
    fn insert(&mut self, state: S, value: Value) -> Result<(), Stopped> {
        let cell = self.wide.encode(value)?;
        self.set((self.index)(&state), cell)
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
        self.set((self.index)(&state), Cell::IMPOSSIBLE)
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

/// What a memo holds for one state, in 32 bits so that more of the memo fits in the cache. It is a
/// value that is not far from 0, the place of any other value among the [`WideValues`], or one of
/// two marks.
///
/// ```text
///   i32::MIN, and one more     up to −2³⁰              up to i32::MAX
///   the marks                  places, downwards       values
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell(i32);

/// The cell of the first wide value. Every cell above it is a value itself.
const FIRST_PLACE: i32 = -(1 << 30);

impl Cell {
    const UNKNOWN: Self = Self(i32::MIN);
    const IMPOSSIBLE: Self = Self(i32::MIN + 1);
}

/// The values that are too wide for a [`Cell`]. Most games have none.
#[derive(Clone, Debug, Default)]
struct WideValues(Vec<Value>);

impl WideValues {
    /// The value that `cell` stands for. A mark reads as a place past the end, and so gives `None`.
    #[inline]
    fn decode(&self, Cell(cell): Cell) -> Option<Value> {
        if cell > FIRST_PLACE {
            return Some(cell.into());
        }
        self.0.get((FIRST_PLACE - cell).cast_unsigned() as usize).copied()
    }

    /// A cell that stands for `value`.
    #[inline]
    fn encode(&mut self, value: Value) -> Result<Cell, Stopped> {
        match i32::try_from(value) {
            Ok(cell) if cell > FIRST_PLACE => Ok(Cell(cell)),
            _ => self.add(value),
        }
    }

    /// The most bytes that the list will hold while the next value is encoded.
    #[inline]
    fn bytes_needed(&self) -> u64 {
        // A full list moves into one of twice the size, or at first into one of four values.
        let bytes = bytes_of(&self.0);
        32 + if is_full(&self.0) { 3 * bytes } else { bytes }
    }

    fn add(&mut self, value: Value) -> Result<Cell, Stopped> {
        let denied = Stopped::OutOfMemory { bytes: self.bytes_needed() };
        let cell = i32::try_from(self.0.len()).ok().and_then(|len| FIRST_PLACE.checked_sub(len));
        let cell = cell.filter(|&cell| cell > Cell::IMPOSSIBLE.0).ok_or(denied)?;
        self.0.try_reserve(1).map_err(|_| denied)?;
        self.0.push(value);
        Ok(Cell(cell))
    }
}
