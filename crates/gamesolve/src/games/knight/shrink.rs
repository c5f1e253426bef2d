//! The steps that make a knight's case simpler.

use std::iter;

use itertools::{Itertools, chain};
use knight_pawns::{Problem, Square};

use contestkit::contest::{fewer, lower};

pub(super) fn smaller(problem: &Problem) -> Vec<Problem> {
    let (knight, pawns) = (problem.knight(), problem.pawns());
    let squares = chain!([knight], pawns.iter().copied()).collect_vec();
    let (xs, ys): (Vec<i64>, Vec<i64>) =
        squares.iter().map(|square| (i64::from(square.x), i64::from(square.y))).unzip();
    let join = |xs: &[i64], ys: &[i64]| {
        iter::zip(xs, ys).map(|(&x, &y)| Square::new(x as u32, y as u32)).collect()
    };
    // The knight may also start where a pawn stood, as if that had been captured.
    let captured = (0..pawns.len()).map(|index| {
        let mut squares = pawns.to_vec();
        squares[..=index].rotate_right(1);
        squares
    });
    let steps = chain!(
        fewer(pawns).map(|pawns| [vec![knight], pawns].concat()),
        captured.filter(|squares| squares.len() > 1),
        lower(&xs, 0).map(|xs| join(&xs, &ys)),
        lower(&ys, 0).map(|ys| join(&xs, &ys)),
    );
    steps.flat_map(|it| Problem::on_board(problem.board(), it[0], it[1..].to_vec())).collect()
}
