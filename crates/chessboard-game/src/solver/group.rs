//! Fills up to 16 rows of one class and layer at once.
//!
//! ```text
//! two outer pieces        a whole later row, plus a constant       done along the rows
//! one outer piece         a whole later row                        ┐ done with a lane for each
//! an outer and an inner   a later row, through the inner move      │ row, for which the later
//! inner pieces only       this row, through the inner move         ┘ rows are transposed
//! ```

use fearless_simd::{Level, dispatch, i32x16, prelude::*};
use gamecore::Stopped;
use gamecore::kernel::filled;

use super::class::{Class, Edge, OuterCorner, Row};
use super::contour::Contour;
use super::lanes::{Chunk, LANES, transpose};
use super::table::Table;
use crate::Colour;

pub(super) struct Group<'a> {
    pub(super) table: &'a Table,
    pub(super) class: &'a Class,
    pub(super) rows: &'a [Row],
}

/// Room that one group after another works in.
#[derive(Default)]
pub(super) struct Scratch {
    /// For each inner half, with a lane for each row: the savings so far.
    best: Vec<Chunk>,
    /// Likewise, the savings after an outer move.
    after: Vec<Chunk>,
    never: Vec<Chunk>,
    /// Each row's white corners, and its black ones.
    corners: [[Vec<OuterCorner>; LANES]; 2],
}

/// Where each lane finds a row's two parts.
type Sources<'a> = [[&'a [Chunk]; LANES]; 2];

impl<'a> Group<'a> {
    /// Fills `rows`, which are this group's, one after the other.
    pub(super) fn fill(
        &self,
        level: Level,
        scratch: &mut Scratch,
        rows: &mut [Chunk],
    ) -> Result<(), Stopped> {
        let len = self.class.row_chunks();
        if scratch.never.len() < len {
            scratch.best = filled(LANES * len, Chunk::ZERO)?;
            scratch.after = filled(LANES * len, Chunk::ZERO)?;
            scratch.never = filled(len, Chunk::NEVER)?;
        }
        dispatch!(level, simd => self.fill_with(simd, scratch, rows));
        Ok(())
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&self, simd: S, scratch: &mut Scratch, rows: &mut [Chunk]) {
        let len = self.class.row_chunks();
        let Scratch { best, after, never, corners } = scratch;
        let (best, after) = (&mut best[..LANES * len], &mut after[..LANES * len]);
        corners.as_flattened_mut().iter_mut().for_each(Vec::clear);
        for (lane, (row, chunks)) in self.rows.iter().zip(rows.chunks_mut(len)).enumerate() {
            for corner in self.class.corners(&self.table.board, row.outer) {
                corners[corner.occupant.colour as usize][lane].push(corner);
            }
            self.pair_outer_pieces(simd, row, &corners[0][lane], &corners[1][lane], chunks);
        }
        let mut own = [&never[..len]; LANES];
        own.iter_mut().zip(rows.chunks(len)).for_each(|(lane, row)| *lane = row);
        into_lanes(simd, own, best);

        for colour in [Colour::White, Colour::Black] {
            let corners = &corners[colour as usize];
            for nth in 0..corners.iter().map(Vec::len).max().unwrap_or(0) {
                let (sources, weights) = self.nth_corners(corners, nth, never);
                let (first, second) = after.split_at_mut(LANES * self.class.parts[0]);
                into_lanes(simd, sources[0], first);
                into_lanes(simd, sources[1], second);
                for (best, after) in best.iter_mut().zip(&*after) {
                    best.raise(after.load(simd));
                }
                let partners = &self.class.partners[colour.opposite() as usize];
                pair_across_cut(weights[0].load(simd), &partners.others, after, best);
                pair_across_cut(weights[1].load(simd), &partners.beside_cut, after, best);
            }
        }
        for edge in &self.class.moves {
            let rest = best[usize::from(edge.to)].load(simd);
            best[usize::from(edge.from)].raise(rest + edge.points);
        }
        into_rows(simd, best, rows);
    }

