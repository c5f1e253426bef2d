//! The staircase on its way across the board.

use chessboard_game::{Cell, Colour, Piece, Problem};
use itertools::Itertools;

use crate::explain::TurnOf;
use crate::explain::picture::{ALWAYS, Figure, Picture, Point, WIDTH, from_step, short};

const LEGENDS: [&str; 2] = [
    "Pieces show their weights. The line is the staircase: dashed frames mark the exposed pieces \
     along it, and a heavy frame the ones being removed.",
    "#3 is a piece that turn 3 removes, with its weight below. Two with the same turn are a pair.",
];

const MARGIN: f32 = 24.0;
const SMALLEST_CELL: f32 = 37.5;
const LARGEST_CELL: f32 = 90.0;

/// The rows and columns that are drawn: past the judge's size, only those with pieces.
struct Lines {
    rows: Vec<u32>,
    columns: Vec<u32>,
    cell: f32,
}

pub(super) fn draw(problem: &Problem, line: &[TurnOf<Problem>]) -> Picture {
    let lines = Lines::of(problem);
    let far = lines.corner(lines.rows.len(), lines.columns.len());
    let mut picture = Picture::new(WIDTH.max(far.x + 6.0), far.y + 6.0, LEGENDS);
    lines.draw_board(&mut picture);
    for (step, turn) in line.iter().enumerate() {
        for piece in turn.played.play.cells().filter_map(|cell| problem.piece(cell)) {
            lines.draw_piece(&mut picture, piece, step, line.len());
        }
    }
    for (step, turn) in line.iter().enumerate() {
        let exposed = turn.options.iter().flat_map(|option| option.play.cells()).unique();
        let exposed = exposed.collect_vec();
        picture.add(Figure::Line(lines.staircase(&exposed)), "staircase", step..step + 1);
        let removed = turn.played.play.cells().collect_vec();
        for cell in exposed.iter().chain(&removed).unique() {
            let class = if removed.contains(cell) { "removing" } else { "exposed" };
            picture.add(
                Figure::square(lines.centre(*cell), lines.cell - 5.0),
                class,
                step..step + 1,
            );
        }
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
        Self {
            rows,
            columns,
            cell: ((WIDTH - MARGIN - 6.0) / longest).clamp(SMALLEST_CELL, LARGEST_CELL),
        }
    }

    fn corner(&self, row: usize, column: usize) -> Point {
        Point::new(MARGIN + column as f32 * self.cell, MARGIN + row as f32 * self.cell)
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
        let (height, width) = (self.rows.len() as f32, self.columns.len() as f32);
        let (width, height) = (width * self.cell, height * self.cell);
        picture.add(Figure::Box { corner: self.corner(0, 0), width, height }, "cleared", ALWAYS);
        for (index, row) in self.rows.iter().enumerate() {
            let left = self.corner(index, 0);
            picture.add(Figure::Line(vec![left, left.moved(width, 0.0)]), "grid", ALWAYS);
            picture.add(
                Figure::text(left.moved(-MARGIN / 2.0, self.cell / 2.0), row),
                "axis",
                ALWAYS,
            );
        }
        for (index, column) in self.columns.iter().enumerate() {
            let top = self.corner(0, index);
            picture.add(Figure::Line(vec![top, top.moved(0.0, height)]), "grid", ALWAYS);
            picture.add(
                Figure::text(top.moved(self.cell / 2.0, -MARGIN / 2.0), column),
                "axis",
                ALWAYS,
            );
        }
    }

    /// A piece is there until the `step` that removes it, and again at the `end`, with its turn.
    fn draw_piece(&self, picture: &mut Picture, piece: Piece, step: usize, end: usize) {
        let centre = self.centre(piece.cell);
        let ink = if piece.colour == Colour::Black { "inverse" } else { "" };
        let (weight, size) = match piece.weight {
            weight if self.cell > 70.0 => (weight.to_string(), ""),
            weight @ 10_000..100_000 => (format!("{}k", weight / 1000), "small"),
            weight => (short(weight), "small"),
        };
        for steps in [0..step + 1, from_step(end)] {
            picture.add(Figure::square(centre, self.cell - 5.0), piece.colour.to_string(), steps);
        }
        let class = format!("{size} {ink}");
        picture.add(Figure::text(centre, &weight), &class, 0..step + 1);
        picture.add(Figure::text(centre.moved(0.0, 8.0), &weight), &class, from_step(end));
        let turn = Figure::text(centre.moved(0.0, -7.0), format!("#{}", step + 1));
        picture.add(turn, format!("strong {ink}"), from_step(end));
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
