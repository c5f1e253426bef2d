//! Impartial games: both players have the same moves, and whoever cannot move loses.

pub(crate) mod divisors;
pub(crate) mod flip;
pub(crate) mod nim;
pub(crate) mod one_from_each;
pub(crate) mod staircase;
pub(crate) mod subtraction;
pub(crate) mod unequal_split;

use std::fmt::Display;

use contestkit::contest::{Advice, Draw};
use contestkit::{Parameter, Returns, Signature};

use crate::common::{LONGEST_ROW, Take, cses};

const BILLION: i64 = 1_000_000_000;

/// How CSES names the winner.
const FIRST_OR_SECOND: Returns = Returns::Word(&["first", "second"]);

/// CSES's problems about heaps: a number of cases, and for each its number of heaps and their sizes.
const HEAPS: Signature = cses(&[Parameter::list("x", 1..=200_000, 1..=BILLION)])
    .with_case_count(200_000)
    .returning(FIRST_OR_SECOND)
    .accepting(1..=LONGEST_ROW, 0..=i64::MAX);

/// The first player wins nearly every random case. So this often changes `heap` to the
/// size that would make her lose, or to one that differs from that in a single bit.
fn sometimes_balance(heap: &mut i64, losing_size: i64, least: i64, draw: &mut Draw<'_>) {
    let size = match draw.number(0..=5) {
        0..=2 => losing_size,
        3 => losing_size ^ 1 << draw.number(0..=BILLION.ilog2().into()),
        _ => return,
    };
    if draw.allowed(least..=BILLION).contains(&size) {
        *heap = size;
    }
}

/// The winning move of Nim on these `values`, if there is one: which to lower, and to what.
fn balancing_move(values: &[usize]) -> Option<(usize, usize)> {
    let xor = values.iter().fold(0, |xor, value| xor ^ value);
    let index = values.iter().position(|value| value ^ xor < *value)?;
    Some((index, values[index] ^ xor))
}

/// The name of a move in the heap with this `index` among `heaps`.
fn in_heap(heaps: &[usize], index: usize, play: impl Display) -> String {
    if heaps.len() == 1 { play.to_string() } else { format!("heap {}: {play}", index + 1) }
}

/// The first turns of a game in which a move takes from one heap. `choose` gives the heap's index and how
/// many to take, and `reason` sees the heaps before and after.
fn taking_turns(
    mut heaps: Vec<usize>,
    count: usize,
    choose: impl Fn(&[usize]) -> Option<(usize, usize)>,
    reason: impl Fn(&[usize], &[usize]) -> Option<String>,
) -> Vec<Advice> {
    Advice::in_turn(count, || {
        let ((index, taken), before) = (choose(&heaps)?, heaps.clone());
        heaps[index] -= taken;
        Some((in_heap(&heaps, index, Take(taken)), reason(&before, &heaps)?))
    })
}

/// What to take from `heaps` that play like Nim on these `values`. Without a winning move, it is one stone.
fn take_as_in_nim(heaps: &[usize], values: &[usize]) -> Option<(usize, usize)> {
    let winning = balancing_move(values).map(|(index, left)| (index, values[index] - left));
    winning.or_else(|| Some((heaps.iter().position(|&heap| heap > 0)?, 1)))
}
