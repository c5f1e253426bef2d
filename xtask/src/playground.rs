//! `cargo xtask playground`

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::cargo::{cargo, succeed, workspace};

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds the page, and returns the path of the `file` that it is in.
///
/// # Errors
/// If the compiler has no WebAssembly target, or a step fails.
pub fn build(file: Option<PathBuf>) -> Result<PathBuf> {
    let rustc = env::var_os("WASM_RUSTC").or(env::var_os("RUSTC")).unwrap_or("rustc".into());
    let libraries =
        Command::new(&rustc).args(["--print=target-libdir", "--target", TARGET]).output();
    let libraries = libraries.with_context(|| format!("cannot run {}", rustc.display()))?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir(),
        "the playground needs Rust's WebAssembly target: run `rustup target add {TARGET}`"
    );

    let built = workspace().join("target");
    let mut library = cargo(&format!(
        "rustc --package playground --lib --crate-type cdylib --features browser \
         --profile playground --target {TARGET} --target-dir"
    ));
    succeed(library.arg(&built).env("RUSTC", rustc))?;

    let file = path::absolute(file.unwrap_or(built.join("playground.html")))?;
    file.parent().map(fs::create_dir_all).transpose()?;
    let wasm = built.join(TARGET).join("playground/playground.wasm");
    succeed(cargo("run --package playground --features pack --bin pack --").arg(wasm).arg(&file))?;
    Ok(file)
}
