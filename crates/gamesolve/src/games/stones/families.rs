//! The stones' families of test cases.

use itertools::Itertools;
use rand::RngExt;
use stone_game::Problem;

use contestkit::contest::{Draw, Family, Invalid};

pub(super) type Drawn = Result<Problem, Invalid>;

pub(super) fn all() -> Vec<Family<Problem>> {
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

/// The most stones that a pile may have.
pub(super) fn most(draw: &Draw<'_>) -> u32 {
    *draw.allowed(1..=Problem::JUDGE_STONES.into()).end() as u32
}

pub(super) fn row(size: usize, stones: impl FnMut(usize) -> u32) -> Drawn {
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
pub(super) fn wide(draw: &mut Draw<'_>) -> u32 {
    let most = most(draw);
    let most = most >> draw.random().random_range(0..=most.ilog2());
    draw.random().random_range(1..=most)
}
