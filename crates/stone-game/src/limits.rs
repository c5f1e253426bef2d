//! The limits that both the checks and their messages name. Callers find them on
//! [`Problem`](crate::Problem).

pub(crate) const MAX_PILES: usize = 1_000_000;
pub(crate) const MAX_STONES: u32 = 1_000_000_000;
pub(crate) const JUDGE_PILES: usize = 100;
pub(crate) const JUDGE_STONES: u32 = 10_000;
