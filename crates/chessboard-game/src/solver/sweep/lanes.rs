//! Sixteen savings at a time, and the transposition of a tile, which goes from rows to lanes or back.

use fearless_simd::{i32x4, i32x16, mask32x16, prelude::*};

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

/// The side of a block of a tile. Every vector level is quick at moving savings within 128 bits.
const SIDE: usize = 4;

/// Gives `take` the number and the savings of each column of the tile whose rows `row` gives.
#[inline(always)]
pub(super) fn transpose<'a, S: Simd>(
    simd: S,
    row: impl Fn(usize) -> &'a Chunk,
    take: impl FnMut(usize, i32x16<S>),
) {
    // Only where a chunk is one register does the whole tile fit in the registers.
    if S::i32s::LEN == LANES { at_once(simd, row, take) } else { by_blocks(simd, row, take) }
}

/// Number the 256 savings with four bits of row and then four of column. A perfect shuffle, as of a
/// deck of cards, rotates each number by one bit. So four shuffles swap the row with the column.
#[inline(always)]
fn at_once<'a, S: Simd>(
    simd: S,
    row: impl Fn(usize) -> &'a Chunk,
    mut take: impl FnMut(usize, i32x16<S>),
) {
    let mut tile = [i32x16::splat(simd, 0); LANES];
    for (index, vector) in tile.iter_mut().enumerate() {
        *vector = row(index).load(simd);
    }
    for (column, savings) in shuffle(shuffle(shuffle(shuffle(tile)))).iter().enumerate() {
        take(column, *savings);
    }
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

/// Takes four columns at a time. Their four blocks stand one above the other, and are loaded side by
/// side. All that is then left is to mirror each block where it lies:
///
/// ```text
///   a b c d         a e c g         a e i m
///   e f g h    →    b f d h    →    b f j n        first single savings change places,
///   i j k l         i m k o         c g k o        and then squares of four
///   m n o p         j n l p         d h l p
/// ```
#[inline(always)]
fn by_blocks<'a, S: Simd>(
    simd: S,
    row: impl Fn(usize) -> &'a Chunk,
    mut take: impl FnMut(usize, i32x16<S>),
) {
    let mut rows = [&Chunk::ZERO; LANES];
    for (index, chunk) in rows.iter_mut().enumerate() {
        *chunk = row(index);
    }
    for first in (0..LANES).step_by(SIDE) {
        let mut lines = [i32x16::splat(simd, 0); SIDE];
        for (index, line) in lines.iter_mut().enumerate() {
            let of = |row: usize| i32x4::from_slice(simd, &rows[row + index].0[first..][..SIDE]);
            *line = of(0).combine(of(4)).combine(of(8).combine(of(12)));
        }
        for (upper, lower) in [(0, 1), (2, 3)] {
            (lines[upper], lines[lower]) = exchange::<S, 1, 3>(lines[upper], lines[lower]);
        }
        for (upper, lower) in [(0, 2), (1, 3)] {
            (lines[upper], lines[lower]) = exchange::<S, 2, 2>(lines[upper], lines[lower]);
        }
        for (index, line) in lines.iter().enumerate() {
            take(first + index, *line);
        }
    }
}

/// Cuts both lines into runs of `RUN` savings, and swaps every second run of `upper` with the run of
/// `lower` that is just left of it. A slide by `BACK` undoes one by `RUN`.
#[inline(always)]
fn exchange<S: Simd, const RUN: usize, const BACK: usize>(
    upper: i32x16<S>,
    lower: i32x16<S>,
) -> (i32x16<S>, i32x16<S>) {
    let first_runs = if RUN == 1 { 0b0101_0101_0101_0101 } else { 0b0011_0011_0011_0011 };
    let is_first = mask32x16::from_bitmask(upper.simd, first_runs);
    (
        is_first.select(upper, lower.slide_within_blocks::<BACK>(lower)),
        is_first.select(upper.slide_within_blocks::<RUN>(upper), lower),
    )
}

/// A solve uses only the way that suits the processor, so here both run on any.
#[test]
fn both_ways_give_the_columns() {
    use std::array::from_fn;

    let saving = |row, column| (100 * row + column) as i32;
    let rows: [_; LANES] = from_fn(|row| Chunk(from_fn(|column| saving(row, column))));
    let (mut shuffled, mut blocked) = ([[0; LANES]; LANES], [[0; LANES]; LANES]);
    fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
        at_once(simd, |row| &rows[row], |column, savings| shuffled[column] = savings.to_array());
        by_blocks(simd, |row| &rows[row], |column, savings| blocked[column] = savings.to_array());
    });
    assert_eq!([shuffled, blocked], [from_fn(|column| from_fn(|row| saving(row, column))); 2]);
}
