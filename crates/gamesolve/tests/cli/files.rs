//! No command loses a file.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{PROGRAM, gamesolve, inputs, printed, refused};

const CASE: &str = "[2,7,9,4,4]";

/// A folder with a case in the file `a`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a"), CASE).unwrap();
    folder
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    entries.map(|name| name.into_string().unwrap()).sorted().collect()
}

fn content(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// The program on a disk that is full once a file has a kilobyte.
fn on_full_disk(arguments: &str) -> Command {
    let script = format!(r#"ulimit -f 1; exec "$0" {arguments}"#);
    Command::new("sh").args(["-c", &script, PROGRAM])
}

#[test]
fn a_write_that_fails_leaves_the_old_page_whole() {
    let folder = folder();
    fs::write(folder.path().join("page"), "good").unwrap();
    refused(on_full_disk("explain 1140 a --html page").current_dir(&folder), "cannot write page");
    refused(gamesolve("explain 1140 a --html page --svg no/b").current_dir(&folder), "no/b");
    assert_eq!(content(&folder, "page"), "good");
    assert_eq!(names(folder.path()), ["a", "page"]);
}

#[test]
fn a_pair_that_does_not_fit_leaves_neither_file() {
    let folder = folder();
    refused(on_full_disk("gen 1140 --size 900 --out .").current_dir(&folder), "cannot write");
    assert_eq!(names(folder.path()), ["a"]);
}

#[test]
fn one_file_under_two_names_is_not_overwritten() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    fs::hard_link(path("a"), path("hard")).unwrap();
    symlink("a", path("soft")).unwrap();
    symlink("n", path("dangling")).unwrap();
    fs::create_dir(path("sub")).unwrap();
    for outputs in
        ["--svg hard", "--html soft", "--html n --svg sub/../n", "--html n --svg dangling"]
    {
        refused(gamesolve(&format!("explain 1140 a {outputs}")).current_dir(&folder), "twice");
    }
    let mut redirected = std::process::Command::new(PROGRAM);
    redirected.args(["explain", "1140", "--svg"]).arg(path("hard"));
    let output = redirected.stdin(File::open(path("a")).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(content(&folder, "hard"), CASE);
    assert!(!path("n").exists());
}

#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::write(path("old"), "old").unwrap();
    fs::set_permissions(path("old"), Permissions::from_mode(0o640)).unwrap();
    symlink("old", path("link")).unwrap();
    printed(gamesolve("explain 1140 a --svg link --html new").current_dir(&folder));
    assert!(path("link").is_symlink() && content(&folder, "old").contains("</svg>"));
    assert_eq!((mode("old"), mode("new")), (0o640, mode("a")));
}

#[test]
fn standard_output_takes_a_picture_as_a_pipe_and_as_a_file() {
    let folder = folder();
    let piped = printed(gamesolve("explain 1140 a --svg /dev/stdout").current_dir(&folder));
    let (picture, table) = piped.split_once("</svg>").unwrap();
    assert!(picture.contains("<svg") && table.contains("The answer is 10"));

    let script = r#""$0" explain 1140 a --svg /dev/stdout > both"#;
    printed(Command::new("sh").args(["-c", script, PROGRAM]).current_dir(&folder));
    assert_eq!(content(&folder, "both"), piped);
}

#[test]
fn ctrl_c_leaves_whole_pairs_and_the_retry_goes_on() {
    const GENERATE: &str = "gen 1140 --count 3000 --size 100 --out";
    let folder = TempDir::new().unwrap();
    for _ in 0..5 {
        let before = names(folder.path()).len();
        let mut program = std::process::Command::new(PROGRAM);
        program.args(GENERATE.split(' ')).arg(folder.path()).stdin(Stdio::null());
        let mut child = program.spawn().unwrap();
        while names(folder.path()).len() < before + 4 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        printed(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]));
        if child.wait().unwrap().success() {
            break;
        }
        let inputs = inputs(folder.path());
        assert!(inputs.iter().all(|input| input.with_extension("out").exists()));
        assert_eq!(names(folder.path()).len(), 2 * inputs.len());
    }

    // Even half a pair, as a killed process may leave, does not block the retry.
    let half = inputs(folder.path())[0].with_extension("out");
    let answer = fs::read_to_string(&half).unwrap();
    fs::write(&half, "mine").unwrap();
    refused(gamesolve(GENERATE).arg(folder.path()), "--force");
    fs::remove_file(&half).unwrap();
    printed(gamesolve(GENERATE).arg(folder.path()));
    assert_eq!((names(folder.path()).len(), fs::read_to_string(&half).unwrap()), (6000, answer));
    refused(gamesolve(GENERATE).arg(folder.path()), "--force");
}
