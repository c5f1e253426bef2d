//! The table of savings, filled layer by layer from the cleared board back to the full one.

use std::mem;

use gamecore::kernel::{Meter, Spares, reserved};
use gamecore::{Control, Stopped};
use rayon::prelude::*;

use super::board::Board;
use super::class::Class;
use super::contour::Contour;
use super::group::{Group, Scratch};
use super::lanes::{Chunk, LANES};
use super::shape::{Keep, Shape};
use crate::Piece;

#[derive(Clone, Default)]
struct Layer {
    /// The rows of each class in turn.
    chunks: Vec<Chunk>,
    class_starts: Vec<usize>,
}

pub(super) struct Table {
    pub(super) board: Board,
    shape: Shape,
    classes: Vec<Class>,
    layers: Vec<Layer>,
}

impl Table {
    pub(super) fn fill(pieces: &[Piece], keep: Keep, control: &Control) -> Result<Self, Stopped> {
        let board = Board::new(pieces);
        let shape = Shape::of(&board);
        let sizes = shape.layer_chunks();
        let meter = Meter::start(control, shape.bytes(keep), sizes.iter().sum())?;
        rayon::scope(|_| {
            let class = |downs| meter.advance(0).and_then(|()| Class::new(&board, shape, downs));
            let classes = shape.classes().into_par_iter().map(class).collect::<Result<_, _>>()?;
            let mut table =
                Self { board, shape, classes, layers: vec![Layer::default(); sizes.len()] };

            let widest = sizes.iter().copied().max().unwrap_or(0);
            let spares = Spares::default();
            for (layer, &size) in sizes.iter().enumerate().rev().filter(|(_, size)| **size > 0) {
                let mut chunks = match (keep, table.layers.get_mut(layer + 3)) {
                    (Keep::AllLayers, _) => reserved(size as usize)?,
                    (Keep::ThreeLayers, Some(read)) if !read.chunks.is_empty() => {
                        mem::take(read).chunks
                    }
                    (Keep::ThreeLayers, _) => reserved(widest as usize)?,
                };
                let missing = (size as usize).saturating_sub(chunks.len());
                chunks.par_extend(rayon::iter::repeat_n(Chunk::ZERO, missing).with_min_len(1024));
                table.layers[layer] = table.fill_layer(layer, chunks, &spares, &meter)?;
            }
            Ok(table)
        })
    }

    /// Half of what pairs can save among the pieces that are `left` behind some contour.
    pub(super) fn saving(&self, left: &[Piece]) -> i32 {
        let (inner, outer) = self.board.contour(left).split(self.shape.inner_steps);
        let index = self.shape.index(inner);
        self.row(outer)[index / LANES].0[index % LANES]
    }

    /// The row of an outer half, in a layer that is filled and kept.
    #[inline(always)]
    pub(super) fn row(&self, outer: Contour) -> &[Chunk] {
        let index = self.shape.height - outer.0.len() - self.classes[0].downs;
        let class = &self.classes[index];
        let place = class.places[outer.0.rank() as usize];
        let layer = &self.layers[place.layer as usize];
        let start = layer.class_starts[index] + place.row as usize * class.row_chunks();
        &layer.chunks[start..start + class.row_chunks()]
    }

    fn fill_layer(
        &self,
        layer: usize,
        mut chunks: Vec<Chunk>,
        spares: &Spares<Scratch>,
        meter: &Meter<'_>,
    ) -> Result<Layer, Stopped> {
        let (mut class_starts, mut groups, mut start) = (Vec::new(), Vec::new(), 0);
        let mut unfilled = &mut chunks[..];
        for class in &self.classes {
            let (rows, len) = (class.rows_of(layer), class.row_chunks());
            let filled = unfilled.split_off_mut(..rows.len() * len).unwrap_or_default();
            let shares = rows.chunks(LANES).zip(filled.chunks_mut(LANES * len));
            groups
                .extend(shares.map(|(rows, filled)| (Group { table: self, class, rows }, filled)));
            class_starts.push(start);
            start += rows.len() * len;
        }
        groups.into_par_iter().try_for_each(|(group, filled)| {
            let mut scratch = spares.take().unwrap_or_default();
            group.fill(meter.level(), &mut scratch, filled)?;
            spares.put(scratch);
            meter.advance(filled.len() as u64)
        })?;
        Ok(Layer { chunks, class_starts })
    }
}
