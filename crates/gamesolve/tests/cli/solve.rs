use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use itertools::Itertools;

use crate::{GAMES, PROGRAM, gamesolve, in_tests, inputs, printed, refused};

#[test]
fn saved_forms_give_their_answers() {
    for (game, folder) in GAMES.iter().cartesian_product(["cases/forms", "cases/tool-files"]) {
        for input in inputs(&in_tests(folder).join(game)) {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!(printed(gamesolve("solve").arg(game).arg(&input)), expected, "{input:?}");
        }
    }
}

/// Each `.why` holds the words that the message must have.
#[test]
fn bad_files_are_refused_with_their_cause() {
    for (game, command) in GAMES.iter().cartesian_product(["solve", "explain"]) {
        for input in inputs(&in_tests("cases/refused").join(game)) {
            let cause = fs::read_to_string(input.with_extension("why")).unwrap();
            refused(gamesolve(command).arg(game).arg(&input), cause.trim());
        }
    }
}

#[test]
fn answers_keep_their_order_on_any_threads() {
    // With two piles or one, Alice takes all.
    let text = (0..3000).map(|stones| format!("[{stones},1]")).join("\n");
    let expected = (1..=3000).map(|total| format!("{total}\n")).join("");
    for threads in [1, 8] {
        assert_eq!(
            printed(gamesolve(&format!("solve 1140 --threads {threads}")).stdin(&text)),
            expected
        );
    }
}

#[test]
fn options_are_honoured() {
    let past_judge = "[1]\n[10001]";
    assert_eq!(printed(gamesolve("solve stone-game -").stdin(past_judge)), "1\n10001\n");
    refused(gamesolve("solve stone-game --strict").stdin(past_judge), "case 2, line 2");

    let far = "0\n0\n[[100,50]]";
    assert_eq!(printed(gamesolve("solve 3283 --board 101x51").stdin(far)), "50\n");
    refused(gamesolve("solve 3283 --board 51x101").stdin(far), "off the 51x101 board");
    refused(gamesolve("solve stone-game --board 8x8").stdin("[1]"), "no --board");

    refused(gamesolve("solve 1140 --memory-limit 1KiB").stdin("[1]"), "--memory-limit 1MiB");
    refused(gamesolve("solve 1140 no-such-file"), "cannot read no-such-file");
}

#[test]
fn a_case_without_a_label_gets_a_warning() {
    let outcome = gamesolve("solve 1140")
        .stdin("Input: [1]\nOutput: 1\nExplanation:\n[2]")
        .assert()
        .success();
    outcome.stdout_eq("1\n").stderr_eq("warning: standard input: line 4 looks like a case[..]\n");
}

/// The wrong answers are ones that write-ups give. The right ones come from exhaustive play.
#[test]
fn a_wrong_stated_answer_gets_a_warning_and_fails_the_check() {
    let stones = "Input: [1,1]\nOutput: 1\nInput: [3]\nOutput: 3\nInput: [1,2,3,4,5]\nOutput: 9\nInput: [4]\nOutput: 4";
    let warnings = "warning: standard input: case 1: line 2 states 1, but the answer is 2\n\
                    warning: standard input: case 3: line 6 states 9, but the answer is 8\n";
    for (command, status) in [("solve 1140", 0), ("solve 1140 --check", 1)] {
        let outcome = gamesolve(command).stdin(stones).assert().code(status);
        outcome.stdout_eq("2\n3\n8\n4\n").stderr_eq(warnings);
    }
    let board = |answer| format!("2\nWB\nB.\n5 7\n7 0\n{answer}");
    gamesolve("solve 6737 --check").stdin(board(9)).assert().code(1).stdout_eq("19\n");
    assert_eq!(printed(gamesolve("solve 6737 --check").stdin(board(19))), "19\n");
}

#[test]
fn a_check_says_what_it_could_not_check() {
    let partial = gamesolve("solve 1140 --check").stdin("Input: [1]\nOutput: 1\nInput: [2]");
    partial.assert().success().stderr_eq("warning: [..] only 1 of 2 cases\n");
    for text in ["[1,1]", "Input: [1,1]\nOutput:"] {
        let outcome = gamesolve("solve 1140 --check").stdin(text).assert().code(2);
        outcome.stdout_eq("").stderr_eq("error: [..] nothing to check\n");
    }
}

#[test]
fn a_stated_answer_that_cannot_be_understood_is_an_error() {
    let texts = [
        "Input: [1,5,2]\nOutput: false\nInput: [1]\nOutput: true;",
        "Input: [1,5,2]\nOutput: false\nInput: [1]\nOutput: true\ntrue",
        "[1,5,2]\nfalse\n[1]\ntrue;",
        "[1,5,2]\nfalse\n[1]\nfalse; x",
        "[\n{\"nums\": [1,5,2], \"expected\": false},\n\n{\"nums\": [1], \"expected\": [true]}]",
    ];
    for text in texts {
        gamesolve("solve 486 --check")
            .stdin(text)
            .assert()
            .code(2)
            .stderr_eq("...\n[..]line 4[..]\n...");
    }
}

