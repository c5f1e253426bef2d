//! A valid instance of the game.

use crate::error::Error;

/// A row of piles, in the order in which they are taken.
///
/// Solve it through [`Puzzle`](crate::Puzzle).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Problem {
    piles: Vec<u32>,
    total: u64,
}

impl Problem {
    /// The most piles that the solver takes, given the memory.
    pub const MAX_PILES: usize = 1_000_000;

    /// The most stones in one pile.
    pub const MAX_STONES: u32 = 1_000_000_000;

    /// The most piles that the judge sets.
    pub const JUDGE_PILES: usize = 100;

    /// The most stones that the judge puts in one pile.
    pub const JUDGE_STONES: u32 = 10_000;

    /// A problem with these numbers of stones. A pile may be empty, and so may the row.
    ///
    /// # Errors
    /// If there are too many piles, or too many stones in one.
    pub fn new(piles: impl Into<Vec<u32>>) -> Result<Self, Error> {
        let piles = piles.into();
        if piles.len() > Self::MAX_PILES {
            return Err(Error::TooManyPiles(piles.len()));
        }
        let total = piles.iter().copied().map(u64::from).sum();
        if total > u64::from(Self::MAX_STONES)
            && let Some(index) = piles.iter().position(|&stones| stones > Self::MAX_STONES)
        {
            return Err(Error::TooManyStones { pile: index + 1, stones: piles[index] });
        }
        Ok(Self { piles, total })
    }

    /// The stones in each pile.
    pub fn piles(&self) -> &[u32] {
        &self.piles
    }

    /// The stones in all piles together. Bob gets those that Alice does not.
    pub fn total(&self) -> u64 {
        self.total
    }
}
