//! Fills a bundle: up to 16 rows of one class and layer.
//!
//! The [module's page](super) describes the three kinds of move, and proves that this order
//! finds them all.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::class::{Class, Partners, Row};
use super::lanes::{Chunk, LANES, Tile, transpose};
use super::outer::{Slot, departures};
use super::plan::ContourSavings;

/// The most slots that are paired in one pass over the inner moves.
const SLOTS_AT_ONCE: usize = 4;

pub(super) struct Bundle<'a> {
    pub(super) table: &'a ContourSavings,
    pub(super) class: &'a Class,
    pub(super) rows: &'a [Row],
}

impl Bundle<'_> {
    /// Fills `rows`, which are this bundle's, one after the other.
    ///
    /// `best` holds the lanes: a chunk for each place in a row, with a saving for each of the rows.
    /// It is all zeros before, and again after.
    pub(super) fn fill(&self, level: Level, best: &mut [Chunk], rows: &mut [Chunk]) {
        dispatch!(level, simd => self.fill_with(simd, best, rows));
        debug_assert!(
            best.iter().all(|chunk| chunk.0 == Chunk::ZERO.0),
            "the lanes are left clean"
        );
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&self, simd: S, best: &mut [Chunk], rows: &mut [Chunk]) {
        let (split, len) = (self.class.parts[0], self.class.row_chunks());
        let [first, second] = &departures(self.table, self.class, self.rows);
        let mut later = [[i32x16::splat(simd, 0); LANES]; SLOTS_AT_ONCE];
        for (departures, part) in [(second, split..len), (first, 0..split)] {
            for (lane, row) in rows.chunks_mut(len).enumerate() {
                departures.make_moves(simd, lane, &mut row[part.clone()]);
            }
            for index in part.clone().rev() {
                let (arrivals, places) = (&self.class.arrivals[index], index * LANES..);
                // Only the second part's lanes need what was found along the rows.
                if index >= split {
                    into_lanes(simd, &rows[index..], len, &mut best[places.clone()]);
                }
                // White slots meet black partners, and black slots white ones.
                for (slots, partners) in departures.slots.iter().zip(arrivals.partners.iter().rev())
                {
                    pair_across_cut(slots, index - part.start, partners, &mut later, best);
                }
                for edge in &arrivals.moves {
                    let rest = best[usize::from(edge.to)].load(simd);
                    best[usize::from(edge.from)].raise(rest + edge.points);
                }
                into_rows(simd, &mut best[places], &mut rows[index..], len);
            }
        }
    }
}

/// Raises the first 16 of `best` by one chunk of each of the `rows`, which lie `stride` apart.
#[inline(always)]
fn into_lanes<S: Simd>(simd: S, rows: &[Chunk], stride: usize, best: &mut [Chunk]) {
    let best = &mut best[..LANES];
    let row = |lane| rows.get(lane * stride).unwrap_or(&Chunk::ZERO);
    transpose(simd, row, |place, savings| best[place].raise(savings));
}

/// The way back, which leaves zeros in `best`.
#[inline(always)]
fn into_rows<S: Simd>(simd: S, best: &mut [Chunk], rows: &mut [Chunk], stride: usize) {
    let best = &mut best[..LANES];
    let raise = |lane: usize, savings| {
        if let Some(chunk) = rows.get_mut(lane * stride) {
            chunk.raise(savings);
        }
    };
    transpose(simd, |place| &best[place], raise);
    best.fill(Chunk::ZERO);
}

/// Pairs the outer pieces of `slots` with the inner `partners` that lead into chunk `at` of a part.
#[inline(always)]
fn pair_across_cut<S: Simd>(
    slots: &[Slot<'_>],
    at: usize,
    partners: &Partners,
    later: &mut [Tile<S>; SLOTS_AT_ONCE],
    best: &mut [Chunk],
) {
    for slots in slots.chunks(SLOTS_AT_ONCE) {
        for (later, slot) in later.iter_mut().zip(slots) {
            transpose(
                later[0].simd,
                |lane| &slot.later[lane][at],
                |place, savings| later[place] = savings,
            );
        }
        match slots.len() {
            1 => pair_slots::<S, 1>(slots, partners, later, best),
            2 => pair_slots::<S, 2>(slots, partners, later, best),
            3 => pair_slots::<S, 3>(slots, partners, later, best),
            _ => pair_slots::<S, SLOTS_AT_ONCE>(slots, partners, later, best),
        }
    }
}

/// With `N` known, the weights of the slots stay in registers.
#[inline(always)]
fn pair_slots<S: Simd, const N: usize>(
    slots: &[Slot<'_>],
    partners: &Partners,
    later: &[Tile<S>; SLOTS_AT_ONCE],
    best: &mut [Chunk],
) {
    let simd = later[0][0].simd;
    for (edges, is_beside_cut) in [(&partners.others, false), (&partners.beside_cut, true)] {
        let mut weights = [i32x16::splat(simd, 0); N];
        for (weights, slot) in weights.iter_mut().zip(&slots[..N]) {
            *weights = if is_beside_cut { &slot.weights_off_cut } else { &slot.weights }.load(simd);
        }
        for edge in edges {
            let best = &mut best[usize::from(edge.from)];
            let mut most = best.load(simd);
            for (later, weights) in later.iter().zip(&weights) {
                most = most.max(later[usize::from(edge.to) % LANES] + weights.min(edge.points));
            }
            best.store(most);
        }
    }
}