#[test]
fn a_word_in_a_numbers_place_is_a_wrong_answer() {
    let outcome = gamesolve("solve 1140 --check").stdin("Input: [1,1]\nOutput: unknown").assert();
    outcome.code(1).stderr_eq("warning: [..] states unknown, but the answer is 2\n");
}

#[test]
fn a_long_wrong_answer_is_not_quoted() {
    // With one stick a move, the mover wins on every odd number.
    let text = format!("Input:\n100 1\n1\nOutput:\n{}WW", "WL".repeat(49));
    let outcome = gamesolve("solve cses-1729 --check").stdin(text).assert();
    outcome.code(1).stderr_eq("warning: [..] from the right one at character 100\n");
}

#[test]
fn another_games_input_gets_a_hint() {
    refused(gamesolve("solve knight-pawns").stdin("piles = [2,7,9]"), "reads as stone-game");
    refused(gamesolve("solve stone-game").stdin("1\nW\n5"), "reads as chessboard-game");
    // Three games call their list `stones`.
    let unsure = gamesolve("solve knight-pawns").stdin("stones = [2,7,9]").assert().code(2);
    assert!(!String::from_utf8_lossy(&unsure.get_output().stderr).contains("did you mean"));
}

#[test]
fn every_game_reads_alike() {
    for (game, answer) in [("1140", "10\n"), ("486", "true\n"), ("1690", "11\n")] {
        assert_eq!(printed(gamesolve("solve").arg(game).stdin("2 7 9 4 4")), answer);
    }
    let long = format!("{:?}", [1; 22]);
    assert_eq!(printed(gamesolve("solve 486").stdin(&long)), "true\n");
    refused(gamesolve("solve 486 --strict").stdin(&long), "from 1 to 20");
    refused(gamesolve("solve 6737 --strict").stdin("1\nW\n0"), "weighs 0");
    refused(gamesolve("solve 3283 --strict --board 9x9").stdin("0\n0\n[[1,1]]"), "board is 50x50");
    let labelled = "Example 1:\nInput: a1, b1, a2, b2, a3 // a column\nOutput: Alice wins";
    assert_eq!(printed(gamesolve("solve tic-tac-toe").stdin(labelled)), "Alice wins\n");
}

#[test]
fn an_answer_is_never_solved_and_a_case_is_never_dropped() {
    let checked = [
        ("292", "n = 1\n1\nn = 4\n0", None),
        ("292", "4\n8\n5\nfalse\nfalse\ntrue", Some(3)),
        ("375", "Input: 10\n16\nInput: 5\n6", None),
        ("375", "10\n// Expected:\n16", None),
        ("375", "10\n5\nOutput:\n16\n6\n10", None),
        ("375", "Input: n = 10\nMy output: 15\nCorrect output: 16", Some(1)),
        ("2207", "1\nsecond\n6\nfirst", Some(2)),
        ("2207", "3\n6\n7\n8\nfirst\nsecond\nfirst", Some(3)),
        ("2207", "t = 1\n6", None),
        ("1730", "3\n2\n4 4\nOutput:\nsecond", None),
        ("1730", "2 4 5 7 2 5 2 4 1\nfirst\nfirst", Some(2)),
        ("1140", "[0,0]\n0\n[1,2]\n3", Some(2)),
        ("1406", "[1,2,3,7]\nBob\n[1,2,3,6]\nTie", Some(2)),
        ("tic-tac-toe", "Input: moves = [\"b2\",\"a1\"]\nOutput: draw", Some(1)),
        ("tic-tac-toe", "Input: b2 a2 # test\nOutput: Alice wins in 5 moves", Some(1)),
    ];
    for (game, text, count) in checked {
        let output = gamesolve("solve --check").arg(game).stdin(text).output().unwrap();
        let answers = String::from_utf8_lossy(&output.stdout).lines().count();
        let expected = (Some(if count.is_some() { 0 } else { 2 }), count.unwrap_or(0));
        assert_eq!((output.status.code(), answers), expected, "{game}: {text:?}");
    }
    let unclear = gamesolve("solve 1140").stdin("Input: [1,1]\nOutput: 1,000").assert().success();
    unclear.stderr_eq("warning: [..] line 2 cannot be understood\n");
}

#[test]
fn many_cases_are_answered_in_order_on_any_number_of_threads() {
    let heaps = (1..=60_000_u64).map(|index| index * index % 1_000_003).collect_vec();
    let answers: String = heaps.iter().map(|heap| format!("{}\n", heap % 4 != 0)).collect();
    for threads in ["1", "2", "5"] {
        let solve = gamesolve("solve 292 --threads").arg(threads);
        assert!(printed(solve.stdin(heaps.iter().join("\n"))) == answers, "{threads} threads");
    }
}

