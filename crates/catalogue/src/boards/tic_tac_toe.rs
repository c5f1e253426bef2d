//! Tic-tac-toe on any small board, with a line of any length.

use std::fmt;
use std::ops::RangeInclusive;

use contestkit::contest::{GameOption, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{
    AlphaBeta, Control, Game, Goal, Oracle, Player, Quickest, Step, Stopped, Value,
};
use contestkit::picture::{Caption, Figure, Look, Picture, Rectangle, Squares};
use contestkit::{About, Argument, Contest, Invalid, Options};
use itertools::{Itertools, chain, iproduct};

use super::{Pieces, Size, TOPIC};

const METHOD: Method = Method {
    hint: "Look for a move that makes two threats at once.",
    insight: "Search the moves by alpha-beta. Each possible line is a mask of bits, so one pass \
              over them tells who has won, and who still can.",
    formula: "value(position) = the best of −value(next) over its moves\n\
              stop trying moves once one is too good for the opponent to allow",
    why: "After your move the opponent is the mover, and what is good for one is as bad for the \
          other. A player never enters a position that is worse than one already found, so its \
          exact value is not needed. A player with no open line left cannot win, which ends most \
          searches long before the board is full.",
    cost: "At most 3ⁿ positions for n cells. Turned and mirrored boards share one entry of the \
           table.",
};

/// Both players' marks fit into one key.
const MOST_CELLS: usize = 32;

/// With more empty cells than a board of 5 by 5 has, a solve can take hours.
const MOST_EMPTY_CELLS: usize = 25;

/// A cell, written with a letter for its column and a number for its row. `a1` is the top left.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cell {
    column: usize,
    row: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column), self.row + 1)
    }
}

fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl Size {
    fn index(self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    fn bit(self, cell: Cell) -> u64 {
        1 << self.index(cell)
    }

    /// Row by row, which is the order of their indices.
    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        iproduct!(0..self.rows, 0..self.columns).map(|(row, column)| Cell { column, row })
    }

    /// The bits of `length` cells in a line from `start`, if they are all on the board.
    fn line(self, start: Cell, (across, down): (isize, usize), length: usize) -> Option<u64> {
        let bit = |step: usize| {
            let column = start.column.checked_add_signed(across * step.cast_signed())?;
            let cell = Cell { column, row: start.row + down * step };
            (cell.column < self.columns && cell.row < self.rows).then(|| self.bit(cell))
        };
        (0..length).map(bit).sum()
    }

    /// For each way to turn or mirror the board, the bit to which each cell goes.
    fn symmetries(self) -> Vec<Vec<u64>> {
        let ways = iproduct!([false, true], [false, true], [false, self.columns == self.rows]);
        let images = |(mirrors, flips, transposes)| {
            let image = |Cell { column, row }| {
                let column = if mirrors { self.columns - 1 - column } else { column };
                let row = if flips { self.rows - 1 - row } else { row };
                self.bit(if transposes {
                    Cell { column: row, row: column }
                } else {
                    Cell { column, row }
                })
            };
            self.cells().map(image).collect()
        };
        ways.unique().skip(1).map(images).collect()
    }
}

#[derive(Clone)]
pub(crate) struct TicTacToe {
    size: Size,
    lines: Vec<u64>,
    /// Those that lie on the most lines come first.
    cells: Vec<Cell>,
    symmetries: Vec<Vec<u64>>,
}

impl TicTacToe {
    fn with_lines_of(length: usize, size: Size) -> Self {
        let starts = iproduct!(size.cells(), [(1, 0), (0, 1), (1, 1), (-1, 1)]);
        let lines = starts.filter_map(|(start, way)| size.line(start, way, length)).collect_vec();
        let lines_missed =
            |&cell: &Cell| lines.iter().filter(|&line| line & size.bit(cell) == 0).count();
        let cells = size.cells().sorted_by_key(lines_missed).collect();
        Self { size, lines, cells, symmetries: size.symmetries() }
    }

    fn is_lost(&self, marks: Pieces) -> bool {
        self.lines.iter().any(|line| line & !marks.opponents() == 0)
    }

    /// The least and the most that the mover can get: 1 for a win and −1 for a loss.
    fn movers_bounds(&self, marks: Pieces) -> (Value, Value) {
        if self.is_lost(marks) {
            return (-1, -1);
        }
        let (mut low, mut high) = (0, 0);
        for line in &self.lines {
            if line & marks.opponents() == 0 {
                if (line & !marks.movers).is_power_of_two() {
                    return (1, 1);
                }
                high = 1;
            }
            if line & marks.movers == 0 {
                low = -1;
            }
        }
        (low, high)
    }
}

impl Game for TicTacToe {
    type State = Pieces;
    type Move = Cell;

    fn start(&self) -> Pieces {
        Pieces::default()
    }

    fn goal(&self, marks: &Pieces) -> Goal {
        marks.mover().goal()
    }

    fn steps(&self, &marks: &Pieces) -> Vec<StepOf<Self>> {
        if self.is_lost(marks) {
            return Vec::new();
        }
        let empty = self.cells.iter().filter(|&&cell| marks.all & self.size.bit(cell) == 0);
        empty.map(|&play| Step { play, points: 0, next: marks.with(self.size.bit(play)) }).collect()
    }

    fn end_value(&self, &marks: &Pieces) -> Value {
        Value::from(self.is_lost(marks)) * marks.mover().opponent().sign()
    }

    fn bounds(&self, &marks: &Pieces) -> RangeInclusive<Value> {
        let (low, high) = self.movers_bounds(marks);
        if self.goal(&marks) == Goal::Maximise { low..=high } else { -high..=-low }
    }

