//! The moves between the stops of a game, which is all that its value depends on.

use gamecore::combinations::Subset;
use gamecore::grid::MoveSet;
use gamecore::{Control, Stopped};
use itertools::{Itertools, iproduct};

use crate::problem::Problem;

/// The moves from each stop to each pawn. A stop is a square where the knight can rest: the pawns
/// are the stops `0..pawns`, and the knight's start, where there is one, comes after them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Distances {
    pawns: usize,
    /// A row for each stop.
    moves: Vec<u16>,
}

impl Distances {
    /// From `moves`, which has a row for each stop, with an entry for each of so many `pawns`.
    pub(crate) fn new(pawns: usize, moves: Vec<u16>) -> Self {
        assert!([pawns, pawns + 1].map(|stops| stops * pawns).contains(&moves.len()));
        Self { pawns, moves }
    }

    /// The distances of a problem, for which `between(stop, pawn)` has the result of a search.
    pub(crate) fn found(problem: &Problem, between: impl Fn(usize, usize) -> Option<u32>) -> Self {
        let pawns = problem.pawns().len();
        let moves = |(stop, pawn)| between(stop, pawn).expect("the pawns are in reach") as u16;
        Self::new(pawns, iproduct!(0..=pawns, 0..pawns).map(moves).collect())
    }

    /// Finds the distances of a problem by the fast search, on all threads.
    pub(crate) fn search(problem: &Problem, control: &Control) -> Result<Self, Stopped> {
        let grid = problem.board().grid();
        let table = grid.distance_table(&MoveSet::knight(), &problem.stops(), control)?;
        Ok(Self::found(problem, |stop, pawn| table.get(stop, pawn)))
    }

    pub(crate) fn pawns(&self) -> usize {
        self.pawns
    }

    /// The moves from `stop` to each pawn.
    pub(crate) fn from(&self, stop: usize) -> &[u16] {
        &self.moves[stop * self.pawns..][..self.pawns]
    }

    /// The longest distance from one pawn to another.
    pub(crate) fn longest(&self) -> u16 {
        self.moves[..self.pawns * self.pawns].iter().copied().max().unwrap_or(0)
    }

    /// The distances among some of the pawns, which are numbered from 0 again.
    pub(crate) fn among(&self, pawns: Subset) -> Self {
        let pairs = iproduct!(pawns.members(), pawns.members());
        Self::new(pawns.len(), pairs.map(|(from, to)| self.from(from)[to]).collect_vec())
    }
}
