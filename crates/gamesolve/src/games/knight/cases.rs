//! The knight's test cases: random families, searched families, and fixed edge cases.

use std::iter;

use contestkit::contest::{Draw, Family, Invalid, Random, climb};
use gamecore::grid::{Grid, MoveSet};
use gamecore::{Choice, Player, Value};
use itertools::{Itertools, chain, iproduct};
use knight_pawns::{Board, Problem, Puzzle, Square};
use rand::RngExt;

/// How many cases are searched for one that punishes greed, and the most pawns worth solving for it.
const TRAP_TRIES: usize = 32;
const TRAP_PAWNS: usize = 6;

pub(super) fn families() -> Vec<Family<Problem>> {
    ordinary().into_iter().chain(hard().into_iter().map(Family::hard)).collect()
}

fn ordinary() -> Vec<Family<Problem>> {
    vec![
        Family::new("random", anywhere),
        Family::new("corners", corners),
        Family::new("edges", edges),
        Family::new("cluster", cluster),
        Family::new("ties", ties),
        Family::new("odd", anywhere).with_sizes(|size| (size - 1) | 1),
        Family::new("even", anywhere).with_sizes(|size| (size & !1).max(2)),
        Family::new("greedy-trap", greedy_trap),
    ]
}

/// Cases that are searched for with the fast solver, because random ones are seldom so telling.
fn hard() -> Vec<Family<Problem>> {
    vec![
        Family::new("top-answer", top_answer),
        Family::new("near-alice", |draw| least_greedy(draw, Player::Alice)),
        Family::new("far-bob", |draw| least_greedy(draw, Player::Bob)),
        Family::new("cornered", cornered),
    ]
}

fn anywhere(draw: &mut Draw<'_>) -> Drawn {
    let area = Area::of(draw);
    area.place(draw, |random| area.anywhere(random))
}

/// Distance formulas fail between a corner and its diagonal neighbour, so most squares stay in the
/// corner of the one before.
fn corners(draw: &mut Draw<'_>) -> Drawn {
    let (area, depth) = (Area::of(draw), 2 + draw.size() as u32 / 8);
    let mut corner = [draw.random().random(), draw.random().random()];
    area.place(draw, |random| {
        if random.random_ratio(1, 4) {
            corner = [random.random(), random.random()];
        }
        area.near_corner(random, depth, corner)
    })
}

fn edges(draw: &mut Draw<'_>) -> Drawn {
    let area = Area::of(draw);
    let [last_x, last_y] = area.last;
    area.place(draw, |random| {
        let (is_far, inward): (bool, u32) = (random.random(), random.random_range(0..2));
        let across = |last: u32| if is_far { last.saturating_sub(inward) } else { inward };
        let along = random.random_range(0..=last_x.max(last_y));
        if random.random() { [across(last_x), along] } else { [along, across(last_y)] }
    })
}

fn cluster(draw: &mut Draw<'_>) -> Drawn {
    let (area, side) = (Area::of(draw), draw.size().isqrt() as u32 + 2);
    let first =
        area.last.map(|last| draw.random().random_range(0..=(last + 1).saturating_sub(side)));
    area.place(draw, |random| first.map(|it| it + random.random_range(0..side)))
}

/// Pawns that mirror each other around the knight, and so are equally far from it.
fn ties(draw: &mut Draw<'_>) -> Drawn {
    const REACH: i32 = 6;
    let area = Area::of(draw);
    let centre = area.last.map(|last| {
        let margin = if last as i32 >= 2 * REACH { REACH } else { 0 };
        draw.random().random_range(margin..=last as i32 - margin)
    });
    let mut offsets = vec![(0, 0)];
    area.place(draw, |random| {
        if offsets.is_empty() {
            let (a, b) = (random.random_range(0..=REACH), random.random_range(1..=REACH));
            offsets = vec![(b, a), (-b, -a), (b, -a), (-b, a), (a, -b), (-a, b), (-a, -b), (a, b)];
        }
        let (dx, dy) = offsets.pop().unwrap_or_default();
        [centre[0] + dx, centre[1] + dy].map(i32::cast_unsigned)
    })
}

