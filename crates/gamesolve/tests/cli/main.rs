//! The program as its users run it.

mod about;
mod example;
mod explain;
#[cfg(unix)]
mod files;
mod generate;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod mistakes;
#[cfg(unix)]
mod planted;
mod play;
#[cfg(unix)]
mod rules;
mod solve;
#[cfg(unix)]
mod stress;

use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

const GAMES: [&str; 3] = ["knight-pawns", "stone-game", "chessboard-game"];
const PROGRAM: &str = env!("CARGO_BIN_EXE_gamesolve");

/// The program with these arguments, which are separated by spaces.
fn gamesolve(arguments: &str) -> Command {
    Command::new(PROGRAM).args(arguments.split(' '))
}

/// The program with these `arguments`, and at most this many `kilobytes` of address space.
#[cfg(target_os = "linux")]
fn confined(kilobytes: u32, arguments: &str) -> Command {
    let script = format!(r#"ulimit -v {kilobytes}; exec "$0" {arguments}"#);
    Command::new("sh").args(["-c", &script, PROGRAM])
}

/// What a command prints. It must succeed, with nothing on standard error.
#[track_caller]
fn printed(command: Command) -> String {
    let outcome = command.assert().success().stderr_eq("");
    String::from_utf8(outcome.get_output().stdout.clone()).unwrap()
}

/// The report of a stress test that must find a failure.
#[track_caller]
fn failure(command: Command) -> String {
    String::from_utf8_lossy(&command.assert().code(1).get_output().stdout).into_owned()
}

/// Checks that a command prints nothing, fails with status 2, and names the `cause`.
#[track_caller]
fn refused(command: Command, cause: &str) {
    let outcome = command.assert().code(2).stdout_eq("");
    let message = String::from_utf8_lossy(&outcome.get_output().stderr);
    assert!(message.contains(cause) && message.len() < 4000, "{message}");
}

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The `.in` files of a folder, in order.
fn inputs(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    assert!(!paths.is_empty());
    paths
}
