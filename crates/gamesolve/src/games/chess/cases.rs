//! The chessboard's families of test cases, and the steps that shrink one.

use chessboard_game::{Cell, Colour, Piece, Problem};
use itertools::{Itertools, chain, iproduct};
use rand::RngExt;

use crate::generate::Generated;
use crate::generate::series::{Family, Random};
use crate::stress::Stressed;
use crate::stress::shrink::{fewer, lower};
use crate::stress::source::Calls;

const HEAVIEST: u32 = Problem::MAX_WEIGHT;

impl Generated for Problem {
    const JUDGE_SIZE: usize = Self::JUDGE_SIZE;
    const MAX_SIZE: usize = Self::MAX_LINES / 2;
    const FAMILIES: &'static [Family<Self>] = &[
        Family::new("random", any),
        Family::new("sparse", sparse),
        Family::new("one-colour", one_colour),
        Family::new("chequered", chequered),
        Family::new("equal", equal),
        Family::new("tempting", tempting),
        Family::new("largest", largest),
    ];

    fn plain(&self) -> String {
        self.to_string()
    }
}

impl Stressed for Problem {
    const CALLS: Option<Calls> = None;

    fn smaller(&self) -> Vec<Self> {
        let (size, pieces) = (self.size(), self.pieces());
        let lines = 1..=if size > 1 { size as u32 } else { 0 };
        let shrunk = iproduct!(lines.clone(), lines).map(|(row, column)| {
            let kept = pieces.iter().filter(|it| it.cell.row != row && it.cell.column != column);
            let close_up = |line: u32, gone| line - u32::from(line > gone);
            let moved =
                |cell: Cell| Cell::new(close_up(cell.row, row), close_up(cell.column, column));
            Self::new(size - 1, kept.map(|&piece| Piece { cell: moved(piece.cell), ..piece }))
        });
        let weights = pieces.iter().map(|piece| piece.weight).collect_vec();
        let lighter = lower(&weights, 1).map(|weights| {
            Self::new(
                size,
                pieces.iter().zip(weights).map(|(&piece, weight)| Piece { weight, ..piece }),
            )
        });
        chain!(shrunk, fewer(pieces).map(|pieces| Self::new(size, pieces)), lighter)
            .flatten()
            .collect()
    }
}

fn board(size: usize, mut occupant: impl FnMut(Cell) -> Option<(Colour, u32)>) -> Problem {
    let cells = iproduct!(1..=size as u32, 1..=size as u32).map(Cell::from);
    let pieces = cells.filter_map(|cell| occupant(cell).map(|it| Piece::new(cell, it.0, it.1)));
    Problem::new(size, pieces).expect("the pieces are within the limits")
}

fn colour(is_white: bool) -> Colour {
    if is_white { Colour::White } else { Colour::Black }
}

fn piece(random: &mut Random) -> (Colour, u32) {
    (colour(random.random()), random.random_range(1..=HEAVIEST))
}

fn any(random: &mut Random, size: usize) -> Problem {
    board(size, |_| random.random_ratio(5, 6).then(|| piece(random)))
}

fn sparse(random: &mut Random, size: usize) -> Problem {
    board(size, |_| random.random_ratio(2, size as u32 + 2).then(|| piece(random)))
}

/// Nothing pairs, so the answer is the total weight.
fn one_colour(random: &mut Random, size: usize) -> Problem {
    let only = colour(random.random());
    board(size, |_| Some((only, piece(random).1)))
}

/// Cells of one diagonal are exposed together, and have one colour.
fn chequered(random: &mut Random, size: usize) -> Problem {
    let parity = random.random_range(0..2_u32);
    board(size, |cell| Some((colour((cell.row + cell.column) % 2 == parity), piece(random).1)))
}

fn equal(random: &mut Random, size: usize) -> Problem {
    let weight = piece(random).1;
    board(size, |_| Some((colour(random.random()), weight)))
}

/// Along each row, or each column, colours alternate and weights are equal: pairs that would be
/// free if they were legal.
fn tempting(random: &mut Random, size: usize) -> Problem {
    let by_row: bool = random.random();
    let weights = (0..=size).map(|_| piece(random).1).collect_vec();
    board(size, |Cell { row, column }| {
        let (line, along) = if by_row { (row, column) } else { (column, row) };
        random.random_ratio(7, 8).then(|| (colour(along % 2 == 0), weights[line as usize]))
    })
}

/// Mostly one colour, so that the answer comes near its largest.
fn largest(random: &mut Random, size: usize) -> Problem {
    board(size, |_| {
        Some((colour(random.random_ratio(7, 8)), random.random_range(HEAVIEST - 2..=HEAVIEST)))
    })
}
