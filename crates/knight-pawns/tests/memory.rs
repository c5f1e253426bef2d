//! The estimates of memory against what is really allocated.
//!
//! The allocator counts for the whole process, so this target has one test.

use gamecore::laws::on_threads;
use itertools::iproduct;
use knight_pawns::{Board, Problem, Puzzle, Solver};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The estimates are of tables. The distances and the line that is explained come on top.
const SMALL_THINGS: u64 = 16 << 10;

#[test]
fn the_estimates_are_what_is_allocated() {
    for (side, pawns, threads) in iproduct!([50, 200], [12, 18, 22], [1, 5]) {
        let board = Board::new(side, side).unwrap();
        let diagonal = (1..=pawns).map(|pawn| (pawn * (side - 1) / pawns, pawn));
        let problem = Problem::on_board(board, (0, 0), diagonal).unwrap();
        let check = |needed: u64, work: &dyn Fn()| {
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            work();
            let peak = (HEAP.peak_usage() - before) as u64;
            let case =
                format!("{peak} of {needed} bytes: {pawns} pawns, {board}, {threads} threads");
            assert!(peak <= needed + SMALL_THINGS, "{case}");
            // In small cases the searches count for much, and they are over before the sweep starts.
            assert!(pawns < 22 || peak >= needed / 10 * 9, "{case}");
        };
        on_threads(threads, || {
            check(problem.memory_needed(), &|| _ = problem.solve().unwrap());
            check(Solver::memory_needed(&problem), &|| _ = problem.explain().unwrap());
        });
    }
}
