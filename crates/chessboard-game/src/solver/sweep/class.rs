//! The contours whose halves meet at one point: the order of their rows, and the moves within their
//! inner halves, listed by the chunk that they lead into.

use gamecore::Stopped;
use gamecore::combinations::subsets;
use gamecore::kernel::{Meter, reserved, table_len};
use itertools::Itertools;

use super::board::{Board, Contour, Occupant};
use super::lanes::LANES;
use super::shape::Shape;
use crate::problem::Colour;

/// No outer half has more steps, and so no rank more bits.
const RANK_BITS: u32 = 48;

/// An exposed cell that is not within the inner half.
#[derive(Clone, Copy)]
pub(super) struct OuterCorner {
    pub(super) occupant: Occupant,
    /// The bits of the outer half that flip when the cell is cleared. Here the first step is on the
    /// left, and 1 is a step down:
    ///
    /// ```text
    ///                         inner │ outer           inner │ outer       turns
    ///   an ordinary corner      … ? │ 0 1 0 1    →      … ? │ 0 0 1 1     0 1 1 0
    ///   the cell at the cut     … 1 │ 0 1 0 1    →      … 0 │ 1 1 0 1     1 0 0 0
    /// ```
    pub(super) turns: u64,
}

impl OuterCorner {
    /// Whether the cell at the cut is among those whose `turns` these are. It flips one bit of the
    /// outer half, and every other corner flips two bits of its own, so just then the count is odd.
    #[inline(always)]
    pub(super) fn crosses_cut(turns: u64) -> bool {
        turns.count_ones() % 2 == 1
    }
}

/// An outer half, which stands for its row of the table.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// What rows are sorted by: the numbers of white and black corners, and then the outer half's
    /// rank. A bundle does the work of its busiest lane, so its rows should have the same numbers.
    order: u64,
    pub(super) outer: Contour,
}

/// Where a row is stored: in which layer, and after how many rows of its class there.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) layer: u32,
    pub(super) row: u32,
}

pub(super) struct Class {
    shape: Shape,
    /// The inner half's steps down, which is how far down the board the halves meet.
    pub(super) downs: usize,
    /// The chunks of a row's two parts.
    pub(super) parts: [usize; 2],
    /// The inner moves that lead into each chunk of a row.
    pub(super) arrivals: Vec<Arrivals>,
    /// The rows in each layer.
    pub(super) layers: Vec<Vec<Row>>,
    /// The address of each row, by the rank of its outer half.
    pub(super) addresses: Vec<Address>,
}

impl Class {
    /// A class with room for its rows, of which `counts` says how many it has in each layer.
    pub(super) fn with_room(shape: Shape, downs: usize, counts: &[u64]) -> Result<Self, Stopped> {
        let layers = counts.iter().map(|&count| reserved(table_len::<Row>(count)?));
        let layers = layers.collect::<Result<_, _>>()?;
        let addresses = reserved(table_len::<Address>(counts.iter().sum())?)?;
        Ok(Self {
            shape,
            downs,
            parts: shape.parts(downs),
            arrivals: Vec::new(),
            layers,
            addresses,
        })
    }

    /// Lists its inner moves and its rows.
    pub(super) fn list(&mut self, board: &Board, meter: &Meter<'_>) -> Result<(), Stopped> {
        self.arrivals = arrivals(board, self.shape, self.downs);
        self.list_rows(board, meter)?;
        self.address_rows(meter)
    }

    pub(super) fn row_chunks(&self) -> usize {
        self.parts[0] + self.parts[1]
    }

