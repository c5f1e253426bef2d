//! Every form that people paste is read. Invalid text, problems, positions and moves are refused
//! with their cause.

use gamecore::{CancelToken, Game, Player, ReviewError, Stopped};
use knight_pawns::{
    Board, Control, Error, Foul, Problem, Puzzle, Rules, Solver, Square, answer, textbook,
};

#[test]
fn limits_are_checked() {
    assert_eq!(answer([0, 0], &[]), Ok(0));
    let row = |count| Problem::new((0, 0), (0..count).map(|y| (1, y)));
    assert_eq!(row(37), Err(Error::TooManyPawns(37)));
    let judge = |count| Problem::SIGNATURE.check(&row(count).unwrap().arguments()).is_ok();
    assert_eq!([15, 16].map(judge), [true, false]);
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

#[test]
fn a_position_is_the_same_whether_built_or_played() {
    let [a, b, c] = [(1, 1), (2, 2), (3, 3)].map(Square::from);
    let problem = Problem::new((0, 2), [a, b, c]).unwrap();
    assert_eq!(problem.state((0, 2), [c, a, b]), Ok(problem.start()));
    let played = problem.play(&problem.start(), b).unwrap();
    assert_eq!((played.knight(), played.player()), (b, Player::Bob));
    assert_eq!(problem.state(b, [a, c]), Ok(played));
    assert_eq!(problem.rules().steps(&problem.start())[1].next, played);

    let [start, empty] = [(0, 2), (9, 9)].map(Square::from);
    assert_eq!(problem.state(b, [a, empty]), Err(Error::UnknownPawn(empty)));
    assert_eq!(problem.state(b, [a, a]), Err(Error::SameSquare(a)));
    assert_eq!(problem.state(b, [a, b]), Err(Error::PawnUnderKnight(b)));
    assert_eq!(problem.state(empty, [a, b, c]), Err(Error::KnightAstray(empty)));
    assert_eq!(problem.state(start, [a, b]), Err(Error::KnightAstray(start)));
}

#[test]
fn a_position_of_another_problem_causes_no_panic() {
    let problems =
        [0, 1, 3, 4, 9].map(|count| Problem::new((0, 0), (0..count).map(|y| (1, y))).unwrap());
    for (problem, other) in itertools::iproduct!(&problems, &problems) {
        let mut solver = Solver::new(problem, &Control::new()).unwrap();
        for turn in other.explain().unwrap().line {
            assert!(solver.value(&turn.state).is_ok());
            for step in problem.rules().steps(&turn.state) {
                assert_eq!(problem.play(&turn.state, step.play), Ok(step.next));
            }
        }
    }
}

#[test]
fn distances_are_checked() {
    let squares = [(0, 0), (1, 0), (2, 0)].map(Square::from);
    let [start, from, to] = squares;
    let with =
        |odd| Rules::with_distances(&squares, |a, b| if (a, b) == (1, 2) { odd } else { Some(1) });
    assert_eq!(with(None), Err(Error::NoWay { from, to }));
    for moves in [Rules::MAX_DISTANCE + 1, 1 << 16] {
        assert_eq!(with(Some(moves)), Err(Error::TooFar { from, to, moves }));
    }
    // No way back to the start is needed.
    assert!(Rules::with_distances(&squares, |_, to| (to > 0).then_some(1)).is_ok());

    let on = |squares: &[Square]| Rules::with_distances(squares, |_, _| Some(1));
    assert_eq!(on(&[]), Err(Error::NoStart));
    assert_eq!(on(&[start, to, to]), Err(Error::SameSquare(to)));
    assert_eq!(on(&[start, start]), Err(Error::PawnUnderKnight(start)));
    assert_eq!(on(&[start; 38]), Err(Error::TooManyPawns(37)));
}

#[test]
fn what_is_too_large_or_cancelled_is_refused() {
    let row = |count| Problem::new((0, 0), (0..count).map(|y| (1, y))).unwrap();
    for count in [25, 36] {
        assert!(matches!(textbook::answer(&row(count)), Err(Stopped::MemoryLimit { .. })));
    }
    let rules = Rules::new(&row(36));
    let refusal = Solver::for_rules(&rules, &Control::new()).unwrap().value(&rules.start());
    assert!(matches!(refusal, Err(Stopped::MemoryLimit { .. })));

    let token = CancelToken::new();
    token.cancel();
    assert_eq!(
        Solver::new(&row(3), &Control::new().with_cancel(&token)).err(),
        Some(Stopped::Cancelled)
    );
}

#[test]
fn every_form_gives_the_same_problem() {
    let expected = Problem::new((0, 2), [(1, 1), (3, 40)]).unwrap();
    let forms = [
        "0\n2\n[[1,1],[3,40]]",
        "0, 2, [[1, 1], [3, 40]]",
        "kx,ky,positions\n0,2,\"[[1,1],[3,40]]\"",
        "kx = 0, ky = 2, positions = [[1,1],[3,40]]",
        "kx =\n0\nky =\n2\npositions =\n[[1,1],[3,40]]",
        "Positions=[(1, 1), (3, 40),]\r\nKY=2\r\nKX=0",
        "{\"kx\": 0, \"ky\": 2,\n \"positions\": [[1, 1],\n [3, 40]]}",
        "Example 1:\n\n**Input:** kx = 0, ky = 2, positions = \\[\\[1,1\\],\\[3,40\\]\\]\n\n**Output:** 4",
        "输入：kx = 0，ky = 2，positions = [[1，1]，[3，40]]\n输出：4",
        "let kx = 0;\nlet ky = 2;\nlet positions = vec![vec![1, 1], vec![3, 40]];",
        "int kx = 0, ky = 2;\nvector<vector<int>> positions = {{1, 1}, {3, 40}};",
        "kx := 0\nky := 2\npositions := [][]int{{1, 1}, {3, 40}}",
        "int kx = 0; int ky = 2; int[][] positions = new int[][]{{1, 1}, {3, 40}};",
        "0 # kx\n2 # ky\n[[1,1], # 1st pawn\n [3,40]] # input: 1, 1, []",
        "0 2\n2\n1 1\n3 40",
        "My knight\r\n\r\n0,2\r\n2,\r\n1,1\r\n3,40\r\n",
        "  0\t2\r  2\r  1\t1\r  3\t40",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text:?}");
        let twice = Problem::read_all(&format!("{text}\n{text}"));
        assert_eq!(twice, Ok(vec![expected.clone(); 2]), "{text:?} twice");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    let refused = [
        ("kx = 0, positions = [[1,1]]", "ky is missing"),
        ("kx = 0, kx = 1, ky = 2, positions = []", "kx is given twice"),
        ("kx = 0, ky = 2, pawns = [[1,1]]", "not an argument"),
        ("ky,kx,positions\n5,0,[[0,7]]", "expected `=`"),
        ("0\n2\n[1,1]", "a list in brackets"),
        ("0\n2\n[[1]]", "must be 2, and is 1"),
        ("0\n2\n[[1,-1]]", "and is -1"),
        ("0\n50\n[[1,1]]", "knight at (0,50) is off"),
        ("0\n2", "expected positions"),
        ("0 2\n2\n1 1", "row 2 of positions"),
        ("0 2\n1\n1 1\n3 3", "case 2"),
        ("0 2\n1 1\n3 3", "its length alone on a line"),
        ("0 2 1 1 1", "its length alone on a line"),
        ("0 2\n4000000000\n1 1", "from 0 to 36"),
    ];
    for (text, cause) in refused {
        let message = Problem::read_all(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}
