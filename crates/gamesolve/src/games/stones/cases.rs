//! The stones' families of test cases, and the steps that shrink one.

use itertools::{Itertools, chain};
use rand::RngExt;
use stone_game::Problem;

use crate::generate::Generated;
use crate::generate::series::{Family, Random};
use crate::stress::Stressed;
use crate::stress::shrink::{fewer, lower};
use crate::stress::source::Calls;

const MOST: u32 = Problem::JUDGE_STONES;

impl Generated for Problem {
    const JUDGE_SIZE: usize = Self::JUDGE_PILES;
    const MAX_SIZE: usize = Self::MAX_PILES;
    const FAMILIES: &'static [Family<Self>] = &[
        Family::new("random", any),
        Family::new("few", any).sized(|size| 1 + (size - 1) % 3),
        Family::new("equal", equal),
        Family::new("spike", spike),
        Family::new("growing", growing),
        Family::new("varying", varying),
        Family::new("largest", largest),
    ];

    fn plain(&self) -> String {
        format!("{}\n{}", self.piles().len(), self.piles().iter().format(" "))
    }
}

impl Stressed for Problem {
    const CALLS: Option<Calls> = Some(Calls {
        python: ["stoneGameII", "numbers"],
        cpp: "return (new Solution())->stoneGameII(numbers);",
        rust: "Solution::stone_game_ii(numbers)",
    });

    fn smaller(&self) -> Vec<Self> {
        // Once all piles are equal, most ways to drop one are the same case.
        let ones = lower(self.piles(), 1).take(1);
        chain!(ones, fewer(self.piles()), lower(self.piles(), 1)).flat_map(Self::new).collect()
    }
}

fn row(size: usize, stones: impl FnMut(usize) -> u32) -> Problem {
    Problem::new((0..size).map(stones).collect_vec()).expect("the piles are within the limits")
}

fn any(random: &mut Random, size: usize) -> Problem {
    row(size, |_| random.random_range(1..=MOST))
}

fn equal(random: &mut Random, size: usize) -> Problem {
    let stones = random.random_range(1..=MOST);
    row(size, |_| stones)
}

/// The whole game is a fight for one pile near the end.
fn spike(random: &mut Random, size: usize) -> Problem {
    let spike = size - 1 - random.random_range(0..size.min(4));
    row(size, |index| if index == spike { MOST } else { random.random_range(1..=10) })
}

/// Later piles are worth reaching for, which drives M up.
fn growing(random: &mut Random, size: usize) -> Problem {
    let piles = (0..size).map(|_| wide(random)).sorted().collect_vec();
    row(size, |index| piles[index])
}

fn varying(random: &mut Random, size: usize) -> Problem {
    row(size, |_| wide(random))
}

fn largest(random: &mut Random, size: usize) -> Problem {
    row(size, |_| random.random_range(MOST - 2..=MOST))
}

/// As likely to have one digit as four.
fn wide(random: &mut Random) -> u32 {
    let most = MOST >> random.random_range(0..=MOST.ilog2());
    random.random_range(1..=most)
}
