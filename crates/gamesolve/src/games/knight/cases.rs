//! The knight's families of test cases, and the steps that shrink one.

use std::iter;

use itertools::{Itertools, chain};
use knight_pawns::{Board, Problem, Puzzle, Square};
use rand::RngExt;

use crate::generate::Generated;
use crate::generate::series::{Family, Random};
use crate::stress::Stressed;
use crate::stress::shrink::{fewer, lower};
use crate::stress::source::Calls;

/// The largest coordinate on the judge's board.
const LAST: u32 = Board::JUDGE.width() - 1;

/// How many cases are searched for one that punishes greed, and the most pawns worth solving for it.
const TRAP_TRIES: usize = 32;
const TRAP_PAWNS: usize = 6;

impl Generated for Problem {
    const JUDGE_SIZE: usize = Self::JUDGE_PAWNS;
    const MAX_SIZE: usize = Self::MAX_PAWNS;
    const FAMILIES: &'static [Family<Self>] = &[
        Family::new("random", anywhere),
        Family::new("corners", corners),
        Family::new("edges", edges),
        Family::new("cluster", cluster),
        Family::new("ties", ties),
        Family::new("odd", anywhere).sized(|size| (size - 1) | 1),
        Family::new("even", anywhere).sized(|size| (size & !1).max(2)),
        Family::new("greedy-trap", greedy_trap),
    ];

    fn plain(&self) -> String {
        let line = |square: &Square| format!("{} {}", square.x, square.y);
        let pawns = self.pawns().iter().map(line);
        chain!([line(&self.knight()), self.pawns().len().to_string()], pawns).join("\n")
    }
}

impl Stressed for Problem {
    const CALLS: Option<Calls> = Some(Calls {
        python: ["maxMoves", "*numbers[:2], [numbers[i : i + 2] for i in range(2, len(numbers), 2)]"],
        cpp: "std::vector<std::vector<int>> pawns;
            for (size_t i = 2; i < numbers.size(); i += 2) pawns.push_back({numbers[i], numbers[i + 1]});
            return (new Solution())->maxMoves(numbers[0], numbers[1], pawns);",
        rust: "Solution::max_moves(numbers[0], numbers[1], numbers[2..].chunks(2).map(<[i32]>::to_vec).collect())",
    });

    fn smaller(&self) -> Vec<Self> {
        let (knight, pawns) = (self.knight(), self.pawns());
        let squares = chain!([knight], pawns.iter().copied()).collect_vec();
        let (xs, ys): (Vec<_>, Vec<_>) = squares.iter().map(|square| (square.x, square.y)).unzip();
        let join =
            |xs: &[u32], ys: &[u32]| iter::zip(xs, ys).map(|(&x, &y)| Square::new(x, y)).collect();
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
        steps.filter_map(|squares| Self::new(squares[0], squares[1..].to_vec()).ok()).collect()
    }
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
