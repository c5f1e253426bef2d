//! Connect Four: the rules, and how the game is shown. The fast method is in `search.rs`.
//!
//! The board is kept as bits. Each column has a bit for each row, from the bottom, and then a spare
//! one, which keeps a line from running on into the next column:
//!
//! ```text
//!   .  .  .  .      ← spare       A shift by 1 moves every disc up. A shift by the height of a
//!   2  6 10 14                    column, here 4, moves it to the right, and by 3 or 5 diagonally.
//!   1  5  9 13                    So a few shifts find all lines of four at once.
//!   0  4  8 12
//! ```

mod search;

use contestkit::contest::{GameOption, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{Control, Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Figure, Look, Picture, Rectangle, Squares};
use contestkit::{About, Argument, Contest, Invalid, Options};
use itertools::{Itertools, chain};

use super::{Pieces, Size, TOPIC};
use search::{Scored, ScoredOracle};

const METHOD: Method = Method {
    hint: "Avoid dropping a disc right under a cell that would complete your opponent's line.",
    insight: "Search the moves by alpha-beta, with a table of the positions seen. Threats cut the \
              search down: a cell that wins for the opponent must be blocked, and the cell under \
              one must be avoided.",
    formula: "value(position) = the best of −value(next) over its moves\n\
              stop trying moves once one is too good for the opponent to allow",
    why: "After your move the opponent is the mover, and what is good for one is as bad for the \
          other. A player never enters a position that is worse than one already found, so its \
          exact value is not needed. Unless it wins at once, a move that ignores a threat loses at \
          once, so leaving it out changes nothing.",
    cost: "Exponential in the number of empty cells. Small boards take a moment, and the start of \
           the usual board takes minutes.",
};

/// With more empty cells than the standard board has, a solve can take hours or days.
const MOST_EMPTY_CELLS: usize = 42;

/// A board's shape, as masks of bits.
#[derive(Clone, Copy)]
struct Board {
    size: Size,
    /// The lowest cell of each column.
    floor: u64,
    cells: u64,
}

impl Board {
    fn new(size: Size) -> Result<Self, Invalid> {
        if size.columns * (size.rows + 1) > 64 {
            return Err("the board is too large: the largest are 7x8, 8x7, 9x6 and 10x5".into());
        }
        let floor = (0..size.columns).map(|column| 1 << (column * (size.rows + 1))).sum();
        Ok(Self { size, floor, cells: floor * ((1 << size.rows) - 1) })
    }

    /// The shift from one column to the next.
    fn stride(&self) -> usize {
        self.size.rows + 1
    }

    fn cell(&self, column: usize, row: usize) -> u64 {
        1 << (column * self.stride() + row)
    }

    fn column(&self, column: usize) -> u64 {
        ((1 << self.size.rows) - 1) << (column * self.stride())
    }

    fn empty_cells(&self, discs: Pieces) -> usize {
        self.size.columns * self.size.rows - discs.count()
    }

    /// The cells on which a disc can land. Adding the floor carries up to each first empty cell.
    fn playable(&self, discs: Pieces) -> u64 {
        (discs.all + self.floor) & self.cells
    }

    /// The shifts that move a disc sideways: down to the right, right, and up to the right.
    fn sideways(&self) -> [usize; 3] {
        [self.stride() - 1, self.stride(), self.stride() + 1]
    }

    fn has_four(&self, discs: u64) -> bool {
        chain!([1], self.sideways()).any(|shift| starts_of_fours(discs, shift) != 0)
    }

    /// The cells of one line of four `discs`, if there is one.
    fn four(&self, discs: u64) -> Option<u64> {
        chain!([1], self.sideways()).find_map(|shift| {
            let start =
                Some(starts_of_fours(discs, shift)).filter(|&starts| starts != 0)?.trailing_zeros();
            Some((0..4).map(|step| 1_u64 << start << (step * shift)).sum())
        })
    }
}

/// The first cell of each line of four `discs` in the direction of `shift`.
fn starts_of_fours(discs: u64, shift: usize) -> u64 {
    let pairs = discs & (discs >> shift);
    pairs & (pairs >> (2 * shift))
}

#[derive(Clone)]
pub(crate) struct ConnectFour {
    board: Board,
    scored: Scored,
}

impl Game for ConnectFour {
    type State = Pieces;
    /// The column, counted from 1.
    type Move = usize;

    fn start(&self) -> Pieces {
        Pieces::default()
    }

    fn goal(&self, discs: &Pieces) -> Goal {
        discs.mover().goal()
    }

    fn steps(&self, &discs: &Pieces) -> Vec<StepOf<Self>> {
        if self.board.has_four(discs.opponents()) {
            return Vec::new();
        }
        let drop_into = |column| {
            let cell = self.board.playable(discs) & self.board.column(column);
            (cell != 0).then(|| Step { play: column + 1, points: 0, next: discs.with(cell) })
        };
        (0..self.board.size.columns).filter_map(drop_into).collect()
    }

    fn end_value(&self, discs: &Pieces) -> Value {
        Value::from(self.board.has_four(discs.opponents())) * discs.mover().opponent().sign()
    }
}

impl Contest for ConnectFour {
    const ABOUT: About = About::new("connect-four", "Connect Four")
        .with_aliases(&["connect4", "connect-4"])
        .with_topic(TOPIC)
        .with_method(&METHOD)
        .with_rules(
            "Alice (X, blue) and Bob (O, orange) \
             take turns to drop a disc into a column, where it falls to the \
             lowest empty cell. Four discs of one player in a line win: across, upwards or \
             diagonally. A full board is a draw.",
        )
        .with_moves("4, 4, 5: the columns, counted from 1")
        .with_quick_options(&[("board", "5x4")])
        .won_at_end();

    const OPTIONS: &[GameOption] =
        &[GameOption::new::<Size>("board", "WxH", "The columns and rows [default: 7x6]")];

    /// This checks the fast method on small boards.
    const SOLVER: Solver = Solver::Retrograde;

    fn new(_: &[Argument], options: &Options) -> Result<Self, Invalid> {
        let board = Board::new(options.get("board").unwrap_or(Size { columns: 7, rows: 6 }))?;
        Ok(Self { board, scored: Scored::new(board) })
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(Box::new(ScoredOracle::new(&self.scored, control)))
    }

    fn too_large(&self, &discs: &Pieces) -> Option<&'static str> {
        let advice = "a position with at most 42 empty cells, or a smaller board such as 7x6";
        (self.board.empty_cells(discs) > MOST_EMPTY_CELLS).then_some(advice)
    }

    fn parse_move(&self, discs: &Pieces, text: &str) -> Option<Result<usize, Invalid>> {
        let (column, steps) = (text.parse().ok()?, self.steps(discs));
        let Size { columns, rows } = self.board.size;
        let cause = match column > columns {
            true => format!("column {column} needs a larger board than {columns}x{rows}"),
            false => format!("column {column} is full on a board of {columns}x{rows}"),
        };
        let is_blocked =
            column > 0 && !steps.is_empty() && steps.iter().all(|it| it.play != column);
        Some(if is_blocked { Err(cause.into()) } else { Ok(column) })
    }

    fn position(&self, discs: &Pieces) -> Option<String> {
        let Size { columns, rows } = self.board.size;
        let line =
            |row| (0..columns).map(|column| discs.letter(self.board.cell(column, row))).join(" ");
        let numbers = (1..=columns).map(|column| column % 10).join(" ");
        Some(chain!((0..rows).rev().map(line), [numbers]).join("\n"))
    }

    fn board(&self, discs: &Pieces, line: &[TurnOf<Self>]) -> Option<Picture> {
        let Size { columns, rows } = self.board.size;
        let (cells, footer) = (Squares::new(columns, rows, 64.0), 18.0 + Picture::BADGE);
        let mut picture = cells.board(Look::FRAME, footer, "Pick a column to drop a disc into it.");
        let (radius, height) = (0.41 * cells.side, rows as f32 * cells.side);
        for (_, _, centre) in cells.all() {
            picture.draw(Figure::Disc(centre, radius), Look::HOLE);
        }
        for column in 0..columns {
            let middle = cells.centre(0, column).moved(0.0, (height - cells.side) / 2.0);
            let under = middle.moved(0.0, height / 2.0 + 13.0);
            picture.draw(Figure::text(under, column + 1), Look::FAINT_TEXT);
            let area = Rectangle::around(middle, cells.side, height);
            picture.add_spot(column, area, under.moved(0.0, Picture::BADGE + 1.0));
        }
        for (row, column, centre) in cells.all() {
            let Some(player) = discs.owner(self.board.cell(column, rows - 1 - row)) else {
                continue;
            };
            picture.draw(Figure::Disc(centre, radius), Look::dropped_by(player));
            if player == Player::Bob {
                picture.draw(Figure::Disc(centre, 0.55 * radius), Look::DROPPED_RING);
            }
        }
        let centres = |mask: u64| {
            let is_in = move |row, column| mask & self.board.cell(column, rows - 1 - row) != 0;
            cells
                .all()
                .filter(move |&(row, column, _)| is_in(row, column))
                .map(|(_, _, centre)| centre)
        };
        for centre in centres(line.last().map_or(0, |turn| discs.all ^ turn.state.all)) {
            picture.draw(Figure::Disc(centre, radius + 1.5), Look::LAST_MOVE);
        }
        if let Some(four) = self.board.four(discs.opponents()) {
            picture.draw(Figure::Line(centres(four).collect()), Look::WINNING_LINE);
        }
        Some(picture)
    }

    fn caption(&self, _: &Pieces, step: &StepOf<Self>) -> Caption {
        Caption::new(format!("column {}", step.play)).with_spots([step.play - 1])
    }
}
