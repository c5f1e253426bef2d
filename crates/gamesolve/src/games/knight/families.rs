//! The knight's families of test cases.

use itertools::Itertools;
use knight_pawns::{Problem, Puzzle};
use rand::RngExt;

use super::area::{Area, Drawn};
use contestkit::contest::{Draw, Family};

/// How many cases are searched for one that punishes greed, and the most pawns worth solving for it.
const TRAP_TRIES: usize = 32;
const TRAP_PAWNS: usize = 6;

pub(super) fn all() -> Vec<Family<Problem>> {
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

pub(super) fn anywhere(draw: &mut Draw<'_>) -> Drawn {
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
