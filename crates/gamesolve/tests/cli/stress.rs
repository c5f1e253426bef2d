use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{PROGRAM, gamesolve, in_tests, inputs, printed, refused};

fn failure(command: Command) -> String {
    String::from_utf8_lossy(&command.assert().code(1).get_output().stdout).into_owned()
}

/// Stresses a shell script, in which `$0` is gamesolve.
fn script(options: &str, script: &str) -> Command {
    gamesolve(&format!("stress stone-game {options} -- sh -c")).args([script, PROGRAM])
}

fn source(game: &str, file: &Path) -> Command {
    gamesolve("stress --runs 12 --time-limit 600").arg(game).arg("--source").arg(file)
}

fn is_empty(folder: &TempDir) -> bool {
    folder.path().read_dir().unwrap().next().is_none()
}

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
    let parts = ["Wrong answer", "\n[2]\n", "Right answer: 2", "Your answer:  1", "take 1", "oops"];
    for part in parts.into_iter().chain(["--out found -- sh -c 'exec <&-; echo 1; echo oops >&2'"])
    {
        assert!(report.contains(part), "{part:?} in {report}");
    }
    failure(stress());
    let saved = inputs(&folder.path().join("found"));
    assert_eq!((saved.len(), fs::read_to_string(&saved[0]).unwrap().as_str()), (2, "[2]\n"));
    assert_eq!(fs::read_to_string(saved[0].with_extension("out")).unwrap(), "2\n");
}

#[test]
fn crashes_and_floods_are_named() {
    assert!(failure(script("--runs 1", "kill -SEGV $$")).contains("SIGSEGV"));
    let flood = failure(script("--time-limit 600", "yes"));
    assert!(flood.starts_with("Too much output") && flood.len() < 4000, "{flood}");
}

#[test]
fn shrinking_stops_at_its_limit() {
    let report = failure(script("--runs 1 --shrink-limit 1ms", "sleep 0.01; echo 0"));
    assert!(report.contains("Partly shrunk"), "{report}");
}

#[test]
fn the_command_goes_through_no_shell() {
    refused(gamesolve("stress 1140 --").arg("echo 1"), "cannot run echo 1");
    assert!(
        failure(gamesolve("stress 1140 -- echo $((1+1));")).contains("Your answer:  $((1+1));")
    );
}

/// A child that starts a grandchild, which holds the pipe `alive` open for as long as it lives.
/// Returns gamesolve once the grandchild is there, with that pipe.
fn with_grandchild(folder: &TempDir, time_limit: &str) -> (std::process::Child, fs::File) {
    let alive = folder.path().join("alive");
    Command::new("mkfifo").arg(&alive).assert().success();
    let mut stress = std::process::Command::new(PROGRAM);
    stress.args(["stress", "1140", "--time-limit", time_limit, "--", "sh", "-c"]);
    stress.arg("[ -e once ] && exit; : >once; sleep 9999 >alive & wait").current_dir(folder.path());
    (stress.stdout(Stdio::piped()).spawn().unwrap(), fs::File::open(alive).unwrap())
}

#[test]
fn a_time_out_ends_the_whole_group() {
    let folder = TempDir::new().unwrap();
    let (stress, mut alive) = with_grandchild(&folder, "3");
    assert_eq!(alive.read(&mut [0]).unwrap(), 0);
    assert!(stress.wait_with_output().unwrap().stdout.starts_with(b"Time-out after 3s"));
}

#[test]
fn ctrl_c_ends_the_whole_group() {
    let folder = TempDir::new().unwrap();
    let (mut stress, mut alive) = with_grandchild(&folder, "9999");
    Command::new("sh").args(["-c", &format!("kill -INT {}", stress.id())]).assert().success();
    assert_eq!(alive.read(&mut [0]).unwrap(), 0);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
}

/// A mistake on line 3 is reported there, and nothing is left behind.
fn reports_own_line(name: &str, text: &str, place: &str) {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    refused(source("1140", &file).env("TMPDIR", temporary.path()), place);
    assert!(is_empty(&temporary));
}

#[test]
fn rust_errors_have_the_users_line_and_missing_compilers_are_named() {
    reports_own_line(
        "-my solution.rs",
        "\u{feff}impl Solution {\r\n\r\n    fn 1() {}\r\n}",
        "solution.rs:3",
    );
    for (file, compiler) in
        [("stones.rs", "rustc"), ("stones.cpp", "g++"), ("stones.py", "python3")]
    {
        let without = source("1140", &in_tests("solutions").join(file)).env("PATH", "/nowhere");
        refused(without, &format!("needs {compiler}"));
    }
}

fn takes_judge_files(extension: &str) {
    let (file, temporary) =
        (|name| in_tests(&format!("solutions/{name}.{extension}")), TempDir::new().unwrap());
    for (game, name) in [("3283", "knight"), ("1140", "stones")] {
        assert!(
            printed(source(game, &file(name)).env("TMPDIR", temporary.path())).starts_with("All")
        );
    }
    assert!(failure(source("6737", &file("chess"))).contains("\n1 0\n0 1\n\nRight answer: 0"));
    assert!(is_empty(&temporary));
}

#[test]
#[ignore = "needs python3"]
fn python_files_are_taken() {
    takes_judge_files("py");
    refused(source("3283", &in_tests("solutions/stones.py")), "no Solution.maxMoves");
    reports_own_line("random.py", "class Solution:\n\n    def oops(:\n", "random.py\", line 3");
}

#[test]
#[ignore = "needs g++"]
fn cpp_files_are_taken() {
    takes_judge_files("cpp");
    reports_own_line("a.cpp", "class Solution {\n\n    oops x;\n};", "a.cpp:3");
}
