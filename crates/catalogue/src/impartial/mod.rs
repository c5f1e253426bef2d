//! Impartial games: both players have the same moves, and whoever cannot move loses.

pub(crate) mod divisors;
pub(crate) mod flip;
pub(crate) mod nim;
pub(crate) mod one_from_each;
pub(crate) mod staircase;
pub(crate) mod subtraction;
pub(crate) mod unequal_split;

use contestkit::contest::Draw;
use contestkit::{Parameter, Returns, Signature};

use crate::common::{LONGEST_ROW, cses};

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
