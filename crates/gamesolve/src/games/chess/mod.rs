//! chessboard-game as a contest problem: its signature, its moves in words, and its smaller cases.

mod cases;
mod picture;

use chessboard_game::{Cell, Colour, Piece, Problem, Removal, State};
use contestkit::contest::{
    About, Argument, Caption, Contest, Detail, Format, Invalid, Options, Parameter, Signature,
    StepOf, Table, TurnOf, fewer, lower,
};
use contestkit::picture::Picture;
use gamecore::text::{Cases, ReadError};
use gamecore::{Oracle, Puzzle, Stopped};
use itertools::{Itertools, chain, iproduct};

use super::tuned::{Tuned, puzzle_methods};

const HEAVIEST: i64 = Problem::MAX_WEIGHT as i64;

/// In the argument `colours`, a cell is the index of its letter here.
const LETTERS: [char; 3] = ['.', 'W', 'B'];

/// A list of pieces in a sentence is cut after this many.
const LISTED: usize = 12;

pub(super) type ChessboardGame = Tuned<Problem>;

impl Contest for ChessboardGame {
    const ABOUT: About =
        About::new("chessboard-game", "Codeforces Gym 102361 G or HDU 6737, Game on Chessboard")
            .set_by("Codeforces", "102361G").with_aliases(&["102361", "102361G", "6737"]).with_topic("contour DP")
            .with_link("https://codeforces.com/gym/102361/problem/G")
            .with_examples(&["4\nWBB.\nBWBW\nWBWW\nBBBW\n1 1 1 0\n1 1 1 1\n1 1 1 1\n1 1 1 1"])
            .with_rules(
                "White and black pieces with weights stand on a board, and one player clears it \
                 at the least cost. A cell is written (row,column), counted from 1 at the top left.\n\
                 A piece is exposed when no other piece stands below it, to its left, or both. A \
                 move removes any one piece at the price of its weight, or an exposed white piece \
                 together with an exposed black one at the difference of their weights.",
            )
            .with_meaning("the least that the one player pays to clear the board")
            .with_why_unlisted(
                "They remove a covered piece alone, and are not listed, because that can wait until \
                 the piece is exposed, at the same price.").with_headings("Price", "Total")
            .with_moves("[[[2,1]],[[1,1],[2,2]]] of one or two [row,column] each")
            .for_one_player();

    const SIGNATURE: Signature = Signature::program(&[
        Parameter::rows("colours", 1..=Problem::JUDGE_SIZE, 1..=Problem::JUDGE_SIZE, 0..=2),
        Parameter::rows("weights", 1..=Problem::JUDGE_SIZE, 1..=Problem::JUDGE_SIZE, 0..=HEAVIEST),
    ]);
    const MAX_SIZE: Option<usize> = Some(Problem::MAX_LINES / 2);
    const PERCENT_AT_LIMIT: u8 = 8;

