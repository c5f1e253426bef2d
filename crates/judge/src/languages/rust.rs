//! Rust. A bare solution is built as a module, so that a `main` of its own does no harm.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, CALL, COPY};
use super::method::{Method, Type};
use super::source::{Source, words_after};
use super::{Language, Syntax};
use crate::process::Program;

pub(super) const RUST: Language = Language {
    extensions: &["rs"],
    toolchain: "Rust, with rustup",
    syntax: Syntax::Rust,
    input_words: &["stdin"],
    declare,
    build,
};

fn type_name(kind: &Type) -> String {
    kind.spelled(["i32", "i64", "bool", "String"], "Vec<ITEM>")
}

fn declare(method: &Method) -> String {
    let parameters =
        method.list_parameters(|name, kind| format!("{}: {}", snake_case(name), type_name(kind)));
    let (name, answer) = (snake_case(method.name), type_name(&method.answer));
    format!("impl Solution {{ pub fn {name}({parameters}) -> {answer} }}")
}

/// A run of capitals is one word, so `stoneGameIII` is `stone_game_iii` and `canIWin` is `can_i_win`.
fn snake_case(name: &str) -> String {
    let padded = format!(" {name} ");
    let spell = |(before, letter, after): (char, char, char)| {
        let ends_a_run = before.is_uppercase() && after.is_lowercase();
        let starts_word = before.is_lowercase() || before.is_numeric() || ends_a_run;
        let gap = if letter.is_uppercase() && starts_word { "_" } else { "" };
        format!("{gap}{}", letter.to_lowercase())
    };
    padded.chars().tuple_windows().map(spell).collect()
}

fn build(build: &mut Build<'_>) -> Result<Program> {
    let text = with_own_modules(build.source);
    let root = match build.method {
        Some(method) => write_with_driver(build, method, &text)?,
        None => build.write_copy(format!("{COPY}.rs"), &text)?,
    };
    let attempt = |edition| {
        let rustc = Program::new("rustc")
            .args(["--edition", edition, "--crate-name=solution", "-O"])
            .args(["-Awarnings", "--cfg=ONLINE_JUDGE", "-o"])
            .args([&build.executable("solution"), &root]);
        build.attempt(build.with_flags(rustc))
    };
    // The judge has the newest edition, and many files were written for the one before.
    if let Err(error) = attempt("2024")? {
        attempt("2021")?.map_err(|_| error)?;
    }
    Ok(Program::new(build.executable("solution")))
}

/// Writes a bare solution as a module of the driver. Returns the path of the driver.
fn write_with_driver(build: &mut Build<'_>, method: &Method, text: &str) -> Result<PathBuf> {
    let wanted = snake_case(method.name);
    let name = build.source.function_like(&wanted).unwrap_or(wanted.clone());
    let is_method = build.source.has_word("Solution");
    if name != wanted || !is_method {
        build.warn_of_declaration(method);
    }
    let owner = if is_method { "Solution::" } else { "" };
    let read =
        |_: &str, kind: &Type| format!("<{} as crate::Read>::read(numbers)", type_name(kind));
    let arguments = method.list_parameters(read);
    let call = format!(
        "pub fn gamesolve_answer(numbers: &mut crate::Numbers) -> String {{
            {owner}{name}({arguments}).to_string()
        }}"
    );
    build.write(CALL, &call)?;
    let text =
        format!("{}\nuse crate::prelude::*;\ninclude!({CALL:?});\n", with_our_solution(text));
    build.write_copy(format!("{COPY}.rs"), &text)?;
    let driver = include_str!("../../drivers/driver.rs");
    build.write("driver.rs", &(driver.to_owned() + &sibling_modules(build.source)))
}

/// The attribute that finds the module `name` beside `source`, if it is there.
fn path_attribute(source: &Source, name: &str) -> Option<String> {
    let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
    let file = files.iter().map(|it| source.folder.join(it)).find(|it| it.is_file())?;
    Some(format!("#[path = {:?}] ", file.to_str()?))
}

/// The text, in which each `mod NAME;` is pointed at the file beside the original.
fn with_own_modules(source: &Source) -> String {
    let (code, mut text) = (source.code(), source.text.clone());
    for (name, place) in words_after(&code, "mod").collect_vec().into_iter().rev() {
        if code[place.end..].starts_with(';') {
            let before = &code[..place.start];
            let strip = |visibility: &&str| before.trim_end().strip_suffix(*visibility);
            let start = ["pub", "pub(crate)", "pub(super)"]
                .iter()
                .find_map(strip)
                .map_or(place.start, str::len);
            text.insert_str(start, &path_attribute(source, name).unwrap_or_default());
        }
    }
    text
}

/// The declarations of the modules that `source` takes from its crate, and that stand beside it.
fn sibling_modules(source: &Source) -> String {
    let code = RUST.syntax.code(&with_our_solution(&source.text));
    let used = words_after(&code, "crate").chain(words_after(&code, "super"));
    let names = used.map(|(name, _)| name).filter(|name| name.starts_with(char::is_lowercase));
    names.unique().fold(String::new(), |mut modules, name| {
        _ = path_attribute(source, name).map(|path| writeln!(modules, "{path}mod {name};"));
        modules
    })
}

/// `text`, in which a `Solution` from anywhere in the user's crate is the driver's.
fn with_our_solution(text: &str) -> String {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let replace = |piece: &str| {
        let path = piece.trim_end_matches(|c| !is_in_path(c));
        let is_imported = path.starts_with("crate::") && path.ends_with("::Solution");
        if is_imported { piece.replace(path, "crate::Solution") } else { piece.to_owned() }
    };
    text.split_inclusive(|c| !is_in_path(c)).map(replace).collect()
}
