//! Invalid problems and illegal moves name what is wrong.

use chessboard_game::{
    Cell, Colour, Control, Error, Foul, Piece, Problem, Puzzle, Removal, ReviewError, Solver,
    answer,
};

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

    let judge = |size| Problem::new(size, [white(1, 1)]).unwrap().check_judge_limits();
    assert_eq!(judge(12), Err(Error::JudgeWeight(Cell::new(1, 1))));
    assert_eq!(judge(13), Err(Error::JudgeSize(13)));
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
