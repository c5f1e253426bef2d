//! The moves within the inner halves of one class, listed by the chunk that they lead into.

use gamecore::combinations::subsets;
use itertools::Itertools;

use super::board::Board;
use super::contour::Contour;
use super::lanes::LANES;
use super::shape::Shape;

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

/// The arrivals of each chunk of the class whose inner halves have so many steps down.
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
