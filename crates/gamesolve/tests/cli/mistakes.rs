//! Mistakes that people really make, planted in right solutions.
//!
//! The settings are the defaults but for the limits on time, which a busy machine could reach.

use std::fs;

use contestkit::{Argument, Case};
use gamesolve::{GAMES, Options};
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{failure, gamesolve, in_tests, printed};

/// Does `check` with a stress test of `file`, in which `right` is replaced by `wrong`.
fn planted<T>(file: &str, [right, wrong]: [&str; 2], check: impl FnOnce(Command) -> T) -> T {
    let source = fs::read_to_string(in_tests("solutions").join(file)).unwrap();
    assert!(source.contains(right));
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), source.replacen(right, wrong, 1)).unwrap();
    let stress =
        gamesolve("stress --time-limit 600 --shrink-limit 600 --source").args([file, game(file)]);
    check(stress.current_dir(folder.path()))
}

fn game(file: &str) -> &'static str {
    GAMES.iter().map(|game| game.about().name).find(|name| name[..5] == file[..5]).unwrap()
}

/// The shrunk case, and the first word of its verdict.
fn caught(file: &str, right: &str, wrong: &str) -> (Case, String) {
    let report = planted(file, [right, wrong], failure);
    let (_, rest) = report.split_once("Shrunk to this case:\n\n").expect(&report);
    let entry = GAMES.iter().find(|entry| entry.about().name == game(file)).unwrap();
    let mut input = entry.read(rest.split("\n\n").next().unwrap(), &Options::default()).unwrap();
    assert!(input.cases[0].check_judge_limits().is_ok());
    (input.cases.remove(0), report.split(' ').next().unwrap().to_owned())
}

#[test]
#[ignore = "slow: 300 cases of each game"]
fn right_solutions_pass() {
    for file in ["knight.rs", "stones.rs", "chess.rs"] {
        let report = planted(file, ["", ""], printed);
        assert!(report.starts_with("All 300 runs passed, up to the judge's limit."), "{report}");
    }
}

#[test]
fn a_board_one_too_wide_shows_in_the_far_corner() {
    let (case, _) = caught("knight.rs", "< 50", "<= 50");
    assert!(case.size() == 1 && case.to_string().contains("49"), "{case}");
}

#[test]
fn turns_counted_from_the_end_show_with_two_pawns() {
    assert_eq!(caught("knight.rs", "(n - left", "(1 + left").0.size(), 2);
}

#[test]
fn totals_kept_in_a_byte_show_only_with_many_pawns() {
    let (case, _) = caught("knight.rs", "total.unwrap()", "total.unwrap() as i8 as i32");
    assert!(case.size() >= 4, "{case}");
}

#[test]
fn a_table_too_small_crashes_on_one_pile() {
    let (case, verdict) = caught("stones.rs", "vec![0; n + 2]", "vec![0; n]");
    assert_eq!([case.to_string(), verdict], ["[1]", "Crash"]);
}

#[test]
fn an_m_that_can_fall_is_caught() {
    let (case, verdict) = caught("stones.rs", "m.max(x)", "x");
    assert!(verdict == "Wrong" && case.size() < 20, "{case}");
}

/// A take of 43 needs an M of 22, which takes 45 piles to reach.
#[test]
fn a_high_cap_on_m_shows_only_on_long_rows() {
    let (case, _) = caught("stones.rs", "m.max(x)", "m.max(x).min(21)");
    assert!(case.size() >= 88, "{case}");
}

#[test]
fn pairs_of_one_colour_show_with_two_pieces() {
    let (case, _) = caught("chess.rs", "(b'W', b'B') | (b'B', b'W')", "(_, _)");
    assert_eq!(case.arguments()[2], Argument::Rows(vec![vec![1, 0], vec![0, 1]]));
}

#[test]
fn a_difference_without_its_absolute_value_is_caught() {
    let (case, _) = caught("chess.rs", "abs_diff", "saturating_sub");
    assert_eq!(case.arguments()[2], Argument::Rows(vec![vec![2, 0], vec![0, 1]]));
}

#[test]
fn a_table_for_small_boards_crashes_only_on_a_large_one() {
    let (case, verdict) = caught("chess.rs", "1 << (2 * n)]", "1 << 16]");
    let weight: i64 = case.arguments()[2].get::<Vec<Vec<i64>>>().unwrap().concat().iter().sum();
    assert_eq!((verdict.as_str(), case.size(), weight), ("Crash", 9, 1), "{case}");
}
