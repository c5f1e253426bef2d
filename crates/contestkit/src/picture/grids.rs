//! Boards of cells in rows and columns.

use std::collections::BTreeSet;

use gamecore::Player;
use itertools::iproduct;

use super::{Figure, Look, Picture, Point, Rectangle};

/// The frame around a board's cells.
const RIM: f32 = 4.0;

/// Where the cells of a board lie. They are as large as fits a phone, within limits.
#[derive(Clone, Copy, Debug)]
pub struct Squares {
    columns: usize,
    rows: usize,
    /// The side of one cell.
    pub side: f32,
}

impl Squares {
    /// A board whose cells have a side of at most `largest`.
    pub fn new(columns: usize, rows: usize, largest: f32) -> Self {
        let fitting = (Picture::WIDTH - 2.0 * RIM) / columns.max(rows) as f32;
        Self { columns, rows, side: fitting.min(largest).max(Picture::TARGET) }
    }

    /// A picture of the empty board in `look`, with `footer` more room under it.
    pub fn board(self, look: Look, footer: f32, instruction: &'static str) -> Picture {
        let [width, height] = [self.columns, self.rows].map(|it| it as f32 * self.side + 2.0 * RIM);
        let mut picture = Picture::of_position(width, height + footer, instruction);
        let centre = Point::new(picture.width / 2.0, height / 2.0);
        picture.draw(Figure::Rectangle(Rectangle::around(centre, width, height)), look);
        picture
    }

    /// The centre of a cell. Rows count from the top.
    pub fn centre(self, row: usize, column: usize) -> Point {
        let left = ((Picture::WIDTH - self.columns as f32 * self.side) / 2.0).max(RIM);
        Point::new(left, RIM)
            .moved((column as f32 + 0.5) * self.side, (row as f32 + 0.5) * self.side)
    }

    /// Each cell's row, column and centre, line by line from the top left.
    pub fn all(self) -> impl Iterator<Item = (usize, usize, Point)> {
        iproduct!(0..self.rows, 0..self.columns)
            .map(move |(row, column)| (row, column, self.centre(row, column)))
    }
}

/// A piece that stands on a cell of a [`Grid`] or a node of a [`Graph`](super::Graph).
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) place: usize,
    pub(super) name: String,
    pub(super) owner: Option<Player>,
}

/// Draws each token as a disc with its initial, on the square of this `side` around its place.
/// Tokens of one place stand side by side. The headline says what the initials mean.
pub(super) fn draw_tokens(
    picture: &mut Picture,
    tokens: &[Token],
    side: f32,
    centre_of: impl Fn(usize) -> Point,
) {
    for (piece, token) in tokens.iter().enumerate() {
        let here = |tokens: &[Token]| tokens.iter().filter(|it| it.place == token.place).count();
        let (before, all) = (here(&tokens[..piece]) as f32, here(tokens) as f32);
        let width = 0.92 * side / all;
        let centre = centre_of(token.place).moved((before - (all - 1.0) / 2.0) * width, 0.0);
        let (body, ink) = token.owner.map_or((Look::TILE, Look::TEXT_ON_TILE), |player| {
            (Look::owned_by(player), Look::text_on(player))
        });
        let radius = (width / 2.0).min(0.4 * side);
        let initial: String = token.name.chars().take(1).collect();
        let text = Figure::text_within(centre.moved(0.0, -2.0), initial, radius, 0.32 * side);
        picture.draw_piece(piece, Figure::Disc(centre, radius), body);
        picture.draw_piece(piece, text, ink);
    }
    let keys = tokens.iter().map(|token| format!("{:.1} is {}", token.name, token.name));
    picture.add_headline(keys.collect::<Vec<_>>().join(", "), super::When::ALWAYS);
}

/// A grid with walls and pieces. A cell is known by the number `row * columns + column`, which is
/// also the key of its spot.
///
/// ```
/// use contestkit::gamecore::Player;
/// use contestkit::picture::Grid;
///
/// let board = Grid::new(4, 3)
///     .with_walls([1, 5])
///     .with_piece(11, "Food", None)
///     .with_piece(0, "Mouse", Some(Player::Alice))
///     .draw();
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    columns: usize,
    rows: usize,
    walls: BTreeSet<usize>,
    pieces: Vec<Token>,
}

impl Grid {
    /// An empty grid.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { columns: columns.max(1), rows, walls: BTreeSet::new(), pieces: Vec::new() }
    }

    /// Makes these cells walls.
    #[must_use]
    pub fn with_walls(self, cells: impl IntoIterator<Item = usize>) -> Self {
        Self { walls: cells.into_iter().collect(), ..self }
    }

    /// Puts a piece on `cell`. It shows the first letter of its name, in its owner's colour.
    #[must_use]
    pub fn with_piece(mut self, cell: usize, name: impl ToString, owner: Option<Player>) -> Self {
        self.pieces.push(Token { place: cell, name: name.to_string(), owner });
        self
    }

    /// The picture.
    pub fn draw(&self) -> Picture {
        let cells = Squares::new(self.columns, self.rows, 68.0);
        let mut picture = cells.board(Look::FRAME, 0.0, "Pick an outlined square to move there.");
        for (cell, (row, column, centre)) in cells.all().enumerate() {
            let look = match (row + column) % 2 {
                _ if self.walls.contains(&cell) => Look("wall"),
                0 => Look::LIGHT_SQUARE,
                _ => Look::DARK_SQUARE,
            };
            picture.draw(Figure::square(centre, cells.side), look);
            picture.add_square_spot(cell, centre, cells.side);
        }
        let centre_of = |cell| cells.centre(cell / self.columns, cell % self.columns);
        draw_tokens(&mut picture, &self.pieces, cells.side, centre_of);
        picture
    }
}
