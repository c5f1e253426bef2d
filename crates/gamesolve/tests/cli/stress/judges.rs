//! What the catalogue's judges ask of a program: inputs of several cases, words, and large cases.

use std::fs;

use snapbox::cmd::Command;
use tempfile::TempDir;

use super::assert_has;
use crate::{PROGRAM, failure, gamesolve, inputs, printed};

/// In CSES 2208 the first player wins if any heap is odd.
const ANY_ODD: &str = r#"NR > 1 && NR % 2 == 1 {
    odd = 0; for (i = 1; i <= NF; i++) if ($i % 2) odd = 1; print odd ? "first" : "second" }"#;

/// Stresses a shell script, in which `$0` is gamesolve.
fn script(arguments: &str, script: &str) -> Command {
    gamesolve(&format!("stress {arguments} -- sh -c")).args([script, PROGRAM])
}

fn any_odd(program: &str) -> Command {
    gamesolve("stress cses-2208 --runs 20 --max-size 9 --time-limit 600 --out . -- awk")
        .arg(program)
}

#[test]
fn a_program_that_keeps_state_between_the_cases_of_one_input_fails() {
    let folder = TempDir::new().unwrap();
    let stress = |program: &str| any_odd(program).current_dir(folder.path());
    assert_has(&printed(stress(ANY_ODD)), &["All 20 runs passed", "inputs of several cases"]);

    let report = failure(stress(&ANY_ODD.replace("odd = 0;", "")));
    let shrunk = "2\n1\n1\n1\n2\n";
    assert_has(
        &report,
        &["not reset for each case", shrunk, "Right answer: second\nYour answer:  first"],
    );
    let saved = &inputs(folder.path())[0];
    assert_eq!(fs::read_to_string(saved).unwrap(), shrunk);
    assert_eq!(fs::read_to_string(saved.with_extension("out")).unwrap(), "first\nsecond\n");
}

#[test]
fn a_program_that_does_not_read_the_number_of_cases_is_told_so() {
    let folder = TempDir::new().unwrap();
    let report =
        failure(any_odd(&ANY_ODD.replace("> 1 && NR % 2 == 1", "== 2")).current_dir(&folder));
    assert_has(&report, &["the input starts with the number of cases"]);
}

#[test]
fn work_that_is_repeated_for_every_case_runs_out_of_time() {
    let slow = format!("read t; [ $t -gt 1000 ] && sleep 9999; (echo $t; cat) | awk '{ANY_ODD}'");
    let report = failure(script("cses-2208 --runs 4 --max-size 3 --time-limit 3", &slow));
    assert_has(
        &report,
        &[
            "Time-out after 3s (the judge allows 1s) on an input of 200000 cases",
            "repeated for every case",
        ],
    );
    assert!(report.lines().count() < 40, "{report}");
}

#[test]
fn only_a_judge_that_calls_a_method_forgives_the_spelling_of_an_answer() {
    let respelled = |game: &str, edit: &str| {
        let solution = format!(r#""$0" solve {game} | sed '{edit}'"#);
        script(&format!("{game} --runs 2 --max-size 4 --shrink-limit 1ms"), &solution)
    };
    printed(respelled("1406", r#"s/.*/"&"/"#));
    printed(respelled("292", "s/^t/T/; s/^f/F/"));
    failure(respelled("dp_k", r#"s/.*/"&"/"#));
    failure(respelled("dp_k", "s/^F/f/; s/^S/s/"));
}

#[test]
fn a_large_case_and_a_long_answer_are_shown_by_their_ends() {
    let large = "--runs 1 --family random --time-limit 600 --shrink-limit 1ms";
    let report = failure(script(&format!("1406 {large}"), "echo Carol"));
    assert_has(&report, &["size 50000", "--out DIR", "By the method, play begins"]);
    assert!(report.len() < 1500, "{report}");

    let one_letter_off =
        r#""$0" solve cses-1729 | awk '{ print substr($0, 1, 776) "X" substr($0, 778) }'"#;
    let report = failure(script(&format!("cses-1729 {large}"), one_letter_off));
    assert_has(&report, &["first differ at character 777"]);
    assert!(report.len() < 3000, "{report}");
}

/// A solution of LeetCode 1025 that sleeps if its number is large, and is wrong if that is `wrong`.
fn slow_on_large_heaps(options: &str, wrong: &str) -> Command {
    let program = format!(
        r#"read n; [ $n -gt 300 ] && sleep 0.1; [ $((n % 2)) = 0 ] && [ $n != {wrong} ] && echo true || echo false"#
    );
    script(&format!("1025 --family random --time-limit 600{options}"), &program)
}

#[test]
fn a_slow_solution_is_spared_some_large_runs_but_not_those_at_the_limit() {
    let report = printed(slow_on_large_heaps("", "0"));
    assert_has(
        &report,
        &["runs passed, up to the judge's limit", "For all of them, add --runs 300."],
    );
    assert_has(&failure(slow_on_large_heaps("", "1000")), &["Wrong answer on run", "\n1000\n"]);
    assert_has(&printed(slow_on_large_heaps(" --runs 30", "0")), &["All 30 runs passed"]);
}

/// The first large runs use up all the time, and runs of the sizes from 500 to 600 come well after those.
#[test]
fn a_slow_solution_still_gets_runs_of_middle_sizes() {
    let program = "read n; [ $n -gt 170 ] && [ $n -lt 190 ] && sleep 0.5; \
                   [ $((n / 100)) = 5 ] && exit 3; [ $((n % 2)) = 0 ] && echo true || echo false";
    let report =
        failure(script("1025 --family random --shrink-limit 1ms --time-limit 600", program));
    assert_has(&report, &["Crash (exit status: 3) on run", "--runs 300 -- sh"]);
}