/// Among its first few pawns, Alice loses by going for the farthest.
fn greedy_trap(draw: &mut Draw<'_>) -> Drawn {
    let greed_loses = |problem: &Problem| {
        let pawns = problem.pawns().iter().copied().take(TRAP_PAWNS);
        Problem::on_board(problem.board(), problem.knight(), pawns).is_ok_and(|few| {
            let jumps = |pawn| few.route(few.knight(), pawn).map(|route| route.len());
            let first = few.explain().ok().and_then(|analysis| analysis.line.into_iter().next());
            let options = first.into_iter().flat_map(|turn| turn.options);
            options.max_set_by_key(|option| jumps(option.play)).iter().all(|option| option.loss > 0)
        })
    };
    let found = (0..TRAP_TRIES).filter_map(|_| anywhere(draw).ok()).find(greed_loses);
    found.map_or_else(|| anywhere(draw), Ok)
}

/// The changes that a search tries, for each pawn.
const CHANGES_PER_PAWN: usize = 10;

/// The same for the largest answer, which is quick to score and rises only in small steps.
const CHANGES_FOR_TOP: usize = 40;

/// No shortest route strays further than this beyond the squares at its ends.
const MARGIN: u32 = 2;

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

/// A case that punishes `player` for making the most tempting capture.
fn least_greedy(draw: &mut Draw<'_>, player: Player) -> Drawn {
    let start = anywhere(draw)?;
    Ok(search(draw, start, CHANGES_PER_PAWN, |problem| passed_over(problem, player)))
}

