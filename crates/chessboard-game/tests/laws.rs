//! The solver obeys the laws of `gamecore`, on boards that take each of its two methods.
//!
//! A full board is swept from 10×10 on. Smaller and sparse boards are solved by their chains.

mod boards;

use std::cmp::Reverse;
use std::iter;

use boards::Boards;
use chessboard_game::{Cell, Colour, Control, Piece, Problem, Puzzle, Removal, Solver, textbook};
use gamecore::{Stopped, Value, laws};
use itertools::{Itertools, iproduct};
use rand::RngExt;

/// Up to this many pieces, within any rectangle of a board, with many ties or with none.
fn mixed(largest: u32, most: usize) -> impl Iterator<Item = Problem> {
    let mut boards = Boards::new();
    iter::repeat_with(move || {
        let random = &mut boards.random;
        let [height, width] = [(); 2].map(|()| random.random_range(largest / 3..=largest));
        let cells = (0..random.random_range(0..=most))
            .map(|_| (random.random_range(1..=height), random.random_range(1..=width)))
            .collect();
        let heaviest = if random.random() { 3 } else { Problem::MAX_WEIGHT };
        boards.on(height.max(width), cells, heaviest)
    })
}

/// The same game with each piece in a row and a column of its own, so that each still covers the
/// same pieces. A large board then has too many lines for the sweep.
fn spread(problem: &Problem) -> Problem {
    let cells = || problem.pieces().iter().map(|piece| piece.cell);
    let by_row = |cell: Cell| (cell.row, Reverse(cell.column));
    let by_column = |cell: Cell| (cell.column, Reverse(cell.row));
    let pieces = problem.pieces().iter().map(|&piece| {
        let row = cells().filter(|&other| by_row(other) <= by_row(piece.cell)).count();
        let column = cells().filter(|&other| by_column(other) <= by_column(piece.cell)).count();
        Piece { cell: Cell::new(row as u32, column as u32), ..piece }
    });
    Problem::new(Problem::MAX_SIZE, pieces).unwrap()
}

/// Square boards along the diagonal from the top right, so that each covers all before it.
fn stacked(boards: &[Problem]) -> Problem {
    let size = boards.iter().map(Problem::size).sum::<usize>();
    let (mut pieces, mut top) = (Vec::new(), 0);
    for board in boards {
        let left = (size - board.size()) as u32 - top;
        let moved = |cell: Cell| Cell::new(top + cell.row, left + cell.column);
        pieces.extend(board.pieces().iter().map(|&it| Piece { cell: moved(it.cell), ..it }));
        top += board.size() as u32;
    }
    Problem::new(size, pieces).unwrap()
}

fn by_textbook(problem: &Problem) -> Value {
    textbook::answer(problem).unwrap()
}

#[test]
fn solver_and_textbook_equal_minimax() {
    for problem in mixed(6, 12).take(200) {
        laws::equals_minimax(&problem);
        assert_eq!(textbook::answer(&problem), problem.solve(), "{problem}");
    }
}

#[test]
fn solver_equals_textbook() {
    let mut boards = Boards::new();
    let full = (0..=11).map(|size| boards.full(size, size));
    for problem in mixed(8, 100).take(100).chain(full) {
        let expected = by_textbook(&problem);
        laws::solves_to(&problem, expected);
        assert_eq!(spread(&problem).solve(), Ok(expected), "spread out from\n{problem}");
    }
}

/// These have inner halves of 14, 15 and 16 steps, and the last has the longest outer halves too.
#[test]
fn the_two_methods_agree_on_long_contours() {
    let mut boards = Boards::new();
    for (height, width) in [(5, 29), (30, 5), (5, 31), (60, 4)] {
        let problem = boards.full(height, width);
        let by_chains = spread(&problem);
        assert_ne!(problem.memory_needed(), by_chains.memory_needed(), "the methods differ");
        laws::solves_to(&problem, by_chains.solve().unwrap());
    }
}

/// With a white row under a black one, white c + 1 pairs with black c. That leaves the first white
/// and the last black, which no other piece is ever exposed with.
#[test]
fn the_most_and_the_heaviest_pieces_are_exact() {
    let (long, heaviest) = (Problem::MAX_PIECES as u32 / 2, Problem::MAX_WEIGHT);
    let colour = |line| if line == 1 { Colour::Black } else { Colour::White };
    let wide = iproduct!(1..=2, 1..=long).map(|(r, c)| Piece::new((r, c), colour(r), heaviest));
    let tall = iproduct!(1..=long, 1..=2).map(|(r, c)| Piece::new((r, c), colour(c), heaviest));
    for pieces in [wide.collect_vec(), tall.collect_vec()] {
        let problem = Problem::new(long as usize, pieces).unwrap();
        assert_eq!(problem.solve(), Ok(2 * Value::from(heaviest)));
    }
}

