use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{gamesolve, printed, refused};

fn report(arguments: &str, case: &str) -> Value {
    serde_json::from_str(&printed(gamesolve(arguments).arg("--json").stdin(case))).unwrap()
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
