//! The staircase on its way across the board, and the dynamic programme's table.

use chessboard_game::{Cell, Colour, Piece, Problem, Removal, State};
use contestkit::contest::{Table, reachable};
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle, When};
use gamecore::{Game, Puzzle, Stopped, Turn, Value};
use itertools::{Itertools, iproduct};

const LEGEND: &str = "Pieces show their weights. Frames mark the exposed pieces, and behind \
    the bold staircase the board is clear. Rows count down the side, and columns along the top.";
const FINAL_LEGEND: &str = "Each piece shows the turn that removes it, and its weight. Two pieces \
    of one turn are a pair. Rows count down the side, and columns along the top.";

/// The room for the numbers of the rows and columns.
const MARGIN: f32 = 20.0;
const SMALLEST_CELL: f32 = Picture::TARGET + 1.0;
const LARGEST_CELL: f32 = 80.0;

/// The width of a digit.
const CHARACTER: f32 = 7.0;

/// The rows and columns that are drawn: past the judge's size, only those with pieces.
struct Lines {
    rows: Vec<u32>,
    columns: Vec<u32>,
    cell: f32,
    /// Where the first column starts.
    left: f32,
}

pub(super) fn draw(problem: &Problem, line: &[Turn<Removal, State>]) -> Picture {
    let lines = Lines::of(problem);
    let far = lines.corner(lines.rows.len(), lines.columns.len());
    let (width, height) = (far.x + 3.0, far.y + 3.0);
    let mut picture = Picture::new(width, height, LEGEND, FINAL_LEGEND).with_instruction(
        "Pick an exposed white piece and an exposed black one, or pay for one alone.",
    );
    lines.draw_board(&mut picture);
    for (turn, Turn { played, .. }) in line.iter().enumerate() {
        for piece in played.play.cells().filter_map(|cell| problem.piece(cell)) {
            lines.draw_piece(&mut picture, piece, turn, line.len());
        }
    }
    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let exposed = problem.exposed(state).map(|piece| piece.cell).collect_vec();
        picture.add(Figure::Line(lines.staircase(&exposed)), Look::BORDER, When::during(turn));
        let frame = |cell| Figure::square(lines.centre(cell), lines.cell - 4.0);
        for cell in exposed {
            picture.add(frame(cell), Look::CHOICE, When::during(turn));
        }
        for cell in played.play.cells() {
            picture.add(frame(cell), Look::CHOSEN, When::since(turn).and(When::through(turn)));
        }
    }
    for (index, piece) in problem.pieces().iter().enumerate() {
        let centre = lines.centre(piece.cell);
        let badge = centre.moved(0.0, (lines.cell - Picture::BADGE) / 2.0);
        picture.add_spot(index, Rectangle::square(centre, lines.cell), badge);
    }
    picture
}

impl Lines {
    fn of(problem: &Problem) -> Self {
        let lines = |line: fn(Cell) -> u32| match problem.size() {
            size @ ..=Problem::JUDGE_SIZE => (1..=size as u32).collect_vec(),
            _ => problem.pieces().iter().map(|piece| line(piece.cell)).sorted().dedup().collect(),
        };
        let (rows, columns) = (lines(|cell| cell.row), lines(|cell| cell.column));
        let longest = rows.len().max(columns.len()).max(1) as f32;
        let label = (problem.size().max(1).ilog10() + 1) as f32 * CHARACTER + 4.0;
        let heaviest = problem.pieces().iter().map(|piece| piece.weight).max().unwrap_or(0);
        let weight = (heaviest.max(1).ilog10() + 1) as f32 * CHARACTER + 10.0;
        let (left, smallest) = (MARGIN.max(label), SMALLEST_CELL.max(label).max(weight));
        let cell = ((Picture::WIDTH - left - 3.0) / longest).clamp(smallest, LARGEST_CELL);
        Self { rows, columns, cell, left }
    }

    fn corner(&self, row: usize, column: usize) -> Point {
        Point::new(self.left + column as f32 * self.cell, MARGIN + row as f32 * self.cell)
    }

    fn locate(&self, cell: Cell) -> (usize, usize) {
        let index = |lines: &[u32], line| lines.partition_point(|&other| other < line);
        (index(&self.rows, cell.row), index(&self.columns, cell.column))
    }

    fn centre(&self, cell: Cell) -> Point {
        let (row, column) = self.locate(cell);
        self.corner(row, column).moved(self.cell / 2.0, self.cell / 2.0)
    }

