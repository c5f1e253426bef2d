//! The two widths of lane: one byte where the distances allow it, and two bytes otherwise.

use fearless_simd::{SimdIntElement, prelude::*, u8x64, u16x32};

use crate::limits::MAX_DISTANCE;

/// The low pawns with bytes for lanes. Wider lanes use the first six entries of arrays this long.
pub(super) const MAX_LOW_PAWNS: usize = u8::LOW_PAWNS;

/// The number in one lane. Adding and subtracting vectors of them wraps around.
pub(super) trait Lane: SimdIntElement + Into<u16> {
    /// Each set of so many pawns has a lane in one of two vectors.
    const LOW_PAWNS: usize = (2 * size_of::<[u8; 64]>() / size_of::<Self>()).ilog2() as usize;

    /// The essay's D: the longest distance of which seven fit in a lane.
    const REACH: u16 = (((1_u32 << (8 * size_of::<Self>())) - 1) / 7) as u16;

    type Vector<S: Simd>: SimdInt<S, Element = Self, ByteVector = u8x64<S>>;

    /// As many of the lowest bits of `value` as fit.
    fn wrapped(value: u32) -> Self;
}

impl Lane for u8 {
    type Vector<S: Simd> = u8x64<S>;

    #[inline(always)]
    fn wrapped(value: u32) -> Self {
        value as Self
    }
}

impl Lane for u16 {
    type Vector<S: Simd> = u16x32<S>;

    #[inline(always)]
    fn wrapped(value: u32) -> Self {
        value as Self
    }
}

const _: () = assert!(u16::REACH == MAX_DISTANCE);

/// Which [`Lane`] a sweep uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    OneByte,
    TwoBytes,
}

impl Width {
    /// The narrowest lane that is exact when no two pawns are more than `longest` moves apart.
    pub(super) fn for_longest(longest: u16) -> Self {
        assert!(longest <= u16::REACH, "a distance of {longest} was not refused");
        if longest <= u8::REACH { Self::OneByte } else { Self::TwoBytes }
    }

    pub(super) fn low_pawns(self) -> usize {
        match self {
            Self::OneByte => u8::LOW_PAWNS,
            Self::TwoBytes => u16::LOW_PAWNS,
        }
    }

    /// `moves` in every lane of 32 bits.
    pub(super) fn repeated(self, moves: u16) -> u32 {
        u32::from(moves) * if self == Self::OneByte { 0x0101_0101 } else { 0x0001_0001 }
    }
}
