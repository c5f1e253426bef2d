//! The two widths of lane, and the running minima within a vector.

use fearless_simd::{SimdIntElement, prelude::*, u32x16, u64x8};
use gamecore::Stopped;
use gamecore::kernel::reserved;

/// No vector has more lanes. Arrays have this many spare entries, so that whole vectors fit at
/// their ends.
pub(super) const SLACK: usize = 16;

/// A number of stones.
pub(super) trait Stones: SimdIntElement + Ord + From<u32> + Into<u64> {
    /// Stands where there is no value, and loses every minimum.
    const NONE: Self;

    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// S(t), the stones in the last t piles, for each t; then `slack` entries more.
    fn totals(piles: &[u32], slack: usize) -> Result<Vec<Self>, Stopped> {
        let mut totals = reserved(piles.len() + 1 + slack)?;
        let mut total = Self::from(0);
        totals.push(total);
        totals.extend(piles.iter().rev().map(|&pile| {
            total += Self::from(pile);
            total
        }));
        totals.resize(totals.len() + slack, total);
        Ok(totals)
    }
}

impl Stones for u32 {
    const NONE: Self = Self::MAX;
    type Vector<S: Simd> = u32x16<S>;
}

impl Stones for u64 {
    const NONE: Self = Self::MAX;
    type Vector<S: Simd> = u64x8<S>;
}

#[inline(always)]
pub(super) fn load<S: Simd, T: Stones>(simd: S, values: &[T], at: usize) -> T::Vector<S> {
    T::Vector::from_slice(simd, &values[at..][..T::Vector::<S>::LEN])
}

#[inline(always)]
pub(super) fn store<S: Simd, T: Stones>(vector: T::Vector<S>, values: &mut [T], at: usize) {
    vector.store_slice(&mut values[at..][..T::Vector::<S>::LEN]);
}

/// In each lane, the least of the lanes up to it.
#[inline(always)]
pub(super) fn prefix_minima<S: Simd, T: Stones>(values: T::Vector<S>) -> T::Vector<S> {
    let values = values.min(values.shift_elements_right::<1>(T::NONE));
    let values = values.min(values.shift_elements_right::<2>(T::NONE));
    let values = values.min(values.shift_elements_right::<4>(T::NONE));
    values.min(values.shift_elements_right::<8>(T::NONE))
}

/// In each lane, the least of the lanes from it on.
#[inline(always)]
pub(super) fn suffix_minima<S: Simd, T: Stones>(values: T::Vector<S>) -> T::Vector<S> {
    let values = values.min(values.shift_elements_left::<1>(T::NONE));
    let values = values.min(values.shift_elements_left::<2>(T::NONE));
    let values = values.min(values.shift_elements_left::<4>(T::NONE));
    values.min(values.shift_elements_left::<8>(T::NONE))
}

/// Lowers each of `minima` to the matching one of `values`, where that is less.
#[inline(always)]
pub(super) fn lower<T: Stones>(minima: &mut [T], values: &[T]) {
    for (least, &value) in minima.iter_mut().zip(values) {
        *least = value.min(*least);
    }
}
