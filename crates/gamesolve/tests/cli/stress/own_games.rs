//! A fault in the user's own game is not blamed on the solution.

use std::fs;

use snapbox::cmd::Command;
use tempfile::TempDir;

use super::assert_has;
use crate::example::built_example;
use crate::{failure, printed, refused};

const XOR: &str = "heaps.iter().fold(0, |xor, heap| xor ^ heap) != 0";

/// Does `check` with a stress test of one of the drafts of Nim, whose solution returns `answer`.
fn draft<T>(arguments: &str, answer: &str, check: impl FnOnce(Command) -> T) -> T {
    let folder = TempDir::new().unwrap();
    let text = format!("impl Solution {{ pub fn wins(heaps: Vec<i32>) -> bool {{ {answer} }} }}");
    fs::write(folder.path().join("a.rs"), text).unwrap();
    let words = format!("stress {arguments} --runs 10 --time-limit 600 --source a.rs");
    check(Command::new(built_example("drafts")).args(words.split(' ')).current_dir(&folder))
}

#[test]
fn a_wrong_fast_method_is_the_games_fault() {
    let cause = "its rules answer true, on this case:\n       [2]";
    draft("wrong-method", XOR, |stress| refused(stress, cause));
    draft("wrong-answer", XOR, |stress| refused(stress, "its rules answer false, on this case"));
}

#[test]
fn rules_alone_get_only_cases_that_they_can_answer() {
    assert_has(&draft("rules-alone", XOR, printed), &["runs passed, up to size", "Larger cases"]);
    let report = draft("rules-alone", "true", failure);
    assert_has(&report, &["Right answer: false\nYour answer:  true"]);
    // Which case fails first depends on how far the rules get on this machine.
    let shrunk = report.lines().find(|line| line.starts_with('[')).unwrap();
    assert!(["[1,1]", "[1,2,3]"].contains(&shrunk), "{report}");
}

#[test]
fn a_family_without_a_valid_case_is_skipped_and_named() {
    let outcome = draft("sevens", XOR, |stress| stress.assert().success());
    let warning =
        "warning: the family lone-stone finds no valid case[..]multiple of 7[..]skipped\n";
    outcome.stderr_eq(warning).stdout_eq("All 10 runs passed, up to the judge's limit.[..]\n...");
}

/// No single step from `[5,5,4]` leaves a multiple of 7.
#[test]
fn shrinking_goes_round_cases_that_are_not_valid() {
    let wrong_on_three_heaps = format!("({XOR}) == (heaps.len() != 3)");
    let arguments = "sevens --family random --cases -";
    let report = draft(arguments, &wrong_on_three_heaps, |it| failure(it.stdin("[5,5,4]")));
    let case = report.lines().nth(3).unwrap().trim_matches(['[', ']']);
    assert_eq!(case.split(',').flat_map(str::parse::<i64>).sum::<i64>(), 7, "{report}");
}
