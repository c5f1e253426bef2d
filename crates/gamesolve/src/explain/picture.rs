//! A drawing of a game whose shapes come and go with the steps of a line.
//!
//! Step k shows the position before turn k + 1 with that turn's move. The step after the last turn
//! shows the whole line, and is also the still picture.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

/// The width of a picture at the judge's limits. Text is sized to be read at three quarters of it.
pub(crate) const WIDTH: f32 = 480.0;

/// Shown at every step.
pub(crate) const ALWAYS: Range<usize> = from_step(0);

/// Shown at `step` and all after it.
pub(crate) const fn from_step(step: usize) -> Range<usize> {
    step..u32::MAX as usize
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

pub(crate) enum Figure {
    Box { corner: Point, width: f32, height: f32 },
    Disc { centre: Point, radius: f32 },
    Line(Vec<Point>),
    Text { centre: Point, text: String },
}

impl Figure {
    pub(crate) fn square(centre: Point, side: f32) -> Self {
        Self::Box { corner: centre.moved(-side / 2.0, -side / 2.0), width: side, height: side }
    }

    pub(crate) fn text(centre: Point, text: impl ToString) -> Self {
        Self::Text { centre, text: text.to_string() }
    }
}

pub(super) struct Shape {
    pub(super) figure: Figure,
    /// Its classes in `picture.css`.
    pub(super) class: String,
    pub(super) steps: Range<usize>,
}

impl Shape {
    pub(super) fn points(points: &[Point]) -> String {
        points.iter().join(" ")
    }
}

pub(crate) struct Picture {
    pub(super) width: f32,
    pub(super) height: f32,
    /// Later shapes lie over earlier ones.
    pub(super) shapes: Vec<Shape>,
    /// How to read the steps of play, and how to read the whole line.
    pub(super) legends: [&'static str; 2],
}

impl Picture {
    pub(crate) fn new(width: f32, height: f32, legends: [&'static str; 2]) -> Self {
        Self { width, height, shapes: Vec::new(), legends }
    }

    pub(crate) fn size(&self) -> (f32, f32) {
        (self.width, self.height)
    }

    pub(crate) fn add(&mut self, figure: Figure, class: impl Into<String>, steps: Range<usize>) {
        if !steps.is_empty() {
            self.shapes.push(Shape { figure, class: class.into(), steps });
        }
    }
}

/// A number in at most five characters: 12345 stays, and 123456 becomes 123k.
pub(crate) fn short(number: u32) -> String {
    match number {
        ..100_000 => number.to_string(),
        100_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..100_000_000 => format!("{}.{}M", number / 1_000_000, number / 100_000 % 10),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// The class that colours what belongs to `player`.
pub(crate) fn class_of(player: gamecore::Player) -> String {
    player.to_string().to_lowercase()
}
