//! Sixteen savings at a time, and the transposition between rows and lanes.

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

/// Mirrors the tile whose rows `row` gives.
///
/// Number the 256 savings with four bits of row and then four of column. A perfect shuffle, as of a
/// deck of cards, rotates each number by one bit. So four shuffles swap the row with the column.
#[inline(always)]
pub(super) fn transpose<'a, S: Simd>(simd: S, row: impl Fn(usize) -> &'a Chunk) -> Tile<S> {
    let mut tile = [i32x16::splat(simd, 0); LANES];
    for (index, vector) in tile.iter_mut().enumerate() {
        *vector = row(index).load(simd);
    }
    shuffle(shuffle(shuffle(shuffle(tile))))
}

#[inline(always)]
fn shuffle<S: Simd>(tile: Tile<S>) -> Tile<S> {
    let mut shuffled = tile;
    for index in 0..LANES / 2 {
        (shuffled[2 * index], shuffled[2 * index + 1]) =
            tile[index].interleave(tile[index + LANES / 2]);
    }
    shuffled
}
