//! `stress` with a command: verdicts, shrinking and what is saved.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use snapbox::cmd::Command;
use tempfile::TempDir;

use super::script;
use crate::{PROGRAM, failure, gamesolve, inputs, printed, refused};

#[test]
fn error_output_and_white_space_do_not_fail_a_run() {
    let noisy = r#"head -c 3000000 /dev/zero >&2; printf ' %s\r\n\n' "$("$0" solve 1140)""#;
    assert!(printed(script("--runs 5 --format plain", noisy)).starts_with("All 5 runs passed"));
}

#[test]
fn a_wrong_answer_is_shrunk_reported_and_saved() {
    let folder = TempDir::new().unwrap();
    let stress =
        || script("--out found", "exec <&-; echo 1; echo oops >&2").current_dir(folder.path());
    let report = failure(stress());
    let parts =
        ["Wrong answer", "\n[1,1]\n", "Right answer: 2", "Your answer:  1", "take 2", "oops"];
    for part in parts.into_iter().chain(["--out found -- sh -c 'exec <&-; echo 1; echo oops >&2'"])
    {
        assert!(report.contains(part), "{part:?} in {report}");
    }
    failure(stress());
    let saved = inputs(&folder.path().join("found"));
    assert_eq!((saved.len(), fs::read_to_string(&saved[0]).unwrap().as_str()), (2, "[1,1]\n"));
    assert_eq!(fs::read_to_string(saved[0].with_extension("out")).unwrap(), "2\n");
}

#[test]
fn crashes_and_floods_are_named() {
    assert!(failure(script("--runs 1 --max-size 2", "kill -SEGV $$")).contains("SIGSEGV"));
    let flood = failure(script("--time-limit 600 --shrink-limit 1ms", "yes"));
    assert!(flood.starts_with("Too much output") && flood.len() < 4000, "{flood}");
}

#[test]
fn shrinking_stops_at_its_limit() {
    let report =
        failure(script("--runs 1 --family random --shrink-limit 1ms", "sleep 0.01; echo 0"));
    assert!(report.contains("Partly shrunk"), "{report}");
}

#[test]
fn the_command_goes_through_no_shell() {
    refused(gamesolve("stress 1140 --").arg("echo 1"), "cannot run echo 1");
    assert!(
        failure(gamesolve("stress 1140 -- echo $((1+1));")).contains("Your answer:  $((1+1));")
    );
}

#[test]
fn the_verdict_and_the_saved_case_survive_a_closed_pipe() {
    let (folder, (reader, writer)) = (TempDir::new().unwrap(), std::io::pipe().unwrap());
    drop(reader);
    let mut stress = std::process::Command::new(PROGRAM);
    stress.args(["stress", "1140", "--out"]).arg(folder.path()).args(["--", "echo", "0"]);
    assert_eq!(stress.stdout(writer).status().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(&inputs(folder.path())[0]).unwrap(), "[1]\n");
}

#[test]
fn garbage_far_before_the_answer_is_a_wrong_answer() {
    let padded = |start| format!(r#"printf '{start}%70000s' ''; "$0" solve 1140"#);
    assert!(failure(script("--runs 2", &padded("oops"))).starts_with("Wrong answer"));
    assert!(printed(script("--runs 2", &padded(""))).starts_with("All 2 runs passed"));
}

#[test]
fn the_command_to_repeat_is_plain_text_and_runs() {
    let word = OsStr::from_bytes(b"it's \x1b[31m\t\xff\n\n");
    let echo = || gamesolve("stress 1140 -- sh -c").args([r#"printf %s "$0" | cksum"#]).arg(word);
    let report = failure(echo());
    let (_, command) = report.split_once("To repeat this run:\n").unwrap();
    assert!(!command.contains(|c: char| c.is_control() && c != '\n' || c == '\u{FFFD}'));
    assert_eq!(failure(Command::new("sh").args(["-c", command])), report);
}

#[test]
fn the_users_own_cases_come_early_and_are_shrunk() {
    let folder = TempDir::new().unwrap();
    let with_cases = |text: &str, solution: &str| {
        fs::write(folder.path().join("mine"), text).unwrap();
        script("--cases mine --runs 3 --max-size 4", solution).current_dir(folder.path())
    };
    let wrong_on_7777 =
        r#"read row; case $row in *7777*) echo 0;; *) echo $row | "$0" solve 1140;; esac"#;
    let report =
        failure(with_cases("Input: piles = [1]\nInput: piles = [5,7777,3]", wrong_on_7777));
    assert!(
        report
            .starts_with("Wrong answer on case 2 of your file.\nShrunk to this case:\n\n[7777]\n")
    );
    let report = printed(with_cases("[1]\n[2]", wrong_on_7777));
    assert!(report.starts_with("All 3 runs passed, up to size 4. So did the 2 of your file, "));
    refused(with_cases("[10001]", wrong_on_7777), "mine: case 1");
}

#[test]
fn a_slow_solution_is_told_its_largest_size_and_can_be_checked_up_to_there() {
    let slow = r#"read row; case $row in *,*,*) sleep 9999;; esac; echo $row | "$0" solve 1140"#;
    let report = failure(script("--family equal --time-limit 2 --shrink-limit 1ms", slow));
    assert!(
        report.contains("largest smaller size that passed was 2") && !report.contains("Alice"),
        "{report}"
    );
    assert!(
        printed(script("--runs 30 --max-size 2", slow))
            .starts_with("All 30 runs passed, up to size 2.")
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let folder = TempDir::new().unwrap();
    let once = r#"if [ -e once ]; then "$0" solve 1140; else : >once; fi"#;
    assert!(
        failure(script("--runs 1", once).current_dir(folder.path())).contains("does not repeat")
    );
}
