//! Short rows: the naive recurrence, with a lane for each M.
//!
//! Taking X piles leads from row t to row t − X. Lanes with M ≥ X read their own lane of that row,
//! lanes with M < X ≤ 2M all read lane X, and the others may not take so many. Only X < t/3 can
//! stay inside the triangle, so the loop over X is short.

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

/// For each X, all ones in the lanes that do not read their own lane, and in those that do not
/// read lane X.
static HIDDEN: [[Row; 2]; VECTORS * LANES + 1] = {
    let mut hidden = [[Row([[0; LANES]; VECTORS]); 2]; VECTORS * LANES + 1];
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

pub(super) fn solve(level: Level, piles: &[u32]) -> u32 {
    dispatch!(level, simd => fill(simd, piles))
}

#[inline(always)]
fn fill<S: Simd>(simd: S, piles: &[u32]) -> u32 {
    let mut rows = [Row([[0; LANES]; VECTORS]); MAX_PILES + 1];
    let zeros = [u32x16::splat(simd, 0); VECTORS];
    // S(t − 2M) in each lane, for this row and for the next.
    let (mut rests, mut next_rests) = (zeros, zeros);
    let mut total = 0;
    for (left, &pile) in (1..).zip(piles.iter().rev()) {
        total += pile;
        let taken = piles.len() - left;
        let most = ((left - 1) / 3).min(taken + 2).min(VECTORS * LANES);
        // Lanes beyond the triangle need no moves: there either the mover takes all, or none reads.
        let vectors = if left.min(taken + 3) > 2 * (LANES + 1) { VECTORS } else { 1 };
        for (vector, rests) in rests.iter().enumerate() {
            let most = if vector < vectors { most } else { 0 };
            let least = rests.min(least_left(simd, &rows[..left], most, vector));
            (u32x16::splat(simd, total) - least).store_array(&mut rows[left].0[vector]);
        }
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
