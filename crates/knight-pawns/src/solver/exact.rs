//! The two parts of a sweep that keep exact values, where the lanes keep only differences.
//!
//! **The table** is the textbook's, for the subsets of the first few pawns. A sweep starts from the
//! table of its low pawns. A [`Solver`](super::Solver) that is asked very often makes the table of
//! all pawns.
//!
//! **The chain** leads from that table to the answer. A step knows only how the rests of a set differ
//! from each other. But suppose that the rests of the first k pawns are known exactly. They give the
//! value of that set on the square of the next pawn, which is that pawn's rest among the first k + 1.
//! The differences then give all the other rests of the first k + 1, and so on up to all pawns.

use std::sync::{Mutex, PoisonError};

use gamecore::combinations::Subset;
use gamecore::kernel::{Meter, filled, table_len};
use gamecore::{Player, Stopped, Value};

use crate::rules::Distances;

/// Rows are padded to a multiple of this, so that the compiler can use whole vectors on them.
const ROW_UNIT: usize = 8;

/// V(S, p) for every pawn p, and every set S of the first few pawns.
#[derive(Debug)]
pub(super) struct ExactTable {
    row_len: usize,
    /// A row for each set.
    values: Vec<i32>,
}

impl ExactTable {
    /// The bytes for the subsets of the `first` few of this many `pawns`.
    pub(super) fn bytes(pawns: usize, first: usize) -> u64 {
        (pawns.next_multiple_of(ROW_UNIT) * size_of::<i32>()) as u64 * ((1 << first) + first as u64)
    }

    /// Values the subsets of the `first` few pawns. `last_mover` moves when one pawn is left.
    pub(super) fn new(
        distances: &Distances,
        first: usize,
        last_mover: Player,
        meter: &Meter<'_>,
    ) -> Result<Self, Stopped> {
        let row_len = distances.pawns().next_multiple_of(ROW_UNIT);
        let mut towards = vec![0; first * row_len];
        for from in 0..distances.pawns() {
            for (to, &moves) in distances.from(from)[..first].iter().enumerate() {
                towards[to * row_len + from] = i32::from(moves);
            }
        }

        let mut values = filled(table_len::<i32>((row_len as u64) << first)?, 0)?;
        for left in (1..1 << first).map(Subset::from_bits) {
            meter.check()?;
            let (earlier, later) = values.split_at_mut(left.bits() as usize * row_len);
            let row = &mut later[..row_len];
            let is_alice = (left.len() % 2 == 1) == (last_mover == Player::Alice);
            row.fill(if is_alice { 0 } else { i32::MAX });
            for pawn in left.members() {
                let rest = earlier[left.without(pawn).bits() as usize * row_len + pawn];
                for (best, moves) in row.iter_mut().zip(&towards[pawn * row_len..]) {
                    let total = moves + rest;
                    *best = if is_alice { total.max(*best) } else { total.min(*best) };
                }
            }
        }
        Ok(Self { row_len, values })
    }

    /// V(`left`, `pawn`).
    #[inline]
    pub(super) fn value(&self, left: Subset, pawn: usize) -> i32 {
        self.values[left.bits() as usize * self.row_len + pawn]
    }

    /// The rest of each pawn in `set`.
    pub(super) fn rests(&self, set: Subset) -> Vec<Value> {
        set.members().map(|pawn| self.value(set.without(pawn), pawn).into()).collect()
    }
}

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
