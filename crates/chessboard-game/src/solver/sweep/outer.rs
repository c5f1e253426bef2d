//! The moves of a bundle's outer halves: each leads to a whole row of a later layer.
//!
//! The cell at the cut counts as an outer one. It is exposed only where the inner half ends with a
//! step down, and clearing it turns that step to the right. So it leads from the second part of a
//! row to the first part of a row of the class before, place for place.

use fearless_simd::{i32x16, prelude::*};

use super::board::Contour;
use super::class::{Class, OuterCorner, Row};
use super::lanes::{Chunk, LANES};
use super::plan::ContourSavings;
use super::shape::LONGEST_PART;

/// The chunks that stay in registers while all of a row's moves are tried on them.
const BLOCK: usize = 4;

/// Stands for the later row in a lane that has none.
static NOTHING: [Chunk; LONGEST_PART] = [Chunk::ZERO; LONGEST_PART];

/// The part of a row that a move leads to, and what the move saves.
type Move<'a> = (&'a [Chunk], i32);

/// At most one outer corner for each lane, all of one colour, ready to pair with inner pieces.
///
/// A row's first white corner goes into the first white slot, its second into the second, and so
/// on. A lane without a corner has weight 0, and so saves nothing.
pub(super) struct Slot<'a> {
    /// The part of a row that clearing it leads to.
    pub(super) later: [&'a [Chunk]; LANES],
    pub(super) weights: Chunk,
    /// The same, with 0 for the cell at the cut.
    pub(super) weights_off_cut: Chunk,
}

/// The outer moves from one part of a bundle's rows.
pub(super) struct Departures<'a> {
    /// The white slots and the black ones.
    pub(super) slots: [Vec<Slot<'a>>; 2],
    /// The singles and pairs of one row after another.
    moves: Vec<Move<'a>>,
    /// Where each row's moves begin, and the last one's end.
    starts: [usize; LANES + 1],
}

/// The departures from the first part of `rows`, and those from the second.
#[inline(always)]
pub(super) fn departures<'a>(
    table: &'a ContourSavings,
    class: &Class,
    rows: &[Row],
) -> [Departures<'a>; 2] {
    let mut parts = [Departures::new(), Departures::new()];
    let mut corners = Vec::with_capacity(LANES);
    for (lane, row) in rows.iter().enumerate() {
        corners.clear();
        for corner in class.corners(&table.board, row.outer) {
            for (part, later) in parts.iter_mut().zip(later(table, class, row, corner.turns)) {
                let Some(later) = later else { continue };
                part.add_single(lane, corner, later);
            }
            for &OuterCorner { occupant, turns } in &corners {
                let saving @ 1.. = corner.occupant.saving_with(occupant) else { continue };
                for (part, later) in
                    parts.iter_mut().zip(later(table, class, row, corner.turns | turns))
                {
                    part.moves.extend(later.map(|later| (later, saving)));
                }
            }
            corners.push(corner);
        }
        for part in &mut parts {
            part.starts[lane + 1] = part.moves.len();
        }
    }
    parts
}

/// For each part of `row`, where clearing the corners with these `turns` leads, if it can.
#[inline(always)]
fn later<'a>(
    table: &'a ContourSavings,
    class: &Class,
    row: &Row,
    turns: u64,
) -> [Option<&'a [Chunk]>; 2] {
    let later = table.row(Contour::from_bits(row.outer.0.bits() ^ turns));
    if OuterCorner::crosses_cut(turns) {
        return [None, Some(later)];
    }
    let (first, second) = later.split_at(class.parts[0]);
    [Some(first), Some(second)]
}

impl<'a> Departures<'a> {
    fn new() -> Self {
        let slots = [(); 2].map(|()| Vec::with_capacity(4));
        Self { slots, moves: Vec::with_capacity(LANES * LANES), starts: [0; LANES + 1] }
    }

    /// Fills a lane's `part` with its savings if the first move removes outer pieces only.
    #[inline(always)]
    pub(super) fn make_moves<S: Simd>(&self, simd: S, lane: usize, part: &mut [Chunk]) {
        let moves = &self.moves[self.starts[lane]..self.starts[lane + 1]];
        let (blocks, rest) = part.as_chunks_mut::<BLOCK>();
        take_best(simd, moves, 0, blocks);
        take_best(simd, moves, BLOCK * blocks.len(), rest.as_chunks_mut::<1>().0);
    }

    #[inline(always)]
    fn add_single(&mut self, lane: usize, corner: OuterCorner, later: &'a [Chunk]) {
        // The shortcut that skips some inner singles would be right here too, but it does not pay.
        // A slot reads the same later row a chunk at a time, and would have to wait for memory.
        // Making the single reads that row in order first, which brings it into the cache.
        self.moves.push((later, 0));
        let weight @ 1.. = corner.occupant.weight else { return };
        let slots = &mut self.slots[corner.occupant.colour as usize];
        let taken = slots.iter().take_while(|slot| slot.weights.0[lane] > 0).count();
        if taken == slots.len() {
            let (weights, weights_off_cut) = (Chunk::ZERO, Chunk::ZERO);
            slots.push(Slot { later: [&NOTHING; LANES], weights, weights_off_cut });
        }
        let slot = &mut slots[taken];
        slot.later[lane] = later;
        slot.weights.0[lane] = weight;
        slot.weights_off_cut.0[lane] =
            if OuterCorner::crosses_cut(corner.turns) { 0 } else { weight };
    }
}

/// Gives `blocks`, which begin at chunk `start` of their part, the best of the `moves`.
///
/// Up to half of a large sweep's time is spent here, waiting for later rows from the outer caches.
/// The loop is plain because software prefetching, huge pages and filling a row in short stretches
/// do not shorten that wait. Nor would filling the table block by block repay its code: with every
/// later row already in the cache, a 14×14 board takes only about a tenth less time on Zen 4.
#[inline(always)]
fn take_best<S: Simd, const N: usize>(
    simd: S,
    moves: &[Move<'_>],
    start: usize,
    blocks: &mut [[Chunk; N]],
) {
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut most = [i32x16::splat(simd, 0); N];
        for &(later, saving) in moves {
            for (most, rest) in most.iter_mut().zip(&later[start + N * index..][..N]) {
                *most = most.max(rest.load(simd) + saving);
            }
        }
        for (chunk, most) in block.iter_mut().zip(&most) {
            chunk.store(*most);
        }
    }
}
