//! The value of the start alone, by the kernel and the width of lane that suit the row.

use gamecore::kernel::Meter;
use gamecore::{Control, Stopped, Value};

use super::triangle::Triangle;
use super::{columns, short};
use crate::problem::Problem;

/// Whether 32-bit lanes hold every value, with one to spare for "no value".
fn fits_32_bits(problem: &Problem) -> bool {
    problem.total() < u64::from(u32::MAX)
}

fn is_short(problem: &Problem) -> bool {
    problem.piles().len() <= short::MAX_PILES && fits_32_bits(problem)
}

pub(crate) fn memory_needed(problem: &Problem) -> u64 {
    if is_short(problem) {
        return short::BYTES;
    }
    let bytes = if fits_32_bits(problem) { columns::bytes::<u32> } else { columns::bytes::<u64> };
    bytes(Triangle::of(problem.piles().len()))
}

pub(crate) fn solve(problem: &Problem, control: &Control) -> Result<Value, Stopped> {
    let piles = problem.piles();
    if is_short(problem) {
        let meter = Meter::start(control, short::BYTES, 1)?;
        let value = short::solve(meter.level(), piles);
        return meter.advance(1).map(|()| value.into());
    }
    let meter = Meter::start(control, memory_needed(problem), Triangle::of(piles.len()).states())?;
    if fits_32_bits(problem) {
        columns::solve::<u32>(piles, &meter, |_| {})
    } else {
        columns::solve::<u64>(piles, &meter, |_| {})
    }
}
