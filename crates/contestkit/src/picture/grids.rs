//! Boards of cells in rows and columns.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use gamecore::Player;
use itertools::iproduct;

use super::{Figure, Look, Picture, Point, Rectangle};

/// The frame around a board's cells.
const RIM: f32 = 4.0;

/// Where the cells of a board lie. They are as large as fits a phone, within limits.
#[derive(Clone, Copy)]
struct Cells {
    columns: usize,
    rows: usize,
    side: f32,
}

impl Cells {
    fn new(columns: usize, rows: usize, largest: f32) -> Self {
        let fitting = (Picture::WIDTH - 2.0 * RIM) / columns.max(rows) as f32;
        Self { columns, rows, side: fitting.clamp(Picture::TARGET, largest) }
    }

    /// A picture of the empty board in `look`, with `footer` more room under it.
    fn board(self, look: Look, footer: f32, instruction: &'static str) -> Picture {
        let [width, height] = [self.columns, self.rows].map(|it| it as f32 * self.side + 2.0 * RIM);
        let mut picture = Picture::of_position(width, height + footer, instruction);
        let centre = Point::new(picture.width / 2.0, height / 2.0);
        picture.draw(Figure::Rectangle(Rectangle::around(centre, width, height)), look);
        picture
    }

    fn centre(self, row: usize, column: usize) -> Point {
        let left = ((Picture::WIDTH - self.columns as f32 * self.side) / 2.0).max(RIM);
        Point::new(left, RIM)
            .moved((column as f32 + 0.5) * self.side, (row as f32 + 0.5) * self.side)
    }

