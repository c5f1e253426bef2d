//! The classic board games, against published values and against a search of their plain rules.

use contestkit::gamecore::{Control, Stopped};
use contestkit::{Case, Entry};

fn game(name: &str) -> &'static Entry {
    catalogue::GAMES.iter().find(|game| game.about().is_called(name)).unwrap()
}

fn read(name: &str, options: &[(&str, &str)], moves: &str) -> Result<Case, String> {
    let options = game(name).options(options.iter().copied()).map_err(|why| why.to_string())?;
    Ok(game(name).read(moves, &options).map_err(|why| why.to_string())?.cases.remove(0))
}

fn answer(name: &str, options: &[(&str, &str)], moves: &str) -> String {
    read(name, options, moves).unwrap().solve(&Control::new()).unwrap()
}

const DRAW: &str = "it is a draw";

/// The results of whole boards are John Tromp's.
#[test]
fn small_connect_four_boards_have_their_published_results() {
    let answer = |board| answer("connect-four", &[("board", board)], "");
    assert_eq!(["4x4", "5x4"].map(answer), [DRAW; 2]);
    assert!(answer("6x4").starts_with("Bob wins"));
}

#[test]
#[ignore = "slow: millions of positions"]
fn larger_connect_four_boards_have_their_published_results() {
    assert_eq!(answer("connect-four", &[("board", "6x5")], ""), DRAW);
    assert!(answer("connect-four", &[("board", "6x6")], "").starts_with("Bob wins"));
}

/// These are from Pascal Pons' test sets. The winner of a position with his score `s` wins with their
/// disc number 22 − |s|.
#[test]
fn connect_four_positions_have_their_published_scores() {
    for (moves, expected) in [
        ("2252576253462244111563365343671351441", "Alice wins in 4 moves"),
        ("23163416124767223154467471272416755633", DRAW),
        ("274552224131661", DRAW),
        ("5455174361263362", "Bob wins in 26 moves"),
        ("2531276566711153", "Alice wins in 23 moves"),
    ] {
        assert_eq!(answer("connect-four", &[], moves), expected, "{moves}");
    }
}

/// The values are those of Irving, Donkers and Uiterwijk, in "Solving Kalah". They capture even
/// where the hole opposite is empty.
#[test]
fn kalah_has_its_published_values() {
    for (holes, seeds, lead) in [("4", "1", 2), ("4", "2", 6), ("4", "3", 8), ("6", "2", 10)] {
        let options = [("holes", holes), ("seeds", seeds), ("empty-capture", "true")];
        assert_eq!(answer("kalah", &options, ""), format!("Alice wins by {lead}"));
    }
}

/// These values come from a separate search of the usual rules.
#[test]
fn a_capture_in_kalah_needs_seeds_opposite() {
    assert_eq!(answer("kalah", &[("holes", "4"), ("seeds", "2")], "1, 1, 3, 2"), "Bob wins by 4");
    assert_eq!(answer("kalah", &[("holes", "4"), ("seeds", "3")], ""), "Alice wins by 6");
}

#[test]
fn tic_tac_toe_has_its_published_results() {
    let answer = |board, line| answer("tic-tac-toe", &[("board", board), ("line", line)], "");
    assert_eq!([answer("3x3", "3"), answer("4x4", "4")], [DRAW; 2]);
    assert!(answer("4x3", "3").starts_with("Alice wins"));
}

/// The position after `count` random moves, or the last one if the game ends sooner.
fn random_position(name: &str, options: &[(&str, &str)], count: usize, seed: u64) -> Case {
    let names = match name {
        "tic-tac-toe" => "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3",
        _ => "1 2 3 4 5",
    };
    let (names, mut dice, mut moves) = (Vec::from_iter(names.split(' ')), seed, Vec::new());
    for _ in 0..10 * count {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        moves.push(names[(dice >> 33) as usize % names.len()]);
        if moves.len() > count || read(name, options, &moves.join(", ")).is_err() {
            moves.pop();
        }
    }
    read(name, options, &moves.join(", ")).unwrap()
}

#[test]
fn the_search_agrees_with_the_plain_rules_along_random_games() {
    let control = Control::new();
    for (name, options, first_moves) in [
        ("connect-four", &[("board", "5x4")][..], 8),
        ("connect-four", &[("board", "4x5")], 7),
        ("connect-four", &[("board", "5x5")], 13),
        ("tic-tac-toe", &[("board", "4x3")], 4),
        ("kalah", &[("holes", "3"), ("seeds", "2")], 1),
    ] {
        for seed in 0..20 {
            let case = random_position(name, options, first_moves + seed as usize % 3, seed);
            assert_eq!(case.solve(&control), case.solve_by_rules(&control), "{name} after {case}");
        }
    }
}

#[test]
fn a_position_out_of_reach_is_refused_with_a_smaller_board() {
    for (name, options) in [
        ("connect-four", &[("board", "8x7")][..]),
        ("tic-tac-toe", &[("board", "6x5"), ("line", "5")]),
        ("kalah", &[("holes", "6"), ("seeds", "6")]),
    ] {
        let case = read(name, options, "").unwrap();
        let refusal = case.solve(&Control::new()).unwrap_err();
        assert!(
            matches!(refusal, Stopped::TooLarge { advice } if advice.contains(char::is_numeric) && !advice.contains("--")),
            "{name}"
        );
        assert_eq!(case.explainer(&Control::new()).err(), Some(refusal));
    }
}

#[test]
fn bad_options_and_moves_name_their_cause() {
    for (name, options, moves, cause) in [
        ("connect-four", &[("board", "7by6")][..], "", "not a board such as 5x4"),
        ("connect-four", &[("board", "10x10")], "", "too large"),
        ("connect-four", &[], "4444444", "column 4 is full"),
        ("connect-four", &[], "48", "needs a larger board than 7x6"),
        ("connect-four", &[], "12121212", "the game is over"),
        ("tic-tac-toe", &[("line", "4")], "", "from 1 to 3"),
        ("tic-tac-toe", &[], "b2, d1", "d1 needs a larger board than 3x3"),
        ("kalah", &[("holes", "0")], "", "from 1 to 6"),
    ] {
        let message = read(name, options, moves).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
