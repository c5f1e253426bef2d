use std::ops::RangeInclusive;

use itertools::Itertools;
use knight_pawns::{Board, Problem};
use proptest::prelude::*;

use crate::laws::*;

/// Small boards give many ties and narrow ones long ways round; wide ones take several words a row.
fn boards() -> impl Strategy<Value = Board> {
    let sides = prop_oneof![Just((50, 50)), (3..9_u32, 4..9_u32), (60..140_u32, 3..7_u32)];
    sides.prop_map(|(width, height)| Board::new(width, height).unwrap())
}

pub(crate) fn problems(
    boards: impl Strategy<Value = Board>,
    pawns: RangeInclusive<usize>,
) -> impl Strategy<Value = Problem> {
    let squares = prop::collection::vec(any::<(u32, u32)>(), pawns.start() + 1..=pawns.end() + 1);
    (boards, squares).prop_map(|(board, squares)| {
        let on_board = |(x, y)| (x % board.width(), y % board.height());
        let squares = squares.into_iter().map(on_board).unique().collect_vec();
        Problem::on_board(board, squares[0], squares[1..].to_vec()).unwrap()
    })
}

#[test]
fn solver_equals_minimax() {
    for_all(150, problems(boards(), 0..=10), equals_minimax);
}

#[test]
fn solver_equals_textbook() {
    for_all(20, problems(boards(), 11..=18), equals_textbook);
    equals_textbook(sample::<Problem>(20));
}

#[test]
fn reviews_are_exact() {
    for_all(100, (problems(boards(), 0..=9), openings(4)), review_is_exact);
    best_line_reaches_textbook(sample::<Problem>(17));
}

#[test]
fn longest_routes_fit_their_lanes() {
    // The two ends of the longest diagonal, so that Alice crosses the board on every turn.
    let board = Board::new(Board::MAX_SIDE, Board::MAX_SIDE).unwrap();
    let end = |at: u32| if at.is_multiple_of(2) { (at / 2, 0) } else { (1023 - at / 2, 1023) };
    equals_textbook(Problem::on_board(board, end(0), (1..8).map(end)).unwrap());
}
