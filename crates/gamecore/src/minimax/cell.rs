//! Values in 32 bits, so that more of a memo fits in the cache.

use crate::budget::{bytes_of, is_full};
use crate::game::Value;
use crate::stopped::Stopped;

/// What a memo holds for one state: a value that is not far from 0, the place of any other value
/// among the [`WideValues`], or one of two marks.
///
/// ```text
///   i32::MIN, and one more     up to −2³⁰              up to i32::MAX
///   the marks                  places, downwards       values
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(i32);

/// The cell of the first wide value. Every cell above it is a value itself.
const FIRST_PLACE: i32 = -(1 << 30);

impl Cell {
    pub(super) const UNKNOWN: Self = Self(i32::MIN);
    pub(super) const IMPOSSIBLE: Self = Self(i32::MIN + 1);
}

/// The values that are too wide for a [`Cell`]. Most games have none.
#[derive(Clone, Debug, Default)]
pub(super) struct WideValues(Vec<Value>);

impl WideValues {
    /// The value that `cell` stands for. A mark reads as a place past the end, and so gives `None`.
    #[inline]
    pub(super) fn decode(&self, Cell(cell): Cell) -> Option<Value> {
        if cell > FIRST_PLACE {
            return Some(cell.into());
        }
        self.0.get((FIRST_PLACE - cell).cast_unsigned() as usize).copied()
    }

    /// A cell that stands for `value`.
    #[inline]
    pub(super) fn encode(&mut self, value: Value) -> Result<Cell, Stopped> {
        match i32::try_from(value) {
            Ok(cell) if cell > FIRST_PLACE => Ok(Cell(cell)),
            _ => self.add(value),
        }
    }

    /// The most bytes that the list will hold while the next value is encoded.
    #[inline]
    pub(super) fn bytes_needed(&self) -> u64 {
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
