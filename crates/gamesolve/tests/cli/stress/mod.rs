//! `gamesolve stress`

mod causes;
mod commands;
mod habits;
mod judges;
mod languages;
mod own_games;
mod processes;
mod right;
mod wrong;

use std::fs;
use std::path::Path;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{PROGRAM, gamesolve, in_tests, printed};

/// Without this variable, C++ gets the whole standard library, and builds slowly.
const FEW_HEADERS: &str = "CPLUS_INCLUDE_PATH";

const SHORT: &str = "--runs 8 --max-size 9 --time-limit 600";

/// Stresses a shell script, in which `$0` is gamesolve.
fn script(options: &str, script: &str) -> Command {
    gamesolve(&format!("stress stone-game {options} -- sh -c")).args([script, PROGRAM])
}

/// A short stress test of `file`, on small cases.
fn source(game: &str, file: &Path) -> Command {
    at_full_size(&format!("{game} {SHORT}"), file)
}

/// A stress test of `file` with only these `arguments`.
fn at_full_size(arguments: &str, file: &Path) -> Command {
    let stress = gamesolve(&format!("stress {arguments} --source")).arg(file);
    stress.env(FEW_HEADERS, in_tests("solutions/few-headers"))
}

fn kept(name: &str) -> Command {
    source("1140", &in_tests("solutions/kept").join(name))
}

fn stones(extension: &str) -> String {
    fs::read_to_string(in_tests(&format!("solutions/stones.{extension}"))).unwrap()
}

#[track_caller]
fn passes(command: Command) {
    let report = printed(command);
    assert!(report.starts_with("All 8 runs passed"), "{report}");
}

fn with_files<T>(files: &[(&str, &str)], check: impl FnOnce(Command) -> T) -> T {
    in_folder("1140", files, check)
}

fn in_folder<T>(game: &str, files: &[(&str, &str)], check: impl FnOnce(Command) -> T) -> T {
    with_files_at_full_size(&format!("{game} {SHORT}"), files, check)
}

/// Does `check` with a stress test of the first of `files`, in their folder. It must leave nothing
/// behind.
fn with_files_at_full_size<T>(
    arguments: &str,
    files: &[(&str, &str)],
    check: impl FnOnce(Command) -> T,
) -> T {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let count = |folder: &TempDir| folder.path().read_dir().unwrap().count();
    let before = count(&folder);
    let stress =
        at_full_size(arguments, &Path::new(".").join(files[0].0)).current_dir(folder.path());
    let outcome = check(stress.env("TMPDIR", temporary.path()));
    assert_eq!([count(&folder), count(&temporary)], [before, 0]);
    outcome
}

/// The right solution of the stone game in this language, with `before` changed to `after`.
#[track_caller]
fn changed(extension: &str, before: &str, after: &str) -> String {
    let text = stones(extension);
    assert!(text.contains(before), "{before:?} in {text}");
    text.replacen(before, after, 1)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} in {text}");
    }
}

/// What a command with this exit `status` prints on standard error.
#[track_caller]
fn error_output(command: Command, status: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(status).get_output().stderr).into_owned()
}
