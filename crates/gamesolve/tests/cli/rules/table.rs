//! `gamesolve table`. Each table here has its limits given, so that it is the same on any machine.

use serde_json::{Value, json};
use snapbox::cmd::Command;

use super::{Folder, HEAP, assert_has};
use crate::{gamesolve, printed};

fn as_json(command: Command) -> Value {
    serde_json::from_str(&printed(command.arg("--json"))).unwrap()
}

/// Checks in Python that a table's guess gives all its answers.
#[track_caller]
fn check_guess(table: &Value) {
    let check = "import json, math, sys, functools, operator
table, names = json.load(sys.stdin), vars(math) | dict(reduce=functools.reduce, xor=operator.xor)
for case in table['cases']:
    assert json.dumps(eval(table['guess'], names | case['fields'])).strip('\"') == case['answer'], case";
    Command::new("python3").args(["-c", check]).stdin(table.to_string()).assert().success();
}

#[test]
fn dawsons_kayles_has_its_published_period() {
    let table = as_json(Folder::with_example("dominoes.py").run("table game.py --size 500"));
    assert_eq!(table["period"], json!({"length": 34, "from": 53}));
    assert_eq!(table["cases"][3], json!({"fields": {"n": 4}, "answer": "Alice", "grundy": 2}));
    check_guess(&table);
}

#[test]
fn one_number_is_shown_in_rows_as_long_as_the_period() {
    let folder = Folder::with(format!(
        "{HEAP}def moves(n): return [n - it for it in (1, 3, 4) if it <= n]\ndef answer(value): return value > 0"
    ));
    let rows = ["\n 7 |  #  .  #  .  .  .  .\n", "\n14 |  0  1  0  1  2  3  2\n"];
    let text = printed(folder.run("table game.py --size 40"));
    assert_has(&text, &[rows[0], rows[1], "repeat every 7 from n = 0", "n % 7 not in (0, 2)"]);
}

#[test]
fn two_numbers_are_shown_as_a_grid() {
    let wythoff = "INPUT = 'a: 0..99, b: 0..99'\ndef start(a, b): return a, b
def moves(p):
    return [(p[0] - x, p[1] - y) for x in range(p[0] + 1) for y in range(p[1] + 1) if x + y and (x == y or not x * y)]
def answer(value): return value > 0";
    let folder = Folder::with(wythoff);
    let text = printed(folder.run("table game.py --max-value 7"));
    assert_has(
        &text,
        &["# is false", "\n3 | . . . . . # . .\n", "\n7 | . . . . # . . .\n", "No guess"],
    );
}

#[test]
fn reorderings_are_merged_only_where_they_make_no_difference() {
    let nim = printed(gamesolve("table nim --size 3 --max-value 3"));
    assert_has(&nim, &["no difference", "= [1,2,3]", "reduce(xor, "]);
    assert!(!nim.contains("[3,2,1]"), "{nim}");
    let stairs = printed(gamesolve("table stair-game --size 3 --max-value 2"));
    assert!(!stairs.contains("no difference") && stairs.contains("[1::2]"), "{stairs}");
}

#[test]
fn the_guesses_for_the_catalogue_are_python_that_gives_the_answers() {
    for game in [
        "292 --size 99",
        "1025",
        "cses-2208 --size 4 --max-value 4",
        "cses-1098 --size 3 --max-value 9",
    ] {
        check_guess(&as_json(gamesolve(&format!("table {game}"))));
    }
}

#[test]
fn a_game_without_a_judge_lists_its_openings() {
    let table = as_json(gamesolve("table tic-tac-toe --size 1"));
    assert_eq!((table["cases"].as_array().unwrap().len(), &table["guess"]), (10, &Value::Null));
    let longer = as_json(gamesolve("table tic-tac-toe --size 2"));
    assert_eq!(longer["cases"].as_array().unwrap().len(), 1 + 9 + 9 * 8);
}

#[test]
fn a_formula_that_changes_far_out_is_not_guessed() {
    let files = [
        "INPUT = 'n: 1..1e18'\ndef answer(n): return min(n, 2 * 10**9)",
        "INPUT = 'n: 1e10..1e18'\ndef answer(n): return len(str(n))",
    ];
    for rules in files {
        assert_eq!(
            as_json(Folder::with(rules).run("table game.py --size 50"))["guess"],
            Value::Null
        );
    }
}
