//! The contours whose halves meet at one point, and the order of their rows.

use gamecore::Stopped;
use gamecore::combinations::{binomial, subsets};
use gamecore::kernel::{Meter, filled, reserved};

use super::board::{Board, Occupant};
use super::contour::Contour;
use super::inner::{Arrivals, arrivals};
use super::shape::Shape;
use crate::Colour;

/// An exposed cell that is not within the inner half.
#[derive(Clone, Copy)]
pub(super) struct OuterCorner {
    pub(super) occupant: Occupant,
    /// The steps of the outer half that clearing it turns. For the cell at the cut, only the first.
    pub(super) turns: u64,
}

impl OuterCorner {
    /// Whether the cell at the cut is among those whose `turns` these are.
    #[inline(always)]
    pub(super) fn crosses_cut(turns: u64) -> bool {
        turns.count_ones() % 2 == 1
    }
}

/// An outer half, which stands for its row of the table.
#[derive(Clone, Copy)]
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
    /// For each chunk of a row.
    pub(super) arrivals: Vec<Arrivals>,
    rows: Vec<Row>,
    /// By the rank of the outer half.
    pub(super) places: Vec<Place>,
}

impl Class {
    pub(super) fn new(
        board: &Board,
        shape: Shape,
        downs: usize,
        meter: &Meter<'_>,
    ) -> Result<Self, Stopped> {
        meter.check()?;
        let (parts, arrivals) = (shape.parts(downs), arrivals(board, shape, downs));
        let mut class =
            Self { shape, downs, parts, arrivals, rows: Vec::new(), places: Vec::new() };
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
        rows.sort_unstable_by_key(|row| (row.layer, row.likeness, row.rank));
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
