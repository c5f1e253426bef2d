//! The textbook's table of whole values, for the subsets of the first few pawns.
//!
//! A sweep starts from the table of its low pawns. A [`Solver`](super::oracle::Solver) that is asked
//! very often makes the table of all pawns.

use gamecore::combinations::Subset;
use gamecore::kernel::{Meter, filled, table_len};
use gamecore::{Player, Stopped, Value};

use crate::distances::Distances;

/// Rows are padded to a multiple of this, so that the compiler can use whole vectors on them.
const ROW_UNIT: usize = 8;

/// V(S, p) for every pawn p, and every set S of the first few pawns.
#[derive(Debug)]
pub(super) struct Table {
    row_len: usize,
    /// A row for each set.
    values: Vec<i32>,
}

impl Table {
    /// The bytes for the subsets of the `first` few of so many `pawns`.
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
