//! A set of the cases in a sample, as bits.

use std::ops::{BitAnd, BitOr, Sub};

const WORDS: usize = 6;

/// The most cases in a sample.
pub(crate) const CAPACITY: usize = 64 * WORDS;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Subset([u64; WORDS]);

impl Subset {
    /// The cases for which the item is true.
    pub(crate) fn of(members: impl Iterator<Item = bool>) -> Self {
        let mut subset = Self::default();
        members
            .enumerate()
            .for_each(|(case, is_in)| subset.0[case / 64] |= u64::from(is_in) << (case % 64));
        subset
    }

    #[inline]
    pub(crate) fn insert(&mut self, case: usize) {
        self.0[case / 64] |= 1 << (case % 64);
    }

    pub(crate) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Whether its part within `among` is exactly `wanted`. This mostly ends at the first word.
    #[inline]
    pub(crate) fn picks(&self, wanted: &Self, among: &Self) -> bool {
        (0..WORDS).all(|word| self.0[word] & among.0[word] == wanted.0[word])
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for Subset {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| $combine(self.0[word], other.0[word])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand, u64::bitand);
word_by_word!(BitOr, bitor, u64::bitor);
word_by_word!(Sub, sub, |one: u64, other: u64| one & !other);
