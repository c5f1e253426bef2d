//! The two widths of lane: one byte where the distances allow it, and two bytes otherwise.

use fearless_simd::{SimdIntElement, prelude::*, u8x32, u16x32, u32x8, u32x16};

use crate::limits::MAX_DISTANCE;

/// The lanes of a vector. More would call for more low pawns, whose lanes are idle half the time:
/// with 64 lanes, a sweep on AVX2 is some percent slower.
pub(super) const LANES: usize = 32;

/// The number in one lane. Adding and subtracting vectors of them wraps around.
pub(super) trait Lane: SimdIntElement + Into<u32> + Send + Sync {
    const MAX: u32;

    /// The essay's D: the longest distance of which seven fit in a lane.
    const REACH: u32 = Self::MAX / 7;

    type Vector<S: Simd>: SimdInt<S, Element = Self, Array = [Self; LANES]>;

    /// As many of the lowest bits of `value` as fit.
    fn wrapped(value: u32) -> Self;

    /// A vector that is these 32 `bits` over and over.
    fn repeated<S: Simd>(simd: S, bits: u32) -> Self::Vector<S>;
}

impl Lane for u8 {
    const MAX: u32 = u8::MAX as u32;
    type Vector<S: Simd> = u8x32<S>;

    #[inline(always)]
    fn wrapped(value: u32) -> Self {
        value as Self
    }

    #[inline(always)]
    fn repeated<S: Simd>(simd: S, bits: u32) -> u8x32<S> {
        u32x8::splat(simd, bits).bitcast()
    }
}

impl Lane for u16 {
    const MAX: u32 = u16::MAX as u32;
    type Vector<S: Simd> = u16x32<S>;

    #[inline(always)]
    fn wrapped(value: u32) -> Self {
        value as Self
    }

    #[inline(always)]
    fn repeated<S: Simd>(simd: S, bits: u32) -> u16x32<S> {
        u32x16::splat(simd, bits).bitcast()
    }
}

const _: () = assert!(MAX_DISTANCE as u32 <= u16::REACH);

/// Whether bytes are exact when no two pawns are more than `longest` moves apart.
pub(super) fn fits_bytes(longest: u16) -> bool {
    u32::from(longest) <= u8::REACH
}
