//! The knight's families of test cases.

use std::iter;

use itertools::Itertools;
use knight_pawns::{Board, Problem, Puzzle};
use rand::RngExt;

use crate::contest::{Family, Random};

/// The largest coordinate on the judge's board.
const LAST: u32 = Board::JUDGE.width() - 1;

/// How many cases are searched for one that punishes greed, and the most pawns worth solving for it.
const TRAP_TRIES: usize = 32;
const TRAP_PAWNS: usize = 6;

pub(super) fn all() -> Vec<Family<Problem>> {
    let family = |name, make: fn(&mut Random, usize) -> Problem| {
        Family::new(name, move |draw| Ok(make(&mut draw.random, draw.size)))
    };
    vec![
        family("random", anywhere),
        family("corners", corners),
        family("edges", edges),
        family("cluster", cluster),
        family("ties", ties),
        family("odd", anywhere).with_sizes(|size| (size - 1) | 1),
        family("even", anywhere).with_sizes(|size| (size & !1).max(2)),
        family("greedy-trap", greedy_trap),
    ]
}

/// The knight and `size` pawns, on the first different squares that `pick` gives.
fn place(size: usize, pick: impl FnMut() -> (u32, u32)) -> Problem {
    let squares = iter::repeat_with(pick).unique().take(size + 1).collect_vec();
    Problem::new(squares[0], squares[1..].to_vec()).expect("the squares are valid and different")
}

fn anywhere(random: &mut Random, size: usize) -> Problem {
    place(size, || (random.random_range(0..=LAST), random.random_range(0..=LAST)))
}

/// A coordinate less than `depth` from one edge or the other.
fn near_edge(random: &mut Random, depth: u32, is_far: bool) -> u32 {
    let inward = random.random_range(0..depth);
    if is_far { LAST - inward } else { inward }
}

/// Distance formulas fail between a corner and its diagonal neighbour, so most squares stay in the
/// corner of the one before.
fn corners(random: &mut Random, size: usize) -> Problem {
    let depth = 2 + size as u32 / 8;
    let mut corner: [bool; 2] = [random.random(), random.random()];
    place(size, || {
        if random.random_ratio(1, 4) {
            corner = [random.random(), random.random()];
        }
        corner.map(|is_far| near_edge(random, depth, is_far)).into()
    })
}

fn edges(random: &mut Random, size: usize) -> Problem {
    place(size, || {
        let is_far = random.random();
        let (across, along) = (near_edge(random, 2, is_far), random.random_range(0..=LAST));
        if random.random() { (across, along) } else { (along, across) }
    })
}

fn cluster(random: &mut Random, size: usize) -> Problem {
    let side = size.isqrt() as u32 + 2;
    let [x, y] = [(); 2].map(|()| random.random_range(0..=LAST + 1 - side));
    place(size, || (x + random.random_range(0..side), y + random.random_range(0..side)))
}

/// Pawns that mirror each other around the knight, and so are equally far from it.
fn ties(random: &mut Random, size: usize) -> Problem {
    const REACH: i32 = 6;
    let centre = [(); 2].map(|()| random.random_range(REACH..=LAST as i32 - REACH));
    let mut offsets = vec![(0, 0)];
    place(size, || {
        if offsets.is_empty() {
            let (a, b) = (random.random_range(0..=REACH), random.random_range(1..=REACH));
            offsets = vec![(b, a), (-b, -a), (b, -a), (-b, a), (a, -b), (-a, b), (-a, -b), (a, b)];
        }
        let (dx, dy) = offsets.pop().unwrap_or_default();
        ((centre[0] + dx) as u32, (centre[1] + dy) as u32)
    })
}

/// Among its first few pawns, Alice loses by going for the farthest.
fn greedy_trap(random: &mut Random, size: usize) -> Problem {
    let greed_loses = |problem: &Problem| {
        let few = Problem::new(problem.knight(), problem.pawns().iter().copied().take(TRAP_PAWNS));
        few.is_ok_and(|few| {
            let jumps = |pawn| few.route(few.knight(), pawn).map(|route| route.len());
            let first = few.explain().ok().and_then(|analysis| analysis.line.into_iter().next());
            let options = first.into_iter().flat_map(|turn| turn.options);
            options.max_set_by_key(|option| jumps(option.play)).iter().all(|option| option.loss > 0)
        })
    };
    let found = (0..TRAP_TRIES).map(|_| anywhere(random, size)).find(greed_loses);
    found.unwrap_or_else(|| anywhere(random, size))
}
