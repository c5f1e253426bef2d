//! What the manual shows is what the program does.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use itertools::Itertools;
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::example::built_example;
use crate::{PROGRAM, gamesolve, in_tests, printed, workspace};

/// The contents of the code blocks of `page` that are marked as this `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(workspace().join(page)).unwrap();
    let opening = format!("```{language}\n");
    let starts = text.split(&opening).skip(1);
    starts.map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

/// Runs each `$ command` of the page's `console` blocks with `program` for `cargo run`, and compares
/// all that it prints with the lines under it.
fn check_commands(page: &str, program: &Path, folder: &Path) {
    let name = program.file_name().unwrap().to_str().unwrap();
    let session = blocks(page, "console").concat();
    let examples: Vec<_> =
        format!("\n{session}").split("\n$ ").skip(1).map(str::to_owned).collect();
    assert!(!examples.is_empty());
    for (command, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
        let runs = ["cargo run --release --bin gamesolve --", "cargo run -q --release --"];
        let command =
            runs.iter().fold(command.to_owned(), |command, run| command.replace(run, name));
        let script = format!(r#"{name}() {{ "$0" "$@"; }}; exec 2>&1; {command}"#);
        let shell = Command::new("sh").args(["-c", &script]).arg(program).current_dir(folder);
        let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        let printed = printed.replace(program.to_str().unwrap(), name);
        snapbox::assert_data_eq!(without_counts(&printed), without_counts(shown));
    }
}

/// How many cases a rules file is tried on depends on the machine, so those numbers are left out.
fn without_counts(text: &str) -> String {
    let line = |line: &str| match line.starts_with("A guess") || line.contains("edge case 11 of") {
        true => line.replace(char::is_numeric, ""),
        false => line.to_owned(),
    };
    text.trim_end().lines().map(line).join("\n")
}

#[test]
fn commands_print_what_the_manual_shows() {
    let folder = TempDir::new().unwrap();
    symlink(workspace().join("testdata"), folder.path().join("testdata")).unwrap();
    let right = fs::read_to_string(in_tests("solutions/stones.rs")).unwrap();
    fs::write(folder.path().join("forgets_m.rs"), right.replace("m.max(x)", "x")).unwrap();
    symlink(workspace().join("crates"), folder.path().join("crates")).unwrap();
    for name in ["halves.py", "halves_first_try.py"] {
        let example = fs::read_to_string(workspace().join("crates/rulesfile/examples").join(name));
        let example = example.unwrap();
        assert!(blocks("crates/rulesfile/README.md", "python").contains(&example));
        fs::write(folder.path().join(name), example).unwrap();
    }
    assert_eq!(blocks("README.md", "python"), blocks("crates/rulesfile/README.md", "python")[..1]);
    for page in ["README.md", "crates/gamesolve/README.md", "crates/rulesfile/README.md"] {
        check_commands(page, Path::new(PROGRAM), folder.path());
    }
}

#[test]
fn the_tutorial_builds_its_example_and_prints_what_it_shows() {
    let page = "crates/contestkit/README.md";
    let words = |code: &str| code.split_whitespace().join(" ");
    let source =
        fs::read_to_string(workspace().join("crates/contestkit/examples/wythoff.rs")).unwrap();
    let (_title, code) = source.split_once('\n').unwrap();
    // An indented block is added to `impl Contest`. The others follow one another.
    let (added, whole): (Vec<_>, Vec<_>) =
        blocks(page, "rust,ignore").into_iter().partition(|block| block.starts_with(' '));
    let without = |code: String, block: &String| {
        assert!(code.contains(block), "{block}");
        code.replacen(block, "", 1)
    };
    assert_eq!(words(&added.iter().fold(code.to_owned(), without)), words(&whole.concat()));

    let (folder, program) = (TempDir::new().unwrap(), built_example("wythoff"));
    fs::write(folder.path().join("guess.py"), blocks(page, "python").concat()).unwrap();
    check_commands(page, &program, folder.path());
    let play = Command::new(program).args(["play", "--seed", "1"]).stdin("finish\n");
    assert!(printed(play).contains("The game is over: "));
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
    for command in
        ["about", "new", "table", "solve", "explain", "play", "gen", "stress", "completions"]
    {
        let help = printed(gamesolve(command).arg("--help"));
        assert!(help.split_once("Example").unwrap().1.contains(&format!("gamesolve {command} ")));
        assert!(completions.contains(command));
    }
    assert_eq!(
        printed(gamesolve("--version")),
        concat!("gamesolve ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn the_help_has_a_games_own_options_and_families_only_for_that_game() {
    let shown = |command: &str| {
        let help = printed(gamesolve(command).arg("--help"));
        ["--board", "--holes", "spike", "corners"].map(|word| help.contains(word))
    };
    assert_eq!(shown("gen"), [false; 4]);
    assert_eq!(shown("gen 3283"), [true, false, false, true]);
    assert_eq!(shown("gen stone-game"), [false, false, true, false]);
    assert_eq!(shown("solve kalah"), [false, true, false, false]);
}

#[test]
fn the_manual_of_contestkit_mentions_each_method_of_a_contest() {
    let read = |path| fs::read_to_string(workspace().join("crates/contestkit").join(path)).unwrap();
    let (manual, source) = (read("README.md"), read("src/contest/mod.rs"));
    let methods = source.split("\n    fn ").skip(1).map(|rest| rest.split('(').next().unwrap());
    let (named, missing): (Vec<_>, Vec<_>) =
        methods.partition(|name| manual.contains(&format!("(Contest::{name})")));
    assert!(missing.is_empty() && named.len() > 10, "{missing:?}");
}
