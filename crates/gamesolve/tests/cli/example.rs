//! The example `stone_game_vii`, which is a whole game on the public API alone.

use std::path::{Path, PathBuf};
use std::{env, fs};

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{PROGRAM, failure, printed, refused, workspace};

const SOLUTION: &str = "impl Solution {
    pub fn stone_game_vii(stones: Vec<i32>) -> i32 {
        let mut lead = vec![0; stones.len()];
        for from in (0..stones.len()).rev() {
            let mut sum = stones[from];
            for to in from + 1..stones.len() {
                sum += stones[to];
                lead[to] = (sum - stones[from] - lead[to]).max(sum - stones[to] - lead[to - 1]);
            }
        }
        lead[stones.len() - 1]
    }
}";

fn offers_every_command(program: &Path) {
    let folder = TempDir::new().unwrap();
    let run = |words: &str| Command::new(program).args(words.split(' ')).current_dir(folder.path());
    let examples = "Input: stones = [5,3,1,4,2]\nOutput: 6\nInput: stones = [7,90,5,1,100,10,10,2]\nOutput: 122";
    assert_eq!(printed(run("solve --check").stdin(examples)), "6\n122\n");
    refused(run("solve").stdin("[5,-3]"), "from 1 to 1000, and is -3");

    let explained = printed(run("explain --moves right --html page").stdin("[5,3,1,4,2]"));
    assert!(explained.contains("The answer is 6: Alice's score less Bob's."), "{explained}");
    assert!(
        fs::read_to_string(folder.path().join("page"))
            .unwrap()
            .contains("Stones left: [5, 3, 1, 4]")
    );
    assert!(printed(run("play --seed 1").stdin("left\nfinish\n")).contains("Alice"));

    let generated = printed(run("gen --size 5 --count 7"));
    assert_eq!(printed(run("solve --strict").stdin(generated)).lines().count(), 7);

    fs::write(folder.path().join("right.rs"), SOLUTION).unwrap();
    fs::write(folder.path().join("wrong.rs"), SOLUTION.replace(".max(", ".min(")).unwrap();
    let stress = |file| run("stress --runs 40 --max-size 60 --time-limit 600 --source").arg(file);
    assert!(printed(stress("right.rs")).starts_with("All 40 runs passed"));
    assert!(failure(stress("wrong.rs")).contains("\n\nRight answer: 2\nYour answer:  1\n"));
}

fn cargo(arguments: &str, folder: &Path) -> Command {
    Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(folder)
}

/// The program of one of contestkit's examples.
pub(crate) fn built_example(name: &str) -> PathBuf {
    // `cargo test --workspace` has built it already, but `--test cli` alone has not.
    let build = cargo("build --workspace --example", workspace()).arg(name);
    build.args((!cfg!(debug_assertions)).then_some("--release")).assert().success();
    let example = Path::new(PROGRAM).with_file_name("examples").join(name);
    example.with_extension(env::consts::EXE_EXTENSION)
}

#[test]
fn it_offers_every_command() {
    offers_every_command(&built_example("stone_game_vii"));
}

#[test]
#[ignore = "slow: builds the library anew"]
fn it_works_in_a_project_of_its_own() {
    let (project, library) = (TempDir::new().unwrap(), workspace().join("crates/contestkit"));
    let path = |name| project.path().join(name);
    let manifest = format!(
        "[package]\nname = 'mine'\nedition = '2024'\n[dependencies]\ncontestkit.path = '{}'",
        library.display()
    );
    fs::write(path("Cargo.toml"), manifest).unwrap();
    fs::create_dir(path("src")).unwrap();
    fs::copy(library.join("examples/stone_game_vii.rs"), path("src/main.rs")).unwrap();
    fs::copy(workspace().join("Cargo.lock"), path("Cargo.lock")).unwrap();
    cargo("build --offline --target-dir target", project.path()).assert().success();
    let used = fs::read_to_string(path("Cargo.lock")).unwrap();
    assert!(["knight-pawns", "stone-game", "chessboard-game"].iter().all(|it| !used.contains(it)));
    offers_every_command(&path("target/debug/mine").with_extension(env::consts::EXE_EXTENSION));
}
