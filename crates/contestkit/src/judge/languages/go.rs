//! Go. LeetCode adds the imports that a solution lacks, and so do we: the compiler names what is
//! undefined, and each name that is a standard package, or is declared in a file beside the user's,
//! is supplied for the next attempt.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::code;
use super::source::Source;
use super::workshop::{COPY, Workshop};
use crate::judge::process::Program;

const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt maps \
    math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode";

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Program> {
    let mut files = Vec::new();
    if let Some((method, _)) = shop.call {
        let name = shop.source.function_like(method).unwrap_or(method.to_owned());
        let driver = include_str!("../../../drivers/driver.go").replace("METHOD", &name);
        files.push(shop.write("gamesolve_driver.go", &driver)?);
    }
    let (mut imports, mut neighbours) = (BTreeSet::new(), neighbours(shop.source));
    loop {
        let text = in_main(&shop.source.text, &imports, shop.call.is_none());
        let copy = shop.write_copy(format!("{COPY}.go"), &text)?;
        let go = Program::new("go").args(["build", "-gcflags=-e", "-o"]).arg(shop.executable());
        let go = go.args(shop.wishes.flags).arg(copy).args(&files).env("GOTOOLCHAIN", "local");
        let Err(complaint) = shop.attempt(go)? else { return Ok(Program::new(shop.executable())) };

        let known = imports.len() + files.len();
        for (name, _) in code::after(&complaint.0, "undefined") {
            if let Some(package) = package_called(name).filter(|_| shop.call.is_some()) {
                imports.insert(package);
            } else if let Some(index) = neighbours.iter().position(|it| declares(it, name)) {
                files.push(write_helper(shop, &neighbours.swap_remove(index), files.len())?);
            }
        }
        if imports.len() + files.len() == known {
            return Err(complaint.into());
        }
    }
}

fn package_called(name: &str) -> Option<&'static str> {
    PACKAGES.split(' ').find(|path| path.rsplit('/').next() == Some(name))
}

/// `text` as a file of the package `main`, with further `imports` in its first line of code.
fn in_main(text: &str, imports: &BTreeSet<&str>, keeps_main: bool) -> String {
    let (skeleton, mut text) = (code::skeleton(text), text.to_owned());
    let is_main = |(name, place): &(&str, std::ops::Range<usize>)| {
        *name == "main" && !skeleton[place.clone()].contains('(')
    };
    if let Some((_, place)) = code::after(&skeleton, "func").find(is_main).filter(|_| !keeps_main) {
        text.replace_range(place, "func solutionsOwnMain");
    }
    let clause = code::after(&skeleton, "package").next().map(|(_, place)| place);
    let imports = imports.iter().map(|path| format!("; import \"{path}\"")).join("");
    let end = if clause.is_some() { "" } else { "; " };
    text.replace_range(clause.unwrap_or(0..0), &format!("package main{imports}{end}"));
    text
}

/// The other Go files of the user's folder, by name. Most are other problems' solutions.
fn neighbours(source: &Source) -> Vec<Source> {
    let paths = source.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_other = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "go") && path.file_name() != source.path.file_name()
    };
    paths.filter(is_other).sorted().filter_map(|path| Source::find(&path)).collect()
}

fn declares(file: &Source, name: &str) -> bool {
    file.text.lines().any(|line| {
        let declared =
            ["func ", "type ", "var ", "const "].iter().find_map(|it| line.strip_prefix(it));
        let is_name =
            |rest: &str| code::words(rest).next().is_some_and(|it| it == (name, 0..name.len()));
        declared.is_some_and(is_name)
    })
}

fn write_helper(shop: &Workshop<'_>, helper: &Source, number: usize) -> Result<PathBuf> {
    let text = in_main(&helper.text, &BTreeSet::new(), false);
    // A function that is called `_` may be declared any number of times.
    let text =
        format!("//line {}:1\n{}", helper.path.display(), text.replace("solutionsOwnMain", "_"));
    Ok(shop.write(format!("helper{number}.go"), &text)?)
}
