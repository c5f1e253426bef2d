//! Whole values from the differences that the lanes hold.
//!
//! A step knows only how the rests of a set differ from each other. But suppose that the rests of
//! the first k pawns are known in whole. They give the value of that set on the square of the next
//! pawn, which is that pawn's rest among the first k + 1. The differences then give all the other
//! rests of the first k + 1. The chain starts at the low pawns, whose table has whole values, and it
//! ends at the set of all pawns.

use std::sync::{Mutex, PoisonError};

use gamecore::{Player, Value};

use crate::distances::Distances;

/// The value for `mover` of picking one of several captures, each a distance and a rest.
pub(super) fn best_total(mover: Player, captures: impl Iterator<Item = (u16, Value)>) -> Value {
    let totals = captures.map(|(moves, rest)| Value::from(moves) + rest);
    totals.reduce(|best, total| mover.goal().better(best, total)).unwrap_or(0)
}

/// The rests of the first few pawns. Each link's set holds the one before, so a sweep comes to the
/// links in order, though on any thread.
pub(super) struct Chain<'a> {
    distances: &'a Distances,
    rests: Mutex<Vec<Value>>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(distances: &'a Distances, low_rests: Vec<Value>) -> Self {
        Self { distances, rests: Mutex::new(low_rests) }
    }

    /// Takes in one more pawn. `shifted` has the rests of the new set, in which `mover` moves, all
    /// off by the same amount.
    pub(super) fn add_link(&self, mover: Player, mut shifted: Vec<Value>) {
        let mut rests = self.rests.lock().unwrap_or_else(PoisonError::into_inner);
        let newest = rests.len();
        assert_eq!(shifted.len(), newest + 1, "the links come in order");
        let captures = self.distances.from(newest).iter().copied().zip(rests.iter().copied());
        let correction = best_total(mover.opponent(), captures) - shifted[newest];
        shifted.iter_mut().for_each(|rest| *rest += correction);
        *rests = shifted;
    }

    pub(super) fn into_rests(self) -> Vec<Value> {
        self.rests.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
