//! chessboard-game as a contest problem: its moves in words, and its smaller cases.

mod cases;
mod picture;

use chessboard_game::{Cell, Piece, Problem, Removal, State};
use contestkit::contest::{Detail, Method, StepOf, Table, TurnOf, fewer, lower};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Signature};
use gamecore::{Oracle, Stopped, Value};
use itertools::{Itertools, chain, iproduct};

use super::tuned::{Tuned, puzzle_methods};

const METHOD: Method = Method {
    hint: "A covered piece costs the same whenever it goes alone, so ask what shape the cleared \
           cells can have.",
    insight: "It never helps to remove a piece before it is exposed. The cleared cells then form a \
              staircase in the bottom left corner. Its edge is called the contour: a path of n \
              steps down and n steps right, which fits in 2n bits. Keep value[contour], the least \
              cost of clearing the rest.",
    formula: "value[all clear] = 0\n\
              value[contour] = min of price + value[next contour]\n\
              over each exposed piece, and each exposed pair of white and black",
    why: "A covered piece can only go alone, and it may as well wait until it is exposed. A cell \
          is exposed where the path goes down and then right, and clearing it swaps those two \
          steps. An empty cell is cleared for nothing.",
    cost: "There are C(2n, n) contours, or 2.7 million for n = 12, with O(n²) moves each.",
};

/// A list of pieces in a sentence is cut after this many.
const LISTED: usize = 12;

pub(super) type ChessboardGame = Tuned<Problem>;

impl Contest for ChessboardGame {
    const ABOUT: About =
                About::new("chessboard-game", "Game on Chessboard")
            .set_by("Codeforces", "102361G")
            .with_aliases(&["102361", "6737"])
            .with_topic("contour DP")
.with_link("https://codeforces.com/gym/102361/problem/G")
            .with_examples(&["4\nWBB.\nBWBW\nWBWW\nBBBW\n1 1 1 0\n1 1 1 1\n1 1 1 1\n1 1 1 1"])
            .with_method(&METHOD)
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
                 the piece is exposed, at the same price.")
            .with_headings("Price", "Total")
            .with_moves("[[[2,1]],[[1,1],[2,2]]] of one or two [row,column] each")
            .with_largest_size(Problem::MAX_LINES / 2)
            .with_percent_at_limit(8)
            .for_one_player();

    const SIGNATURE: Signature = Problem::SIGNATURE;

    puzzle_methods!(chessboard_game::Solver, cases::families);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Problem::from_arguments(arguments)?.into())
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        let weightless = self.problem.pieces().iter().find(|piece| piece.weight == 0);
        let refuse =
            |cell| format!("the piece at {cell} weighs 0, and the judge's weigh at least 1");
        weightless.map_or(Ok(()), |piece| Err(refuse(piece.cell).into()))
    }

    fn edge_cases(_: &Options) -> Vec<Self> {
        cases::edge_cases().into_iter().map_into().collect()
    }

    fn smaller(&self, _: &Options) -> Vec<Self> {
        smaller(&self.problem).into_iter().map(Self::from).collect()
    }

    fn parse_move(&self, state: &State, text: &str) -> Option<Result<Removal, Invalid>> {
        let removal = match serde_json::from_str::<Vec<[u32; 2]>>(text).as_deref() {
            Ok(&[cell]) => Removal::single(cell),
            Ok(&[one, other]) => Removal::pair(one, other),
            Ok(_) => return None,
            Err(_) => text.replace("with", "+").parse().ok()?,
        };
        Some(self.problem.play(state, removal).map(|_| removal).map_err(Into::into))
    }

    fn reason(&self, _: &State, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let (price, all) = (step.points, step.points + rest);
        Some(format!(
            "The cost from here is {price} + the value of what is left = {price} + {rest} = {all}."
        ))
    }

    fn details(&self, _: &State, step: &StepOf<Self>) -> Vec<Detail> {
        vec![Detail::new("Pieces", self.removed(step.play).map(in_words).join(", "))]
    }

    fn caption(&self, _: &State, step: &StepOf<Self>) -> Caption {
        let heavier_first = self.removed(step.play).sorted_by_key(|piece| piece.weight).rev();
        let index = |piece: Piece| self.problem.pieces().partition_point(|other| *other < piece);
        let caption = Caption::new(step.play.cells().join(" with "))
            .with_notation(step.play.cells().map(|it| vec![it.row, it.column]).collect_vec())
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

    fn board(&self, _: &State, line: &[TurnOf<Self>]) -> Option<Picture> {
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
