//! What games of several topics share: their judges' limits, a move and a state.

use std::fmt;

use contestkit::gamecore::Player;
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

/// The items that have been used, as a bit for each index, where each turn uses one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Subset(pub(crate) u32);

impl Subset {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(crate) fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    /// The indices below `len` that it holds.
    pub(crate) fn members(self, len: usize) -> impl Iterator<Item = usize> {
        (0..len).filter(move |&index| self.contains(index))
    }

    /// The indices below `len` that it lacks.
    pub(crate) fn missing(self, len: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..len).filter(move |&index| !self.contains(index))
    }

    pub(crate) fn mover(self) -> Player {
        Player::after(self.0.count_ones() as usize)
    }
}
