//! What the games with a tuned solver of their own have in common.

use gamecore::{Control, Puzzle};
use itertools::Itertools;

use contestkit::contest::{Answers, Unsolved};

/// Solves the problems side by side, under one memory limit.
pub(super) fn solve_all<P: Puzzle>(
    problems: impl Iterator<Item = P>,
    control: &Control,
) -> Answers {
    let values = P::solve_all(&problems.collect_vec(), control);
    let values = values.map_err(|error| Unsolved { index: error.index, cause: error.cause })?;
    Ok(values.iter().map(ToString::to_string).collect())
}
