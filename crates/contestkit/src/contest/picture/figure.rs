//! The geometry of a picture.

/// A place in a picture, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// How far it is to the right.
    pub x: f32,
    /// How far it is down.
    pub y: f32,
}

impl Point {
    /// The point at `(x, y)`.
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point that lies so far to the right of this one, and so far down.
    #[must_use]
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    /// Its top left corner.
    pub corner: Point,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Rectangle {
    /// The square around `centre`.
    pub fn square(centre: Point, side: f32) -> Self {
        Self { corner: centre.moved(-side / 2.0, -side / 2.0), width: side, height: side }
    }
}

/// Something that can be drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figure {
    /// A rectangle.
    Rectangle(Rectangle),
    /// A disc around a centre, with a radius.
    Disc(Point, f32),
    /// A line through these points.
    Line(Vec<Point>),
    /// A line of text around a centre. A character is about 7 units wide.
    Text(Point, String),
}

impl Figure {
    /// The square around `centre`.
    pub fn square(centre: Point, side: f32) -> Self {
        Self::Rectangle(Rectangle::square(centre, side))
    }

    /// `text` around `centre`.
    pub fn text(centre: Point, text: impl ToString) -> Self {
        Self::Text(centre, text.to_string())
    }
}
