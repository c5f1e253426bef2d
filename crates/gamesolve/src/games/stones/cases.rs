//! The stone game's test cases: random families, searched families, and fixed edge cases.

use contestkit::contest::{Draw, Family, Invalid, climb};
use gamecore::Value;
use itertools::{Itertools, chain, iproduct, repeat_n};
use rand::RngExt;
use stone_game::{Problem, Puzzle};

type Drawn = Result<Problem, Invalid>;

pub(super) fn families() -> Vec<Family<Problem>> {
    ordinary().into_iter().chain(hard().into_iter().map(Family::hard)).collect()
}

fn ordinary() -> Vec<Family<Problem>> {
    vec![
        Family::new("random", any),
        Family::new("few", any).with_sizes(|size| 1 + (size - 1) % 3),
        Family::new("equal", equal),
        Family::new("spike", spike),
        Family::new("growing", growing),
        Family::new("varying", varying),
        Family::new("largest", largest),
    ]
}

/// Rows that are searched for, because random ones seldom catch these mistakes.
///
/// Most of these families aim at a solution that leaves some moves untried. Such a move is seldom
/// in the best line: it matters as a threat that the opponent avoids. So each family plays the game
/// with a kind of shortcut, and looks for the row on which even its mildest form gives a wrong answer.
fn hard() -> Vec<Family<Problem>> {
    let against = |name, shortcut| Family::new(name, move |draw| punishing(draw, shortcut));
    vec![
        against("high-m", Shortcut::LowM),
        against("long-take", Shortcut::ShortTakes),
        against("late-best", Shortcut::Impatience),
        against("middle-take", Shortcut::Extremes),
        Family::new("top-answer", top_answer),
    ]
}

/// The most stones that a pile may have.
fn most(draw: &Draw<'_>) -> u32 {
    *draw.allowed(1..=Problem::JUDGE_STONES.into()).end() as u32
}

fn row(size: usize, stones: impl FnMut(usize) -> u32) -> Drawn {
    Ok(Problem::new((0..size).map(stones).collect_vec())?)
}

fn any(draw: &mut Draw<'_>) -> Drawn {
    let most = most(draw);
    row(draw.size(), |_| draw.random().random_range(1..=most))
}

fn equal(draw: &mut Draw<'_>) -> Drawn {
    let most = most(draw);
    let stones = draw.random().random_range(1..=most);
    row(draw.size(), |_| stones)
}

/// The whole game is a fight for one pile near the end.
fn spike(draw: &mut Draw<'_>) -> Drawn {
    let (size, most) = (draw.size(), most(draw));
    let spike = size - 1 - draw.random().random_range(0..size.min(4));
    let small = (most / 4).clamp(1, 10);
    row(size, |index| if index == spike { most } else { draw.random().random_range(1..=small) })
}

/// Later piles are worth reaching for, which drives M up.
fn growing(draw: &mut Draw<'_>) -> Drawn {
    let piles = (0..draw.size()).map(|_| wide(draw)).sorted().collect_vec();
    row(draw.size(), |index| piles[index])
}

fn varying(draw: &mut Draw<'_>) -> Drawn {
    row(draw.size(), |_| wide(draw))
}

fn largest(draw: &mut Draw<'_>) -> Drawn {
    let most = most(draw);
    row(draw.size(), |_| draw.random().random_range(most.saturating_sub(2).max(1)..=most))
}

/// A pile that is as likely to have one digit as four.
fn wide(draw: &mut Draw<'_>) -> u32 {
    let most = most(draw);
    let most = most >> draw.random().random_range(0..=most.ilog2());
    draw.random().random_range(1..=most)
}

/// The changes that a search tries, for each pile. A row past the judge's limit is not searched.
const CHANGES_PER_PILE: usize = 2;

/// A way to leave moves untried. The larger its bound, the milder it is.
#[derive(Clone, Copy)]
enum Shortcut {
    /// M never passes the bound.
    LowM,
    /// No take passes the bound, unless it ends the game.
    ShortTakes,
    /// Larger takes are given up once this many in a row were each worse than the one before.
    Impatience,
    /// Only this many of the smallest and of the largest takes are tried.
    Extremes,
}

fn changes(draw: &Draw<'_>) -> usize {
    if draw.size() <= Problem::JUDGE_PILES { CHANGES_PER_PILE * draw.size() } else { 0 }
}

fn punishing(draw: &mut Draw<'_>, shortcut: Shortcut) -> Drawn {
    let start = row(draw.size(), |_| wide(draw))?;
    if changes(draw) == 0 {
        return Ok(start);
    }
    let mildest_wrong = |problem: &Problem, best: i64| {
        let right = problem.solve().ok();
        let is_wrong =
            |&bound: &i64| Some(shortcut.answer(problem.piles(), bound as usize)) != right;
        (best.max(1)..).take_while(is_wrong).last().unwrap_or(0)
    };
    let changes = changes(draw);
    Ok(climb(draw, (start, changes), |draw, problem| redrawn(draw, problem, wide), mildest_wrong))
}

