use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{gamesolve, printed, refused};

/// The JSON report. Each move must have a reason, which is taken out.
fn report(arguments: &str, case: &str) -> Value {
    let printed = printed(gamesolve(arguments).arg("--json").stdin(case));
    let mut report: Value = serde_json::from_str(&printed).unwrap();
    for turn in report["line"].as_array_mut().unwrap() {
        for option in turn["options"].as_array_mut().unwrap() {
            assert!(option.as_object_mut().unwrap().remove("reason").unwrap().is_string());
        }
    }
    report
}

#[test]
fn the_knights_report_has_routes() {
    let expected = json!({"game": "knight-pawns", "case": 1, "value": 3, "result": 3, "line": [
        {"player": "alice", "move": [2, 4], "points": 2, "loss": 0, "route": [[0, 0], [1, 2], [2, 4]],
         "options": [{"move": [2, 4], "value": 3}, {"move": [1, 2], "value": 2}]},
        {"player": "bob", "move": [1, 2], "points": 1, "loss": 0, "route": [[2, 4], [1, 2]],
         "options": [{"move": [1, 2], "value": 3}]},
    ]});
    assert_eq!(report("explain knight-pawns", "0\n0\n[[1,2],[2,4]]"), expected);
}

#[test]
fn the_stones_report_counts_bobs_points_but_not_in_the_value() {
    let expected = json!({"game": "stone-game", "case": 2, "value": 3, "result": 1, "line": [
        {"player": "alice", "move": 1, "points": 1, "loss": 2,
         "options": [{"move": 2, "value": 3}, {"move": 1, "value": 1}]},
        {"player": "bob", "move": 1, "points": 2, "loss": 0, "options": [{"move": 1, "value": 1}]},
    ]});
    assert_eq!(report("explain stone-game --case 2 --moves [1]", "[9]\n[1,2]"), expected);
}

#[test]
fn a_covered_piece_may_go_alone() {
    // Without the covered white piece, the black one has no partner left.
    let report = report("explain chessboard-game --moves [[[1,1]]]", "2\nW.\nWB\n5 0\n1 4");
    let first = json!({"move": [[1, 1]], "points": 5, "loss": 8, "options": [{"move": [[2, 1]], "value": 2}]});
    assert_eq!(
        (&report["line"][0], &report["value"], &report["result"]),
        (&first, &json!(2), &json!(10))
    );
}

#[test]
fn illegal_moves_and_unclear_requests_are_refused() {
    let (piles, board) = ("[1,1,1,1,1,1,1,1]", "2\nW.\nB.\n1 0\n1 0");
    let cases = [
        ("1140 --moves [2,5]", piles, "move 2 is illegal: M is 2, so at most 4 piles"),
        ("6737 --moves [[[2,1],[1,1]]]", board, "move 1 is illegal: (1,1) is covered by (2,1)"),
        (
            "6737 --moves [[]]",
            board,
            "move 1 is illegal: \"[]\" is not among the moves here: (2,1)",
        ),
        ("1140 --moves [-1]", piles, "is not among the moves here: take 1, take 2"),
        ("1140 --moves [1]", "[1]\n[2]", "add --case N"),
        ("1140 --case 3", "[1]\n[2]", "from 1 to 2"),
    ];
    for (arguments, text, cause) in cases {
        refused(gamesolve(&format!("explain {arguments}")).stdin(text), cause);
    }
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
    let has_colour = |variables: &[(&str, &str)]| {
        let command = gamesolve("explain 1140").env_clear().envs(variables.iter().copied());
        printed(command.stdin("[1,2,3]")).contains('\u{1b}')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_picture_never_replaces_the_input() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("case"), "[1]").unwrap();
    refused(gamesolve("explain 1140 case --svg ./case").current_dir(folder.path()), "overwritten");
    assert_eq!(fs::read_to_string(folder.path().join("case")).unwrap(), "[1]");
}

#[test]
fn games_without_a_move_are_shown_too() {
    let folder = TempDir::new().unwrap();
    for (game, text) in [("3283", "0\n0\n[]"), ("1140", "[]"), ("6737", "1\n.\n0"), ("6737", "0")] {
        let command = gamesolve("explain --html a.html --svg a.svg").arg(game).stdin(text);
        assert!(printed(command.current_dir(folder.path())).starts_with("The answer is 0"));
        let picture = fs::read_to_string(folder.path().join("a.svg")).unwrap();
        assert!(picture.contains("The answer is 0") && !picture.contains("NaN"));
    }
}

/// After a cross in the centre, only a corner holds the draw. An edge loses to the fourth cross.
#[test]
fn a_position_of_a_board_game_gets_the_value_of_every_move() {
    let text = printed(gamesolve("explain tic-tac-toe").stdin("b2"));
    let (_, moves) = text.split_once("Every move at turn 2:\n").unwrap();
    let corners = ["a1", "c1", "a3", "c3"].map(|cell| format!("  {cell}: it is a draw\n"));
    let edges = ["b1", "a2", "c2", "b3"].map(|cell| format!("  {cell}: Alice wins in 6 moves\n"));
    assert_eq!(moves, corners.concat() + &edges.concat());
}

/// 100 xor 200 is 172, so the third heap must be lowered to that.
#[test]
fn a_case_that_is_too_large_for_the_rules_is_explained_by_its_method() {
    let text = printed(gamesolve("explain nim").stdin("[100,200,300]"));
    assert!(
        text.contains("1. Alice: heap 3: take 128. The heaps go from 100 xor 200 xor 300 = 384")
    );
    let report = report("explain 292", "100001");
    assert_eq!(
        [&report["answer"], &report["ending"], &report["line"][0]["move"]],
        ["true", "first turns", "take 1"]
    );
    refused(gamesolve("explain 292 --moves 1").stdin("100001"), "too large");
}

#[test]
fn a_long_list_of_moves_is_shown_by_its_best_few() {
    let text = printed(gamesolve("explain nim").stdin("[15,3]"));
    let (_, moves) = text.split_once("The best 6 of the 18 moves at turn 1:\n").unwrap();
    assert!(moves.starts_with("  heap 1: take 12") && moves.lines().count() == 6, "{text}");
}

#[test]
fn a_mistake_that_loses_a_won_game_says_so() {
    let text = printed(gamesolve("explain 486 --moves left").stdin("[1,5,233,7]"));
    assert!(!text.contains("turned"), "{text}");
    let text = printed(gamesolve("explain 486 --moves right").stdin("[1,5,233,7]"));
    assert!(text.contains("turned a win into a loss"), "{text}");
}

#[test]
fn a_large_case_without_a_move_says_why() {
    assert!(printed(gamesolve("explain 464").stdin("20\n0")).contains("over before it begins"));
    assert!(printed(gamesolve("explain 2207").stdin("1\n99999")).contains("knows only the answer"));
}
