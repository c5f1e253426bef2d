//! What the manual shows is what the program does.

use std::fs;
use std::os::unix::fs::symlink;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{PROGRAM, gamesolve, in_tests, printed, workspace};

/// Runs each `$ command` of the `console` blocks, and compares all that it prints with the lines
/// under it.
#[test]
fn commands_print_what_the_manual_shows() {
    let folder = TempDir::new().unwrap();
    symlink(workspace().join("testdata"), folder.path().join("testdata")).unwrap();
    let right = fs::read_to_string(in_tests("solutions/stones.rs")).unwrap();
    fs::write(folder.path().join("forgets_m.rs"), right.replace("m.max(x)", "x")).unwrap();

    for page in ["README.md", "crates/gamesolve/README.md"] {
        let text = fs::read_to_string(workspace().join(page)).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty());
        for (command, shown) in examples.iter().filter_map(|example| example.split_once('\n')) {
            let command = command.replace("cargo run --release --bin gamesolve --", "gamesolve");
            let script = format!(r#"gamesolve() {{ "$0" "$@"; }}; exec 2>&1; {command}"#);
            let shell =
                Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(folder.path());
            let shown = format!("{shown}\n");
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            snapbox::assert_data_eq!(printed.replace(PROGRAM, "gamesolve"), shown);
        }
    }
}

#[test]
fn the_picture_is_the_programs_own() {
    let folder = TempDir::new().unwrap();
    let drawn = folder.path().join("drawn.svg");
    let case = workspace().join("testdata/knight-pawns/four-pawns.in");
    printed(gamesolve("explain knight-pawns --svg").arg(&drawn).arg(case));
    let shown = workspace().join("crates/gamesolve/four-pawns.svg");
    assert_eq!(fs::read_to_string(drawn).unwrap(), fs::read_to_string(shown).unwrap());
}

#[test]
fn every_command_has_an_example_and_completes() {
    let completions = printed(gamesolve("completions bash"));
    for command in ["solve", "explain", "play", "gen", "stress", "completions"] {
        let help = printed(gamesolve(command).arg("--help"));
        assert!(help.split_once("Example").unwrap().1.contains(&format!("gamesolve {command} ")));
        assert!(completions.contains(command));
    }
    assert_eq!(
        printed(gamesolve("--version")),
        concat!("gamesolve ", env!("CARGO_PKG_VERSION"), "\n")
    );
}
