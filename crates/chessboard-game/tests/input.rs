//! Every form that people paste is read. Invalid text, problems, positions and moves are refused
//! with their cause.

use chessboard_game::{
    Cell, Colour, Control, Error, Foul, Piece, Problem, Puzzle, Removal, Solver, answer,
};
use gamecore::ReviewError;

#[test]
fn limits_are_checked() {
    assert_eq!(answer(&["."], &[[0]]), Ok(0));
    assert_eq!(answer(&["W"], &[[1], [1]]), Err(Error::WeightRows { found: 2, size: 1 }));
    let white = |row, column| Piece::new((row, column), Colour::White, 0);
    assert_eq!(
        Problem::new(2, [white(0, 1)]),
        Err(Error::OffBoard { cell: Cell::new(0, 1), size: 2 })
    );
    assert_eq!(Problem::new(2, [white(1, 1); 2]), Err(Error::SameCell(Cell::new(1, 1))));
    let diagonal = || (1..=1024).map(|line| white(line, line));
    assert_eq!(Problem::new(1024, diagonal()).map(|problem| problem.pieces().len()), Ok(1024));
    assert_eq!(
        Problem::new(1024, diagonal().chain([white(1, 2)])),
        Err(Error::TooManyLines { rows: 1024, columns: 1024 })
    );

    let judge =
        |size| Problem::SIGNATURE.check(&Problem::new(size, []).unwrap().arguments()).is_ok();
    assert_eq!([12, 13].map(judge), [true, false]);
}

#[test]
fn an_illegal_move_names_its_rule() {
    let problem = Problem::from_rows(&["W.", "BW"], &[[1, 0], [2, 3]]).unwrap();
    let [top, empty, corner, right] = [(1, 1), (1, 2), (2, 1), (2, 2)].map(Cell::from);
    let single = Removal::single;
    let lines: [(&[_], _); 6] = [
        (&[single(empty)], Foul::NoPiece(empty)),
        (&[single(top), single(top)], Foul::AlreadyRemoved(top)),
        (&[Removal::pair(corner, corner)], Foul::SamePiece(corner)),
        (&[Removal::pair(corner, top)], Foul::Covered { cell: top, by: corner }),
        (&[single(corner), Removal::pair(top, right)], Foul::SameColour(Colour::White)),
        (&[single(top), single(corner), single(right), single(top)], Foul::GameOver),
    ];
    for (moves, rule) in lines {
        let played = moves.iter().try_fold(problem.start(), |at, &play| problem.play(&at, play));
        assert_eq!(played, Err(rule));
        let illegal = ReviewError::IllegalMove { number: moves.len(), rule };
        assert_eq!(problem.review(moves, &Control::new()), Err(illegal));
    }
}

#[test]
fn a_position_is_built_played_and_valued() {
    let problem = Problem::from_rows(&["W.", "BB"], &[[5, 0], [2, 7]]).unwrap();
    let exposed = |state| problem.exposed(&state).map(|piece| piece.weight).collect::<Vec<_>>();
    let free = problem.state([(2, 2), (1, 1)]).unwrap();
    assert_eq!(problem.play(&problem.start(), Removal::single((2, 1))), Ok(free));
    assert_eq!((exposed(problem.start()), exposed(free)), (vec![2], vec![5, 7]));
    assert_eq!(problem.state([(1, 2)]), Err(Foul::NoPiece(Cell::new(1, 2))));

    let mut solver = Solver::new(&problem, &Control::new()).unwrap();
    let holed = problem.state([(2, 1), (2, 2)]).unwrap();
    let values = [problem.start(), holed, free].map(|state| solver.value(&state));
    assert_eq!(values, [Ok(4), Ok(9), Ok(2)]);
}

#[test]
fn moves_read_as_they_are_written() {
    let pair = Removal::pair((1, 2), (30, 4));
    for text in [&pair.to_string(), " ( 30 , 4 ) + ( 1 , 2 )\n", "1,2+30,4", "[1,2]+[30,4]"] {
        assert_eq!(text.parse(), Ok(pair), "{text:?}");
    }
    assert_eq!("(7,8)".parse(), Ok(Removal::single((7, 8))));
    for text in ["", "(1,2", "(1,2]", "1,2,3", "1,-2", "(1,2)+", "1,1+2,2+3,3", "1,4294967296"] {
        assert_eq!(text.parse::<Removal>(), Err(Error::NotAMove(text.into())));
        assert_eq!(text.parse::<Cell>(), Err(Error::NotACell(text.into())));
    }
}

#[test]
fn every_form_gives_the_same_problem() {
    let expected = Problem::from_rows(&["WB", "B."], &[[5, 700], [7, 0]]).unwrap();
    let forms = [
        "2\nWB\nB.\n5 700\n7 0",
        "n = 2\nwb\nb.\n5 700\n7 0",
        "  2\r\n  W B\r\n  B .\r\n\r\n  5  700\r\n  7    0\r\n",
        "2,\nW,B\nB,.\n5,700\n7,0",
        "2\t\rW\tB\rB\t.\r5\t700\r7\t0",
        "\"2\"\n\"W\";\"B\"\n\"B\";\".\"\n\"5\";\"700\"\n\"7\";\"0\"",
        "2 # the size\n// colours\nWB # 1st row\nB.\n# weights\n5 700 # 1st row\n7 0",
        "Board 1\n-------\n2\nWB\nB.\n5 700\n7 0",
        "Sample Input\n2\nWB\nB.\n5 700\n7 0\nSample Output\n712",
        "inputCopy\n2\nWB\nB.\n5 700\n7 0\noutputCopy\n712",
        "输入 #1复制\n2\nWB\nB.\n5 700\n7 0\n输出 #1复制\n712",
        "standard input\n2\nWB\nB.\n5 700\n7 0\nstandard output\n712",
        "```text\n2\nWB\nB.\n5 700\n7 0\n```",
        "２\nＷＢ\nＢ．\n5\u{3000}700\n7\u{a0}0",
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
        ("2\nWB\n5 7\n7 0", "expected row 2 of colours"),
        ("2\nWBB\nB.\n5 7\n7 0", "must be 2, and is 3"),
        ("2\nWB\nB.\nWW\n5 7\n7 0", "row 1 of weights"),
        ("2\nWB\nB.\n5 7 1\n7 0", "the end of the case"),
        ("2\nWB\nB.\n5 7\n7 0\n1 1", "row 1 of colours"),
        ("2\nWB\nB.\n5,,7\n7,0", "gap"),
        ("1\nW\n1,000", "thousands"),
        ("1\nW\n1000001", "from 0 to 1000000"),
        ("1\nW\n5\nB", "a number for n"),
        ("WB\nB.\n5 7\n7 0", "a number for n"),
        ("4000000000\nW\n1", "from 0 to 1024"),
    ];
    for (text, cause) in refused {
        let message = Problem::read_all(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}
