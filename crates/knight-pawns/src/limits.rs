//! The limits that both the checks and their messages name. Callers find them on
//! [`Problem`](crate::Problem) and [`Rules`](crate::Rules).

pub(crate) const MAX_PAWNS: usize = 36;
pub(crate) const JUDGE_PAWNS: usize = 15;

/// What the solver's widest lanes allow. `solver/width.rs` asserts that they do.
pub(crate) const MAX_DISTANCE: u16 = 9362;
