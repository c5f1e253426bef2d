//! Java. The driver finds the method, or `main`, in whichever class has it.

use std::ops::Range;
use std::path::{self, PathBuf};
use std::{env, iter};

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, COPY};
use super::method::{Method, Type};
use super::source::words;
use super::{Language, Syntax};
use crate::process::{Program, stack_size};

pub(super) const JAVA: Language = Language {
    extensions: &["java"],
    toolchain: "a JDK of Java 11 or later",
    syntax: Syntax::C,
    input_words: &["in"],
    declare,
    build,
};

/// What LeetCode supplies to a bare solution.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// This holds millions of Java's frames. With more, an overflow would take many seconds to come.
const LARGEST_STACK: u64 = 256 << 20;

/// The heap's share of the memory limit. Java then collects its garbage before it reaches the limit.
const HEAP_PERCENT: u64 = 80;

fn type_name(kind: &Type) -> String {
    kind.spelled(["int", "long", "boolean", "String"], "ITEM[]")
}

fn declare(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| format!("{} {name}", type_name(kind)));
    let (name, answer) = (method.name, type_name(&method.answer));
    format!("class Solution {{ public {answer} {name}({parameters}) }}")
}

fn build(build: &mut Build<'_>) -> Result<Program> {
    let (code, mut text) = (build.source.code(), build.source.text.clone());
    let package = package_line(&code);
    if build.method.is_some() {
        text.insert_str(package.end, IMPORTS);
    }
    let class = public_type(&code).unwrap_or(COPY);
    let driver = include_str!("../../drivers/GamesolveDriver.java");
    let files = [
        build.write_copy(format!("{class}.java"), &text)?,
        build.write("driver/GamesolveDriver.java", driver)?,
        build.write("driver/Pair.java", include_str!("../../drivers/Pair.java"))?,
    ];
    // Helper classes are looked for from the folder that the package's name starts in.
    let levels = words(&code[package]).skip(1).count();
    let helpers = env::join_paths(build.source.folder.ancestors().nth(levels))?;
    let javac = Program::new("javac")
        .args(["-encoding", "UTF-8", "-nowarn", "-proc:none"])
        // Starting quickly matters more here than running fast.
        .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"])
        .args(["-d".into(), build.path("classes"), "-sourcepath".into(), helpers.into()]);
    build.run(build.with_flags(javac).args(files))?;

    let stack = stack_size(build.options.limits.memory).min(LARGEST_STACK);
    let heap = build.options.limits.memory / 100 * HEAP_PERCENT;
    let classes = env::join_paths(iter::once("classes".into()).chain(libraries(build)))?;
    let program = Program::new("java")
        .args([format!("-Xmx{}k", heap >> 10), format!("-Xss{stack}")])
        // With reserved pages, an overflow takes three times the stack's memory to report.
        .arg("-XX:StackReservedPages=0")
        .args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"])
        .arg(classes)
        .args(["GamesolveDriver", class])
        .args(build.method.map_or(vec!["main".into()], Method::driver_arguments));
    build.run(program.clone().env("GAMESOLVE_ONLY_LOAD", "true"))?;
    Ok(program)
}

/// The class path among the user's flags, which the program needs as much as the compiler does.
fn libraries(build: &Build<'_>) -> Vec<PathBuf> {
    let is_class_path = |flag: &str| ["-cp", "-classpath", "--class-path"].contains(&flag);
    let pairs = build.options.flags.iter().tuple_windows().filter(|(flag, _)| is_class_path(flag));
    pairs.flat_map(|(_, paths)| env::split_paths(paths)).flat_map(path::absolute).collect()
}

/// The place of `package a.b;`. Without that line, it is the empty start.
fn package_line(code: &str) -> Range<usize> {
    let first = words(code).next().filter(|(word, _)| *word == "package");
    let line = first.and_then(|(_, place)| Some(place.start..code.find(';')? + 1));
    line.unwrap_or(0..0)
}

/// The name of the outermost public type, which javac wants the file to have.
fn public_type(code: &str) -> Option<&str> {
    let is_outermost = |place: &Range<usize>| {
        let before = &code[..place.start];
        before.matches('{').count() == before.matches('}').count()
    };
    let words = words(code).skip_while(|(word, at)| *word != "public" || !is_outermost(at));
    let is_kind = |word: &str| ["class", "interface", "enum", "record"].contains(&word);
    let mut pairs = words.map(|(word, _)| word).tuple_windows();
    pairs.find(|(kind, _)| is_kind(kind)).map(|(_, name)| name)
}
