//! The solver against the rules and the textbook method, on seeded cases.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use chacha20::ChaCha8Rng as Random;
use gamecore::grid::{Grid, MoveSet};
use gamecore::{Game, Minimax, Oracle, Value, Vectors, laws};
use itertools::{Itertools, iproduct};
use knight_pawns::{Board, Control, Problem, Puzzle, Rules, Solver, Square, textbook};
use rand::{RngExt, SeedableRng};

/// The judge's board, small ones with many ties, a narrow one with long ways round, and two whose
/// distances need the wider lanes.
const BOARDS: [(u32, u32); 6] = [(50, 50), (5, 4), (8, 8), (3, 40), (139, 3), (90, 90)];

fn case((width, height): (u32, u32), pawns: usize, seed: u64) -> Problem {
    let mut random = Random::seed_from_u64(seed << 8 | pawns as u64);
    let square = || (random.random_range(0..width), random.random_range(0..height));
    let squares = iter::repeat_with(square).unique().take(pawns + 1).collect_vec();
    Problem::on_board(Board::new(width, height).unwrap(), squares[0], squares[1..].to_vec())
        .unwrap()
}

fn sample(pawns: usize) -> Problem {
    case((50, 50), pawns, 0)
}

fn variant(pawns: usize, distance: impl FnMut(usize, usize) -> Option<u32>) -> Rules {
    let squares = (0..=pawns as u32).map(|x| Square::new(x, 0)).collect_vec();
    Rules::with_distances(&squares, distance).unwrap()
}

/// The value of every first capture is the minimax's, at every vector level.
#[track_caller]
fn variant_is_exact(rules: &Rules) {
    let expected = gamecore::best_line(rules, &mut Minimax::new(rules)).unwrap();
    for vectors in Vectors::all() {
        let mut solver = Solver::for_rules(rules, &Control::new().with_vectors(vectors)).unwrap();
        assert_eq!(solver.value(&rules.start()), Ok(expected.value), "{vectors:?}, {rules:?}");
        assert_eq!(gamecore::best_line(rules, &mut solver).unwrap(), expected, "{vectors:?}");
    }
}

#[test]
fn solver_and_textbook_equal_minimax() {
    for (board, pawns, seed) in iproduct!(BOARDS, 0..=10, 0..2) {
        let problem = case(board, pawns, seed);
        laws::equals_minimax(&problem);
        assert_eq!(textbook::answer(&problem), problem.solve(), "{problem}");
    }
}

#[test]
fn solver_equals_textbook() {
    let layered = [((50, 50), 17), ((50, 50), 19), ((90, 90), 18)];
    for (board, pawns) in iproduct!(BOARDS, 11..=14).chain(layered) {
        let problem = case(board, pawns, 1);
        laws::solves_to(&problem, textbook::answer(&problem).unwrap());
    }
}

/// The textbook is too slow here, so the sweep is held against itself: with the pawns in another
/// order, they play other parts, and with all distances tripled, the lanes are the wider ones.
#[test]
fn eight_top_pawns_give_the_same_value_in_any_order_and_width() {
    let problem = sample(23);
    let squares =
        iter::once(&problem.knight()).chain(problem.pawns().iter().rev()).copied().collect_vec();
    let grid = Grid::new(50, 50).unwrap();
    let table = grid.distance_table(&MoveSet::knight(), &squares, &Control::new()).unwrap();
    let tripled =
        Rules::with_distances(&squares, |from, to| Some(3 * table.get(from, to)?)).unwrap();
    let value = Solver::for_rules(&tripled, &Control::new()).unwrap().value(&tripled.start());
    assert_eq!(value, laws::on_threads(40, || problem.solve()).map(|value| 3 * value));
}

#[test]
fn reviews_are_exact() {
    let mut random = Random::seed_from_u64(1);
    for (board, pawns) in iproduct!(BOARDS, 0..=9) {
        let picks =
            (0..random.random_range(0..5)).map(|_| random.random_range(0..99)).collect_vec();
        laws::review_is_exact(&case(board, pawns, 2), &picks);
    }
    laws::best_line_reaches(&sample(17), textbook::answer(&sample(17)).unwrap());
}

#[test]
fn every_position_is_exact_with_and_without_room_for_a_table() {
    for (board, pawns) in iproduct!([(50, 50), (139, 3)], [0, 1, 4, 9]) {
        let problem = case(board, pawns, 3);
        for limit in [Control::DEFAULT_MEMORY_LIMIT, Solver::memory_needed(&problem)] {
            let control = Control::new().with_memory_limit(limit);
            laws::oracle_equals_minimax(
                &problem.rules(),
                &mut Solver::new(&problem, &control).unwrap(),
            );
        }
    }
}

