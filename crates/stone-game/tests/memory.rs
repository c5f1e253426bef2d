//! The estimates of memory against what is really allocated.
//!
//! The allocator counts for the whole process, so this target has one test.

use gamecore::Player;
use itertools::iproduct;
use peak_alloc::PeakAlloc;
use stone_game::{Control, Problem, Puzzle, Solver};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The test harness may allocate a little on its own thread meanwhile.
const NOISE: u64 = 2 << 10;

#[track_caller]
fn allocates(needed: u64, work: impl FnOnce()) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    work();
    let peak = HEAP.peak_usage().saturating_sub(before) as u64;
    assert!(peak.abs_diff(needed) <= NOISE, "{peak} bytes were allocated, and {needed} announced");
}

#[test]
fn the_estimates_are_what_is_allocated() {
    for (piles, stones) in iproduct!([300, 1023, 1027, 3000], [1, Problem::MAX_STONES]) {
        let problem = Problem::new(vec![stones; piles]).unwrap();
        allocates(problem.memory_needed(), || _ = problem.solve().unwrap());
        let mut solver = Solver::new(&problem, &Control::new()).unwrap();
        allocates(Solver::memory_needed(&problem), || _ = solver.value(&problem.start()).unwrap());
        // Further questions need no second solve.
        let later = problem.state(9, 3, Player::Bob).unwrap();
        allocates(0, || _ = solver.value(&later).unwrap());
    }
}
