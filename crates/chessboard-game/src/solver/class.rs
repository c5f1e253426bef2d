//! The contours whose halves meet at one point: the moves of their inner halves, and the order of
//! their outer halves.

use gamecore::Stopped;
use gamecore::combinations::{binomial, subsets};
use gamecore::kernel::{filled, reserved};
use itertools::Itertools;

use super::board::{Board, Occupant};
use super::contour::Contour;
use super::shape::Shape;
use crate::Colour;

/// A move between two inner halves, given by their places in a row.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u16,
    pub(super) to: u16,
    /// What a pair saves, or the weight of a piece that waits for its partner.
    pub(super) points: i32,
}

/// The inner singles of one colour, as halves of a pair with an outer piece.
#[derive(Default)]
pub(super) struct Partners {
    /// Those of the cell left of the one at the cut. The two share a row, and so never pair.
    pub(super) beside_cut: Vec<Edge>,
    pub(super) others: Vec<Edge>,
}

/// An exposed cell that is not within the inner half.
#[derive(Clone, Copy)]
pub(super) struct OuterCorner {
    pub(super) occupant: Occupant,
    /// The steps of the outer half that clearing it turns. For the cell at the cut, only the first.
    pub(super) turns: u64,
}

/// An outer half, which stands for its row of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Row {
    layer: u16,
    /// Rows with as many white and black corners make a group in which no lane idles.
    likeness: u16,
    rank: u32,
    pub(super) outer: Contour,
}

/// Where a row is: in which layer, and after how many of its class there.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) layer: u32,
    pub(super) row: u32,
}

pub(super) struct Class {
    shape: Shape,
    /// The inner half's steps down, which is the row of the meeting point.
    pub(super) downs: usize,
    /// The chunks of a row's two parts.
    pub(super) parts: [usize; 2],
    /// The singles and pairs within the inner half. None leads to where a later one starts.
    pub(super) moves: Vec<Edge>,
    /// Those of the white pieces, and those of the black.
    pub(super) partners: [Partners; 2],
    rows: Vec<Row>,
    /// By the rank of the outer half.
    pub(super) places: Vec<Place>,
}

impl Class {
    pub(super) fn new(board: &Board, shape: Shape, downs: usize) -> Result<Self, Stopped> {
        let (moves, partners, rows, places) = Default::default();
        let parts = shape.parts(downs);
        let mut class = Self { shape, downs, parts, moves, partners, rows, places };
        class.list_moves(board);
        class.list_rows(board)?;
        Ok(class)
    }

    pub(super) fn row_chunks(&self) -> usize {
        self.parts[0] + self.parts[1]
    }

    pub(super) fn rows_of(&self, layer: usize) -> &[Row] {
        let start = |layer| self.rows.partition_point(|row| usize::from(row.layer) < layer);
        &self.rows[start(layer)..start(layer + 1)]
    }

    /// The cell at the cut comes first. It is exposed only if the inner half ends with a step down.
    #[inline(always)]
    pub(super) fn corners<'a>(
        &self,
        board: &'a Board,
        outer: Contour,
    ) -> impl Iterator<Item = OuterCorner> + use<'a> {
        let (top, left) = (self.downs, self.shape.inner_steps - self.downs);
        // Start a step early, with the inner half's last.
        let extended = Contour::from_bits(outer.0.bits() << 1 | 1);
        let corners = extended.corners(self.shape.outer_steps + 1);
        corners.filter(move |corner| top + corner.row > 0).map(move |corner| OuterCorner {
            occupant: board.at(top + corner.row - 1, left + corner.column),
            turns: 0b11 << corner.step >> 1,
        })
    }

    fn list_moves(&mut self, board: &Board) {
        let shape = self.shape;
        let index = |inner| shape.index(inner) as u16;
        let halves = subsets(shape.inner_steps, self.downs).map(Contour).collect_vec();
        for &inner in halves.iter().rev() {
            let from = index(inner);
            let corners = inner.corners(shape.inner_steps);
            let corners = corners.map(|corner| (corner, board.at(corner.row, corner.column)));
            for (count, (corner, occupant)) in corners.clone().enumerate() {
                let after = inner.cleared(corner.step);
                let to = index(after);
                self.moves.push(Edge { from, to, points: 0 });
                if occupant.weight > 0 {
                    let Partners { beside_cut, others } =
                        &mut self.partners[occupant.colour as usize];
                    let list =
                        if corner.step + 2 == shape.inner_steps { beside_cut } else { others };
                    list.push(Edge { from, to, points: occupant.weight });
                }
                for (other, partner) in corners.clone().take(count) {
                    let points = occupant.saving_with(partner);
                    if points > 0 {
                        self.moves.push(Edge {
                            from,
                            to: index(after.cleared(other.step)),
                            points,
                        });
                    }
                }
            }
        }
    }

    fn list_rows(&mut self, board: &Board) -> Result<(), Stopped> {
        let (steps, downs) = (self.shape.outer_steps, self.shape.height - self.downs);
        let count = binomial(steps, downs).unwrap_or(u64::MAX);
        // So many rows need far more than their list: more than any machine has.
        let count = u32::try_from(count).map_err(|_| Stopped::OutOfMemory { bytes: count })?;
        let mut rows = reserved(count as usize)?;
        rows.extend((0..).zip(subsets(steps, downs).map(Contour)).map(|(rank, outer)| {
            let (mut whites, mut blacks) = (0, 0);
            for corner in self.corners(board, outer) {
                whites += u16::from(corner.occupant.colour == Colour::White);
                blacks += u16::from(corner.occupant.colour == Colour::Black);
            }
            let likeness = whites << 8 | if whites % 2 == 0 { blacks } else { 255 - blacks };
            Row { layer: Shape::layer(outer) as u16, likeness, rank, outer }
        }));
        rows.sort_unstable();
        self.places = filled(rows.len(), Place::default())?;
        for layer in rows.chunk_by(|one, next| one.layer == next.layer) {
            for (index, row) in (0..).zip(layer) {
                self.places[row.rank as usize] = Place { layer: row.layer.into(), row: index };
            }
        }
        self.rows = rows;
        Ok(())
    }
}
