//! The chessboard's families of test cases.

use chessboard_game::{Cell, Colour, Piece, Problem};
use itertools::{Itertools, iproduct};
use rand::RngExt;

use contestkit::contest::{Draw, Family, Invalid};

pub(super) type Drawn = Result<Problem, Invalid>;

pub(super) fn all() -> Vec<Family<Problem>> {
    vec![
        Family::new("random", any),
        Family::new("sparse", sparse),
        Family::new("one-colour", one_colour),
        Family::new("chequered", chequered),
        Family::new("equal", equal),
        Family::new("tempting", tempting),
        Family::new("largest", largest),
    ]
}

/// The most that a piece may weigh.
pub(super) fn heaviest(draw: &Draw<'_>) -> u32 {
    *draw.allowed(1..=Problem::MAX_WEIGHT.into()).end() as u32
}

pub(super) fn board(size: usize, mut occupant: impl FnMut(Cell) -> Option<(Colour, u32)>) -> Drawn {
    let cells = iproduct!(1..=size as u32, 1..=size as u32).map(Cell::from);
    let pieces = cells.filter_map(|cell| occupant(cell).map(|it| Piece::new(cell, it.0, it.1)));
    Ok(Problem::new(size, pieces)?)
}

pub(super) fn colour(is_white: bool) -> Colour {
    if is_white { Colour::White } else { Colour::Black }
}

fn piece(draw: &mut Draw<'_>) -> (Colour, u32) {
    let heaviest = heaviest(draw);
    (colour(draw.random().random()), draw.random().random_range(1..=heaviest))
}

fn any(draw: &mut Draw<'_>) -> Drawn {
    board(draw.size(), |_| draw.random().random_ratio(5, 6).then(|| piece(draw)))
}

fn sparse(draw: &mut Draw<'_>) -> Drawn {
    let side = draw.size();
    board(side, |_| draw.random().random_ratio(2, side as u32 + 2).then(|| piece(draw)))
}

/// Nothing pairs, so the answer is the total weight.
fn one_colour(draw: &mut Draw<'_>) -> Drawn {
    let only = colour(draw.random().random());
    board(draw.size(), |_| Some((only, piece(draw).1)))
}

/// Cells of one diagonal are exposed together, and have one colour.
fn chequered(draw: &mut Draw<'_>) -> Drawn {
    let parity = draw.random().random_range(0..2_u32);
    board(draw.size(), |cell| Some((colour((cell.row + cell.column) % 2 == parity), piece(draw).1)))
}

fn equal(draw: &mut Draw<'_>) -> Drawn {
    let weight = piece(draw).1;
    board(draw.size(), |_| Some((colour(draw.random().random()), weight)))
}

/// Along each row, or each column, colours alternate and weights are equal: pairs that would be
/// free if they were legal.
fn tempting(draw: &mut Draw<'_>) -> Drawn {
    let by_row: bool = draw.random().random();
    let weights = (0..=draw.size()).map(|_| piece(draw).1).collect_vec();
    board(draw.size(), |Cell { row, column }| {
        let (line, along) = if by_row { (row, column) } else { (column, row) };
        draw.random().random_ratio(7, 8).then(|| (colour(along % 2 == 0), weights[line as usize]))
    })
}

/// Mostly one colour, so that the answer comes near its largest.
fn largest(draw: &mut Draw<'_>) -> Drawn {
    let weights = heaviest(draw).saturating_sub(2).max(1)..=heaviest(draw);
    board(draw.size(), |_| {
        Some((
            colour(draw.random().random_ratio(7, 8)),
            draw.random().random_range(weights.clone()),
        ))
    })
}
