//! How a piece moves.

use itertools::{Itertools, iproduct};

/// The jumps `(dx, dy)` that a piece may make, each at the cost of one move.
///
/// | piece | moves |
/// |---|---|
/// | four neighbours | `orthogonal()` |
/// | king, knight | `king()`, `knight()` |
/// | camel | `leaper(1, 3)` |
/// | rook, bishop, queen | `orthogonal().sliding()`, `leaper(1, 1).sliding()`, `king().sliding()` |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet {
    jumps: Vec<(i32, i32)>,
    pub(super) slides: bool,
}

impl MoveSet {
    /// Any jumps at all. They need not be reversible, and their order does not matter.
    pub fn new(jumps: impl IntoIterator<Item = (i16, i16)>) -> Self {
        Self::of(jumps.into_iter().map(|(dx, dy)| (dx.into(), dy.into())))
    }

    /// The eight jumps of a chess knight.
    pub fn knight() -> Self {
        Self::leaper(1, 2)
    }

    /// One step left, right, up or down.
    pub fn orthogonal() -> Self {
        Self::leaper(0, 1)
    }

    /// One step to any of the eight neighbours.
    pub fn king() -> Self {
        Self::of(iproduct!(-1..=1, -1..=1).filter(|&jump| jump != (0, 0)))
    }

    /// Every jump of `one` square along either axis and `other` along the other.
    pub fn leaper(one: u16, other: u16) -> Self {
        let (one, other) = (i32::from(one), i32::from(other));
        Self::of(iproduct!([-one, one], [-other, other]).flat_map(|(a, b)| [(a, b), (b, a)]))
    }

    /// Lets one move repeat its jump any number of times, up to a blocked square or the edge.
    #[must_use]
    pub fn sliding(self) -> Self {
        Self { slides: true, ..self }
    }

    fn of(jumps: impl Iterator<Item = (i32, i32)>) -> Self {
        Self { jumps: jumps.sorted().dedup().collect(), slides: false }
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.jumps.iter().copied()
    }

    /// Whether every jump can be undone, so that a distance is the same both ways.
    pub(super) fn is_reversible(&self) -> bool {
        self.jumps().all(|(dx, dy)| self.jumps.binary_search(&(-dx, -dy)).is_ok())
    }
}
