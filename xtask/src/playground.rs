//! `cargo xtask playground`

use std::path::{self, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;

use crate::cargo::{cargo, succeed, workspace};

/// Builds the page, and returns the path of the `file` that it is in.
///
/// # Errors
/// If the compiler has no WebAssembly target, or a step fails.
pub fn build(file: Option<PathBuf>) -> Result<PathBuf> {
    let built = workspace().join("target");
    let file = path::absolute(file.unwrap_or(built.join("playground.html")))?;
    // `cargo run` would pick other features than the workspace's tests have, and build it all again.
    succeed(cargo("build --workspace --example playground --target-dir").arg(&built))?;
    let mut program = Command::new(built.join("debug/examples/playground"));
    program.env("CARGO_MANIFEST_DIR", workspace().join("crates/playground"));
    succeed(program.arg(&file).stdout(Stdio::null()))?;
    Ok(file)
}
