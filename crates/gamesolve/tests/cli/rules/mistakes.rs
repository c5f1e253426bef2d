//! Each kind of mistake in a rules file gets its line and its cause.

use super::{Folder, HEAP, assert_has};
use crate::refused;

/// Checks the message about a file with these `rules`, on the case 3.
#[track_caller]
fn is_told(rules: &str, parts: &[&str]) {
    let folder = Folder::with(rules);
    let run =
        folder.run("solve game.py --memory-limit 20MiB").stdin("3").assert().code(2).stdout_eq("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(!message.contains("Traceback"), "{message}");
    assert_has(&message, parts);
}

/// The same for a game on one number, whose `moves` has this `body` from line 5 on.
#[track_caller]
fn moves_are_told(body: &str, parts: &[&str]) {
    is_told(&format!("{HEAP}def moves(n):\n    {body}"), parts);
}

#[test]
fn a_bad_input_line() {
    let rules = "def answer(n): return n\nINPUT = \'\'\'\nn: 1..9\na[m]: 1..9\n\'\'\'";
    is_told(rules, &["game.py, line 4: in INPUT", "`m` is not the name of an earlier number"]);
    is_told("def answer(n): return n", &["needs INPUT"]);
    is_told("INPUT = ['n']\ndef answer(n): return n", &["line 1: INPUT must be a string"]);
}

#[test]
fn a_bad_setting() {
    let rules = "INPUT = 'n: 1..9'\ndef answer(n): return n\n";
    is_told(&format!("{rules}METHOD = 'canWin'"), &["line 3: in METHOD", "`->`"]);
    is_told(
        &format!("{rules}TIME_LIMIT = '2s'"),
        &["line 3: TIME_LIMIT must be a number of seconds"],
    );
    is_told("INPUT = 'n: 1..9'\nREFERENCE = 'gone.py'", &["line 2: cannot read gone.py"]);
}

#[test]
fn an_exception() {
    let parts = ["line 5: ZeroDivisionError", "return [n - n // n]", "on the position 0"];
    moves_are_told("return [n - n // n]", &parts);
    moves_are_told("return [n", &["line 5: SyntaxError"]);
    is_told(
        "INPUT = 'n: 1..9'\ndef answer(n):\n    return [][n]",
        &["line 3: IndexError", "on n = 3"],
    );
    is_told("n = int(input())", &["line 1: a rules file neither reads input nor exits"]);
}

#[test]
fn an_exception_in_valid_is_not_taken_for_a_refusal() {
    let folder = Folder::with(
        "INPUT = 'n: 1..9'\ndef answer(n): return n\ndef valid(n): return 1 // (n - 2)",
    );
    for command in ["table game.py", "gen game.py --size 2", "stress game.py -- cat"] {
        refused(folder.run(command), "line 3: ZeroDivisionError");
    }
}

#[test]
fn a_field_that_moves_cannot_see() {
    let rules = "INPUT = 'k: 1..9'\ndef start(): return 5\ndef moves(n): return range(k)";
    is_told(rules, &["line 3: NameError", "see only the position"]);
}

#[test]
fn a_list_as_a_position() {
    moves_are_told(
        "yield 0\n    yield [n, 1]\n    yield 1",
        &["line 6: [3, 1] cannot be a position", "tuple"],
    );
    moves_are_told("yield dict(to=(n, [1]))", &["line 5: (3, [1]) cannot be a position"]);
    moves_are_told(
        "return [dict(parts=[{1}])] * 5",
        &["line 5: {1} cannot be a position", "frozenset"],
    );
    let rules = "INPUT = 'n: 1..9'\ndef start(n):\n    return [n]\ndef moves(n): return []";
    is_told(rules, &["line 3: [3] cannot be a position"]);
}

#[test]
fn a_misspelt_key() {
    moves_are_told(
        "yield dict(to=0, point=1)",
        &["line 5: a move has no key `point`: did you mean `points`?"],
    );
    moves_are_told("yield dict(next=0)", &["no key `next`: it may have to, points"]);
    moves_are_told("yield dict(name='a')", &["needs either `to` or `parts`"]);
}

#[test]
fn a_misspelt_function_or_setting() {
    is_told(
        &format!("{HEAP}def move(n): return []"),
        &["line 4: nothing uses `move`: did you mean `moves`?"],
    );
    moves_are_told("return []\ndef is_valid(n): return True", &["line 6", "did you mean `valid`?"]);
    moves_are_told("return []\ndef ending(n): return 1", &["line 6", "did you mean `end`?"]);
    moves_are_told("return []\nTIMELIMIT = 2", &["line 6", "did you mean `TIME_LIMIT`?"]);
}

#[test]
fn wrong_parameters() {
    moves_are_told(
        "return []\ndef answer(result): return 1",
        &["line 6: `answer` asks for `result`", "value, n"],
    );
    is_told(&format!("{HEAP}def moves(a, b): return []"), &["line 4: `moves` gets one argument"]);
}

#[test]
fn a_missing_function() {
    is_told("INPUT = 'n: 1..9'\ndef moves(n): return []", &["line 2", "needs `start`"]);
    is_told(HEAP, &["line 2: the file has `start`, but no `moves`"]);
    moves_are_told("yield dict(to=0, points=1)", &["line 5", "needs `end`"]);
    moves_are_told("return []\nMETHOD = 'canWin -> bool'", &["line 6", "needs `answer`"]);
    let folder = Folder::with_example("best_stretch.py");
    refused(folder.run("explain game.py").stdin("1 1"), "no game to explain or to play");
}

#[test]
fn a_result_of_the_wrong_kind() {
    moves_are_told("pass", &["line 4: `moves` must yield positions", "None"]);
    moves_are_told(
        "return []\ndef end(n): return False",
        &["line 6: `end` must return a whole number"],
    );
    moves_are_told(
        "yield dict(to=0, points=n / 2)\ndef end(n): return 0",
        &["line 5: `points` must be", "1.5"],
    );
    moves_are_told(
        "return []\ndef answer(value): value > 0",
        &["line 6: `answer` must return", "None"],
    );
    let rules = "return []\ndef answer(value): return 1\nMETHOD = 'canWin -> bool'";
    moves_are_told(rules, &["line 6: METHOD promises bool, and `answer` returns 1"]);
}

#[test]
fn an_endless_game() {
    moves_are_told(
        "return [n - 1]",
        &["the limit is 20 MiB", "line 4", "endless", "the last of them -"],
    );
    let rules = "INPUT = 'n: 1..9'\ndef answer(n):\n    return answer(n)";
    let folder = Folder::with(rules);
    refused(folder.run("table game.py"), "line 3: RecursionError");
}

#[test]
fn points_on_a_cycle() {
    let body = "yield (n + 1) % 4\n    if n == 2: yield dict(to=1, points=5)\ndef end(n): return 0";
    moves_are_told(
        body,
        &["line 6: this move has points, and play can come back to its position 2"],
    );
}

#[test]
fn parts_where_grundy_values_do_not_apply() {
    moves_are_told("yield dict(parts=[n, 0])", &["line 4: play can come back to a position"]);
    let misere = "return [dict(parts=[0, 0])] * n\ndef end(n): return 1";
    moves_are_told(misere, &["line 6: `parts` work only where whoever cannot move loses"]);
    moves_are_told(
        "yield dict(parts=[], again=True)",
        &["line 5", "cannot have `points` or `again`"],
    );
}

#[test]
fn a_python_that_is_missing_or_ends() {
    let folder = Folder::with_example("halves.py");
    refused(folder.run("table game.py").env("PYTHON", "no-such-python"), "name it in PYTHON");
    refused(folder.run("table game.py").env("PYTHON", "false"), "name it in PYTHON");
    refused(folder.run("table other.py"), "cannot read other.py");
    moves_are_told("__import__('os')._exit(7)", &["Python ended while it ran this file", "7"]);
}

#[test]
#[ignore = "slow: it waits for the limit"]
fn a_valid_that_does_not_end() {
    is_told(
        "INPUT = 'n: 1..9'\ndef answer(n): return n\ndef valid(n):\n    while True: pass",
        &["line 3: `valid` takes over"],
    );
}

#[test]
fn an_input_that_is_written_as_in_a_statement() {
    let told = |input: &str, part| {
        is_told(&format!("INPUT = {input:?}\ndef answer(n): return n"), &["line 1", part])
    };
    told("t: 1..9\nn: 1..9", "If it is the number of cases, call it `cases`");
    told("n: 1..10^5", "such as 200000 or 2e5");
    told("n: 1..9\ns[n]: \"a-z\"", "write out every character");
    told("n: 2..9\nedges[n][2]: 1..n tree", "a tree has one edge less");
}

#[test]
fn a_position_with_far_too_many_moves() {
    let folder = Folder::with(format!("{HEAP}def moves(n): return range(n)"));
    refused(
        folder.run("solve game.py").stdin("1000000000"),
        "line 4: a position has 5,000,000 moves or more",
    );
}
