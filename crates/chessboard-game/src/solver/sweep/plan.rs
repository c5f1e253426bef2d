//! Sizes a sweep, and then fills its layers from the cleared board back to the full one.

use std::mem;

use gamecore::Stopped;
use gamecore::combinations::binomial;
use gamecore::kernel::{Meter, Spares, filled, reserved, table_len};
use rayon::iter::repeat_n;
use rayon::prelude::*;

use super::board::{Board, Contour, lines};
use super::bundle::Bundle;
use super::class::{Class, Row};
use super::lanes::{Chunk, LANES};
use super::shape::{Keep, Shape};
use crate::problem::{Piece, Problem};

/// A task gets at least this many chunks. Waking the pool takes as long as a few such tasks.
const TASK_CHUNKS: usize = 256;

/// How many contours a sweep of `group` has, or `None` if a contour has more steps than bits.
pub(crate) fn contours(group: &[Piece]) -> Option<u64> {
    let [height, width] = lines(group).map(|lines| lines.len());
    binomial(height + width, height).filter(|_| height + width <= Problem::MAX_LINES)
}

/// A sweep whose table has been sized.
pub(crate) struct Plan {
    board: Board,
    shape: Shape,
    keep: Keep,
    /// How many outer halves there are, by steps down and by layer.
    halves: Vec<Vec<u64>>,
    /// The chunks of each layer.
    sizes: Vec<u64>,
    /// The layer of the starting position. Empty cells at the bottom left are cleared in it.
    first: usize,
}

impl Plan {
    pub(crate) fn new(group: &[Piece], keep: Keep) -> Self {
        let board = Board::new(group);
        let shape = Shape::of(&board);
        Self::with_shape(board, shape, keep)
    }

    pub(super) fn with_shape(board: Board, shape: Shape, keep: Keep) -> Self {
        let first = Shape::layer(board.first_contour().split(shape.inner_steps).1);
        let halves = shape.outer_halves();
        Self { sizes: shape.layer_chunks(&halves), board, shape, keep, halves, first }
    }

    pub(crate) fn bytes(&self) -> u64 {
        // A tall board has over a thousand layers, so what is noted about each one adds up.
        let notes = size_of::<Layer>()
            + self.halves.len() * size_of::<u64>()
            + self.shape.classes().count() * (size_of::<Vec<Row>>() + size_of::<usize>());
        let table = self.shape.bytes(&self.sizes[self.first..], self.keep);
        table.saturating_add((self.sizes.len() * notes) as u64)
    }

    /// The chunks that will be filled.
    pub(crate) fn work(&self) -> u64 {
        self.sizes[self.first..].iter().sum()
    }

    pub(crate) fn fill(self, meter: &Meter<'_>) -> Result<ContourSavings, Stopped> {
        // From outside the pool, each layer would have to wake it anew.
        if self.is_shared() {
            rayon::scope(|_| self.fill_here(meter))
        } else {
            self.fill_here(meter)
        }
    }

    fn is_shared(&self) -> bool {
        self.work() > 4 * TASK_CHUNKS as u64
    }

    fn fill_here(self, meter: &Meter<'_>) -> Result<ContourSavings, Stopped> {
        let largest =
            table_len::<Chunk>(self.sizes[self.first..].iter().copied().max().unwrap_or(0))?;
        let classes = self.classes(meter)?;
        let layers = vec![Layer::default(); self.sizes.len()];
        let mut table = ContourSavings { board: self.board, shape: self.shape, classes, layers };
        let spares = Spares::default();
        for layer in (self.first..self.sizes.len()).rev() {
            // No layer is larger than the largest, whose length fits.
            let size = self.sizes[layer] as usize;
            // A move clears at most two cells, so nothing reads the third layer from here again.
            let mut chunks = match (self.keep, table.layers.get_mut(layer + 3)) {
                (Keep::AllLayers, _) => reserved(size)?,
                (Keep::ThreeLayers, Some(unread)) => mem::take(unread).chunks,
                (Keep::ThreeLayers, None) => meter.table(largest)?,
            };
            // Touching fresh pages is work worth sharing.
            let missing = size.saturating_sub(chunks.len());
            chunks.par_extend(repeat_n(Chunk::ZERO, missing).with_min_len(2 * TASK_CHUNKS));
            table.layers[layer] = fill_layer(&table, layer, chunks, &spares, meter)?;
        }
        Ok(table)
    }

    fn classes(&self, meter: &Meter<'_>) -> Result<Vec<Class>, Stopped> {
        let Self { board, shape, halves, .. } = self;
        // This thread allocates for all, because memory that another thread has allocated stays with
        // that thread once it is freed, and a process would outgrow its limit.
        let with_room = |downs| Class::with_room(*shape, downs, &halves[shape.height - downs]);
        let mut classes: Vec<_> = shape.classes().map(with_room).collect::<Result<_, _>>()?;
        let list = |class: &mut Class| class.list(board, meter);
        if self.is_shared() {
            classes.par_iter_mut().with_max_len(1).try_for_each(list)?;
        } else {
            classes.iter_mut().try_for_each(list)?;
        }
        Ok(classes)
    }
}

/// Fills `layer` into `chunks`, and shares its bundles out among the threads.
fn fill_layer(
    table: &ContourSavings,
    layer: usize,
    mut chunks: Vec<Chunk>,
    spares: &Spares<Vec<Chunk>>,
    meter: &Meter<'_>,
) -> Result<Layer, Stopped> {
    let (mut class_starts, mut bundles, mut size) = (Vec::new(), Vec::new(), 0);
    let mut unfilled = &mut chunks[..];
    for class in &table.classes {
        let (rows, len) = (&class.layers[layer], class.row_chunks());
        let room = unfilled.split_off_mut(..rows.len() * len).expect("the rows were counted");
        let shares = rows.chunks(LANES).zip(room.chunks_mut(LANES * len));
        bundles.extend(shares.map(|(rows, room)| (Bundle { table, class, rows }, room)));
        class_starts.push(size);
        size += rows.len() * len;
    }
    // Tasks are as short as they are worth, so that the threads finish a layer together.
    let per_task = (bundles.len() * TASK_CHUNKS).div_ceil(size.max(1));
    bundles.into_par_iter().with_min_len(per_task).with_max_len(1).try_for_each(
        |(bundle, room)| {
            let fresh = || filled(LANES * table.shape.longest_row(), Chunk::ZERO);
            let mut best = spares.take().map_or_else(fresh, Ok)?;
            bundle.fill(meter.level(), &mut best, room);
            spares.put(best);
            meter.advance(room.len() as u64)
        },
    )?;
    Ok(Layer { chunks, class_starts })
}

#[derive(Clone, Default)]
pub(super) struct Layer {
    /// The rows of each class in turn.
    pub(super) chunks: Vec<Chunk>,
    /// The chunk at which each class begins.
    pub(super) class_starts: Vec<usize>,
}

/// The savings of a group's contours. A layer that is not filled or not kept is empty.
pub(crate) struct ContourSavings {
    pub(super) board: Board,
    pub(super) shape: Shape,
    pub(super) classes: Vec<Class>,
    pub(super) layers: Vec<Layer>,
}

impl ContourSavings {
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
