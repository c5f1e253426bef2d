//! A wrong solution fails: by its judge's limits, by the sanitizers, and on the cases that tell.

use snapbox::cmd::Command;
use tempfile::TempDir;

use super::{assert_has, in_folder, with_files_at_full_size};
use crate::{PROGRAM, failure, gamesolve, printed, refused};

/// Stresses a shell script, which does something of its own and then gives the right answer.
fn before_answering(game: &str, options: &str, script: &str) -> Command {
    let stress = format!("stress {game} --runs 1 --family random --max-size 1 {options} -- sh -c");
    gamesolve(&stress).args([&format!(r#"{script}; exec "$0" solve {game}"#), PROGRAM])
}

#[test]
fn the_judges_limits_are_the_defaults() {
    let report = failure(before_answering("cses-1097", "--shrink-limit 1ms", "sleep 4"));
    assert!(report.starts_with("Time-out after 2s (the judge allows 1s)"), "{report}");
    let hoard = "head -c 600000000 /dev/zero | tail | sleep 9";
    let report =
        failure(before_answering("cses-1097", "--time-limit 600 --shrink-limit 1ms", hoard));
    assert!(report.starts_with("Too much memory (over 512.0 MiB)"), "{report}");
}

#[test]
fn every_problem_of_cses_and_atcoder_has_its_limits() {
    for game in gamesolve::all_games() {
        let expected = match game.about().judge {
            "CSES" => Some((1000, 512)),
            "AtCoder" => Some((2000, 1024)),
            _ => None,
        };
        let limits = game.signature().time_limit.zip(game.signature().memory_limit);
        assert_eq!(limits.map(|(time, bytes)| (time.as_millis(), bytes >> 20)), expected);
    }
}

#[test]
fn a_pass_mentions_a_case_that_is_over_the_limit_itself() {
    let report = printed(before_answering("cses-1097", "--time-limit 600", "sleep 1.1"));
    assert_has(&report, &["over the judge's limit of 1s"]);
}

#[test]
fn a_time_out_is_tried_once_more() {
    let folder = TempDir::new().unwrap();
    let once = "[ -e once ] || { : >once; sleep 9999; }";
    let report = printed(before_answering("dp_l", "--time-limit 3", once).current_dir(&folder));
    assert!(report.starts_with("All 1 run passed"), "{report}");
}

/// A failing program is also tried on other formats. Its numbers start at 0, or it could then loop for minutes.
const STICKS: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char wins[1000001];
int main() {
    int n = 0, k = 0, moves[100];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) scanf("%d", &moves[i]);
    for (int heap = 1; heap <= n; heap++) {
        for (int i = 0; i < k; i++) wins[heap] |= moves[i] <= heap && !wins[heap - moves[i]];
        putchar(wins[heap] ? 'W' : 'L');
    }
}"#;

#[test]
#[ignore = "needs gcc"]
fn a_whole_program_gets_the_sanitizers() {
    let stress = "cses-1729 --runs 1 --family largest --max-size 1 --time-limit 600";
    let stress = format!("{stress} --shrink-limit 1ms --cases mine");
    let files = [("a.c", &*STICKS.replace("1000001", "1000000")), ("mine", "1000000 1\n1")];
    let report = with_files_at_full_size(&stress, &files, failure);
    assert_has(&report, &["Sanitizer found", "a.c:10: "]);
}

#[test]
#[ignore = "needs gcc"]
fn an_overflow_fails_even_if_its_result_is_never_used() {
    let text = STICKS.replace("for (int heap", "int unused = 2147483647 + n; for (int heap");
    assert_has(&in_folder("cses-1729", &[("a.c", &text)], failure), &["signed integer overflow"]);
}

#[test]
#[ignore = "needs gcc"]
fn the_sanitizers_own_memory_does_not_count() {
    let text = "#include <stdlib.h>
        void* volatile held;
        int getMoneyAmount(int n) {
        #ifdef __SANITIZE_ADDRESS__
            held = memset(malloc(80 << 20), 1, 80 << 20);
        #endif
            return 0;
        }";
    let stress = "375 --runs 1 --max-size 1 --time-limit 600 --memory-limit 40MiB";
    assert_has(&with_files_at_full_size(stress, &[("a.c", text)], printed), &["1 run passed"]);
}

#[test]
#[ignore = "needs gcc"]
fn int64_builds_only_for_a_judge_on_windows() {
    let text = STICKS.replace("int n =", "__int64 unused; int n =");
    in_folder("cses-1729", &[("a.c", &text)], |stress| refused(stress, "write long long"));
}

/// The report of a default stress test of a method in Rust.
fn caught(game: &str, method: &str) -> String {
    let text = format!("impl Solution {{ pub fn {method} }}");
    let stress = format!("{game} --time-limit 600 --shrink-limit 1ms");
    with_files_at_full_size(&stress, &[("a.rs", &text)], failure)
}

#[test]
fn the_statements_examples_come_first() {
    let report = failure(gamesolve("stress 773 --runs 1 --shrink-limit 1ms -- echo 0"));
    assert_has(&report, &["on example 1 of the statement", "[[1,2,3],[4,0,5]]"]);
}

#[test]
fn a_mistake_at_one_value_is_found_where_all_cases_are_few() {
    assert_has(
        &caught("1025", "divisor_game(n: i32) -> bool { n % 2 == 0 && n != 738 }"),
        &["738"],
    );
}

#[test]
fn a_mistake_on_one_short_row_is_found() {
    let method = "stone_game(piles: Vec<i32>) -> bool { piles != [2, 1, 1, 2, 2, 1, 1, 1] }";
    assert_has(&caught("877", method), &["on short case"]);
}

#[test]
fn a_mistake_beside_a_power_of_two_is_found() {
    let method = "can_win_nim(n: i32) -> bool { n % 4 != 0 && n != (1 << 24) + 1 }";
    assert_has(&caught("292", method), &["16777217"]);
    assert_has(
        &caught("877", "stone_game(piles: Vec<i32>) -> bool { piles.len() != 256 }"),
        &["edge"],
    );
}

/// The floor shows only where a player falls far behind, and the game is close all the same.
#[test]
fn a_wrong_lead_is_found_although_the_answer_is_only_the_winner() {
    let method = r#"stone_game_iii(row: Vec<i32>) -> String {
        let mut lead = vec![0; row.len() + 1];
        for from in (0..row.len()).rev() {
            let take = |to: usize| row[from..to].iter().sum::<i32>() - lead[to];
            lead[from] = (from + 1..=row.len()).take(3).map(take).fold(-1_000_000, i32::max);
        }
        ["Bob", "Tie", "Alice"][(lead[0].signum() + 1) as usize].into()
    }"#;
    assert_has(&caught("1406", method), &["Wrong answer"]);
}

#[test]
fn the_edge_cases_go_to_the_far_ends_of_a_game() {
    let has = |name: &str, wanted: &str| {
        let game = gamesolve::all_games().iter().find(|game| game.about().is_called(name)).unwrap();
        let mut recipe = contestkit::generate::Recipe::new(1, 1);
        recipe.max_size = (name == "dp_l").then_some(100);
        assert!(game.edge_cases(&recipe).iter().any(|case| case.to_string() == wanted), "{name}");
    };
    // Alice must take an end, and so uncovers every large number for Bob.
    has("dp_l", &format!("99\n{}1", "1 1000000000 ".repeat(49)));
    // A separate table shows that no square below 315 × 315 wins here.
    has("1510", "99372");
}

#[test]
fn no_number_goes_past_max_value() {
    for game in ["1140", "1510", "cses-1730", "913"] {
        let script = format!(
            r#"input=$(cat); case $input in *[6-9]*) exit 1;; esac; echo "$input" | "$0" solve {game}"#
        );
        let sizes =
            if ["1510", "913"].contains(&game) { "" } else { " --max-size 5 --format leetcode" };
        let stress = gamesolve(&format!("stress {game} --runs 6 --max-value 5{sizes} -- sh -c"));
        assert_has(&printed(stress.args([&script, PROGRAM])), &["numbers of 5"]);
    }
}
