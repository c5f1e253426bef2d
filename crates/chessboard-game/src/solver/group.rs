//! Fills up to 16 rows of one class and layer at once.
//!
//! ```text
//! the move                 reads                                  and is made
//! outer pieces only        a later row, at the same place         along each row
//! an outer and an inner    a later row, through the inner move    ┐ with a lane for each row,
//! inner pieces only        this row, through the inner move       ┘ a chunk of places at a time
//! ```
//!
//! Going from rows to lanes and back is a transposition. Chunks are taken from the last to the
//! first, and each hands its savings back along the inner moves that lead into it.

use fearless_simd::{Level, dispatch, i32x16, prelude::*};

use super::class::{Class, Row};
use super::inner::Partners;
use super::lanes::{Chunk, LANES, Square, transpose};
use super::outer::{Departures, Slot};
use super::table::Table;

/// The most slots that are paired in one pass over the inner moves.
const SLOTS_AT_ONCE: usize = 4;

pub(super) struct Group<'a> {
    pub(super) table: &'a Table,
    pub(super) class: &'a Class,
    pub(super) rows: &'a [Row],
}

impl Group<'_> {
    /// Fills `rows`, which are this group's, one after the other.
    ///
    /// `best` has a chunk for each place in a row. It is all zeros before, and again after.
    pub(super) fn fill(&self, level: Level, best: &mut [Chunk], rows: &mut [Chunk]) {
        dispatch!(level, simd => self.fill_with(simd, best, rows));
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&self, simd: S, best: &mut [Chunk], rows: &mut [Chunk]) {
        let len = self.class.row_chunks();
        let departures = Departures::new(self.table, self.class, self.rows);
        for (lane, row) in rows.chunks_mut(len).enumerate() {
            departures.start_row(simd, lane, row);
        }

        let mut later = [[i32x16::splat(simd, 0); LANES]; SLOTS_AT_ONCE];
        for (index, arrivals) in self.class.arrivals.iter().enumerate().rev() {
            let places = index * LANES..(index + 1) * LANES;
            let started = transpose(simd, |lane| Chunk::at(rows, lane * len + index));
            for (best, started) in best[places.clone()].iter_mut().zip(&started) {
                best.raise(*started);
            }

            let (at, slots) = departures.slots_at(index);
            // White slots meet black partners, and black slots white ones.
            for (slots, partners) in slots.iter().zip(arrivals.partners.iter().rev()) {
                for slots in slots.chunks(SLOTS_AT_ONCE) {
                    for (later, slot) in later.iter_mut().zip(slots) {
                        *later = transpose(simd, |lane| Chunk::at(slot.later[lane], at));
                    }
                    match slots.len() {
                        1 => pair_across_cut::<S, 1>(slots, &later, partners, best),
                        2 => pair_across_cut::<S, 2>(slots, &later, partners, best),
                        3 => pair_across_cut::<S, 3>(slots, &later, partners, best),
                        _ => pair_across_cut::<S, SLOTS_AT_ONCE>(slots, &later, partners, best),
                    }
                }
            }

            for edge in &arrivals.moves {
                let rest = best[usize::from(edge.to)].load(simd);
                best[usize::from(edge.from)].raise(rest + edge.points);
            }

            let best = &mut best[places];
            let finished = transpose(simd, |place| &best[place]);
            for (lane, savings) in finished.iter().enumerate() {
                if let Some(chunk) = rows.get_mut(lane * len + index) {
                    chunk.store(*savings);
                }
            }
            best.fill(Chunk::ZERO);
        }
    }
}

/// Pairs the outer pieces of `N` slots with each inner piece of `partners`. With `N` known, their
/// weights stay in registers.
#[inline(always)]
fn pair_across_cut<S: Simd, const N: usize>(
    slots: &[Slot<'_>],
    later: &[Square<S>; SLOTS_AT_ONCE],
    partners: &Partners,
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
