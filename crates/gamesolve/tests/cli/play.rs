//! `gamesolve play`, and the options of `explain` that share its moves.

use std::fs;

use tempfile::TempDir;

use crate::{GAMES, gamesolve, printed, refused};

/// What a game of `case` prints when the user types `lines`.
fn played(arguments: &str, case: &str, lines: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("case"), case).unwrap();
    printed(gamesolve(&format!("play {arguments} case")).current_dir(folder.path()).stdin(lines))
}

#[track_caller]
fn has_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("{part:?} in {text}")).1
    });
}

/// The statement's example: Alice gets 10 if she takes one pile first, and 9 if she takes two.
#[test]
fn an_illegal_move_is_asked_again_and_a_mistake_is_priced_at_the_end() {
    let text = played("1140", "[2,7,9,4,4]", "3\nnonsense\nundo\nhint\ntake 2\n");
    let refusals = ["cannot be played", "cannot be played", "no move to take back"];
    has_in_order(
        &text,
        &[
            &refusals[..],
            &[
                "best move is take 1",
                "Alice 9",
                "Bob 17",
                "take 2, which made the result worse by 1",
            ],
        ]
        .concat(),
    );
}

#[test]
fn undo_takes_back_the_users_move_and_the_reply() {
    let text = played("1140", "[2,7,9,4,4]", "1\nundo\n1\r\n2\n");
    has_in_order(&text, &["Turn 1:", "Turn 3:", "Turn 1:", "Turn 3:", "Alice 10", "Bob 16"]);
}

#[test]
fn moves_are_read_in_either_notation_and_for_either_player() {
    for moves in ["(2,4)\n(1,2)", "[2,4]\n[1,2]", "b\na"] {
        let text = played("3283 --as both", "0\n0\n[[1,2],[2,4]]", moves);
        has_in_order(&text, &["as Alice", "as Bob", "no mistake"]);
    }
    has_in_order(
        &played("3283 --as bob", "0\n0\n[[1,2],[2,4]]", "quit"),
        &["Turn 2:", "left the game"],
    );
    for moves in ["(1,1)+(2,2)", "[[2,2],[1,1]]"] {
        has_in_order(&played("6737", "2\nW.\n.B\n5 0\n0 7", moves), &["Turn 1:", "no mistake"]);
    }
}

#[test]
fn without_a_file_a_small_case_is_drawn() {
    for game in GAMES {
        let play = || printed(gamesolve(&format!("play {game} --seed 3")).stdin("finish"));
        assert!(
            play() == play() && play().lines().count() < 70 && !play().contains("left the game")
        );
    }
    refused(gamesolve("play 1140 -"), "put the case in a file");
}

#[test]
fn a_list_of_moves_needs_no_brackets() {
    let explain =
        |moves| printed(gamesolve("explain 1140 --moves").arg(moves).stdin("[2,7,9,4,4]"));
    assert_eq!(explain("1,1"), explain("[1,1]"));
    assert!(explain("1,1").contains("worse than take 2 by 5"));
}

/// These cases are small enough to check each row against the rules.
#[test]
fn the_tables_behind_the_answer_are_shown() {
    let tables = |game, case| {
        let text = printed(gamesolve("explain --tables").arg(game).stdin(case));
        text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    has_in_order(
        &tables("1140", "[2,7,9,4,4]"),
        &["V(i, M)", "\n0 2 10 (22) (26)\n", "\n2 9 13 17 (17)\n"],
    );
    has_in_order(
        &tables("3283", "0\n0\n[[1,2],[2,4]]"),
        &["Distances", "(0,0) 1 2\n", "A B Alice 3 (2) (2)\n"],
    );
    has_in_order(
        &tables("6737", "2\nW.\n.B\n5 0\n0 7"),
        &["contour", "(2,2) 2 2\n", "(2,2) 1 7\n"],
    );
}