    /// The corners of `outer`. The cell at the cut comes first, though only a second part has it.
    #[inline(always)]
    pub(super) fn corners<'a>(
        &self,
        board: &'a Board,
        outer: Contour,
    ) -> impl Iterator<Item = OuterCorner> + use<'a> {
        let (top, left) = (self.downs, self.shape.inner_steps - self.downs);
        // Put a step down before the outer half, so that the cell at the cut is a corner like any
        // other. That path starts one row higher, which is off the board for the top class, and each
        // of its steps has a number one higher, which the last shift takes back.
        let extended = Contour::from_bits(outer.0.bits() << 1 | 1);
        let corners = extended.corners(self.shape.outer_steps + 1);
        corners.filter(move |corner| top + corner.row > 0).map(move |corner| OuterCorner {
            occupant: board.at(top + corner.row - 1, left + corner.column),
            turns: 0b11 << corner.step >> 1,
        })
    }

    fn list_rows(&mut self, board: &Board, meter: &Meter<'_>) -> Result<(), Stopped> {
        let (steps, downs) = (self.shape.outer_steps, self.shape.height - self.downs);
        assert!(steps <= RANK_BITS as usize);
        for (rank, outer) in subsets(steps, downs).map(Contour).enumerate() {
            meter.check()?;
            let (mut whites, mut blacks) = (0, 0);
            for corner in self.corners(board, outer) {
                whites += u64::from(corner.occupant.colour == Colour::White);
                blacks += u64::from(corner.occupant.colour == Colour::Black);
            }
            // The blacks rise and fall in turn, so that neighbours in this order differ little.
            let likeness = whites << 8 | if whites % 2 == 0 { blacks } else { 255 - blacks };
            let layer = Shape::layer(outer);
            self.layers[layer].push(Row { order: likeness << RANK_BITS | rank as u64, outer });
            self.addresses.push(Address { layer: layer as u32, row: 0 });
        }
        Ok(())
    }

    fn address_rows(&mut self, meter: &Meter<'_>) -> Result<(), Stopped> {
        for rows in &mut self.layers {
            meter.check()?;
            rows.sort_unstable_by_key(|row| row.order);
            for (index, row) in (0..).zip(&*rows) {
                self.addresses[(row.order % (1 << RANK_BITS)) as usize].row = index;
            }
        }
        Ok(())
    }
}

/// A move between two inner halves, given by their places in a row.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u16,
    pub(super) to: u16,
    /// What a pair saves, or the weight of a piece that waits for its partner.
    pub(super) points: i32,
}

/// The removals of one inner piece of one colour, as halves of a pair with an outer piece.
#[derive(Clone, Default)]
pub(super) struct Partners {
    /// Those of the cell left of the one at the cut. The two share a row, and so never pair.
    pub(super) beside_cut: Vec<Edge>,
    pub(super) others: Vec<Edge>,
}

/// The inner moves that lead into one chunk of a row.
#[derive(Clone, Default)]
pub(super) struct Arrivals {
    /// The pairs, and the singles that are worth trying. They are listed by falling `to`, so the
    /// saving at a place is finished before it is handed back.
    pub(super) moves: Vec<Edge>,
    /// The white partners, and the black ones.
    pub(super) partners: [Partners; 2],
}

/// The arrivals of each chunk of the class whose inner halves have this many steps down.
pub(super) fn arrivals(board: &Board, shape: Shape, downs: usize) -> Vec<Arrivals> {
    let mut chunks = vec![Arrivals::default(); shape.row_chunks(downs)];
    let place = |inner| shape.place(inner) as u16;
    for &inner in subsets(shape.inner_steps, downs).map(Contour).collect_vec().iter().rev() {
        let to = place(inner);
        let Arrivals { moves, partners } = &mut chunks[usize::from(to) / LANES];
        let cleared = inner.last_cleared(shape.inner_steps);
        let cleared = cleared.map(|corner| (corner, board.at(corner.row, corner.column)));
        for (count, (corner, occupant)) in cleared.clone().enumerate() {
            let before = inner.turned(corner.step);
            let from = place(before);
            debug_assert!(from < to, "an inner move leads to a higher place");
            let mut exposed = before.corners(shape.inner_steps);
            if !exposed.any(|other| occupant.outweighs(board.at(other.row, other.column))) {
                moves.push(Edge { from, to, points: 0 });
            }
            if occupant.weight > 0 {
                let Partners { beside_cut, others } = &mut partners[occupant.colour as usize];
                let list = if corner.step + 2 == shape.inner_steps { beside_cut } else { others };
                list.push(Edge { from, to, points: occupant.weight });
            }
            for (other, partner) in cleared.clone().take(count) {
                let points = occupant.saving_with(partner);
                if points > 0 {
                    moves.push(Edge { from: place(before.turned(other.step)), to, points });
                }
            }
        }
    }
    chunks
}
