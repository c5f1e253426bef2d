//! `cargo xtask ci`

use anyhow::Result;
use tempfile::TempDir;

use crate::cargo::{cargo, succeed};

/// Runs every check that needs only cargo, and the `ignored` tests if asked.
///
/// # Errors
/// At the first that fails.
pub fn run(ignored: bool) -> Result<()> {
    succeed(&mut cargo("fmt --all --check"))?;
    for selection in ["--workspace --all-features", "--package gamesolve --no-default-features"] {
        succeed(&mut cargo(&format!(
            "clippy {selection} --all-targets --locked -- --deny warnings"
        )))?;
    }
    succeed(&mut cargo("test --workspace"))?;
    if ignored {
        succeed(&mut cargo("test --workspace --tests -- --ignored"))?;
    }
    succeed(
        cargo("doc --workspace --lib --all-features --no-deps")
            .env("RUSTDOCFLAGS", "--deny warnings"),
    )?;
    // In a used folder, cargo would build against its stale copy of a sibling of the same version.
    let fresh = TempDir::new()?;
    let package =
        "package --workspace --exclude xtask --exclude playground --allow-dirty --target-dir";
    succeed(cargo(package).arg(fresh.path()))
}