#[test]
fn many_questions_end_in_look_ups() {
    let reports = Arc::new(AtomicU64::new(0));
    let heard = Arc::clone(&reports);
    let control = Control::new().with_progress(move |_| _ = heard.fetch_add(1, Ordering::Relaxed));
    let problem = sample(9);
    let mut solver = Solver::new(&problem, &control).unwrap();
    laws::oracle_equals_minimax(&problem.rules(), &mut solver);
    assert!(reports.swap(0, Ordering::Relaxed) > 0, "a sweep reports its progress");
    laws::oracle_equals_minimax(&problem.rules(), &mut solver);
    assert_eq!(reports.load(Ordering::Relaxed), 0);
}

#[test]
fn any_distances_are_exact() {
    let mut random = Random::seed_from_u64(2);
    for (longest, pawns) in iproduct!([1, 36, 37, 255, Rules::MAX_DISTANCE], [0, 1, 6, 7, 8, 10]) {
        variant_is_exact(&variant(pawns, |_, _| Some(random.random_range(0..=longest))));
        variant_is_exact(&variant(pawns, |_, _| Some(longest * random.random_range(0..=1))));
    }
}

/// Among these eight pawns, `#` marks the ways that have the longest distance, and all others are
/// free. With Bob to move, the rests of the first and the last differ by three such distances.
const WIDEST_GAP: [&str; 8] = [
    "...#....", "......##", ".#...###", ".##..###", ".##...#.", ".##...##", ".#...#.#", ".##.###.",
];

#[test]
fn rests_as_far_apart_as_can_be_fit_their_lanes() {
    // In some of these orders, the first or the last pawn is the one that lanes are counted from.
    for (longest, turned) in iproduct!([36, 37, Rules::MAX_DISTANCE], 0..8) {
        // Square 0 is the start, and square 9 a pawn that is far from all, for Alice to begin with.
        let role = |square: usize| (1..=8).contains(&square).then(|| (square - 1 + turned) % 8);
        let rules = variant(9, |from, to| match role(from).zip(role(to)) {
            Some((from, to)) if WIDEST_GAP[from].as_bytes()[to] == b'.' => Some(0),
            _ => Some(longest),
        });
        let mut minimax = Minimax::new(&rules);
        let captures = rules.steps(&rules.steps(&rules.start())[8].next);
        let rests = captures.iter().map(|step| minimax.value(&step.next).unwrap());
        let (least, most) = rests.minmax().into_option().unwrap();
        assert_eq!(most - least, 3 * Value::from(longest));
        variant_is_exact(&rules);
    }
}

#[test]
fn totals_far_past_a_lane_are_exact() {
    for longest in [36, Rules::MAX_DISTANCE] {
        let rules = variant(18, |_, _| Some(longest));
        let value = Solver::for_rules(&rules, &Control::new()).unwrap().value(&rules.start());
        assert_eq!(value, Ok(18 * Value::from(longest)));
    }
}

#[test]
#[ignore = "slow: searches the largest board 20 times"]
fn the_longest_routes_of_the_largest_board_are_exact() {
    let board = Board::new(Board::MAX_SIDE, Board::MAX_SIDE).unwrap();
    let end = |at: u32| if at.is_multiple_of(2) { (at / 2, 0) } else { (1023 - at / 2, 1023) };
    let problem = Problem::on_board(board, end(0), (1..10).map(end)).unwrap();
    assert_eq!(problem.solve(), Ok(textbook::answer(&problem).unwrap()));
}

#[test]
fn control_is_honoured() {
    laws::limit_is_the_need(&sample(19));
    laws::limit_is_the_need(&case((90, 90), 12, 4));
    laws::progress_reaches_its_total(&sample(19));
    laws::cancelling_stops_the_work(&sample(19));
    laws::batches_share_the_limit(&[19, 2, 18, 9, 17].map(sample));
    laws::is_refused_by_default(&sample(33), &sample(3));
}

#[test]
fn thirty_one_pawns_fit_the_default_limit_on_any_threads() {
    for threads in [1, 40] {
        let needed = laws::on_threads(threads, || Solver::memory_needed(&sample(31)));
        assert!(needed <= Control::DEFAULT_MEMORY_LIMIT, "{needed} bytes on {threads} threads");
    }
}