    /// Starts `chunks` as the savings of `row` if its first move is a pair of outer pieces.
    #[inline(always)]
    fn pair_outer_pieces<S: Simd>(
        &self,
        simd: S,
        row: &Row,
        whites: &[OuterCorner],
        blacks: &[OuterCorner],
        chunks: &mut [Chunk],
    ) {
        chunks.fill(Chunk::ZERO);
        for white in whites {
            for black in blacks {
                let saving = white.occupant.saving_with(black.occupant);
                let (skipped, later) = self.after(row, white.turns | black.turns);
                for (chunk, rest) in chunks[skipped..].iter_mut().zip(later) {
                    chunk.raise(rest.load(simd) + saving);
                }
            }
        }
    }

    /// The row that clearing outer corners leads to, and how many of our chunks have no such move.
    ///
    /// The cell at the cut turns the inner half's last step from down to right. So it leads from
    /// the second part of our row to the first part of a row of the class before.
    #[inline(always)]
    fn after(&self, row: &Row, turns: u64) -> (usize, &'a [Chunk]) {
        let later = self.table.row(Contour::from_bits(row.outer.0.bits() ^ turns));
        let is_at_cut = turns.count_ones() % 2 == 1;
        if is_at_cut { (self.class.parts[0], &later[..self.class.parts[1]]) } else { (0, later) }
    }

    /// For each lane, the row after its `nth` of `corners` is cleared, and that corner's weight.
    #[inline(always)]
    fn nth_corners(
        &self,
        corners: &[Vec<OuterCorner>; LANES],
        nth: usize,
        never: &'a [Chunk],
    ) -> (Sources<'a>, [Chunk; 2]) {
        let (mut sources, mut weights) = ([[never; LANES]; 2], [Chunk::ZERO; 2]);
        for (lane, (row, corners)) in self.rows.iter().zip(corners).enumerate() {
            let Some(corner) = corners.get(nth) else { continue };
            weights[0].0[lane] = corner.occupant.weight;
            weights[1].0[lane] = if corner.turns == 1 { 0 } else { corner.occupant.weight };
            match self.after(row, corner.turns) {
                (0, later) => {
                    (sources[0][lane], sources[1][lane]) = later.split_at(self.class.parts[0])
                }
                (_, later) => sources[1][lane] = later,
            }
        }
        (sources, weights)
    }
}

/// Pairs each lane's outer piece, of the given weight, with each inner piece of `partners`.
#[inline(always)]
fn pair_across_cut<S: Simd>(
    weights: i32x16<S>,
    partners: &[Edge],
    after: &[Chunk],
    best: &mut [Chunk],
) {
    for edge in partners {
        let rest = after[usize::from(edge.to)].load(weights.simd);
        best[usize::from(edge.from)].raise(rest + weights.min(edge.points));
    }
}

#[inline(always)]
fn into_lanes<S: Simd>(simd: S, mut rows: [&[Chunk]; LANES], lanes: &mut [Chunk]) {
    let squares = lanes.as_chunks_mut::<LANES>().0;
    for row in &mut rows {
        *row = &row[..squares.len()];
    }
    for (index, square) in squares.iter_mut().enumerate() {
        for (chunk, vector) in square.iter_mut().zip(transpose(simd, |lane| &rows[lane][index])) {
            chunk.store(vector);
        }
    }
}

#[inline(always)]
fn into_rows<S: Simd>(simd: S, lanes: &[Chunk], rows: &mut [Chunk]) {
    let squares = lanes.as_chunks::<LANES>().0;
    for (index, square) in squares.iter().enumerate() {
        for (lane, vector) in transpose(simd, |at| &square[at]).into_iter().enumerate() {
            if let Some(chunk) = rows.get_mut(lane * squares.len() + index) {
                chunk.store(vector);
            }
        }
    }
}
