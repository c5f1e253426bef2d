//! Boards, for the replay page, the still picture and the playground.
//!
//! Most games draw one position in [`Contest::board`](crate::Contest::board) with a ready-made
//! board, and say in [`Contest::caption`](crate::Contest::caption) which *spots* of it a player
//! touches to make a move.
//!
//! | board | its spots |
//! |---|---|
//! | [`Row`] of stones or numbers | the index of an item |
//! | [`Heaps`], a single pile or a staircase | [`Heaps::stones`] |
//! | [`Graph`] with tokens | the number of a node |
//! | [`Grid`] with walls and pieces | `row * columns + column` |
//!
//! ```
//! use contestkit::picture::Caption;
//! use contestkit::picture::Row;
//!
//! // The first stone is gone, and this move takes the last.
//! let board = Row::new([5, 3, 1, 4, 2]).keeping(|index| index >= 1).draw();
//! let caption = Caption::new("right").with_spots([4]);
//! ```
//!
//! Any other board is a [`Picture`] of [`Figure`]s, and [`Squares`] lays out its cells. To show the past
//! as well, such as the paths of earlier moves, draw the whole line and say [`When`] each figure is
//! there.
mod figure;
mod graph;
mod grids;
mod line;
mod rows;

use std::ops::RangeInclusive;

use casetext::Argument;

pub use figure::{Figure, Look, Point, Rectangle};
pub use graph::Graph;
pub use grids::{Grid, Squares};
pub(crate) use line::Moment;
pub use line::When;
pub use rows::{Heaps, Row};

/// A move lights up at most this many spots.
const LONGEST_RUN: usize = 64;

/// A drawing of a position, or of a whole line of play.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) legend: &'static str,
    pub(crate) final_legend: &'static str,
    /// How to move at each turn. The last holds for all later turns.
    instructions: Vec<&'static str>,
    pub(crate) headlines: Vec<(String, When)>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) spots: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub(crate) figure: Figure,
    pub(crate) look: Look,
    pub(crate) when: When,
    /// The piece that it is a part of, which is the same from one position to the next.
    pub(crate) piece: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) key: usize,
    /// It also stands for the keys up to this one, whose own places are not drawn.
    pub(crate) last_key: usize,
    pub(crate) area: Rectangle,
    pub(crate) badge: Point,
    pub(crate) when: When,
}

impl Picture {
    /// The width at which a phone shows a picture in its true size.
    pub const WIDTH: f32 = 340.0;

    /// The side of a square that a finger can hit.
    pub const TARGET: f32 = 44.0;

    /// The height of the badge that shows a move's worth.
    pub const BADGE: f32 = 15.0;

    /// An empty picture of a whole line. `legend` says how to read a turn, and `final_legend`, which must
    /// not be empty, how to read the line.
    pub fn new(width: f32, height: f32, legend: &'static str, final_legend: &'static str) -> Self {
        let (instructions, headlines, shapes, spots) = Default::default();
        Self { width, height, legend, final_legend, instructions, headlines, shapes, spots }
    }

    /// Tells a player how to move, as in "Pick a stone at either end."
    #[must_use]
    pub fn with_instruction(self, instruction: &'static str) -> Self {
        Self { instructions: vec![instruction], ..self }
    }