    /// Each cell's row, column and centre, line by line from the top left.
    fn all(self) -> impl Iterator<Item = (usize, usize, Point)> {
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
        let (body, ink) = token.owner.map_or((Look("tile"), Look("on-tile")), |player| {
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
        let cells = Cells::new(self.columns, self.rows, 68.0);
        let mut picture = cells.board(Look("frame"), 0.0, "Pick an outlined square to move there.");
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

/// Numbered tiles in lines of `columns`, where 0 is the gap. The key of a spot is its index in
/// `tiles`.
pub fn sliding_tiles(columns: usize, tiles: &[usize]) -> Picture {
    let cells = Cells::new(columns, tiles.len().div_ceil(columns.max(1)), 104.0);
    let mut picture = cells.board(Look("frame"), 0.0, "Pick a tile next to the gap to slide it.");
    for (cell, ((_, _, centre), &tile)) in cells.all().zip(tiles).enumerate() {
        if tile != 0 {
            let number = Figure::text_within(centre, tile, 0.8 * cells.side, 0.3 * cells.side);
            picture.draw_piece(tile, Figure::square(centre, cells.side - 6.0), Look("tile"));
            picture.draw_piece(tile, number, Look("on-tile"));
        }
        picture.add_square_spot(cell, centre, cells.side);
    }
    picture
}

/// A board of crosses, which are Alice's, and noughts. `mark` is given a row, from the top, and a
/// column. The key of a spot is `row * columns + column`.
pub fn tic_tac_toe(
    columns: usize,
    rows: usize,
    mark: impl Fn(usize, usize) -> Option<Player>,
) -> Picture {
    let cells = Cells::new(columns, rows, 104.0);
    let mut picture = cells.board(Look::GROUND, 0.0, "Pick an empty square.");
    for (cell, (_, _, centre)) in cells.all().enumerate() {
        picture.draw(Figure::square(centre, cells.side - 6.0), Look("cell"));
        picture.add_spot(cell, Rectangle::square(centre, cells.side), centre);
    }
    let reach = 0.24 * cells.side;
    for (row, column, centre) in cells.all() {
        match mark(row, column) {
            Some(Player::Alice) => {
                let corners = [(-1, -1), (1, 1), (0, 0), (1, -1), (-1, 1)];
                let cross = corners.map(|(x, y)| centre.moved(x as f32 * reach, y as f32 * reach));
                picture.draw(Figure::Line(cross.into()), Look("mark alice"));
            }
            Some(Player::Bob) => picture.draw(Figure::Disc(centre, 1.1 * reach), Look("mark bob")),
            None => {}
        }
    }
    picture
}

/// An upright board of discs. `disc` is given a column and a row, which counts from the bottom. The
/// key of a spot is its column, from 0.
pub fn connect_four(
    columns: usize,
    rows: usize,
    disc: impl Fn(usize, usize) -> Option<Player>,
) -> Picture {
    let (cells, footer) = (Cells::new(columns, rows, 64.0), 18.0 + Picture::BADGE);
    let mut picture = cells.board(Look("frame"), footer, "Pick a column to drop a disc into it.");
    let (radius, height) = (0.41 * cells.side, rows as f32 * cells.side);
    for (_, _, centre) in cells.all() {
        picture.draw(Figure::Disc(centre, radius), Look("hole"));
    }
    for column in 0..columns {
        let middle = Point::new(cells.centre(0, column).x, RIM + height / 2.0);
        let under = middle.moved(0.0, height / 2.0 + RIM + 9.0);
        picture.draw(Figure::text(under, column + 1), Look::FAINT_TEXT);
        let area = Rectangle::around(middle, cells.side, height);
        picture.add_spot(column, area, under.moved(0.0, Picture::BADGE + 1.0));
    }
    for (row, column, centre) in cells.all() {
        if let Some(player) = disc(column, rows - 1 - row) {
            let look = Look::of(player, "owned alice falls", "owned bob falls");
            picture.draw(Figure::Disc(centre, radius), look);
            // A ring tells Bob's discs from Alice's without their colours.
            if player == Player::Bob {
                picture.draw(Figure::Disc(centre, 0.55 * radius), Look("ring bob falls"));
            }
        }
    }
    picture
}

/// A Kalah board with the seeds of Alice's holes and of Bob's, each in the order of sowing, and of
/// their stores. Alice sits below. The keys of her holes count from 0, and Bob's follow.
pub fn kalah(holes: [&[usize]; 2], stores: [usize; 2]) -> Picture {
    const STORE: f32 = 36.0;
    const HEIGHT: f32 = 196.0;
    let count = holes[0].len().max(holes[1].len()).max(1);
    let side = ((Picture::WIDTH - 2.0 * STORE) / count as f32).clamp(Picture::TARGET, 62.0);
    let width = count as f32 * side + 2.0 * STORE;
    let mut picture =
        Picture::of_position(width, HEIGHT, "Pick one of your holes to sow its seeds.");
    let middle = Point::new(picture.width / 2.0, HEIGHT / 2.0);
    picture.draw(Figure::Rectangle(Rectangle::around(middle, width, 156.0)), Look("frame"));
    for (seat, (player, down)) in
        [(Player::Alice, 1.0), (Player::Bob, -1.0)].into_iter().enumerate()
    {
        let pit = Look::of(player, "pit alice", "pit bob");
        let store = middle.moved(down * (width - STORE - 2.0) / 2.0, 0.0);
        picture.draw(Figure::Rectangle(Rectangle::around(store, STORE - 8.0, 136.0)), pit);
        picture
            .draw(Figure::text_within(store, stores[seat], STORE - 10.0, 18.0), Look::STRONG_TEXT);
        for (hole, &seeds) in holes[seat].iter().enumerate() {
            let across = down * (hole as f32 - (count - 1) as f32 / 2.0) * side;
            let centre = middle.moved(across, down * 36.0);
            picture.draw(Figure::Rectangle(Rectangle::around(centre, side - 6.0, 62.0)), pit);
            draw_seeds(&mut picture, centre, seeds);
            let badge = middle.moved(across, down * (HEIGHT - Picture::BADGE - 2.0) / 2.0);
            picture.add_spot(seat * count + hole, Rectangle::around(centre, side, 68.0), badge);
        }
    }
    picture
}

/// The number of a hole's seeds, and above it as many of them as there is room for.
fn draw_seeds(picture: &mut Picture, centre: Point, seeds: usize) {
    let shown = seeds.min(9);
    let radius = if shown == 1 { 0.0 } else { 4.0 + 0.8 * shown as f32 };
    for seed in 0..shown {
        let (sine, cosine) = (TAU * seed as f32 / shown as f32).sin_cos();
        let place = centre.moved(radius * sine, -11.0 - radius * cosine);
        picture.draw(Figure::Disc(place, 3.6), Look("stone"));
    }
    picture
        .draw(Figure::text_within(centre.moved(0.0, 18.0), seeds, 32.0, 15.0), Look::STRONG_TEXT);
}