    fn draw_board(&self, picture: &mut Picture) {
        let mut add = |figure, look| picture.add(figure, look, When::ALWAYS);
        let half = self.cell / 2.0;
        for (row, column) in iproduct!(0..self.rows.len(), 0..self.columns.len()) {
            let look = if (row + column) % 2 == 0 { Look::LIGHT_SQUARE } else { Look::DARK_SQUARE };
            add(Figure::square(self.corner(row, column).moved(half, half), self.cell), look);
        }
        for (index, row) in self.rows.iter().enumerate() {
            let left = self.corner(index, 0).moved(-self.left / 2.0, half);
            add(Figure::text(left, row), Look::FAINT_TEXT);
        }
        for (index, column) in self.columns.iter().enumerate() {
            let top = self.corner(0, index).moved(half, -MARGIN / 2.0);
            add(Figure::text(top, column), Look::FAINT_TEXT);
        }
    }

    /// A piece is there until the `turn` that removes it is over, and again at the `end`.
    fn draw_piece(&self, picture: &mut Picture, piece: Piece, turn: usize, end: usize) {
        let centre = self.centre(piece.cell);
        let (body, ink) = match piece.colour {
            Colour::White => (Look::WHITE, Look::TEXT_ON_WHITE),
            Colour::Black => (Look::BLACK, Look::TEXT_ON_BLACK),
        };
        let (side, size) = (self.cell - (0.2 * self.cell).min(9.0), 0.29 * self.cell);
        let text = |down: f32, text: String, size| {
            Figure::text_within(centre.moved(0.0, down * self.cell), text, side - 2.0, size)
        };
        let (in_play, summary) = (When::through(turn), When::since(end));
        picture.add(Figure::square(centre, side), body, in_play);
        picture.add(text(-0.04, piece.weight.to_string(), size), ink, in_play);
        picture.add(Figure::square(centre, side), body, summary);
        picture.add(text(-0.18, format!("#{}", turn + 1), 0.8 * size), ink, summary);
        picture.add(text(0.17, piece.weight.to_string(), 0.9 * size), ink, summary);
    }

    /// From the top edge to the right edge, around the lower left of each exposed piece.
    fn staircase(&self, exposed: &[Cell]) -> Vec<Point> {
        let mut points = Vec::new();
        let mut top = 0;
        for (row, column) in exposed.iter().map(|&cell| self.locate(cell)).sorted() {
            points.extend([self.corner(top, column), self.corner(row + 1, column)]);
            top = row + 1;
        }
        points.push(self.corner(top, self.columns.len()));
        points
    }
}

const TITLE: &str = "Values by contour";
const NOTE: &str = "A contour is the staircase behind which the board is clear. It is written as \
    the number of cells that it leaves behind in each row, from the top row down. Its value is the \
    least cost of clearing the rest: the least, over its moves, of the price plus the next value.";

/// A full board of 4×4 has this many contours.
const MOST_CONTOURS: usize = 70;

/// `value` gives the least cost of clearing the board in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let is_narrow = problem.size() <= Problem::JUDGE_SIZE;
    let Some(states) = reachable(&problem.rules(), MOST_CONTOURS).filter(|_| is_narrow) else {
        let limit = format!("{MOST_CONTOURS} contours on a board that the judge could set");
        return Ok(Table::too_large(TITLE, limit));
    };
    let mut table = Table::new(TITLE, NOTE, ["Contour", "Exposed", "Pieces left", "Value"]);
    let left = |state: &State| problem.pieces_left(state).count();
    let states = states.iter().sorted_by_key(|state| std::cmp::Reverse(left(state))).collect_vec();
    let place = |next: &State| Some([states.iter().position(|&state| state == next)?, 3]);
    for (line, &state) in states.iter().enumerate() {
        let moves = problem.rules().candidates(state);
        table
            .sources
            .insert([line, 3], moves.iter().filter_map(|step| place(&step.next)).collect());
        let exposed = problem.exposed(state).map(|piece| piece.cell).collect_vec();
        let cleared = |row| {
            let ahead = exposed.iter().filter(|cell| cell.row >= row);
            ahead.map(|cell| cell.column - 1).min().unwrap_or(problem.size() as u32)
        };
        table.rows.push(vec![
            (1..=problem.size() as u32).map(cleared).join(" "),
            exposed.iter().join(" "),
            left(state).to_string(),
            value(state)?.to_string(),
        ]);
    }
    Ok(table)
}
