//! What a picture is made of: figures, and the looks that they are painted in.

use gamecore::Player;

/// The width of a bold digit in the widest common font, as a share of the text's size.
const CHARACTER_WIDTH: f32 = 0.7;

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

    /// The point that lies `right` to the right of this one, and `down` below it.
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
        Self::around(centre, side, side)
    }

    /// The rectangle around `centre`.
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self { corner: centre.moved(-width / 2.0, -height / 2.0), width, height }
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
    /// A line of text around a centre, with the height of its font.
    SizedText(Point, String, f32),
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

    /// `text` around `centre`, as large as fits into `width` and `height`.
    pub fn text_within(centre: Point, text: impl ToString, width: f32, height: f32) -> Self {
        let text = text.to_string();
        let size = height.min(width / (CHARACTER_WIDTH * text.chars().count().max(1) as f32));
        Self::SizedText(centre, text, size)
    }
}

/// How a figure is painted, on a light page and on a dark one.
// The text names classes of `templates/picture.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look(pub(crate) &'static str);

impl Look {
    /// Plain text.
    pub const TEXT: Self = Self("plain");
    /// Faint text, as along an axis.
    pub const FAINT_TEXT: Self = Self("faint");
    /// Bold text.
    pub const STRONG_TEXT: Self = Self("strong");
    /// A thin line of a grid, or the outline of a cell.
    pub const GRID: Self = Self("grid");
    /// The heavy edge of a board.
    pub const EDGE: Self = Self("edge");
    /// The ground that pieces stand on.
    pub const GROUND: Self = Self("ground");
    /// A light square of a chequered board.
    pub const LIGHT_SQUARE: Self = Self("light-square");
    /// A dark square of a chequered board.
    pub const DARK_SQUARE: Self = Self("dark-square");
    /// The body of a board.
    pub const FRAME: Self = Self("frame");
    /// An empty cell that stands out from the ground.
    pub const CELL: Self = Self("cell");
    /// A hole in a frame.
    pub const HOLE: Self = Self("hole");
    /// A tile that slides.
    pub const TILE: Self = Self("tile");
    /// Text on a tile.
    pub const TEXT_ON_TILE: Self = Self("on-tile");
    /// A small stone or seed.
    pub const STONE: Self = Self("stone");
    /// A ring on a piece that Bob has [dropped](Self::dropped_by), for those who cannot tell the colours.
    pub const DROPPED_RING: Self = Self("ring bob falls");
    /// A piece that belongs to nobody.
    pub const NEUTRAL: Self = Self("neutral");
    /// A white piece.
    pub const WHITE: Self = Self("white");
    /// Text on a white piece.
    pub const TEXT_ON_WHITE: Self = Self("on-white");
    /// A black piece.
    pub const BLACK: Self = Self("black");
    /// Text on a black piece.
    pub const TEXT_ON_BLACK: Self = Self("on-black");
    /// A large sign, such as a chess piece, on a black piece.
    pub const SIGN_ON_BLACK: Self = Self("on-black sign");
    /// A dashed frame around what the mover can choose. A page keeps the first one in sight.
    pub const CHOICE: Self = Self("choice");
    /// A solid frame around what the mover has chosen.
    pub const CHOSEN: Self = Self("chosen");
    /// An outline around what the last move has put on the board.
    pub const LAST_MOVE: Self = Self("last-move");
    /// A stroke through the pieces that have won.
    pub const WINNING_LINE: Self = Self("winning-line");
    /// A bold line between two parts of a board.
    pub const BORDER: Self = Self("border");

    /// The place of an item that is gone. In a line it gets the colour of whoever took the item.
    pub(super) const TAKEN: Self = Self("taken");

    /// A piece that `player` has.
    pub fn owned_by(player: Player) -> Self {
        Self::of(player, "owned alice", "owned bob")
    }

    /// The same, for a piece that falls into its place.
    pub fn dropped_by(player: Player) -> Self {
        Self::of(player, "owned alice falls", "owned bob falls")
    }

    /// A mark that `player` has drawn, such as a cross.
    pub fn mark_of(player: Player) -> Self {
        Self::of(player, "mark alice", "mark bob")
    }

    /// A hollow on the side of `player`.
    pub fn pit_of(player: Player) -> Self {
        Self::of(player, "pit alice", "pit bob")
    }

    /// Text on a piece that `player` has.
    pub fn text_on(player: Player) -> Self {
        Self::of(player, "on-owned alice", "on-owned bob")
    }

    /// The path of a move that `player` makes. Bob's is dashed.
    pub fn path_of(player: Player) -> Self {
        Self::of(player, "path alice", "path bob")
    }

    /// The thin path of a move that `player` has made.
    pub fn trail_of(player: Player) -> Self {
        Self::of(player, "path trail alice", "path trail bob")
    }

    pub(super) fn taken_by(player: Player) -> Self {
        Self::of(player, "taken alice", "taken bob")
    }

    /// The radius of the corners of `rectangle`. Squares that tile a board have sharp ones.
    pub(crate) fn rounding(self, rectangle: &Rectangle) -> f32 {
        match self {
            Self::GRID | Self::EDGE | Self::LIGHT_SQUARE | Self::DARK_SQUARE => 0.0,
            _ => (rectangle.width.min(rectangle.height) / 6.0).min(10.0),
        }
    }

    fn of(player: Player, alices: &'static str, bobs: &'static str) -> Self {
        Self(if player == Player::Alice { alices } else { bobs })
    }
}