    pub(crate) fn instruction(&self, turn: usize) -> &'static str {
        self.instructions.get(turn).or(self.instructions.last()).unwrap_or(&"")
    }

    /// Puts a fact above the board that the board does not show, such as a running total.
    #[must_use]
    pub fn with_headline(mut self, text: impl ToString) -> Self {
        self.add_headline(text, When::ALWAYS);
        self
    }

    /// Adds a [headline](Self::with_headline) for a part of the line.
    pub fn add_headline(&mut self, text: impl ToString, when: When) {
        self.headlines.push((text.to_string(), when));
    }

    /// Draws `figure` over all that is there already.
    pub fn add(&mut self, figure: Figure, look: Look, when: When) {
        self.add_shape(Shape { figure, look, when, piece: None });
    }

    /// Draws a part of a piece that moves. The playground slides the parts with the same number
    /// from their place in one position to their place in the next.
    pub fn add_to_piece(&mut self, piece: usize, figure: Figure, look: Look, when: When) {
        self.add_shape(Shape { figure, look, when, piece: Some(piece) });
    }

    /// Adds a place that a player can touch to make a move whose [`Caption`] names `key`.
    ///
    /// The move's worth is shown around `badge`, as wide as `area` at most and
    /// [`BADGE`](Self::BADGE) high. Keep text away from there.
    pub fn add_spot(&mut self, key: usize, area: Rectangle, badge: Point) {
        self.add_stand_in(key..=key, area, badge);
    }

    /// Adds one spot for all these `keys`. The page then asks which of their moves is meant.
    fn add_stand_in(&mut self, keys: RangeInclusive<usize>, area: Rectangle, badge: Point) {
        let (key, last_key) = keys.into_inner();
        self.spots.push(Spot { key, last_key, area, badge, when: When::ALWAYS });
    }

    pub(crate) fn shows_whole_line(&self) -> bool {
        !self.final_legend.is_empty()
    }

    fn add_shape(&mut self, shape: Shape) {
        if shape.when.from < shape.when.until {
            self.shapes.push(shape);
        }
    }

    /// An empty picture of one position, at least as wide as a phone.
    pub fn of_position(width: f32, height: f32, instruction: &'static str) -> Self {
        Self::new(width.max(Self::WIDTH), height, "", "").with_instruction(instruction)
    }

    /// As [`add`](Self::add), in a picture of one position.
    pub fn draw(&mut self, figure: Figure, look: Look) {
        self.add(figure, look, When::ALWAYS);
    }

    /// As [`add_to_piece`](Self::add_to_piece), in a picture of one position.
    pub fn draw_piece(&mut self, piece: usize, figure: Figure, look: Look) {
        self.add_to_piece(piece, figure, look, When::ALWAYS);
    }

    /// Makes a square a spot, with the badge along its lower edge.
    pub fn add_square_spot(&mut self, key: usize, centre: Point, side: f32) {
        let badge = centre.moved(0.0, (side - Self::BADGE) / 2.0);
        self.add_spot(key, Rectangle::square(centre, side), badge);
    }
}

/// A move as a page presents it, and the spots of the picture that it touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub(crate) label: String,
    pub(crate) remark: String,
    pub(crate) spots: Vec<usize>,
    /// The spots that light up with the move, though a player does not touch them.
    pub(crate) run: Vec<usize>,
    pub(crate) needs_confirming: bool,
    pub(crate) notation: Option<Argument>,
}

impl Caption {
    /// A move that the page calls `label`.
    pub fn new(label: impl ToString) -> Self {
        let (remark, spots, run) = Default::default();
        Self {
            label: label.to_string(),
            remark,
            spots,
            run,
            needs_confirming: false,
            notation: None,
        }
    }

    /// The JSON report writes the move as this, and not by its name. It can be typed that way too.
    #[must_use]
    pub fn with_notation(self, notation: impl Into<Argument>) -> Self {
        Self { notation: Some(notation.into()), ..self }
    }

    /// Adds a few words on what the move takes, or on how its points come about.
    #[must_use]
    pub fn with_remark(self, remark: impl ToString) -> Self {
        Self { remark: remark.to_string(), ..self }
    }

    /// A player makes the move by touching each of the picture's [spots](Picture::add_spot) with
    /// these keys. Where that could mean several moves, the page asks which.
    #[must_use]
    pub fn with_spots(self, keys: impl IntoIterator<Item = usize>) -> Self {
        Self { spots: keys.into_iter().collect(), ..self }
    }

    /// A player makes the move by touching the first of these spots, and the others light up with
    /// it. It suits a move that takes several stones at once. A spot that belongs to no other move
    /// makes this one too.
    #[must_use]
    pub fn with_run(self, keys: impl IntoIterator<Item = usize>) -> Self {
        let mut keys = keys.into_iter().take(LONGEST_RUN);
        Self { spots: keys.next().into_iter().collect(), run: keys.collect(), ..self }
    }

    /// The page asks before it makes the move, because a touch could easily have meant another.
    #[must_use]
    pub fn with_confirmation(self) -> Self {
        Self { needs_confirming: true, ..self }
    }
}