#[test]
fn groups_are_solved_separately() {
    let mut boards = Boards::new();
    let parts = [3, 10, 1, 6, 10].map(|size| boards.full(size, size));
    let (whole, expected) = (stacked(&parts), parts.iter().map(by_textbook).sum());
    laws::solves_to(&whole, expected);
    laws::best_line_reaches(&whole, expected);
    laws::progress_reaches_its_total(&whole);
    assert_eq!(Some(whole.memory_needed()), parts.iter().map(Problem::memory_needed).max());
}

#[test]
fn pieces_that_never_pair_need_no_table() {
    let colour = |line: u32| if line.is_multiple_of(2) { Colour::White } else { Colour::Black };
    let one_colour = (1..=1024).map(|line| Piece::new((line, line), Colour::White, 3));
    let covering = (1..=1024).map(|line| Piece::new((line, 1025 - line), colour(line), 3));
    for pieces in [one_colour.collect_vec(), covering.collect_vec()] {
        let problem = Problem::new(1024, pieces).unwrap();
        assert_eq!(problem.solve_with(&Control::new().with_memory_limit(0)), Ok(3 * 1024));
    }
}

/// Any piece may go alone, so these are all sets of pieces, with every kind of hole.
#[test]
fn every_position_equals_minimax() {
    for problem in mixed(6, 9).take(100) {
        let mut solver = Solver::new(&problem, &Control::new()).unwrap();
        laws::oracle_equals_minimax(&problem.rules(), &mut solver);
    }
}

#[test]
fn reviews_are_exact() {
    let mut boards = Boards::new();
    for (index, problem) in mixed(7, 10).take(200).enumerate() {
        let picks = (0..index % 6).map(|_| boards.random.random_range(0..1000)).collect_vec();
        laws::review_is_exact(&problem, &picks);
    }
}

#[test]
fn a_large_board_is_reviewed_alike_by_both_methods() {
    let problem = Boards::new().full(10, 10);
    let hole = problem.pieces()[44];
    let others = problem.pieces().iter().copied().filter(|&piece| piece != hole);
    let holed = Value::from(hole.weight) + by_textbook(&Problem::new(10, others).unwrap());
    let expected = by_textbook(&problem);
    for board in [spread(&problem), problem] {
        laws::best_line_reaches(&board, expected);
        let hole = board.pieces().iter().find(|piece| piece.weight == hole.weight).unwrap();
        let review = board.review(&[Removal::single(hole.cell)], &Control::new()).unwrap();
        assert_eq!((review.value, review.result), (expected, holed));
    }
}

#[test]
fn a_state_of_another_problem_is_harmless() {
    let mut boards = Boards::new();
    let (small, large) = (boards.full(2, 2), boards.full(32, 32));
    let cleared = large.state(Vec::<Cell>::new()).unwrap();
    assert_eq!(Solver::new(&small, &Control::new()).unwrap().value(&cleared), Ok(0));
}

#[test]
fn both_methods_honour_control() {
    let mut boards = Boards::new();
    let swept = boards.full(10, 10);
    for problem in [&swept, &spread(&swept)] {
        laws::limit_is_the_need(problem);
        laws::progress_reaches_its_total(problem);
        laws::cancelling_stops_the_work(problem);

        let needed = Solver::memory_needed(problem);
        let under = |limit| Control::new().with_memory_limit(limit);
        assert_eq!(problem.explain_with(&under(needed)).map(|best| best.value), swept.solve());
        let refusal = Some(Stopped::MemoryLimit { needed, limit: needed - 1 });
        assert_eq!(problem.explain_with(&under(needed - 1)).err(), refusal);
        assert_eq!(Solver::new(problem, &under(needed - 1)).err(), refusal);
    }
    laws::is_refused_by_default(&boards.full(22, 22), &boards.full(3, 3));
    laws::batches_share_the_limit(&[swept, boards.full(2, 2), boards.scattered(500, 40)]);
}

/// Pieces on a diagonal are all exposed, so every set of them is a position.
#[test]
fn a_hopeless_board_is_refused_by_its_positions() {
    let mut diagonal = {
        let mut boards = Boards::new();
        move |size| boards.on(size, (1..=size).map(|line| (line, line)).collect(), 1_000_000)
    };
    assert!(matches!(diagonal(31).solve(), Err(Stopped::MemoryLimit { .. })));
    let (problem, refusal) = (diagonal(40), Stopped::TooManyPositions { positions: 1 << 40 });
    assert_eq!([problem.solve().err(), problem.explain().err()], [Some(refusal); 2]);
    assert!(refusal.to_string().contains("at least 10^12 positions"));

    let largest = diagonal(1024);
    assert!(matches!(largest.solve(), Err(Stopped::TooManyPositions { .. })));
    let unlimited = Control::new().with_memory_limit(u64::MAX);
    assert!(matches!(largest.solve_with(&unlimited), Err(Stopped::OutOfMemory { .. })));
}

#[test]
fn the_textbook_refuses_a_large_board() {
    for size in [15, 32, 1024] {
        let refusal = textbook::answer(&Boards::new().scattered(size, 2));
        assert!(matches!(refusal, Err(Stopped::MemoryLimit { .. })), "{size}: {refusal:?}");
    }
}