    fn canonical(&self, marks: Pieces) -> Pieces {
        let image = |bits: &Vec<u64>| {
            let moved = |mask: u64| (0..).zip(bits).map(|(at, bit)| (mask >> at & 1) * bit).sum();
            Pieces { all: moved(marks.all), movers: moved(marks.movers) }
        };
        self.symmetries.iter().map(image).fold(marks, Pieces::min)
    }

    fn key(&self, marks: &Pieces) -> Option<u64> {
        Some(marks.all << MOST_CELLS | marks.movers)
    }
}

impl Contest for TicTacToe {
    const ABOUT: About = About::new("tic-tac-toe", "Tic-tac-toe")
        .with_aliases(&["tictactoe", "noughts-and-crosses"])
        .with_topic(TOPIC)
        .with_method(&METHOD)
        .with_rules(
            "Alice (X) and Bob (O) take turns to mark an empty cell. The first to mark a whole line \
             wins: across, down or diagonally. A line is three cells unless set otherwise. A full board \
             is a draw.",
        )
        .with_moves("b2, a1: a letter for the column and a number for the row, from the top left")
        .won_at_end();

    const OPTIONS: &[GameOption] = &[
        GameOption::new::<Size>("board", "WxH", "The columns and rows [default: 3x3]"),
        GameOption::new::<usize>("line", "N", "The marks in a line that wins [default: 3]"),
    ];

    /// This checks the search on small boards.
    const SOLVER: Solver = Solver::Retrograde;

    fn new(_: &[Argument], options: &Options) -> Result<Self, Invalid> {
        let size = options.get("board").unwrap_or(Size { columns: 3, rows: 3 });
        let (length, longest) = (options.get("line").unwrap_or(3), size.columns.max(size.rows));
        if size.columns * size.rows > MOST_CELLS {
            return Err("the board is too large: it may have at most 32 cells".into());
        }
        if !(1..=longest).contains(&length) {
            return Err(format!("a line must have from 1 to {longest} cells on this board").into());
        }
        Ok(Self::with_lines_of(length, size))
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        let solver = Box::new(AlphaBeta::new(self).with_control(control).parallel());
        Ok(Box::new(Quickest::new(self, solver).with_control(control)))
    }

    fn too_large(&self, marks: &Pieces) -> Option<&'static str> {
        let advice = "a position with at most 25 empty cells, or a smaller board such as 4x4";
        (self.cells.len() - marks.count() > MOST_EMPTY_CELLS).then_some(advice)
    }

    fn parse_move(&self, _: &Pieces, text: &str) -> Option<Result<Cell, Invalid>> {
        let (letter, number) = text.split_at_checked(1)?;
        let column = ('a'..='z').position(|it| letter.eq_ignore_ascii_case(&it.to_string()))?;
        let (row, Size { columns, rows }) = (number.parse::<usize>().ok()?, self.size);
        let is_outside = column >= columns || row > rows;
        is_outside.then(|| Err(format!("{text} needs a larger board than {columns}x{rows}").into()))
    }

    fn position(&self, marks: &Pieces) -> Option<String> {
        let Size { columns, rows } = self.size;
        let line = |row| {
            let letters =
                (0..columns).map(|column| marks.letter(self.size.bit(Cell { column, row })));
            format!("{} {}", letters.format(" "), row + 1)
        };
        Some(chain!((0..rows).map(line), [(0..columns).map(column_letter).join(" ")]).join("\n"))
    }

    fn board(&self, marks: &Pieces, line: &[TurnOf<Self>]) -> Option<Picture> {
        let cells = Squares::new(self.size.columns, self.size.rows, 104.0);
        let mut picture = cells.board(Look::GROUND, 0.0, "Pick an empty square.");
        for (index, (row, column, centre)) in cells.all().enumerate() {
            picture.draw(Figure::square(centre, cells.side - 6.0), Look::CELL);
            let corner = centre.moved(-0.32 * cells.side, -0.34 * cells.side);
            let name = Figure::text_within(corner, Cell { column, row }, 0.26 * cells.side, 12.0);
            picture.draw(name, Look::FAINT_TEXT);
            picture.add_spot(index, Rectangle::square(centre, cells.side), centre);
        }
        let (reach, cross) = (0.24 * cells.side, [(-1, -1), (1, 1), (0, 0), (1, -1), (-1, 1)]);
        for (row, column, centre) in cells.all() {
            let Some(player) = marks.owner(self.size.bit(Cell { column, row })) else { continue };
            let corner = |(x, y)| centre.moved(x as f32 * reach, y as f32 * reach);
            let mark = match player {
                Player::Alice => Figure::Line(cross.map(corner).into()),
                Player::Bob => Figure::Disc(centre, 1.1 * reach),
            };
            picture.draw(mark, Look::mark_of(player));
        }
        if let Some(Cell { column, row }) = line.last().map(|turn| turn.played.play) {
            picture
                .draw(Figure::square(cells.centre(row, column), cells.side - 6.0), Look::LAST_MOVE);
        }
        for won in self.lines.iter().filter(|&line| line & !marks.opponents() == 0) {
            let on_line = self.size.cells().filter(|&cell| won & self.size.bit(cell) != 0);
            let centres = on_line.map(|cell| cells.centre(cell.row, cell.column));
            picture.draw(Figure::Line(centres.collect()), Look::WINNING_LINE);
        }
        Some(picture)
    }

    fn caption(&self, _: &Pieces, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([self.size.index(step.play)])
    }
}

#[test]
fn the_hooks_are_right_on_small_boards() {
    for (size, length) in [("3x3", 3), ("4x2", 3), ("2x3", 2)] {
        let game = TicTacToe::with_lines_of(length, size.parse().unwrap());
        contestkit::gamecore::laws::hooks_are_right(&game);
    }
}
