//! The estimates of memory against what is really allocated.
//!
//! The allocator counts for the whole process, so this target has one test.

use gamecore::laws::on_threads;
use itertools::iproduct;
use knight_pawns::{Board, Control, Problem, Puzzle, Solver};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The estimates are of tables. The distances and the line that is explained come on top.
const SMALL_THINGS: u64 = 16 << 10;

/// A problem whose pawns are spread over the whole width of the board.
fn spread(side: u32, pawns: u32) -> Problem {
    let squares = (1..=pawns).map(|pawn| (pawn * (side - 1) / pawns, pawn));
    Problem::on_board(Board::new(side, side).unwrap(), (0, 0), squares).unwrap()
}

fn peak_of(work: impl FnOnce()) -> u64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    work();
    HEAP.peak_usage().saturating_sub(before) as u64
}

fn solving_and_explaining_take_what_they_announce(problem: &Problem) {
    let solving = (problem.memory_needed(), peak_of(|| _ = problem.solve().unwrap()));
    let explaining = (Solver::memory_needed(problem), peak_of(|| _ = problem.explain().unwrap()));
    for (needed, peak) in [solving, explaining] {
        // In small cases the searches count for much, and they are over before the sweep starts.
        let least = if problem.pawns().len() < 22 { 0 } else { needed / 10 * 9 };
        assert!(
            (least..=needed + SMALL_THINGS).contains(&peak),
            "{peak} of {needed} bytes: {problem:?}"
        );
    }
}

/// The peak of a solver under `limit` that is asked in turn about positions far from each other.
fn peak_of_many_questions(problem: &Problem, limit: u64) -> u64 {
    let line = problem.explain().unwrap().line;
    let mut solver = Solver::new(problem, &Control::new().with_memory_limit(limit)).unwrap();
    peak_of(|| {
        line.iter().cycle().take(1000).for_each(|turn| _ = solver.value(&turn.state).unwrap())
    })
}

#[test]
fn the_estimates_are_what_is_allocated() {
    for (side, pawns, threads) in iproduct!([50, 200], [12, 18, 22], [1, 5]) {
        on_threads(threads, || {
            solving_and_explaining_take_what_they_announce(&spread(side, pawns))
        });
    }

    // The table of all positions is made only where the limit has room for it.
    let problem = spread(50, 14);
    let table = (4 * 14) << 14;
    assert!(peak_of_many_questions(&problem, 2 * table) > table);
    assert!(
        peak_of_many_questions(&problem, table) <= Solver::memory_needed(&problem) + SMALL_THINGS
    );
}
