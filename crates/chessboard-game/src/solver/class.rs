//! The contours whose halves meet at one point, and the order of their rows.

use gamecore::Stopped;
use gamecore::combinations::{binomial, subsets};
use gamecore::kernel::{Meter, reserved};

use super::board::{Board, Occupant};
use super::contour::Contour;
use super::inner::{Arrivals, arrivals};
use super::shape::Shape;
use crate::Colour;

/// No outer half has more steps, and so no rank more bits.
const RANK_BITS: u32 = 48;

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
    /// Its numbers of white and black corners, and then its rank. Rows with the same numbers make a
    /// group in which no lane idles.
    order: u64,
    pub(super) outer: Contour,
}

/// Where a row is: in which layer, and after how many of its class there.
#[derive(Clone, Copy)]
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
    /// The rows in each layer.
    pub(super) layers: Vec<Vec<Row>>,
    /// By the rank of the outer half.
    pub(super) places: Vec<Place>,
}

impl Class {
    /// `counts` says how many rows it has in each layer.
    pub(super) fn new(
        board: &Board,
        shape: Shape,
        downs: usize,
        counts: &[u64],
        meter: &Meter<'_>,
    ) -> Result<Self, Stopped> {
        let (parts, arrivals) = (shape.parts(downs), arrivals(board, shape, downs));
        let mut class =
            Self { shape, downs, parts, arrivals, layers: Vec::new(), places: Vec::new() };
        class.layers =
            counts.iter().map(|&count| reserved(count as usize)).collect::<Result<_, _>>()?;
        class.list_rows(board, meter)?;
        class.place_rows(meter)?;
        Ok(class)
    }

    pub(super) fn row_chunks(&self) -> usize {
        self.parts[0] + self.parts[1]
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

    fn list_rows(&mut self, board: &Board, meter: &Meter<'_>) -> Result<(), Stopped> {
        let (steps, downs) = (self.shape.outer_steps, self.shape.height - self.downs);
        self.places = reserved(binomial(steps, downs).unwrap_or(u64::MAX) as usize)?;
        for (rank, outer) in subsets(steps, downs).map(Contour).enumerate() {
            meter.check()?;
            let (mut whites, mut blacks) = (0, 0);
            for corner in self.corners(board, outer) {
                whites += u64::from(corner.occupant.colour == Colour::White);
                blacks += u64::from(corner.occupant.colour == Colour::Black);
            }
            // The blacks rise and fall by turns, so that neighbours in this order differ little.
            let likeness = whites << 8 | if whites % 2 == 0 { blacks } else { 255 - blacks };
            let layer = Shape::layer(outer);
            self.layers[layer].push(Row { order: likeness << RANK_BITS | rank as u64, outer });
            self.places.push(Place { layer: layer as u32, row: 0 });
        }
        Ok(())
    }

    fn place_rows(&mut self, meter: &Meter<'_>) -> Result<(), Stopped> {
        for rows in &mut self.layers {
            meter.check()?;
            rows.sort_unstable_by_key(|row| row.order);
            for (index, row) in (0..).zip(&*rows) {
                self.places[(row.order % (1 << RANK_BITS)) as usize].row = index;
            }
        }
        Ok(())
    }
}
