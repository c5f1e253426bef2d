use std::ops::RangeInclusive;

use chessboard_game::{Cell, Colour, Piece, Problem};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::laws::*;

/// Up to so many pieces, within any rectangle of a board, with many ties or with none.
pub(crate) fn problems(
    sizes: RangeInclusive<u32>,
    pieces: RangeInclusive<usize>,
) -> impl Strategy<Value = Problem> {
    let heaviest = prop_oneof![Just(3), Just(Problem::MAX_WEIGHT)];
    (sizes, heaviest, 0..3_u32, 0..3_u32).prop_flat_map(
        move |(size, heaviest, shorter, narrower)| {
            let line = |less: u32| 1..=size.saturating_sub(less * less).max(1);
            let colour = prop_oneof![Just(Colour::White), Just(Colour::Black)];
            let piece = ((line(shorter), line(narrower)), colour, 0..=heaviest)
                .prop_map(|(cell, colour, weight)| Piece::new(cell, colour, weight));
            prop::collection::vec(piece, pieces.clone()).prop_map(move |pieces| {
                Problem::new(size as usize, pieces.into_iter().unique_by(|piece| piece.cell))
                    .unwrap()
            })
        },
    )
}

#[test]
fn solver_equals_minimax() {
    for_all(200, problems(1..=7, 0..=11), equals_minimax);
}

#[test]
fn solver_equals_textbook() {
    for_all(100, problems(4..=9, 20..=150), equals_textbook);
    (0..=11).map(sample::<Problem>).for_each(equals_textbook);
}

/// Openings remove covered pieces too.
#[test]
fn reviews_are_exact() {
    for_all(200, (problems(1..=7, 0..=10), openings(5)), review_is_exact);
    best_line_reaches_textbook(sample::<Problem>(10));
}

#[test]
fn empty_lines_change_nothing() {
    for_all(20, problems(3..=8, 0..=30), |problem| {
        let apart = |cell: Cell| Cell::new(cell.row * 100, cell.column * 128);
        let pieces = problem.pieces().iter().map(|&it| Piece { cell: apart(it.cell), ..it });
        let expected = xtask::games::Tested::textbook(&problem);
        solves_to(&Problem::new(Problem::MAX_SIZE, pieces).unwrap(), expected);
    });
}

/// With a white row under a black one, white c + 1 pairs with black c. That leaves the first white
/// and the last black, which no other piece is ever exposed with.
#[test]
fn longest_contours_and_heaviest_pieces_are_exact() {
    let (long, heaviest) = (Problem::MAX_LINES as u32 - 2, Problem::MAX_WEIGHT);
    let colour = |line| if line == 1 { Colour::Black } else { Colour::White };
    let wide = iproduct!(1..=2, 1..=long).map(|(r, c)| Piece::new((r, c), colour(r), heaviest));
    let tall = iproduct!(1..=long, 1..=2).map(|(r, c)| Piece::new((r, c), colour(c), heaviest));
    for pieces in [wide.collect_vec(), tall.collect_vec()] {
        solves_to(&Problem::new(long as usize, pieces).unwrap(), 2 * i64::from(heaviest));
    }
}
