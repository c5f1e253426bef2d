//! Where the savings are stored, and how a contour's saving is found.

use super::board::Board;
use super::class::Class;
use super::contour::Contour;
use super::lanes::{Chunk, LANES};
use super::shape::Shape;
use crate::piece::Piece;

#[derive(Clone, Default)]
pub(super) struct Layer {
    /// The rows of each class in turn.
    pub(super) chunks: Vec<Chunk>,
    /// The chunk at which each class begins.
    pub(super) class_starts: Vec<usize>,
}

/// The savings of a group's contours. A layer that is not filled or not kept is empty.
pub(crate) struct Table {
    pub(super) board: Board,
    pub(super) shape: Shape,
    pub(super) classes: Vec<Class>,
    pub(super) layers: Vec<Layer>,
}

impl Table {
    /// The saving before the first move.
    pub(crate) fn first_saving(&self) -> i32 {
        self.saving_at(self.board.first_contour())
    }

    /// The saving of the position in which these pieces are `exposed`.
    pub(crate) fn saving(&self, exposed: impl Iterator<Item = Piece>) -> i32 {
        self.saving_at(self.board.contour(exposed))
    }

    pub(super) fn saving_at(&self, contour: Contour) -> i32 {
        let (inner, outer) = contour.split(self.shape.inner_steps);
        let place = self.shape.place(inner);
        self.row(outer)[place / LANES].0[place % LANES]
    }

    /// The row of an outer half, in a layer that is filled and kept.
    #[inline(always)]
    pub(super) fn row(&self, outer: Contour) -> &[Chunk] {
        let index = self.shape.height - outer.0.len() - self.classes[0].downs;
        let class = &self.classes[index];
        let address = class.addresses[outer.0.rank() as usize];
        let layer = &self.layers[address.layer as usize];
        let start = layer.class_starts[index] + address.row as usize * class.row_chunks();
        &layer.chunks[start..start + class.row_chunks()]
    }
}
