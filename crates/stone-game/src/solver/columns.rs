//! The triangle of states that need any work, filled one column at a time from the largest M down.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};
use gamecore::kernel::{Meter, filled};
use gamecore::{Stopped, Value};

use super::diagonals::Diagonals;
use super::window;
use super::window::{SLACK, Stones};

/// The states with 2M < t ≤ n − 2M + 2: the mover cannot take everything, and enough piles are gone
/// for M to have grown so far.
#[derive(Clone, Copy)]
pub(super) struct Triangle {
    pub(super) piles: usize,
}

impl Triangle {
    pub(super) fn of(piles: usize) -> Self {
        Self { piles }
    }

    /// The largest M with any state.
    pub(super) fn columns(self) -> usize {
        (self.piles + 1) / 4
    }

    /// The numbers of piles left in the column of `m`.
    pub(super) fn column(self, m: usize) -> Range<usize> {
        2 * m + 1..self.piles + 3 - 2 * m
    }

    pub(super) fn states(self) -> u64 {
        (1..=self.columns()).map(|m| self.column(m).len() as u64).sum()
    }
}

/// The most memory in use at once while `triangle` is filled with values of type `T`.
pub(super) fn bytes<T: Stones>(triangle: Triangle) -> u64 {
    let arrays = 3 * (triangle.piles + 1 + SLACK) * size_of::<T>();
    arrays as u64 + Diagonals::<T>::bytes(triangle)
}

/// V(n, 1). `keep` sees each column when it is complete.
pub(super) fn solve<T: Stones>(
    piles: &[u32],
    meter: &Meter<'_>,
    mut keep: impl FnMut(&[T]),
) -> Result<Value, Stopped> {
    let triangle = Triangle::of(piles.len());
    let totals = T::totals(piles, SLACK)?;
    let mut filler = Filler {
        triangle,
        diagonals: Diagonals::new(triangle, meter)?,
        bounds: filled(totals.len(), T::NONE)?,
        // With no column at all, Alice takes everything.
        values: T::totals(piles, SLACK)?,
        totals,
    };
    for m in (1..=triangle.columns()).rev() {
        dispatch!(meter.level(), simd => filler.fill(simd, m));
        keep(&filler.values[triangle.column(m)]);
        meter.advance(triangle.column(m).len() as u64)?;
    }
    Ok(filler.values[piles.len()].into() as Value)
}

/// The arrays are indexed by t, the number of piles left.
struct Filler<T> {
    triangle: Triangle,
    totals: Vec<T>,
    diagonals: Diagonals<T>,
    /// The least that the opponent gets after any move out of the current column.
    bounds: Vec<T>,
    /// The current column.
    values: Vec<T>,
}

impl<T: Stones> Filler<T> {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, m: usize) {
        let column = self.triangle.column(m);
        self.diagonals.bound(m, &self.totals, &mut self.bounds);
        window::fill(simd, m, column.clone(), &self.totals, &mut self.bounds, &mut self.values);
        self.diagonals.push(m, &self.values[column]);
    }
}
