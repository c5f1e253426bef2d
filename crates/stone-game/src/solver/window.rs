//! The moves that keep M: each value of a column depends on the least of the M before it.
//!
//! Cut the column into blocks of M. A window then covers the end of the block before, whose minima
//! are known in advance, and the start of its own block. Let C(t) be the least over everything but
//! its own block, and r the least of its own block so far:
//!
//! ```text
//! V(t) = S(t) − min(C(t), r)        then r becomes min(r, V(t))
//! ```
//!
//! This looks like a chain that no vector can speed up. But as long as r ≥ C(t), r plays no part,
//! and V(t) = S(t) − C(t). And at the first t with r < C(t), V(t) = S(t) − r, after which the new
//! r′ = min(r, S(t) − r) is at most S(t)/2. Since S only grows, every later value of the block is
//! at least S(t) − r′ ≥ r′, so r′ never changes again. A block is therefore two stretches, neither
//! with a chain, and one scan finds where they meet.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, u32x16, u64x8};
use gamecore::Stopped;
use gamecore::kernel::reserved;

/// A window up to this wide is quicker to read whole than to cut into blocks.
const SMALL_WINDOW: usize = 7;

/// Fills `values` over `column`. `bounds` has the least over the moves that leave the column.
///
/// Whole vectors are written, so some `values` past a block's end are wrong until their own turn.
#[inline(always)]
pub(super) fn fill<S: Simd, T: Stones>(
    simd: S,
    m: usize,
    column: Range<usize>,
    totals: &[T],
    bounds: &mut [T],
    values: &mut [T],
) {
    if m <= SMALL_WINDOW {
        return fill_directly(m, column, totals, bounds, values);
    }
    for start in column.clone().step_by(m) {
        let end = column.end.min(start + m);
        if start > column.start {
            add_block_before(simd, m, start..end, values, bounds);
        }
        if let Some((switch, least)) = fill_until_switch(simd, start..end, totals, bounds, values) {
            values[switch] = totals[switch] - least;
            let least = least.min(values[switch]);
            debug_assert!(least <= totals[switch] - least, "r′ is at most half of S(t)");
            fill_after_switch(simd, switch + 1..end, least, totals, bounds, values);
        }
    }
}

#[inline(always)]
fn fill_directly<T: Stones>(
    m: usize,
    column: Range<usize>,
    totals: &[T],
    bounds: &[T],
    values: &mut [T],
) {
    for t in column.clone() {
        let window = &values[column.start.max(t - m)..t];
        values[t] = totals[t] - window.iter().fold(bounds[t], |least, &value| least.min(value));
    }
}

/// Lowers the `bounds` of `block` by the part of each window that lies in the block before.
#[inline(always)]
fn add_block_before<S: Simd, T: Stones>(
    simd: S,
    m: usize,
    block: Range<usize>,
    values: &[T],
    bounds: &mut [T],
) {
    let lanes = T::Vector::<S>::LEN;
    let none = T::Vector::<S>::splat(simd, T::NONE);
    let lane_numbers = T::Vector::<S>::from_fn(simd, |lane| T::from(lane as u32));
    let mut later = none;
    for offset in (0..m).step_by(lanes).rev() {
        let in_block = lane_numbers.simd_lt(T::from((m - offset) as u32));
        let before = in_block.select(load(simd, values, block.start - m + offset), none);
        let minima = suffix_minima::<S, T>(before);
        let at = block.start + offset;
        if at < block.end {
            store(minima.min(later).min(load(simd, bounds, at)), bounds, at);
        }
        later = later.min(minima[0]);
    }
}

/// Fills `block` up to the first t at which r < C(t), and returns that t and r.
#[inline(always)]
fn fill_until_switch<S: Simd, T: Stones>(
    simd: S,
    block: Range<usize>,
    totals: &[T],
    bounds: &[T],
    values: &mut [T],
) -> Option<(usize, T)> {
    let lanes = T::Vector::<S>::LEN;
    let mut earlier = T::NONE;
    for at in block.clone().step_by(lanes) {
        let bound = load(simd, bounds, at);
        let value = load(simd, totals, at) - bound;
        store(value, values, at);
        let minima = prefix_minima::<S, T>(value);
        let least = minima.shift_elements_right::<1>(T::NONE).min(earlier);
        let lane = least.simd_lt(bound).to_bitmask().trailing_zeros() as usize;
        if lane < lanes {
            return (at + lane < block.end).then_some((at + lane, least[lane]));
        }
        earlier = earlier.min(minima[lanes - 1]);
    }
    None
}

#[inline(always)]
fn fill_after_switch<S: Simd, T: Stones>(
    simd: S,
    rest: Range<usize>,
    least: T,
    totals: &[T],
    bounds: &[T],
    values: &mut [T],
) {
    for at in rest.step_by(T::Vector::<S>::LEN) {
        store(load(simd, totals, at) - load(simd, bounds, at).min(least), values, at);
    }
}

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
