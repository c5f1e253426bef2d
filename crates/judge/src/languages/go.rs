//! Go. LeetCode adds the imports that a solution lacks, and so do we. The compiler names what is
//! undefined. Each such name that is a standard package, or is declared in a file beside the user's,
//! is supplied for the next attempt.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, CALL, COPY};
use super::method::{Method, Type};
use super::source::{Source, words, words_after};
use super::{Language, Syntax};
use crate::process::Program;

pub(super) const GO: Language = Language {
    extensions: &["go"],
    toolchain: "Go 1.21 or later",
    syntax: Syntax::Backticks,
    input_words: &["Stdin", "Scan", "Scanf", "Scanln"],
    declare,
    build,
};

fn type_name(kind: &Type) -> String {
    kind.spelled(["int", "int64", "bool", "string"], "[]ITEM")
}

fn declare(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| format!("{name} {}", type_name(kind)));
    format!("func {}({parameters}) {}", method.name, type_name(&method.answer))
}

fn build(build: &mut Build<'_>) -> Result<Program> {
    let mut files = Vec::from_iter(build.method.map(|it| write_driver(build, it)).transpose()?);
    files.push(build.write("a_stack.go", include_str!("../../drivers/stack.go"))?);
    let (mut imports, mut neighbours) = (BTreeSet::new(), neighbours(build.source));
    loop {
        let text = in_package_main(&build.source.text, &imports, build.method.is_none());
        let copy = build.write_copy(format!("{COPY}.go"), &text)?;
        let compiler = go().args(["build", "-gcflags=-e", "-o"]).arg(build.executable("solution"));
        let compiler = compiler.args(build.flags_with_absolute_paths()).args(&files).arg(copy);
        let Err(error) = build.attempt(compiler)? else { break };

        let supplied = imports.len() + files.len();
        let undefined = words_after(&error.0, "undefined").map(|(name, _)| name);
        // A neighbour that has the judge's function is another solution, and must not stand in.
        let is_method = |name: &&str| build.method.is_some_and(|method| method.name == *name);
        let undefined = undefined.filter(|name| !is_method(name)).collect_vec();
        let packages = if undefined.is_empty() { String::new() } else { standard_packages(build)? };
        for name in undefined {
            let is_used_as_package = build.source.code().contains(&format!("{name}."));
            if let Some(package) = package_called(&packages, name).filter(|_| is_used_as_package) {
                imports.insert(package.to_owned());
            } else if let Some(index) = neighbours.iter().position(|file| declares(file, name)) {
                files.push(write_helper(build, &neighbours.swap_remove(index), files.len())?);
            }
        }
        if imports.len() + files.len() == supplied {
            return Err(error.into());
        }
    }
    Ok(Program::new(build.executable("solution")))
}

fn go() -> Program {
    Program::new("go").env("GOTOOLCHAIN", "local")
}

fn write_driver(build: &mut Build<'_>, method: &Method) -> Result<PathBuf> {
    let name = build.source.function_like(method.name).unwrap_or(method.name.to_owned());
    if name != method.name {
        build.warn_of_declaration(method);
    }
    let arguments =
        method.list_parameters(|_, kind| format!("gamesolveRead[{}]()", type_name(kind)));
    let call = format!("/*line {CALL}:1*/{name}({arguments})");
    let driver = include_str!("../../drivers/driver.go").replace("THE_CALL", &call);
    // Files are initialised in the order of their names, and this one must come first.
    build.write("a_driver.go", &driver)
}

/// The packages that the judge may import for this file, one a line. A whole program gets none.
fn standard_packages(build: &Build<'_>) -> Result<String> {
    match build.method {
        Some(_) => Ok(build.attempt(go().args(["list", "-find", "std"]))??),
        None => Ok(String::new()),
    }
}

/// Of several packages with one name, the usual one has the shortest path, as `math/rand` does.
fn package_called<'a>(packages: &'a str, name: &str) -> Option<&'a str> {
    let is_public =
        |path: &&str| !path.split('/').any(|part| ["internal", "vendor"].contains(&part));
    let has_name = |path: &&str| path.rsplit('/').next() == Some(name);
    packages.lines().filter(is_public).filter(has_name).min_by_key(|path| path.len())
}

/// `text` as a file of the package `main`, with further `imports` in its first line of code.
fn in_package_main(text: &str, imports: &BTreeSet<String>, keeps_main: bool) -> String {
    let (code, mut text) = (GO.syntax.code(text), text.to_owned());
    let is_main = |(name, place): &(&str, Range<usize>)| {
        *name == "main" && !code[place.clone()].contains('(')
    };
    if let Some((_, place)) = words_after(&code, "func").find(is_main).filter(|_| !keeps_main) {
        // A function that is called `_` may be declared any number of times.
        text.replace_range(place, "func _");
    }
    let clause = words_after(&code, "package").next().map(|(_, place)| place);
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
    let starts_with_name = |rest: &str| words(rest).next() == Some((name, 0..name.len()));
    let code = file.code();
    let lines = code.lines().cartesian_product(["func ", "type ", "var ", "const "]);
    lines.filter_map(|(line, keyword)| line.strip_prefix(keyword)).any(starts_with_name)
}

fn write_helper(build: &Build<'_>, helper: &Source, number: usize) -> Result<PathBuf> {
    let text = in_package_main(&helper.text, &BTreeSet::new(), false);
    build
        .write(format!("helper{number}.go"), &format!("//line {}:1\n{text}", helper.path.display()))
}
