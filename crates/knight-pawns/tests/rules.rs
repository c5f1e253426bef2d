//! Invalid problems and illegal moves name what is wrong.

use knight_pawns::{
    Board, Control, Error, Foul, Problem, Puzzle, ReviewError, Square, Stopped, answer,
};

#[test]
fn limits_are_checked() {
    assert_eq!(answer([0, 0], &[]), Ok(0));
    let row = |count| Problem::new((0, 0), (0..count).map(|y| (1, y)));
    assert_eq!(row(37), Err(Error::TooManyPawns(37)));
    assert_eq!(row(15).unwrap().check_judge_limits(), Ok(()));
    assert_eq!(row(16).unwrap().check_judge_limits(), Err(Error::JudgePawns(16)));
    assert_eq!("1025x3".parse::<Board>(), Err(Error::BoardSize { width: 1025, height: 3 }));
    assert_eq!("8".parse::<Board>(), Err(Error::BoardSyntax("8".into())));
}

#[test]
fn a_pawn_out_of_reach_is_an_error() {
    let (board, square) = (Board::new(3, 3).unwrap(), Square::new(1, 1));
    assert_eq!(
        Problem::on_board(board, (0, 0), [square]),
        Err(Error::Unreachable { square, board })
    );
    // The other squares form a ring of eight, with opposite corners opposite on it.
    let around = Problem::on_board(board, (0, 0), [(2, 2)]).unwrap();
    assert_eq!(around.solve(), Ok(4));
    assert_eq!(around.check_judge_limits(), Err(Error::JudgeBoard(board)));
}

#[test]
fn an_illegal_move_names_its_rule() {
    let [one, other, empty] = [(1, 2), (2, 4), (9, 9)].map(Square::from);
    let problem = Problem::new((0, 0), [one, other]).unwrap();
    let lines: [(&[_], _); 3] = [
        (&[empty], Foul::NoPawn(empty)),
        (&[one, one], Foul::AlreadyCaptured(one)),
        (&[one, other, one], Foul::GameOver),
    ];
    for (moves, rule) in lines {
        let illegal = ReviewError::IllegalMove { number: moves.len(), rule };
        assert_eq!(problem.review(moves, &Control::new()), Err(illegal));
    }
}

#[test]
fn an_illegal_move_is_found_without_the_memory_to_solve() {
    let problem = Problem::new((0, 0), (0..36).map(|y| (1, y))).unwrap();
    let review = problem.review(&[Square::new(9, 9)], &Control::new());
    assert!(matches!(review, Err(ReviewError::IllegalMove { number: 1, .. })));
}

#[test]
fn a_state_knows_its_pawns() {
    let problem = Problem::new((0, 0), [(1, 2), (2, 4)]).unwrap();
    let state = problem.explain().unwrap().line[1].state;
    assert_eq!(problem.pawns_left(&state).collect::<Vec<_>>(), [Square::new(1, 2)]);
}

#[test]
fn a_refusal_to_explain_names_the_whole_need() {
    let problem = Problem::new((0, 0), (0..20).map(|y| (1, y))).unwrap();
    let refusal = Stopped::MemoryLimit { needed: problem.memory_needed(), limit: 1 };
    assert_eq!(problem.explain_with(&Control::new().with_memory_limit(1)), Err(refusal));
}
