//! `cargo xtask ci`

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::workspace;

/// Runs every check, with the `ignored` tests if asked.
///
/// # Errors
/// At the first that fails.
pub fn run(ignored: bool) -> Result<()> {
    succeed(&mut cargo("fmt --all --check"))?;
    succeed(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    succeed(&mut cargo("test --workspace"))?;
    if ignored {
        succeed(&mut cargo("test --workspace --tests -- --ignored"))?;
    }
    succeed(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))?;
    // In a used folder, cargo would build against its stale copy of a sibling of the same version.
    let fresh = TempDir::new()?;
    succeed(
        cargo("package --workspace --exclude xtask --allow-dirty --target-dir").arg(fresh.path()),
    )
}

fn cargo(arguments: &str) -> Command {
    eprintln!("cargo {arguments}");
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' ')).current_dir(workspace());
    command
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().context("cannot run cargo")?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