    puzzle_methods!(chessboard_game::Solver, cases::families);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let letter = |&code: &i64| LETTERS.get(code as usize).unwrap_or(&'?');
        let colours = arguments[0].rows().iter().map(|row| row.iter().map(letter).join(""));
        let weights = arguments[1].rows().iter();
        let weights = weights.map(|row| row.iter().map(|&it| it.try_into()).try_collect());
        let weights: Vec<Vec<u32>> = weights.try_collect()?;
        Ok(Problem::from_rows(&colours.collect_vec(), &weights)?.into())
    }

    fn edge_cases(_: &Options) -> Vec<Self> {
        cases::edge_cases().into_iter().map_into().collect()
    }

    fn arguments(&self) -> Vec<Argument> {
        let lines = 1..=self.problem.size() as u32;
        let grid = |number: fn(Piece) -> u32| {
            let cell = |row, column| self.problem.piece((row, column).into()).map_or(0, number);
            let row = |row| lines.clone().map(move |column| cell(row, column));
            Argument::rows_of(lines.clone().map(row))
        };
        vec![grid(|it| if it.colour == Colour::White { 1 } else { 2 }), grid(|it| it.weight)]
    }

    fn read_all(
        text: &str,
        _: &Options,
    ) -> Result<Cases<impl Into<Self>>, ReadError<impl Into<Invalid>>> {
        Problem::read_all(text)
    }

    /// The judge has only one form.
    fn write(&self, _: Format) -> String {
        self.problem.to_string()
    }

    fn smaller(&self, _: &Options) -> Vec<Self> {
        smaller(&self.problem).into_iter().map(Self::from).collect()
    }

    fn notation(removal: &Removal) -> Option<Argument> {
        Some(Argument::rows_of(removal.cells().map(|cell| [cell.row, cell.column])))
    }

    fn parse_move(&self, text: &str) -> Option<Removal> {
        match serde_json::from_str::<Vec<[u32; 2]>>(text).as_deref() {
            Ok(&[cell]) => Some(Removal::single(cell)),
            Ok(&[one, other]) => Some(Removal::pair(one, other)),
            Ok(_) => None,
            Err(_) => text.replace("with", "+").parse().ok(),
        }
    }

    fn details(&self, _: &State, step: &StepOf<Self>) -> Vec<Detail> {
        vec![Detail::new("Pieces", self.removed(step.play).map(in_words).join(", "))]
    }

    fn caption(&self, _: &State, step: &StepOf<Self>) -> Caption {
        let heavier_first = self.removed(step.play).sorted_by_key(|piece| piece.weight).rev();
        let index = |piece: Piece| self.problem.pieces().partition_point(|other| *other < piece);
        let caption = Caption::new(step.play.cells().join(" with "))
            .with_remark(heavier_first.map(in_words).join(" − "))
            .with_spots(self.removed(step.play).map(index));
        if step.play.cells().count() == 1 { caption.with_confirmation() } else { caption }
    }

    fn why_not(&self, state: &State, spots: &[usize]) -> Option<String> {
        let cell = |&index: &usize| Some(self.problem.pieces().get(index)?.cell);
        let (one, other) = spots.iter().filter_map(cell).collect_tuple()?;
        let foul = self.problem.play(state, Removal::pair(one, other)).err()?;
        Some(format!("{one} and {other} cannot pair: {foul}."))
    }

    fn position(&self, state: &State) -> Option<String> {
        let exposed = self.problem.exposed(state).collect_vec();
        let placed = |&piece: &Piece| format!("{} on {}", in_words(piece), piece.cell);
        let listed = exposed.iter().take(LISTED).map(placed).join(", ");
        let more = if exposed.len() > LISTED { " and more" } else { "" };
        Some(match self.problem.pieces_left(state).count() {
            0 => "The board is clear.".to_owned(),
            left => format!("Pieces left: {left}. Exposed: {listed}{more}."),
        })
    }

    fn picture(&self, line: &[TurnOf<Self>]) -> Option<Picture> {
        Some(picture::draw(&self.problem, line))
    }

    fn tables(&self, oracle: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(vec![picture::values(&self.problem, |state| oracle.value(state))?])
    }
}

impl ChessboardGame {
    fn removed(&self, removal: Removal) -> impl Iterator<Item = Piece> {
        removal.cells().filter_map(|cell| self.problem.piece(cell))
    }
}

fn in_words(piece: Piece) -> String {
    format!("{} {}", piece.colour, piece.weight)
}

/// The cases that are one step simpler than `problem`.
fn smaller(problem: &Problem) -> Vec<Problem> {
    let (size, pieces) = (problem.size(), problem.pieces());
    // A board past the judge's size has too many pairs of a row and a column to try them all.
    let is_tried = |&(row, column): &(u32, u32)| size <= Problem::JUDGE_SIZE || row == column;
    let lines = 1..=if size > 1 { size as u32 } else { 0 };
    let shrunk = iproduct!(lines.clone(), lines).filter(is_tried).map(|(row, column)| {
        let kept = pieces.iter().filter(|it| it.cell.row != row && it.cell.column != column);
        let close_up = |line: u32, gone| line - u32::from(line > gone);
        let moved = |cell: Cell| Cell::new(close_up(cell.row, row), close_up(cell.column, column));
        Problem::new(size - 1, kept.map(|&piece| Piece { cell: moved(piece.cell), ..piece }))
    });
    let weights = pieces.iter().map(|piece| piece.weight.into()).collect_vec();
    let reweighed = |(&piece, weight): (&Piece, i64)| Piece { weight: weight as u32, ..piece };
    let lighter = lower(&weights, 1)
        .map(|weights| Problem::new(size, pieces.iter().zip(weights).map(reweighed)));
    let emptier = fewer(pieces).map(|pieces| Problem::new(size, pieces));
    chain!(shrunk, emptier, lighter).flatten().collect()
}
