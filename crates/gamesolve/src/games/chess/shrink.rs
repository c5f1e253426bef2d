//! The steps that make a chessboard simpler.

use chessboard_game::{Cell, Piece, Problem};
use itertools::{Itertools, chain, iproduct};

use contestkit::contest::{fewer, lower};

pub(super) fn smaller(problem: &Problem) -> Vec<Problem> {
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
