//! The answers of rules files, and how they are explained and played.

use std::fs;

use itertools::Itertools;

use super::{Folder, HEAP, assert_has};
use crate::{printed, refused};

fn answers(folder: &Folder, input: &str) -> String {
    printed(folder.run("solve game.py").stdin(input.to_owned())).split_whitespace().join(" ")
}

#[test]
fn the_examples_give_the_answers_worked_out_by_hand() {
    let dawsons_losses = "6\n1\n5\n9\n15\n35\n36";
    let cases = [
        ("halves.py", "1023", "Second"),
        ("dominoes.py", dawsons_losses, "Bob Bob Bob Bob Bob Alice"),
        // Two threes earn another turn, which takes the rest. With 3 and 4 the opponent gets those.
        ("pairs.py", "[3,3,-1,5]\n[3,4,-1,5]", "10 3"),
        ("tag.py", "4 4  1 2  2 4  4 3  3 1", "Free"),
        ("tag.py", "4 3  1 2  2 4  4 3", "Caught"),
        ("best_stretch.py", "5\n2 -3 4 -1 2", "5"),
    ];
    for (name, input, right) in cases {
        assert_eq!(answers(&Folder::with_example(name), input), right, "{name}");
    }
}

/// Random games in three layers. Play can go round within a layer, and scores only on the way down.
const RANDOM_GAMES: &str = "
from random import Random
INPUT = 'cases: 1..1000\\nseed: 1..1000, node: 0..11'
def options(position):
    seed, node = position
    draw, found = Random(seed * 100 + node), []
    for _ in range(draw.randint(0, 3)):
        to = draw.randrange(node // 4 * 4 + 4)
        points = draw.randint(-3, 3) if to // 4 < node // 4 and seed % 2 else 0
        found.append(dict(to=(seed, to), points=points, again=draw.random() < 0.2))
    return found
def worth(position):
    return Random(str(position)).randint(-2, 2)
";

#[test]
fn cycles_points_and_extra_turns_get_the_values_of_a_search_layer_by_layer() {
    let rules = "def start(seed, node): return seed, node\nmoves, end = options, worth";
    let deep_search = "
def answer(seed, node):
    value = [0] * 12
    for layer in 0, 4, 8:
        for _ in range(12):
            value[layer:layer + 4] = [
                max((it['points'] + value[it['to'][1]] * (1 if it['again'] else -1) for it in moves), default=end)
                for moves, end in game(seed)[layer:layer + 4]]
    return value[node]
def game(seed, made={}):
    if seed not in made:
        made[seed] = [(options((seed, at)), worth((seed, at))) for at in range(12)]
    return made[seed]";
    let cases =
        (1..=150).cartesian_product([11, 5, 9, 2]).map(|(seed, node)| format!("{seed} {node}"));
    let input = format!("600\n{}", cases.format("\n"));
    let [ours, right] = [rules, deep_search].map(|it| Folder::with(RANDOM_GAMES.to_owned() + it));
    let right = answers(&right, &input);
    assert!(right.split(' ').unique().count() > 8, "{right}");
    assert_eq!(answers(&ours, &input), right);

    // The best line must come to the value too, and so may not go round where there is more to win.
    let reports = printed(ours.run("explain game.py --json").stdin(input));
    let result =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["result"].to_string();
    assert_eq!(reports.lines().map(result).join(" "), right);
}

#[test]
fn depth_is_no_limit() {
    let folder = Folder::with(format!("{HEAP}def moves(n): return [n - 1] if n else []"));
    assert_eq!(answers(&folder, "300001"), "1");
}

#[test]
fn one_player_maximises() {
    let moves = "def moves(n):
    for coin in 1, 3, 4:
        if coin <= n: yield dict(to=n - coin, points=-1, again=True, name=f'pay {coin}')
def end(n): return 0
def answer(value): return -value";
    let folder = Folder::with(HEAP.to_owned() + moves);
    assert_eq!(answers(&folder, "6"), "2");
    let table = printed(folder.run("explain game.py").stdin("6"));
    assert!(!table.contains("Player") && table.matches("pay 3  ").count() == 2, "{table}");
}

#[test]
fn cases_share_their_work() {
    let rules = "INPUT = 'cases: 1..99\\nn: 0..99'\ndef start(n): return n
def moves(n):
    print('listing', n)
    return range(n)";
    let folder = Folder::with(rules);
    let run = folder
        .run("solve game.py")
        .stdin("4 20 0 30 25")
        .assert()
        .success()
        .stdout_eq("1\n-1\n1\n1\n");
    let shown = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert_eq!((shown.lines().count(), shown.lines().unique().count()), (31, 31));
}

#[test]
fn a_start_that_sets_a_global_variable_still_gets_right_answers() {
    let ways = [
        "def start(n, k):\n    global MOST\n    MOST = k\n    return n\ndef most(): return MOST",
        "class Kept: k = 2\ndef start(n, k):\n    Kept.k = k\n    return n\ndef most(): return Kept.k",
        "KEPT = [2]\ndef keep(k): KEPT[0] = k\ndef start(n, k):\n    keep(k)\n    return n\ndef most(): return KEPT[0]",
    ];
    let cases = [2, 2, 2, 3, 5, 2, 4].into_iter().cartesian_product([12, 9, 10]).collect_vec();
    let input = format!("21\n{}", cases.iter().map(|(k, n)| format!("{n} {k}")).format("\n"));
    let right = cases.iter().map(|(k, n)| if n % (k + 1) == 0 { -1 } else { 1 }).join(" ");
    for way in ways {
        let rules = "INPUT = 'cases: 1..99\\nn: 0..99, k: 1..9'\ndef moves(n): return range(max(n - most(), 0), n)";
        assert_eq!(answers(&Folder::with(format!("{rules}\n{way}")), &input), right);
    }
}

#[test]
fn a_file_runs_however_it_was_saved_and_whatever_lies_beside_it() {
    let text = format!(
        "# Größe\n{HEAP}from helper import STEP\ndef moves(n): return [n - STEP] * (n >= STEP)\n"
    );
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into_bytes();
    let latin1 = text.chars().map(|it| it as u8).collect();
    for bytes in [utf16, windows, latin1] {
        let folder = Folder::with(bytes).and("helper.py", "STEP = 3").and("json.py", "1 / 0");
        assert_eq!(answers(&folder, "4"), "1");
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 3);
    }
}

