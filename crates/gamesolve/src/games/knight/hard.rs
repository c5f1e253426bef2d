//! Cases that are searched for with the fast solver, because chance seldom gives them.

use gamecore::grid::{Grid, MoveSet};
use itertools::{Itertools, chain};
use knight_pawns::{Board, Choice, Player, Problem, Puzzle, Square, Value};
use rand::RngExt;

use super::area::{Area, Drawn};
use super::families::anywhere;
use contestkit::contest::climb;
use contestkit::contest::{Draw, Family, Random};

/// The changes that a search tries, for each pawn.
const CHANGES_PER_PAWN: usize = 10;

/// The same for the largest answer, which is quick to score and rises only in small steps.
const CHANGES_FOR_TOP: usize = 40;

/// No shortest route strays further than this beyond the squares at its ends.
const MARGIN: u32 = 2;

pub(super) fn all() -> Vec<Family<Problem>> {
    vec![
        Family::new("top-answer", top_answer),
        Family::new("near-alice", |draw| least_greedy(draw, Player::Alice)),
        Family::new("far-bob", |draw| least_greedy(draw, Player::Bob)),
        Family::new("cornered", cornered),
    ]
}

/// Moves one square at a time, to raise the `score`. Past the judge's limits that takes too long.
fn search(
    draw: &mut Draw<'_>,
    start: Problem,
    changes_per_pawn: usize,
    score: impl Fn(&Problem) -> Option<Value>,
) -> Problem {
    let (area, judge) = (Area::of(draw), Board::JUDGE.width());
    if draw.size() > Problem::JUDGE_PAWNS
        || area.board.width() * area.board.height() > 4 * judge * judge
    {
        return start;
    }
    let change = |draw: &mut Draw<'_>, problem: &Problem| {
        let mut squares = stops(problem).collect_vec();
        let index = draw.random().random_range(0..=problem.pawns().len());
        squares[index] = moved(squares[index], area, draw.random());
        area.problem(&squares).ok()
    };
    let changes = changes_per_pawn * draw.size();
    climb(draw, (start, changes), change, |problem, _| score(problem).unwrap_or(0))
}

/// A square close to `square`, or one anywhere, or one on an edge, where extreme cases have many.
fn moved(square: Square, area: Area, random: &mut Random) -> Square {
    if random.random() {
        let mut nudge =
            |at: u32, last| at.saturating_add_signed(random.random_range(-2..=2)).min(last);
        return Square::new(nudge(square.x, area.last[0]), nudge(square.y, area.last[1]));
    }
    let mut far = area.anywhere(random);
    if random.random_ratio(2, 3) {
        let (axis, is_far) = (random.random_range(0..2), random.random());
        far[axis] = area.near_edge(random, axis, 1, is_far);
    }
    far.into()
}

fn stops(problem: &Problem) -> impl Iterator<Item = Square> {
    chain!([problem.knight()], problem.pawns().iter().copied())
}

/// The squares start in two opposite corners, where the routes are longest.
fn top_answer(draw: &mut Draw<'_>) -> Drawn {
    let (area, depth) = (Area::of(draw), 2 + draw.size().isqrt() as u32 / 2);
    let mut corner: [bool; 2] = [draw.random().random(), draw.random().random()];
    let start = area.place(draw, |random| {
        corner = corner.map(|is_far| !is_far);
        area.near_corner(random, depth, corner)
    })?;
    Ok(search(draw, start, CHANGES_FOR_TOP, |problem| problem.solve().ok()))
}

/// At the first turn of `player`, as many captures as can be look better than any that is best.
fn least_greedy(draw: &mut Draw<'_>, player: Player) -> Drawn {
    let passed_over = |problem: &Problem| {
        let turn =
            problem.explain().ok()?.line.into_iter().find(|it| it.state.player() == player)?;
        let grid = Grid::new(problem.board().width(), problem.board().height()).ok()?;
        let distances = grid.distances(&MoveSet::knight(), turn.state.knight());
        let jumps = |option: &Choice<Square>| distances.to(option.play).map_or(0, Value::from);
        let best = turn.options.iter().filter(|option| option.loss == 0).map(jumps);
        let (goal, all) = (player.goal(), turn.options.iter().map(jumps));
        let best = best.reduce(|one, other| goal.better(one, other))?;
        Some(all.filter(|&jumps| goal.shortfall(jumps, best) < 0).count() as Value)
    };
    let start = anywhere(draw)?;
    Ok(search(draw, start, CHANGES_PER_PAWN, passed_over))
}

/// The squares crowd one corner, and its edges change the answer as much as they can.
fn cornered(draw: &mut Draw<'_>) -> Drawn {
    let (area, depth) =
        (Area::of(draw), 1 + draw.size().isqrt() as u32 + u32::from(draw.size() > 3));
    let corner = [draw.random().random(), draw.random().random()];
    let start = area.place(draw, |it| area.near_corner(it, depth, corner))?;
    let wider = Board::new(area.board.width() + 2 * MARGIN, area.board.height() + 2 * MARGIN);
    let cost_of_edges = |problem: &Problem| {
        let shifted = stops(problem).map(|Square { x, y }| Square::new(x + MARGIN, y + MARGIN));
        let without_edges =
            Area { board: *wider.as_ref().ok()?, ..area }.problem(&shifted.collect_vec());
        Some(problem.solve().ok()? - without_edges.ok()?.solve().ok()?)
    };
    Ok(search(draw, start, CHANGES_PER_PAWN, cost_of_edges))
}
