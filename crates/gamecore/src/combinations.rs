//! Binomial coefficients, and the subsets of `0..64` in order of their bits.
//!
//! Subsets of one size are ordered as the numbers that their bits spell. A subset's place in that
//! order, its rank, does not depend on the size of the whole set:
//!
//! ```
//! use gamecore::combinations::{Subset, binomial, subsets};
//!
//! let pairs: Vec<u64> = subsets(4, 2).map(Subset::bits).collect();
//! assert_eq!(pairs, [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100]);
//! assert_eq!(binomial(4, 2), Some(6));
//! assert_eq!(Subset::from_bits(0b1001).rank(), 3);
//! assert_eq!(Subset::unrank(2, 3), Some(Subset::from_bits(0b1001)));
//! ```

use std::iter;

/// Pascal's triangle as far as a [`Subset`] needs it.
static PASCAL: [[u64; 65]; 65] = {
    let mut rows = [[0; 65]; 65];
    let mut n = 0;
    while n <= 64 {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// The number of ways to choose `k` of `n` things, or `None` if that overflows. Up to `n` = 64 it
/// never does.
#[inline]
pub fn binomial(n: usize, k: usize) -> Option<u64> {
    if k > n {
        return Some(0);
    }
    if let Some(row) = PASCAL.get(n) {
        return Some(row[k]);
    }
    (0..k.min(n - k)).try_fold(1, |ways: u64, taken| {
        u64::try_from(u128::from(ways) * (n - taken) as u128 / (taken + 1) as u128).ok()
    })
}

/// The subsets of `0..n` with `k` members, in order of rank. An `n` past 64 counts as 64.
pub fn subsets(n: usize, k: usize) -> impl Iterator<Item = Subset> + Clone {
    let whole = Subset::first(n);
    let first = (k <= whole.len()).then(|| Subset::first(k));
    iter::successors(first, move |subset| subset.successor().filter(|next| next.0 <= whole.0))
}

/// A set of numbers below 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Subset(u64);

impl Subset {
    /// The set with member `i` wherever bit `i` is set.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The set `0..len`. A `len` past 64 counts as 64.
    #[inline]
    pub const fn first(len: usize) -> Self {
        Self(if len < 64 { (1 << len) - 1 } else { u64::MAX })
    }

    /// The set of `len` members that has the given [`rank`](Self::rank), if there is one.
    pub fn unrank(len: usize, mut rank: u64) -> Option<Self> {
        if rank >= binomial(64, len)? {
            return None;
        }
        let mut bits = 0;
        for place in (1..=len).rev() {
            let member = (0..64).rfind(|&member| PASCAL[member][place] <= rank)?;
            rank -= PASCAL[member][place];
            bits |= 1 << member;
        }
        Some(Self(bits))
    }

    /// How many sets of the same size come before this one.
    #[inline]
    pub fn rank(self) -> u64 {
        self.members().zip(1..).map(|(member, place)| PASCAL[member][place]).sum()
    }

    /// The members as bits.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `member` is in the set.
    #[inline]
    pub const fn contains(self, member: usize) -> bool {
        self.0 & bit(member) != 0
    }

    /// This set and `member`. A `member` past 63 is left out.
    #[inline]
    #[must_use]
    pub const fn with(self, member: usize) -> Self {
        Self(self.0 | bit(member))
    }

    /// This set without `member`.
    #[inline]
    #[must_use]
    pub const fn without(self, member: usize) -> Self {
        Self(self.0 & !bit(member))
    }

    /// The numbers below `n` that are not in the set.
    #[inline]
    #[must_use]
    pub const fn complement(self, n: usize) -> Self {
        Self(Self::first(n).0 & !self.0)
    }

    /// The members, in increasing order.
    #[inline]
    pub fn members(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Gosper's step: the top member of the lowest run moves up, and the rest of the run drops.
    #[inline]
    fn successor(self) -> Option<Self> {
        let lowest = 1_u64.checked_shl(self.0.trailing_zeros())?;
        let carried = self.0.checked_add(lowest)?;
        Some(Self(carried | (carried ^ self.0) >> 2 >> lowest.trailing_zeros()))
    }
}

#[inline]
const fn bit(member: usize) -> u64 {
    if member < 64 { 1 << member } else { 0 }
}
