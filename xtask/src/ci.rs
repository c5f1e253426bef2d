//! `cargo xtask ci`

use std::process::Stdio;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::cargo::{cargo, succeed};

/// How much is checked. Each depth includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// The quick checks that need only cargo.
    CargoOnly,
    /// Also the ignored tests, except those whose reason starts with `slow`.
    Toolchains,
    /// Also the slow tests, the golden cases in a release build, and each package built alone.
    Full,
}

/// The two halves of the checks, which can run at different times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Half {
    /// rustfmt, clippy and rustdoc
    Lints,
    /// The tests
    Tests,
}

/// Runs the checks down to `depth`, or only one `half` of them.
///
/// # Errors
/// At the first that fails.
pub fn run(depth: Depth, half: Option<Half>) -> Result<()> {
    if half != Some(Half::Tests) {
        lint()?;
    }
    if half != Some(Half::Lints) {
        test(depth)?;
        if depth == Depth::Full {
            succeed(&mut cargo("xtask verify"))?;
            package()?;
        }
    }
    Ok(())
}

fn lint() -> Result<()> {
    succeed(&mut cargo("fmt --all --check"))?;
    // The second selection is what a browser gets: the libraries without the commands.
    let without_cli = "--package contestkit --package gamesolve --no-default-features";
    for selection in ["--workspace --all-features", without_cli] {
        let clippy = format!("clippy {selection} --all-targets --locked -- --deny warnings");
        succeed(&mut cargo(&clippy))?;
    }
    succeed(
        cargo("doc --workspace --lib --all-features --no-deps")
            .env("RUSTDOCFLAGS", "--deny warnings"),
    )
}

/// Every run selects the whole workspace, so that all of them share one build.
fn test(depth: Depth) -> Result<()> {
    let tests = cargo("test --workspace").stderr(Stdio::inherit()).output()?;
    let printed = String::from_utf8_lossy(&tests.stdout);
    print!("{printed}");
    ensure!(tests.status.success(), "the tests failed");
    let ignored = || cargo("test --workspace --tests -- --ignored --exact");
    match depth {
        Depth::CargoOnly => Ok(()),
        Depth::Toolchains => {
            succeed(ignored().args(slow_tests(&printed).flat_map(|name| ["--skip", name])))
        }
        Depth::Full => succeed(&mut ignored()),
    }
}

/// The names of the tests that a run has reported as ignored because they are slow.
fn slow_tests(printed: &str) -> impl Iterator<Item = &str> {
    let names = printed.lines().filter_map(|line| line.split_once(" ... ignored, slow"));
    names.filter_map(|(start, _)| start.strip_prefix("test "))
}

fn package() -> Result<()> {
    // In a used folder, cargo would build against its stale copy of a sibling of the same version.
    let fresh = TempDir::new()?;
    let mut package =
        cargo("package --workspace --exclude xtask --exclude playground --allow-dirty");
    succeed(package.arg("--target-dir").arg(fresh.path()))
}

#[test]
fn only_slow_tests_are_skipped() {
    let printed = "test a::quick ... ok\n\
                   test a::long ... ignored, slow: many cases\n\
                   test b::java ... ignored, needs a JDK\n";
    assert_eq!(Vec::from_iter(slow_tests(printed)), ["a::long"]);
}
