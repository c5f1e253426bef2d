use itertools::{Itertools, iproduct};

/// The jumps `(dx, dy)` that a piece may make, each at the cost of one move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(Vec<(i32, i32)>);

impl MoveSet {
    /// Any jumps at all. They need not be reversible, and their order does not matter.
    pub fn new(jumps: impl IntoIterator<Item = (i16, i16)>) -> Self {
        Self(jumps.into_iter().map(|(dx, dy)| (dx.into(), dy.into())).sorted().dedup().collect())
    }

    /// The eight jumps of a chess knight.
    pub fn knight() -> Self {
        Self::leaper(1, 2)
    }

    /// One step left, right, up or down.
    pub fn orthogonal() -> Self {
        Self::leaper(0, 1)
    }

    fn leaper(short: i16, long: i16) -> Self {
        Self::new(iproduct!([-short, short], [-long, long]).flat_map(|(a, b)| [(a, b), (b, a)]))
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.0.iter().copied()
    }

    /// Whether every jump can be undone, so that a distance is the same both ways.
    pub(super) fn is_reversible(&self) -> bool {
        self.jumps().all(|(dx, dy)| self.0.binary_search(&(-dx, -dy)).is_ok())
    }
}
