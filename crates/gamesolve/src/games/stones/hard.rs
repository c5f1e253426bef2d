//! Rows that are searched for, because chance seldom gives them.
//!
//! Most of these families aim at a solution that leaves some moves untried. Such a move seldom is
//! in the best line: it matters as a threat that the opponent avoids. So each family plays the game
//! with a kind of shortcut, and looks for the row on which even its mildest form gives a wrong answer.

use itertools::Itertools;
use rand::RngExt;
use stone_game::{Problem, Puzzle, Value};

use super::families::{Drawn, most, row, wide};
use contestkit::contest::climb;
use contestkit::contest::{Draw, Family};

/// The changes that a search tries, for each pile. A row past the judge's limit is not searched.
const CHANGES_PER_PILE: usize = 2;

/// A way to leave moves untried. The larger its bound, the milder it is.
#[derive(Clone, Copy)]
enum Shortcut {
    /// M never passes the bound.
    LowM,
    /// No take passes the bound, unless it ends the game.
    ShortTakes,
    /// Larger takes are given up once so many in a row were each worse than the one before.
    Impatience,
    /// Only so many of the smallest and of the largest takes are tried.
    Extremes,
}

pub(super) fn all() -> Vec<Family<Problem>> {
    let against = |name, shortcut| Family::new(name, move |draw| punishing(draw, shortcut));
    vec![
        against("high-m", Shortcut::LowM),
        against("long-take", Shortcut::ShortTakes),
        against("late-best", Shortcut::Impatience),
        against("middle-take", Shortcut::Extremes),
        Family::new("top-answer", top_answer),
    ]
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
