//! The bounds of a problem. `Problem` publishes and explains them, and the errors quote them.

pub(crate) const MAX_SIZE: usize = 1024;
pub(crate) const MAX_PIECES: usize = 1024;
pub(crate) const MAX_LINES: usize = 64;
pub(crate) const MAX_WEIGHT: u32 = 1_000_000;
pub(crate) const JUDGE_SIZE: usize = 12;
