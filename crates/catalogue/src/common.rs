//! What games of several topics share: their judges' limits, a move, whose turn it is, and a reason.

use std::fmt;

use contestkit::gamecore::Player;
use contestkit::gamecore::combinations::Subset;
use contestkit::{Parameter, Signature};

/// How far a method of linear time goes past its judge's limits. No sum of so many such numbers
/// overflows, even if it is doubled.
pub(crate) const LONGEST_ROW: usize = 10_000_000;
pub(crate) const LARGEST_NUMBER: i64 = 100_000_000_000;

/// A problem of CSES, which gives a program one second and 512 MB.
pub(crate) const fn cses(parameters: &'static [Parameter]) -> Signature {
    Signature::program(parameters).with_limits(1000, 512)
}

/// A problem of AtCoder, which gives a program two seconds and 1,024 MB.
pub(crate) const fn atcoder(parameters: &'static [Parameter]) -> Signature {
    Signature::program(parameters).with_limits(2000, 1024)
}

/// The move that takes this many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Take(pub(crate) usize);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "take {}", self.0)
    }
}

/// Whose turn it is, in a game where each turn uses one item and these are `used`.
pub(crate) fn mover(used: Subset) -> Player {
    Player::after(used.len())
}

/// A reason that ends with what its `cause` means for the opponent.
pub(crate) fn so_the_opponent(wins: bool, cause: impl fmt::Display) -> String {
    format!("{cause}, so the opponent {}.", if wins { "wins" } else { "loses" })
}
