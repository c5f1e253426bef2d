//! Compiles the running program again for the browser, and puts all of the page into one file.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use contestkit::{Entry, page};
use wasm_bindgen_cli_support::Bindgen;

use crate::gallery::{Card, Offer, cards};

const TARGET: &str = "wasm32-unknown-unknown";

/// The page is one file that people download, so it is optimised for size. The profile builds on
/// `dev`, because `release` tends to ask for speed crate by crate. A variable that is set already is
/// left as it is.
const PROFILE: [(&str, &str); 6] = [
    ("CARGO_PROFILE_PLAYGROUND_INHERITS", "dev"),
    ("CARGO_PROFILE_PLAYGROUND_OPT_LEVEL", "s"),
    ("CARGO_PROFILE_PLAYGROUND_PANIC", "abort"),
    ("CARGO_PROFILE_PLAYGROUND_DEBUG", "false"),
    ("CARGO_PROFILE_PLAYGROUND_DEBUG_ASSERTIONS", "false"),
    ("CARGO_PROFILE_PLAYGROUND_OVERFLOW_CHECKS", "false"),
];

const STYLES: [&str; 2] = [page::STYLE, include_str!("../web/playground.css")];
const WORKER: &str = include_str!("../web/worker.js");
const SCRIPTS: [&str; 8] = [
    page::SCRIPT,
    include_str!("../web/engine.js"),
    include_str!("../web/motion.js"),
    include_str!("../web/picker.js"),
    include_str!("../web/question.js"),
    include_str!("../web/side.js"),
    include_str!("../web/game.js"),
    include_str!("../web/playground.js"),
];

#[derive(Template)]
#[template(path = "playground.html")]
struct Page {
    cards: Vec<Card>,
    offers: String,
    style: String,
    script: String,
    worker: String,
    wasm: String,
}

/// Writes the playground of `games`. Call it as the whole of a program's `main`, and start that
/// with `cargo run`.
///
/// The program's one argument is the file to write, which is `playground.html` unless it is given.
pub fn run(games: &[Entry]) -> ExitCode {
    let file = env::args_os().nth(1).map_or("playground.html".into(), PathBuf::from);
    if let Err(error) = write(games, &file) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    println!("{}", file.display());
    ExitCode::SUCCESS
}

fn write(games: &[Entry], file: &Path) -> Result<()> {
    ensure!(env::args_os().len() <= 2, "give only the file to write the page to");
    ensure!(!file.to_string_lossy().starts_with('-'), "give only the file to write the page to");
    ensure!(!games.is_empty(), "the list of games is empty");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compile()?).no_modules(true)?.remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let wasm = miniz_oxide::deflate::compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), 6);
    let offers: Vec<_> = games.iter().map(Offer::of).collect();
    let page = Page {
        cards: cards(games),
        // Inside a script element, `<` could start the element's end tag.
        offers: serde_json::to_string(&offers)?.replace('<', r"\u003c"),
        style: STYLES.join("\n"),
        script: SCRIPTS.join("\n"),
        worker: [bound.js(), WORKER].join("\n"),
        wasm: BASE64_STANDARD.encode(wasm),
    };
    file.parent().map(fs::create_dir_all).transpose()?;
    fs::write(file, page.render()?).with_context(|| format!("cannot write {}", file.display()))
}

/// Builds the running program for the browser, and returns where it is.
fn compile() -> Result<PathBuf> {
    let rustc = env::var_os("WASM_RUSTC").or(env::var_os("RUSTC")).unwrap_or("rustc".into());
    let libraries =
        Command::new(&rustc).args(["--print=target-libdir", "--target", TARGET]).output();
    let libraries = libraries.with_context(|| format!("cannot run {}", rustc.display()))?.stdout;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir(),
        "the playground needs Rust's WebAssembly target: run `rustup target add {TARGET}`"
    );

    let project =
        env::var_os("CARGO_MANIFEST_DIR").context("start this program with `cargo run`")?;
    let program = env::current_exe()?;
    let is_example = program.parent().is_some_and(|folder| folder.ends_with("examples"));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(project)
        .args(["build", "--profile", "playground", "--target", TARGET])
        .args(["--message-format", "json-render-diagnostics"])
        .arg(if is_example { "--example" } else { "--bin" })
        .arg(program.file_stem().context("this program has no name")?)
        .envs(PROFILE.into_iter().filter(|(name, _)| env::var_os(name).is_none()))
        .env("RUSTC", rustc);
    let mut build = cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
    let mut built = None;
    for line in BufReader::new(build.stdout.take().context("cargo has no output")?).lines() {
        let message: serde_json::Value = serde_json::from_str(&line?)?;
        built = message["executable"].as_str().map(PathBuf::from).or(built);
    }
    ensure!(build.wait()?.success(), "the games do not compile for the browser");
    built.context("cargo built no program")
}