#[test]
fn a_new_file_runs_and_replaces_nothing() {
    let folder = Folder::with("mine");
    assert_has(&printed(folder.run("new other")), &["table other.py"]);
    assert_eq!(printed(folder.run("solve other.py").stdin("7")), "Second\n");
    refused(folder.run("new game.py"), "cannot write game.py");
    refused(folder.run("new notes.txt"), "ends in .py");
    refused(folder.run("explain other.py --html other.py").stdin("7"), "would be overwritten");
    assert_eq!(fs::read_to_string(folder.path("game.py")).unwrap(), "mine");
}

#[test]
fn a_sum_is_explained_by_its_parts_and_their_grundy_values() {
    let folder = Folder::with_example("dominoes.py");
    let table = printed(folder.run("explain game.py --moves").arg("after 2").stdin("1 8"));
    assert_has(&table, &["2 + 4", "part 2: after", "1 xor 2 = 3"]);
}

#[test]
fn a_move_is_typed_by_its_name_or_by_where_it_leads() {
    let folder = Folder::with_example("halves.py").and("case", "11");
    let game = printed(folder.run("play game.py case").stdin("2\n7\nto 3\nfinish\n"));
    assert_has(&game, &["at most half", "not among the moves", "(you) plays to 7", "no mistake"]);
}

#[test]
fn a_page_shows_names_as_text() {
    let moves = "def moves(n): return [dict(to=0, name='<script>x</script>')] * 2 * n";
    let folder = Folder::with(HEAP.to_owned() + moves);
    printed(folder.run("explain game.py --html page.html").stdin("1"));
    let page = fs::read_to_string(folder.path("page.html")).unwrap();
    assert!(page.contains("&#60;script&#62;x") && !page.contains("<script>x"));
}

#[test]
fn generated_cases_obey_the_input_and_valid() {
    let rules = "INPUT = 'n: 2..9\\nedges[n-1][2]: 1..n tree'
def valid(edges): return sum(1 in edge for edge in edges) == 1
def answer(n, edges):
    reached = {1}
    for _ in edges: reached |= {end for edge in edges if reached & set(edge) for end in edge}
    return len(reached) == n and valid(edges)";
    let folder = Folder::with(rules);
    printed(folder.run("gen game.py --count 20 --out cases"));
    for input in crate::inputs(&folder.path("cases")) {
        assert_eq!(fs::read_to_string(input.with_extension("out")).unwrap(), "true\n");
    }
    refused(folder.run("solve game.py").stdin("3 1 2 1 3"), "`valid` refuses");
    refused(folder.run("solve game.py").stdin("3 1 2 2 1"), "must form a tree");
}

#[test]
fn parts_may_be_any_iterable_and_a_template_may_leave_constants_unused() {
    let rules = "MOD = 10**9 + 7\nINPUT = 's[1..9]: \"o|\"'
def start(s): return dict(parts=map(len, s.split('|')))
def moves(n): return [dict(parts=iter([left])) for left in range(n)]";
    let folder = Folder::with(rules);
    assert_eq!(["o|oo", "oo|oo"].map(|case| answers(&folder, case)), ["1", "-1"]);
}
