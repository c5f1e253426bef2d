//! The table of savings, filled layer by layer from the cleared board back to the full one.

use std::mem;

use gamecore::kernel::{Meter, Spares, filled, reserved};
use gamecore::{Control, Stopped};
use rayon::iter::repeat_n;
use rayon::prelude::*;

use super::board::Board;
use super::class::Class;
use super::contour::Contour;
use super::group::Group;
use super::lanes::{Chunk, LANES};
use super::shape::{Keep, Shape};
use crate::Piece;

/// Less work than on so many chunks is not worth a task. Waking the pool takes a few of them.
const TASK_CHUNKS: usize = 256;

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
        // Empty cells in the bottom left corner are cleared from the start.
        let first = Shape::layer(board.contour(pieces).split(shape.inner_steps).1);
        let halves = shape.outer_halves();
        let sizes = shape.layer_chunks(&halves);
        let work = sizes[first..].iter().sum();
        let meter = Meter::start(control, shape.bytes(&sizes, keep), work)?;

        let is_shared = work > 4 * TASK_CHUNKS as u64;
        let fill = || {
            let class =
                |downs| Class::new(&board, shape, downs, &halves[shape.height - downs], &meter);
            let classes = if is_shared {
                Vec::from_iter(shape.classes())
                    .into_par_iter()
                    .with_max_len(1)
                    .map(class)
                    .collect::<Result<_, _>>()?
            } else {
                shape.classes().map(class).collect::<Result<_, _>>()?
            };
            let layers = vec![Layer::default(); sizes.len()];
            let mut table = Self { board, shape, classes, layers };
            let spares = Spares::default();
            for layer in (first..sizes.len()).rev() {
                let chunks = table.room_for(layer, &sizes, keep)?;
                table.layers[layer] = table.fill_layer(layer, chunks, &spares, &meter)?;
            }
            Ok(table)
        };
        // From outside the pool, each layer would have to wake it anew.
        if is_shared { rayon::scope(|_| fill()) } else { fill() }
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

    /// At least the chunks of `layer`: if it may, those of the layer that nothing reads any more.
    fn room_for(&mut self, layer: usize, sizes: &[u64], keep: Keep) -> Result<Vec<Chunk>, Stopped> {
        let size = sizes[layer] as usize;
        let mut chunks = match (keep, self.layers.get_mut(layer + 3)) {
            (Keep::AllLayers, _) => reserved(size)?,
            (Keep::ThreeLayers, Some(unread)) => mem::take(unread).chunks,
            (Keep::ThreeLayers, None) => {
                reserved(sizes.iter().copied().max().unwrap_or(0) as usize)?
            }
        };
        // Touching fresh pages is work worth sharing.
        let missing = size.saturating_sub(chunks.len());
        chunks.par_extend(repeat_n(Chunk::ZERO, missing).with_min_len(2 * TASK_CHUNKS));
        Ok(chunks)
    }

    fn fill_layer(
        &self,
        layer: usize,
        mut chunks: Vec<Chunk>,
        spares: &Spares<Vec<Chunk>>,
        meter: &Meter<'_>,
    ) -> Result<Layer, Stopped> {
        let (mut class_starts, mut groups, mut size) = (Vec::new(), Vec::new(), 0);
        let mut unfilled = &mut chunks[..];
        for class in &self.classes {
            let (rows, len) = (&class.layers[layer], class.row_chunks());
            let room = unfilled.split_off_mut(..rows.len() * len).unwrap_or_default();
            let shares = rows.chunks(LANES).zip(room.chunks_mut(LANES * len));
            groups.extend(shares.map(|(rows, room)| (Group { table: self, class, rows }, room)));
            class_starts.push(size);
            size += rows.len() * len;
        }
        // Tasks are as short as they are worth, so that the threads finish a layer together.
        let per_task = (groups.len() * TASK_CHUNKS).div_ceil(size.max(1));
        groups.into_par_iter().with_min_len(per_task).with_max_len(1).try_for_each(
            |(group, room)| {
                let fresh = || filled(LANES * self.shape.longest_row(), Chunk::ZERO);
                let mut best = spares.take().map_or_else(fresh, Ok)?;
                group.fill(meter.level(), &mut best, room);
                spares.put(best);
                meter.advance(room.len() as u64)
            },
        )?;
        Ok(Layer { chunks, class_starts })
    }
}
