//! Short rows: the textbook's recurrence, with a lane for each M.
//!
//! Row t of the table has V(t, M) for M from 1 to 32. Taking X piles leads to row t − X. Lanes with
//! M ≥ X read their own lane of that row, lanes with M < X ≤ 2M all read lane X, and the others may
//! not take that many.
//!
//! The moves that leave the triangle are all covered by S(t − 2M), so only those that can stay
//! inside are tried. That bounds X in two ways:
//!
//! - **X < t/3.** After the move M is at least X, and the opponent must be unable to take all the
//!   rest. So t − X > 2X.
//! - **X ≤ n − t + 2.** With n − t piles gone, M is at most (n − t)/2 + 1, and X is at most twice
//!   that. Lanes of a larger M come out wrong, but no state of the triangle reads them.
//!
//! The first bound grows with t and the second falls. They cross at about n/4, so 32 lanes are enough
//! for 128 piles.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

const LANES: usize = 16;

/// The vectors of a row. Lane i of a row is for M = i + 1.
const VECTORS: usize = 2;

/// The longest row whose triangle has a lane for each M.
pub(super) const MAX_PILES: usize = 4 * VECTORS * LANES;

/// The table lives on the stack.
pub(super) const BYTES: u64 = size_of::<[Row; MAX_PILES + 1]>() as u64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[u32; LANES]; VECTORS]);

impl Row {
    const ZERO: Self = Self([[0; LANES]; VECTORS]);
}

/// For each X, all ones in the lanes that do not read their own lane, and in those that do not
/// read lane X.
static HIDDEN: [[Row; 2]; VECTORS * LANES + 1] = {
    let mut hidden = [[Row::ZERO; 2]; VECTORS * LANES + 1];
    let mut index = 0;
    while index < hidden.len() * VECTORS * LANES {
        let (x, lane) = (index / (VECTORS * LANES), index % (VECTORS * LANES));
        let m = lane + 1;
        hidden[x][0].0[lane / LANES][lane % LANES] = if x <= m { 0 } else { u32::MAX };
        hidden[x][1].0[lane / LANES][lane % LANES] = if m < x && x <= 2 * m { 0 } else { u32::MAX };
        index += 1;
    }
    hidden
};

/// V(n, 1). Clearing the table is most of a tiny case's time, so it comes in several sizes.
pub(super) fn solve(level: Level, piles: &[u32]) -> u32 {
    let fill_in = |rows: &mut [Row]| dispatch!(level, simd => fill(simd, piles, rows));
    match piles.len() {
        0..8 => fill_in(&mut [Row::ZERO; 8]),
        8..16 => fill_in(&mut [Row::ZERO; 16]),
        16..32 => fill_in(&mut [Row::ZERO; 32]),
        _ => fill_in(&mut [Row::ZERO; MAX_PILES + 1]),
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, piles: &[u32], rows: &mut [Row]) -> u32 {
    let zeros = [u32x16::splat(simd, 0); VECTORS];
    // S(t − 2M) in each lane, for this row and for the next.
    let (mut rests, mut next_rests) = (zeros, zeros);
    let mut total = 0;
    for (left, &pile) in (1..).zip(piles.iter().rev()) {
        total += pile;
        let taken = piles.len() - left;
        let most = ((left - 1) / 3).min(taken + 2);
        assert!(most <= VECTORS * LANES, "the row is short");
        // The second vector starts at M = 17. It needs moves only where that is in the triangle.
        let m = LANES + 1;
        let vectors = if left > 2 * m && taken + 2 >= 2 * m { VECTORS } else { 1 };
        for (vector, rests) in rests.iter().enumerate() {
            let most = if vector < vectors { most } else { 0 };
            let least = rests.min(least_left(simd, &rows[..left], most, vector));
            (u32x16::splat(simd, total) - least).store_array(&mut rows[left].0[vector]);
        }
        // Two rows on, lane M needs what lane M − 1 has here, and lane 1 needs this row's S(t).
        let entering = u32x16::splat(simd, total);
        let shifted = [entering.slide::<15>(rests[0]), rests[0].slide::<15>(rests[1])];
        (rests, next_rests) = (next_rests, shifted);
    }
    rows[piles.len()].0[0][0]
}

/// The least that the opponent gets after a take of up to `most` piles, in one vector of the row
/// that follows `rows`.
#[inline(always)]
fn least_left<S: Simd>(simd: S, rows: &[Row], most: usize, vector: usize) -> u32x16<S> {
    let load = |row: &Row| u32x16::load_array_ref(simd, &row.0[vector]);
    let after = |x: usize| &rows[rows.len() - x];
    let raised =
        |x: usize| u32x16::splat(simd, after(x).0.as_flattened()[x - 1]) | load(&HIDDEN[x][1]);
    // Every lane may take as many piles as the smallest M, and none keeps M past the largest.
    let (smallest, largest) = (vector * LANES + 1, (vector + 1) * LANES);
    let mut least = u32x16::splat(simd, u32::MAX);
    // The row just finished comes last, so that the others need not wait for it.
    for x in (largest + 1..most + 1).rev() {
        least = least.min(raised(x));
    }
    for x in (smallest + 1..most.min(largest) + 1).rev() {
        least = least.min(raised(x).min(load(after(x)) | load(&HIDDEN[x][0])));
    }
    for row in &rows[rows.len() - most.min(smallest)..] {
        least = least.min(load(row));
    }
    least
}
