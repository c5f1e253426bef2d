//! From a case and the user's moves to a [`Report`](crate::Report).

mod explainer;
mod moves;
mod typed;

pub use explainer::{ExplainError, Explainer};
pub use moves::{MoveError, split_moves};
pub(crate) use typed::Typed;
