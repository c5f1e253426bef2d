//! Sixteen savings at a time.

use fearless_simd::{i32x16, prelude::*};

pub(super) const LANES: usize = 16;

/// A square of savings: 16 places of 16 rows.
pub(super) type Tile<S> = [i32x16<S>; LANES];

/// A vector's worth of savings, on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Chunk(pub(super) [i32; LANES]);

impl Chunk {
    pub(super) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i32x16<S> {
        i32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, savings: i32x16<S>) {
        savings.store_array(&mut self.0);
    }

    /// Takes `savings` in the lanes where they are larger.
    #[inline(always)]
    pub(super) fn raise<S: Simd>(&mut self, savings: i32x16<S>) {
        self.store(self.load(savings.simd).max(savings));
    }
}