/// Alice gets as much as she can from piles that are nearly all full.
fn top_answer(draw: &mut Draw<'_>) -> Drawn {
    let (most, changes) = (most(draw), changes(draw));
    let start = row(draw.size(), |_| most)?;
    if changes == 0 {
        return Ok(start);
    }
    let mostly_full = |draw: &mut Draw<'_>| if draw.random().random() { most } else { wide(draw) };
    let change = |draw: &mut Draw<'_>, problem: &Problem| redrawn(draw, problem, mostly_full);
    Ok(climb(draw, (start, changes), change, |problem, _| problem.solve().unwrap_or(0)))
}

/// `problem` with new piles in one stretch, which is short more often than long.
fn redrawn(
    draw: &mut Draw<'_>,
    problem: &Problem,
    pile: impl Fn(&mut Draw<'_>) -> u32,
) -> Option<Problem> {
    let (mut piles, size) = (problem.piles().to_vec(), draw.size());
    let (first, len) =
        (draw.random().random_range(0..size), size >> draw.random().random_range(0..=size.ilog2()));
    piles.iter_mut().skip(first).take(len).for_each(|stones| *stones = pile(draw));
    Problem::new(piles).ok()
}

impl Shortcut {
    /// What the usual table gives with this shortcut.
    fn answer(self, piles: &[u32], bound: usize) -> Value {
        let count = piles.len();
        // The mover's stones, by the piles taken and M. M is at most 1 more than half of those piles.
        let mut table = (0..=count).map(|taken| vec![0; taken / 2 + 2]).collect_vec();
        let mut left = 0;
        for taken in (0..count).rev() {
            left += Value::from(piles[taken]);
            for m in 1..=taken / 2 + 1 {
                let after = |x: usize| {
                    let next_m = m.max(x).min(if let Self::LowM = self { bound } else { count });
                    table[taken + x][next_m]
                };
                let ends = taken + 2 * m >= count;
                table[taken][m] = left - if ends { 0 } else { self.least(bound, 2 * m, after) };
            }
        }
        table[0][1]
    }

    /// The least that the opponent gets `after` one of the takes up to `longest` that are tried.
    fn least(self, bound: usize, longest: usize, after: impl Fn(usize) -> Value) -> Value {
        let (mut least, mut last, mut worsenings) = (Value::MAX, Value::MAX, 0);
        for x in 1..longest + 1 {
            match self {
                Self::ShortTakes if x > bound => break,
                Self::Impatience if worsenings >= bound => break,
                Self::Extremes if x > bound && x + bound <= longest => continue,
                _ => {}
            }
            let theirs = after(x);
            worsenings = if theirs > last { worsenings + 1 } else { 0 };
            (least, last) = (least.min(theirs), theirs);
        }
        least
    }
}

/// Two rows of the judge's 100 piles, given as the index and stones of each pile that is not 1.
///
/// They were found by simulated annealing. Every [`Shortcut::LowM`] and [`Shortcut::ShortTakes`]
/// that is wrong on any case within the judge's limits is wrong on one of them:
///
/// - A cap of 24 on M shows only after the takes 2, 4, 7, 13 and 25, when 49 piles are left. The
///   first row makes that line matter.
/// - **A cap of 25 or more is never wrong.** M reaches 26 only when at least 50 piles are gone, and
///   an M of 25 is enough to take the other 50.
/// - A take of 48 needs an M of 24, and matters on the second row. A longer one needs an M of 25,
///   and so 51 piles gone, and then it ends the game.
#[rustfmt::skip]
const LONG_TAKE_ROWS: [&[(usize, u32)]; 2] = [
    &[
        (4, 165), (5, 2640), (7, 2680), (12, 167), (36, 2241), (49, 3129),
        (50, 6262), (52, 3131), (53, 6262), (54, 781), (55, 6262), (99, 4993),
    ],
    &[(47, 3107), (48, 6213), (49, 194), (51, 3107), (85, 29)],
];

/// The least and the most stones and their neighbours, in the shortest and the longest rows, and
/// then the [`LONG_TAKE_ROWS`].
pub(super) fn edge_cases() -> Vec<Problem> {
    let (most, longest) = (Problem::JUDGE_STONES, Problem::JUDGE_PILES);
    let short = (1..=3).flat_map(|size| repeat_n([1, most], size).multi_cartesian_product());
    let even = iproduct!([1, 2, longest - 1, longest], [1, 2, most - 1, most]);
    let searched = LONG_TAKE_ROWS.map(|large| {
        let mut piles = vec![1; longest];
        large.iter().for_each(|&(index, stones)| piles[index] = stones);
        piles
    });
    let rows = chain!(short, even.map(|(size, stones)| vec![stones; size]), searched);
    rows.unique().flat_map(Problem::new).collect()
}

#[test]
fn the_edge_cases_catch_every_cap_that_can_be_wrong() {
    let rows = edge_cases();
    let caught = |shortcut: Shortcut| {
        let is_wrong = |row: &Problem, cap| Ok(shortcut.answer(row.piles(), cap)) != row.solve();
        (2..60).filter(|&cap| rows.iter().any(|row| is_wrong(row, cap))).collect_vec()
    };
    assert_eq!(caught(Shortcut::LowM), (2..=24).collect_vec());
    assert_eq!(caught(Shortcut::ShortTakes), (2..=47).collect_vec());
}
