//! The chessboard's test cases: random families, searched families, and fixed edge cases.

use std::collections::HashMap;

use chessboard_game::{Cell, Colour, Piece, Problem, Puzzle};
use contestkit::contest::{Draw, Family, Invalid};
use itertools::{Itertools, chain, iproduct};
use rand::RngExt;
use rand::seq::IndexedRandom;

type Drawn = Result<Problem, Invalid>;

pub(super) fn families() -> Vec<Family<Problem>> {
    ordinary().into_iter().chain(hard().into_iter().map(Family::hard)).collect()
}

fn ordinary() -> Vec<Family<Problem>> {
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

/// Boards that are built against one mistake, which random ones seldom catch.
fn hard() -> Vec<Family<Problem>> {
    vec![
        Family::new("far-pair", far_pair),
        Family::new("planted", planted),
        Family::new("patient", patient),
        Family::new("varying", varying),
        Family::new("top-answer", top_answer),
    ]
}

/// The most that a piece may weigh.
fn heaviest(draw: &Draw<'_>) -> u32 {
    *draw.allowed(1..=Problem::MAX_WEIGHT.into()).end() as u32
}

fn board(size: usize, mut occupant: impl FnMut(Cell) -> Option<(Colour, u32)>) -> Drawn {
    let cells = iproduct!(1..=size as u32, 1..=size as u32).map(Cell::from);
    let pieces = cells.filter_map(|cell| occupant(cell).map(|it| Piece::new(cell, it.0, it.1)));
    Ok(Problem::new(size, pieces)?)
}

fn colour(is_white: bool) -> Colour {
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

/// How many boards are searched for one that punishes a greedy pair.
const TRIES: usize = 4;

/// A random line of play is made up first. Each of its pairs then gets a weight of its own, so that a
/// solution must find that very matching.
fn planted(draw: &mut Draw<'_>) -> Drawn {
    // The columns that are cleared in each row, from row 1 on. Below the board, all are.
    let mut cleared = [vec![0; draw.size() + 1], vec![draw.size() as u32]].concat();
    let mut pairs = Vec::new();
    loop {
        let rows = (1..=draw.size()).filter(|&row| cleared[row] < cleared[row + 1]);
        let exposed = rows.map(|row| Cell::new(row as u32, cleared[row] + 1)).collect_vec();
        let [Some(&one), Some(&other)] = [(); 2].map(|()| exposed.choose(draw.random())) else {
            return with_pairs(draw, &pairs);
        };
        cleared[one.row as usize] += 1;
        if other != one {
            cleared[other.row as usize] += 1;
            pairs.push([one, other]);
        }
    }
}

fn far_pair(draw: &mut Draw<'_>) -> Drawn {
    with_pairs(draw, &far_pairs(draw.size()))
}

/// Pairs that can all be made only if two opposite corners pair while the whole diagonal between them
/// is exposed.
///
/// Two chains of pairs see to that. Each piece just below the diagonal pairs with one that covers its
/// neighbour, so all of them go before the top corner. Each piece on the diagonal pairs with one that
/// its neighbour covers, so none of them goes before that corner.
fn far_pairs(size: usize) -> Vec<[Cell; 2]> {
    let last = size as u32;
    let below = (3..last).map(|at| [(at + 1, at), (at, at - 2)]);
    let above = (3..last).map(|at| [(at, at), (at - 2, at - 1)]);
    let corners = [[(3, 2), (2, 1)], [(1, 1), (last, last)]];
    chain!(below, above, corners).map(|pair| pair.map(Cell::from)).collect()
}

/// A full board on which each of `pairs` is free. All other pieces are light.
fn with_pairs(draw: &mut Draw<'_>, pairs: &[[Cell; 2]]) -> Drawn {
    let (heaviest, mut pieces) = (heaviest(draw), HashMap::new());
    for &[one, other] in pairs {
        let (weight, is_white): (u32, bool) =
            (draw.random().random_range(1..=heaviest), draw.random().random());
        pieces.extend([(one, (colour(is_white), weight)), (other, (colour(!is_white), weight))]);
    }
    let light = 1..=heaviest.isqrt();
    board(draw.size(), |cell| {
        let any = (colour(draw.random().random()), draw.random().random_range(light.clone()));
        Some(*pieces.get(&cell).unwrap_or(&any))
    })
}

/// There are few different weights, so free pairs abound, and one of those is a mistake.
fn patient(draw: &mut Draw<'_>) -> Drawn {
    let weights = [(); 3].map(|()| any_magnitude(draw));
    let mut sample = || {
        board(draw.size(), |_| {
            Some((colour(draw.random().random()), *weights.choose(draw.random())?))
        })
    };
    for _ in 1..TRIES {
        let problem = sample()?;
        if problem.size() > Problem::JUDGE_SIZE || punishes_a_free_pair(&problem) {
            return Ok(problem);
        }
    }
    sample()
}

fn punishes_a_free_pair(problem: &Problem) -> bool {
    let is_free = |cells: Vec<Cell>| {
        let weights = cells.into_iter().filter_map(|cell| problem.piece(cell)).map(|it| it.weight);
        weights.collect_tuple().is_some_and(|(one, other)| one == other)
    };
    let line = problem.explain().into_iter().flat_map(|analysis| analysis.line);
    line.flat_map(|turn| turn.options).any(|it| it.loss > 0 && is_free(it.play.cells().collect()))
}

fn varying(draw: &mut Draw<'_>) -> Drawn {
    board(draw.size(), |_| Some((colour(draw.random().random()), any_magnitude(draw))))
}

/// Every weight is the largest, and at most a few pieces can pair.
fn top_answer(draw: &mut Draw<'_>) -> Drawn {
    let (heaviest, is_white): (u32, bool) = (heaviest(draw), draw.random().random());
    let odds = draw.size().pow(2) as u32 + 1;
    board(draw.size(), |_| {
        Some((colour(is_white != draw.random().random_ratio(1, odds)), heaviest))
    })
}

/// A weight that is as likely to have one digit as six.
fn any_magnitude(draw: &mut Draw<'_>) -> u32 {
    let heaviest = heaviest(draw);
    let most = heaviest >> draw.random().random_range(0..=heaviest.ilog2());
    draw.random().random_range(1..=most)
}

/// The least and the most weight and their neighbours, alone, in pairs and on the largest boards,
/// and a board against each usual shortcut.
pub(super) fn edge_cases() -> Vec<Problem> {
    let (most, side) = (Problem::MAX_WEIGHT, Problem::JUDGE_SIZE);
    let weights = [1, 2, most - 1, most];
    let white = |cell, weight| Piece::new(cell, Colour::White, weight);
    let black = |cell, weight| Piece::new(cell, Colour::Black, weight);
    let singles = weights.into_iter().flat_map(|it| [[white((1, 1), it)], [black((1, 1), it)]]);
    let pairs = iproduct!(weights, weights).map(|(w, b)| [white((1, 1), w), black((2, 2), b)]);
    // In one row, in one column, and with one covering the other, two pieces never pair.
    let no_pairs = [[(1, 1), (1, 2)], [(1, 1), (2, 1)], [(2, 1), (1, 2)]]
        .map(|[one, other]| [black(one, most), white(other, most)]);
    let tempting_pair = [white((1, 1), 2), white((1, 2), most), black((2, 3), most - 1)];
    let tempting_free_pair = [
        white((1, 1), most),
        black((2, 2), most),
        black((3, 3), most - 1),
        white((3, 4), most - 1),
    ];
    let boards = chain!(
        [Problem::new(1, [])],
        singles.map(|pieces| Problem::new(1, pieces)),
        pairs.chain(no_pairs).map(|pieces| Problem::new(2, pieces)),
        [Problem::new(3, tempting_pair), Problem::new(4, tempting_free_pair)],
    );
    // Only the last digits of these weights tell the best pairs from the others.
    let nearly_equal = |size| {
        board(size, |Cell { row, column }| {
            Some((colour((row + column / 2) % 2 == 0), most - (row * row + 3 * column) % 7))
        })
    };
    let top_answer = board(side, |_| Some((Colour::White, most)));
    let largest = chain!([4, side - 1, side].map(nearly_equal), [top_answer, forced_far_pair()]);
    boards.flatten().chain(largest.flatten()).collect()
}

/// The judge's largest board with the [`far_pairs`], among pieces that weigh 1.
fn forced_far_pair() -> Drawn {
    let pairs = far_pairs(Problem::JUDGE_SIZE);
    board(Problem::JUDGE_SIZE, |cell| {
        Some(match pairs.iter().position(|pair| pair.contains(&cell)) {
            Some(at) => (colour(pairs[at][0] == cell), Problem::MAX_WEIGHT - 1000 * at as u32),
            None => (Colour::White, 1),
        })
    })
}