/// The signature allows each last case, and only the game refuses it.
#[test]
fn no_answer_is_printed_if_a_later_case_is_invalid() {
    refused(gamesolve("solve 464").stdin("4\n6\n".repeat(40_000) + "0\n5"), "case 40001");
    let pawns = (1..=31).map(|at| format!("[1,{at}]")).join(",");
    let after_a_long_solve = format!("0\n0\n[[1,1]]\n0\n0\n[{pawns}]\n0\n0\n[[2,2],[2,2]]");
    refused(gamesolve("solve 3283").stdin(after_a_long_solve), "case 3");
}

#[test]
fn the_case_that_stops_a_long_file_is_named_and_all_before_it_are_answered() {
    let text = ["1\nW\n5\n".repeat(1001), full_board(20), "\n1\nW\n5".repeat(1000)].concat();
    let outcome = gamesolve("solve 6737").stdin(text).assert().code(2);
    outcome.stdout_eq("5\n".repeat(1001)).stderr_eq("error: case 1002: [..]\n...");
}

#[test]
fn a_huge_line_is_cut_and_a_terminal_code_is_not_passed_on() {
    let line = format!("[{0}é,{0}1]", "1,".repeat(100_000));
    refused(gamesolve("solve 1140").stdin(line), "column 200002");
    let outcome = gamesolve("solve 1140").stdin("[1,\u{1b}]0;title\u{7}]").assert().code(2);
    assert!(!outcome.get_output().stderr.iter().any(|byte| [0x1b, 7].contains(byte)));
}

fn full_board(size: usize) -> String {
    let rows = |cell: &str| format!("{}\n", cell.repeat(size)).repeat(size);
    format!("{size}\n{}{}", format!("{}\n", "WB".repeat(size / 2)).repeat(size), rows("1 "))
}

/// No piece covers another, so any set of them can be left.
fn diagonal_board(size: usize) -> String {
    let grid = |piece: fn(usize) -> &'static str, empty: &str| {
        let row = |row| (0..size).map(|at| if at == row { piece(row) } else { empty }).join(" ");
        (0..size).map(row).join("\n")
    };
    format!("{size}\n{}\n{}", grid(|row| ["W", "B"][row % 2], "."), grid(|_| "1", "0"))
}

#[test]
#[cfg(target_os = "linux")]
fn inputs_past_the_limits_are_refused_in_little_memory() {
    let confined = |game| crate::confined(204_800, &format!("solve {game} --threads 2"));
    let pawns = (1..=300).map(|at| format!("[{},{}]", at / 50, at % 50)).join(",");
    let cases = [
        ("stone-game", "[".repeat(1_000_000), "expected a number"),
        ("knight-pawns", format!("0\n0\n{}", "[".repeat(1_000_000)), "expected a number"),
        ("stone-game", format!("[{}1]", "1,".repeat(5_000_000)), "at most 1000000"),
        ("knight-pawns", format!("0\n0\n[{pawns}]"), "at most 36"),
        ("chessboard-game", full_board(40), "at most 1024"),
        ("chessboard-game", full_board(30), "too many positions"),
        ("chessboard-game", diagonal_board(40), "at least 10^12 positions"),
        ("chessboard-game", full_board(20), "--memory-limit"),
        ("chessboard-game", full_board(18), "no room"),
        ("chessboard-game", "4000000000\nW\n1".into(), "from 0 to 1024"),
        ("stone-game", " ".repeat(100 << 20), "at most 60 MiB"),
    ];
    for (game, text, cause) in cases {
        refused(confined(game).stdin(text), cause);
    }
    refused(confined("stone-game").stdin(b"\x89\xff\xfe\0\xc0".repeat(10_000_000)), "not text");
}

#[test]
#[cfg(target_os = "linux")]
fn a_lack_of_memory_or_threads_is_an_error_and_no_crash() {
    let confined = |kilobytes: u32, threads: u32| {
        crate::confined(kilobytes, &format!("solve 6737 --threads {threads}"))
            .env("RUST_BACKTRACE", "0")
    };
    let outcome = confined(60_000, 2).stdin("1\nW\n5\n".repeat(9_000_000)).assert().code(2);
    let message = String::from_utf8_lossy(&outcome.get_output().stderr);
    assert!(message.contains("no room") || message.contains("memory"), "{message}");
    let outcome = confined(60_000, 500).stdin("1\nW\n5").assert().code(2);
    let message = String::from_utf8_lossy(&outcome.get_output().stderr);
    assert!(message.matches("os error").count() <= 1 && !message.is_empty(), "{message}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for command in ["solve", "explain"] {
        let mut program = Command::new(PROGRAM);
        program.args([command, "1140"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(b"[1,2,3]").unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