/// At the first turn of `player`, how many captures look better than every best one.
fn passed_over(problem: &Problem, player: Player) -> Option<Value> {
    let turn = problem.explain().ok()?.line.into_iter().find(|it| it.state.player() == player)?;
    let grid = Grid::new(problem.board().width(), problem.board().height()).ok()?;
    let distances = grid.distances(&MoveSet::knight(), turn.state.knight());
    let jumps = |option: &Choice<Square>| distances.to(option.play).map_or(0, Value::from);
    let best = turn.options.iter().filter(|option| option.loss == 0).map(jumps);
    let (goal, all) = (player.goal(), turn.options.iter().map(jumps));
    let best = best.reduce(|one, other| goal.better(one, other))?;
    Some(all.filter(|&jumps| goal.shortfall(jumps, best) < 0).count() as Value)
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

/// After this many picks for each square, a family's own pattern is taken to be full.
const PICKS_PER_SQUARE: usize = 500;

type Drawn = Result<Problem, Invalid>;

/// The whole board, or its corner up to the largest number that the user wants.
#[derive(Clone, Copy)]
struct Area {
    board: Board,
    /// The largest x and the largest y.
    last: [u32; 2],
}

impl Area {
    fn of(draw: &Draw<'_>) -> Self {
        let board: Board = draw.options().get("board").unwrap_or_default();
        let last = |side: u32| *draw.allowed(0..=i64::from(side) - 1).end() as u32;
        Self { board, last: [board.width(), board.height()].map(last) }
    }

    /// The knight and the pawns, on the first different squares of the area that `pick` gives.
    fn place(self, draw: &mut Draw<'_>, mut pick: impl FnMut(&mut Random) -> [u32; 2]) -> Drawn {
        let (pawns, random) = (draw.size(), draw.random());
        let [width, height] = self.last.map(|last| last + 1);
        if (width * height) as usize <= pawns {
            return Err(format!("{width}x{height} squares have no room for this many pawns").into());
        }
        let mut picks = 0;
        let next = || {
            picks += 1;
            if picks <= PICKS_PER_SQUARE * (pawns + 1) {
                pick(random)
            } else {
                self.anywhere(random)
            }
        };
        let inside = iter::repeat_with(next).filter(|&[x, y]| x < width && y < height);
        self.problem(&inside.unique().take(pawns + 1).map_into().collect_vec())
    }

    /// The knight on the first of `squares`, and pawns on the others.
    fn problem(self, squares: &[Square]) -> Drawn {
        Ok(Problem::on_board(self.board, squares[0], squares[1..].to_vec())?)
    }

    fn anywhere(self, random: &mut Random) -> [u32; 2] {
        self.last.map(|last| random.random_range(0..=last))
    }

    /// A coordinate on `axis` that is less than `depth` from the far edge, or from the near one.
    fn near_edge(self, random: &mut Random, axis: usize, depth: u32, is_far: bool) -> u32 {
        let inward = random.random_range(0..depth);
        if is_far { self.last[axis].saturating_sub(inward) } else { inward }
    }

    /// A square less than `depth` from both edges of a corner. `is_far` says which, for each axis.
    fn near_corner(self, random: &mut Random, depth: u32, is_far: [bool; 2]) -> [u32; 2] {
        [0, 1].map(|axis| self.near_edge(random, axis, depth, is_far[axis]))
    }
}

/// The best that many searches by the [`hard`] families found on the judge's board, each as the
/// knight's square and then the pawns'.
#[rustfmt::skip]
const RECORDS: [[(u32, u32); 16]; 3] = [
    // The answer is 306, and even the total after the first move passes 255.
    [
        (19, 0), (49, 49), (28, 49), (0, 1), (47, 0), (0, 48), (1, 48), (48, 0),
        (1, 49), (48, 48), (0, 3), (37, 0), (0, 49), (49, 0), (48, 1), (0, 0),
    ],
    // Alice must begin with the nearest pawn.
    [
        (48, 26), (37, 5), (7, 0), (12, 23), (10, 24), (2, 3), (42, 0), (30, 32),
        (49, 13), (40, 8), (43, 45), (37, 16), (10, 46), (47, 13), (3, 48), (41, 45),
    ],
    // On his first turn, Bob must pass over the 12 nearest pawns.
    [
        (21, 12), (0, 20), (7, 0), (3, 28), (20, 8), (36, 8), (20, 9), (44, 43),
        (47, 14), (33, 5), (49, 37), (12, 0), (9, 20), (38, 40), (22, 19), (49, 6),
    ],
];

/// The routes that the edges make longer and the longest routes, at each of the four corners, and
/// then the [`RECORDS`] with 14 and 15 pawns. Those that do not fit on `board` are left out.
pub(super) fn edge_cases(board: Board) -> Vec<Problem> {
    let (last_x, last_y) = (board.width() - 1, board.height() - 1);
    let targets = [(1, 1), (0, 1), (1, 0), (2, 2), (last_x, last_y), (last_x, 0)];
    let there_and_back = targets.into_iter().flat_map(|to| [vec![(0, 0), to], vec![to, (0, 0)]]);
    // Every route from the corner passes over one of these pawns.
    let fenced_in = vec![(0, 0), (1, 2), (2, 1), (3, 3)];
    let at_corners = iproduct!(there_and_back.chain([fenced_in]), [false, true], [false, true]);
    let at_corners = at_corners.map(|(squares, is_right, is_low)| {
        let mirror = |at: u32, last: u32, is_far| if is_far { last.wrapping_sub(at) } else { at };
        let mirrored = |&(x, y)| (mirror(x, last_x, is_right), mirror(y, last_y, is_low));
        squares.iter().map(mirrored).collect_vec()
    });
    let all = chain!(at_corners, [RECORDS[0][..15].to_vec()], RECORDS.map(Vec::from)).unique();
    all.flat_map(|squares| Problem::on_board(board, squares[0], squares[1..].to_vec())).collect()
}

#[test]
fn the_records_are_what_they_are_said_to_be() {
    let [top, alice, bob] = RECORDS.map(|it| Problem::new(it[0], it[1..].to_vec()).unwrap());
    assert_eq!(knight_pawns::textbook::answer(&top), Ok(306));
    assert_eq!(passed_over(&alice, Player::Alice), Some(14));
    assert_eq!(passed_over(&bob, Player::Bob), Some(12));
}
