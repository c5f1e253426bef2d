//! Invalid problems and illegal moves name what is wrong.

use stone_game::{Control, Error, Foul, Problem, Puzzle, ReviewError, Take, answer};

#[test]
fn limits_are_checked() {
    assert_eq!(answer(&[]), Ok(0));
    assert_eq!(answer(&[1, u32::MAX]), Err(Error::TooManyStones { pile: 2, stones: u32::MAX }));
    assert_eq!(answer(&vec![0; 1_000_001]), Err(Error::TooManyPiles(1_000_001)));

    let judge = |piles: &[u32]| Problem::new(piles).unwrap().check_judge_limits();
    assert_eq!(judge(&[10_000; 100]), Ok(()));
    assert_eq!(judge(&[1; 101]), Err(Error::JudgePiles(101)));
    assert_eq!(judge(&[1, 0]), Err(Error::JudgeStones { pile: 2, stones: 0 }));
    assert_eq!(judge(&[10_001]), Err(Error::JudgeStones { pile: 1, stones: 10_001 }));
}

#[test]
fn an_illegal_move_names_its_rule() {
    let problem = Problem::new([2, 7, 9, 4, 4]).unwrap();
    let lines: [(&[_], _); 4] = [
        (&[Take(0)], Foul::NothingTaken),
        (&[Take(2), Take(5)], Foul::BeyondReach { m: 2, taken: 5 }),
        (&[Take(2), Take(4)], Foul::TooFewLeft { left: 3, taken: 4 }),
        (&[Take(2), Take(3), Take(1)], Foul::GameOver),
    ];
    for (moves, rule) in lines {
        let illegal = ReviewError::IllegalMove { number: moves.len(), rule };
        assert_eq!(problem.review(moves, &Control::new()), Err(illegal));
    }
}
