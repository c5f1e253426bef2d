//! Invalid problems, positions and moves name what is wrong.

use stone_game::{
    Control, Error, Foul, Game, Player, Problem, Puzzle, ReviewError, Solver, Stopped, Take,
    answer, textbook,
};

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

#[test]
fn a_move_is_read_as_people_write_it() {
    for text in [&Take(12).to_string(), " Take  12\n", "TAKE12", "12"] {
        assert_eq!(text.parse(), Ok(Take(12)), "{text:?}");
    }
    for text in ["", "take", "take -1", "take 1 2", "give 2", "take 99999999999999999999"] {
        assert_eq!(text.parse::<Take>(), Err(Error::MoveSyntax(text.into())));
    }
}

#[test]
fn a_position_is_the_same_whether_built_or_played() {
    let problem = Problem::new([2, 7, 9, 4, 4]).unwrap();
    assert_eq!(problem.state(0, 1, Player::Alice), Ok(problem.start()));
    let played = problem.play(&problem.start(), Take(2)).unwrap();
    assert_eq!(problem.state(2, 2, Player::Bob), Ok(played));
    assert_eq!(problem.rules().steps(&problem.start())[1].next, played);

    assert_eq!(problem.state(6, 1, Player::Bob), Err(Error::TooManyTaken { taken: 6, piles: 5 }));
    for m in [0, 3, usize::MAX] {
        assert_eq!(
            problem.state(3, m, Player::Bob),
            Err(Error::MOutOfReach { m, taken: 3, most: 2 })
        );
    }
}

#[test]
fn a_position_of_another_problem_causes_no_panic() {
    let long = Problem::new([1; 40]).unwrap();
    let states = itertools::iproduct!(0..=40, 1..=21)
        .flat_map(|(taken, m)| long.state(taken, m, Player::Bob));
    for (state, piles) in itertools::iproduct!(states, [0, 1, 7, 30]) {
        let problem = Problem::new(vec![1; piles]).unwrap();
        assert!(Solver::new(&problem, &Control::new()).unwrap().value(&state).is_ok());
        assert_eq!(problem.play(&state, Take(1)).is_ok(), state.taken() < piles);
    }
}

#[test]
fn the_textbook_refuses_a_table_that_is_too_large() {
    for piles in [33_000, Problem::MAX_PILES] {
        let refusal = textbook::answer(&Problem::new(vec![1; piles]).unwrap());
        assert!(matches!(refusal, Err(Stopped::MemoryLimit { .. })));
    }
}

/// These tables have more entries than a 32-bit `usize` can count.
#[cfg(target_pointer_width = "32")]
#[test]
fn a_table_past_the_address_space_is_refused() {
    let control = Control::new().with_memory_limit(u64::MAX);
    let problem = Problem::new(vec![1; 400_000]).unwrap();
    let refusals = [problem.solve_with(&control).err(), problem.explain_with(&control).err()];
    for refusal in refusals {
        assert!(matches!(refusal, Some(Stopped::OutOfMemory { bytes }) if bytes > 1 << 34));
    }
}
