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

const BILLION: i64 = 1_000_000_000;

/// How CSES names the winner.
const FIRST_OR_SECOND: Returns = Returns::Word(&["first", "second"]);

/// CSES's problems about heaps: a number of cases, and for each its number of heaps and their sizes.
const HEAPS: Signature = Signature::program(&[Parameter::list("x", 1..=200_000, 1..=BILLION)])
    .with_case_count(200_000)
    .returning(FIRST_OR_SECOND);

/// The first player wins nearly every random case. So half of the time, this changes `heap` to the
/// size that would make her lose, if that is allowed.
fn sometimes_balance(heap: &mut i64, losing_size: i64, least: i64, draw: &mut Draw<'_>) {
    if draw.number(0..=1) == 1 && draw.allowed(least..=BILLION).contains(&losing_size) {
        *heap = losing_size;
    }
}
