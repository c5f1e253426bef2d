//! Rust. A bare solution is built as a module, so that a `main` of its own does no harm.

use std::fmt::Write;

use anyhow::Result;
use itertools::Itertools;

use super::code;
use super::source::Source;
use super::workshop::{COPY, Workshop};
use crate::judge::process::Program;

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Program> {
    let text = with_own_modules(shop.source);
    let root = if let Some((method, parameters)) = shop.call {
        let arguments = parameters.iter().map(|_| "crate::Read::read(numbers)").join(", ");
        let name = shop.source.function_like(method).unwrap_or(method.to_owned());
        let has_owner = code::words(&code::skeleton(&text)).any(|(word, _)| word == "Solution");
        let owner = if has_owner { "Solution::" } else { "" };
        let appendix = format!(
            "\nuse crate::prelude::*;\npub fn gamesolve_call(numbers: &mut crate::Numbers) -> String \
             {{ {owner}{name}({arguments}).to_string() }}\n"
        );
        shop.write_copy(format!("{COPY}.rs"), &(with_our_solution(&text) + &appendix))?;
        let driver = include_str!("../../../drivers/driver.rs");
        shop.write("driver.rs", &(driver.to_owned() + &sibling_modules(shop.source)))?
    } else {
        shop.write_copy(format!("{COPY}.rs"), &text)?
    };
    let compile = |edition| {
        let rustc =
            Program::new("rustc").args(["--edition", edition, "--crate-name=solution", "-O"]);
        let rustc = rustc.args(["-Awarnings", "--cfg=ONLINE_JUDGE", "-o"]).arg(shop.executable());
        shop.attempt(rustc.arg(&root).args(shop.wishes.flags))
    };
    // The judge has the newest edition, and many files were written for the one before.
    if let Err(complaint) = compile("2024")? {
        compile("2021")?.map_err(|_| complaint)?;
    }
    Ok(Program::new(shop.executable()))
}

/// The attribute that finds the module `name` beside `source`, if it is there.
fn path_attribute(source: &Source, name: &str) -> Option<String> {
    let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
    let file = files.iter().map(|it| source.folder.join(it)).find(|it| it.is_file())?;
    Some(format!("#[path = {:?}] ", file.to_str()?))
}

/// The text, in which each `mod NAME;` is pointed at the file beside the original.
fn with_own_modules(source: &Source) -> String {
    let (skeleton, mut text) = (code::skeleton(&source.text), source.text.clone());
    for (name, place) in code::after(&skeleton, "mod").collect_vec().into_iter().rev() {
        if skeleton[place.end..].starts_with(';') {
            let before = &skeleton[..place.start];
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
    let skeleton = code::skeleton(&with_our_solution(&source.text));
    let used = code::after(&skeleton, "crate").chain(code::after(&skeleton, "super"));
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
