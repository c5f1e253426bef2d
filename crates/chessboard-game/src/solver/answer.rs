//! The value of the starting position alone.

use gamecore::{Control, Stopped, Value};

use super::groups::lineup;
use super::plan::Plans;
use super::sweep::Keep;
use crate::piece::Piece;

pub(crate) fn memory_needed(pieces: &[Piece]) -> u64 {
    Plans::new(&lineup(pieces), Keep::ThreeLayers).bytes()
}

pub(crate) fn solve(pieces: &[Piece], control: &Control) -> Result<Value, Stopped> {
    let lineup = lineup(pieces);
    let plans = Plans::new(&lineup, Keep::ThreeLayers);
    let meter = plans.admit(control)?;
    let mut saving = 0;
    for plan in plans.each {
        saving += plan.fill(&meter)?.first_saving();
    }
    Ok(cost(pieces.iter().copied(), saving))
}

/// What it costs to remove the pieces that are `left`, if their pairs make this `saving`.
pub(super) fn cost(left: impl Iterator<Item = Piece>, saving: i32) -> Value {
    left.map(|piece| Value::from(piece.weight)).sum::<Value>() - 2 * Value::from(saving)
}
