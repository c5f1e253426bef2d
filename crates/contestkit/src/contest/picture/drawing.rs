//! The shapes of a picture, and the places that a player can point at.

use super::figure::{Figure, Point, Rectangle};
use super::look::Look;
use super::when::When;

/// A drawing of a line of play.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) legend: &'static str,
    pub(crate) final_legend: &'static str,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) spots: Vec<Spot>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub(crate) figure: Figure,
    pub(crate) look: Look,
    pub(crate) when: When,
}

#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) key: usize,
    pub(crate) area: Rectangle,
    pub(crate) badge: Point,
}

impl Picture {
    /// The width at which a phone shows a picture in its true size.
    pub const WIDTH: f32 = 340.0;

    /// An empty picture. `legend` says how to read a turn, and `final_legend` the whole line.
    pub fn new(width: f32, height: f32, legend: &'static str, final_legend: &'static str) -> Self {
        Self { width, height, legend, final_legend, shapes: Vec::new(), spots: Vec::new() }
    }

    /// Draws `figure` over all that is there already.
    pub fn add(&mut self, figure: Figure, look: Look, when: When) {
        if when.from < when.until {
            self.shapes.push(Shape { figure, look, when });
        }
    }

    /// Adds a place that a player can point at to make a move whose
    /// [`Caption`](crate::Caption) names `key`. The move's value is shown around `badge`.
    pub fn add_spot(&mut self, key: usize, area: Rectangle, badge: Point) {
        self.spots.push(Spot { key, area, badge });
    }
}
