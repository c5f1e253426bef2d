//! The memory that a solve asks for is what it really allocates.
//!
//! The allocator counts for the whole process, so this target has one test only.

mod boards;

use boards::Boards;
use chessboard_game::{Control, Problem, Puzzle, Solver};
use gamecore::laws::on_threads;
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// The estimates leave out a few copies of the list of pieces, of this many bytes a piece in all.
const UNCOUNTED: u64 = 64;

#[track_caller]
fn allocates_about(needed: u64, problem: &Problem, work: impl FnOnce()) {
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage();
    work();
    let used = (ALLOCATOR.peak_usage() - before) as u64;
    let case = format!("{used} bytes of {needed}, for {} pieces", problem.pieces().len());
    assert!(used <= needed + UNCOUNTED * problem.pieces().len() as u64, "too much: {case}");
    assert!(used >= needed / 2, "too little: {case}");
}

#[test]
fn the_estimates_are_true() {
    let mut boards = Boards::new();
    let swept =
        [(10, 10), (13, 13), (5, 31), (60, 4)].map(|(rows, columns)| boards.full(rows, columns));
    let by_chains = [boards.full(8, 8), boards.full(2, 200), boards.scattered(1000, 70)];
    for threads in [1, 3] {
        on_threads(threads, || {
            for problem in swept.iter().chain(&by_chains) {
                allocates_about(problem.memory_needed(), problem, || _ = problem.solve().unwrap());
                allocates_about(Solver::memory_needed(problem), problem, || {
                    let mut solver = Solver::new(problem, &Control::new()).unwrap();
                    solver.value(&problem.start()).unwrap();
                });
            }
        });
    }
}
