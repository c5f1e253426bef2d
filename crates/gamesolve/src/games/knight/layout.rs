//! Where the squares of the board lie in the picture.
//!
//! On a large board a square is far smaller than a pawn's marker. Markers that would overlap are
//! not moved off their squares. Instead the rows and columns between them are drawn wider, and all
//! others narrower, as under a magnifying glass.

use std::ops::RangeInclusive;

use itertools::Itertools;
use knight_pawns::Square;

use contestkit::contest::picture::{Picture, Point};

/// The room for the coordinates at the top and on the left, and for markers on the other sides.
const MARGIN: f32 = 36.0;
const RIM: f32 = 14.0;

/// Two markers that are this far apart along either axis do not touch, and nor do their values.
const GAP: f32 = 28.0;

const LARGEST_CELL: f32 = 46.0;

/// Plain squares shrink by this factor at a time, and at most so often, until the board fits.
const SHRINKING: f32 = 0.9;
const SHRINK_STEPS: i32 = 10;

/// The columns, or the rows, of the part of the board that is shown.
pub(super) struct Axis {
    pub(super) lines: RangeInclusive<u32>,
    /// Where each line starts, and where the last one ends.
    edges: Vec<f32>,
}

pub(super) struct Layout {
    pub(super) across: Axis,
    pub(super) down: Axis,
}

impl Layout {
    /// Shows these columns and rows, with room for a marker on each of `stops`.
    pub(super) fn new(xs: RangeInclusive<u32>, ys: RangeInclusive<u32>, stops: &[Square]) -> Self {
        let longest = xs.clone().count().max(ys.clone().count());
        let even = ((Picture::WIDTH - MARGIN - RIM) / longest as f32).min(LARGEST_CELL);
        let with_cell = |cell| Self {
            across: Axis::new(xs.clone(), cell, stops, |square| square.x),
            down: Axis::new(ys.clone(), cell, stops, |square| square.y),
        };
        let cell = |step| even * SHRINKING.powi(step);
        let fits = |layout: &Self| layout.width() <= Picture::WIDTH + 0.5;
        let fitting = (0..SHRINK_STEPS).map(cell).map(with_cell).find(fits);
        fitting.unwrap_or_else(|| with_cell(cell(SHRINK_STEPS)))
    }

    pub(super) fn width(&self) -> f32 {
        self.across.edge(self.across.lines.end() + 1) + RIM
    }

    pub(super) fn height(&self) -> f32 {
        self.down.edge(self.down.lines.end() + 1) + RIM
    }

    pub(super) fn corner(&self, x: u32, y: u32) -> Point {
        Point::new(self.across.edge(x), self.down.edge(y))
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        Point::new(self.across.middle(square.x), self.down.middle(square.y))
    }
}

impl Axis {
    /// Lines are `cell` wide, but for those between two stops that would be too close.
    fn new(
        lines: RangeInclusive<u32>,
        cell: f32,
        stops: &[Square],
        line_of: fn(&Square) -> u32,
    ) -> Self {
        let mut widths = vec![cell; lines.clone().count()];
        for (index, one) in stops.iter().enumerate() {
            for other in &stops[..index] {
                let apart = one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
                let [from, to] = [one, other].map(|it| (line_of(it) - lines.start()) as usize);
                for width in &mut widths[from.min(to)..=from.max(to)] {
                    *width = width.max(GAP / apart as f32);
                }
            }
        }
        let ends = widths.iter().scan(MARGIN, |edge, width| {
            *edge += width;
            Some(*edge)
        });
        Self { lines, edges: [MARGIN].into_iter().chain(ends).collect() }
    }

    /// Where `line` starts.
    pub(super) fn edge(&self, line: u32) -> f32 {
        self.edges[(line - self.lines.start()) as usize]
    }

    pub(super) fn middle(&self, line: u32) -> f32 {
        self.edge(line).midpoint(self.edge(line + 1))
    }

    /// Those of `wanted` that are at least `room` apart. Earlier ones take precedence.
    pub(super) fn spaced(&self, wanted: impl Iterator<Item = u32>, room: f32) -> Vec<u32> {
        let mut kept: Vec<u32> = Vec::new();
        for line in wanted.filter(|line| self.lines.contains(line)).unique() {
            if kept.iter().all(|&other| (self.middle(other) - self.middle(line)).abs() >= room) {
                kept.push(line);
            }
        }
        kept
    }
}
