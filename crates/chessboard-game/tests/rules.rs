//! Invalid problems and illegal moves name what is wrong.

use chessboard_game::{
    Cell, Colour, Control, Error, Foul, Piece, Problem, Puzzle, Removal, ReviewError, answer,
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
    let diagonal = Problem::new(33, (1..=33).map(|line| white(line, line)));
    assert_eq!(diagonal, Err(Error::TooManyLines { rows: 33, columns: 33 }));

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
        let illegal = ReviewError::IllegalMove { number: moves.len(), rule };
        assert_eq!(problem.review(moves, &Control::new()), Err(illegal));
    }
}
