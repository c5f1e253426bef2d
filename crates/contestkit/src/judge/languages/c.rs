//! C and C++. As on LeetCode, a bare solution is built with AddressSanitizer.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::code;
use super::source::Source;
use super::workshop::{COPY, Workshop, depth, tool};
use crate::contest::Parameter;
use crate::judge::process::{LARGE_STACK, Program};

const DRIVER: &str = include_str!("../../../drivers/driver.c");

const SANITIZER: [&str; 3] = ["-fsanitize=address", "-gdwarf-4", "-fno-omit-frame-pointer"];

/// The judge forgives leaks. Without `addr2line`, clang can name lines only if LLVM is installed.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:allow_addr2line=1:quarantine_size_mb=32";

/// What tells C from C++.
struct Dialect {
    compiler: Program,
    extension: &'static str,
    /// The standards to build with, best first.
    standards: &'static [&'static str],
    /// What the judge supplies to a bare solution, and the driver's helpers.
    prelude: &'static str,
    /// The statements that read one case, and reply with the solution's answer.
    call: fn(&Source, &str, &[Parameter]) -> String,
}

pub(super) fn build_cpp(shop: &mut Workshop<'_>) -> Result<Program> {
    let dialect = Dialect {
        compiler: tool("CXX", "g++"),
        extension: "cpp",
        standards: &["-std=gnu++2b", "-std=gnu++2a"],
        prelude: include_str!("../../../drivers/prelude.hpp"),
        call: cpp_call,
    };
    shop.write("include/bits/stdc++.h", include_str!("../../../drivers/all_headers.hpp"))?;
    build(shop, &dialect)
}

pub(super) fn build_c(shop: &mut Workshop<'_>) -> Result<Program> {
    let dialect = Dialect {
        compiler: tool("CC", "gcc"),
        extension: "c",
        standards: &["-std=gnu11", "-std=gnu2x"],
        prelude: include_str!("../../../drivers/prelude.h"),
        call: c_call,
    };
    build(shop, &dialect)
}

fn build(shop: &mut Workshop<'_>, dialect: &Dialect) -> Result<Program> {
    let mut compiler =
        dialect.compiler.clone().args(["-O2", "-w", "-Wfatal-errors", "-DONLINE_JUDGE", "-o"]);
    compiler = compiler.arg(shop.executable()).args(["-idirafter", "include", "-iquote"]);
    compiler = compiler.arg(&shop.source.folder);
    let mut text = shop.source.text.clone();
    if let Some((method, parameters)) = shop.call {
        compiler = sanitized(shop, dialect, compiler)?;
        shop.write("gamesolve_dialogue.h", include_str!("../../../drivers/dialogue.h"))?;
        compiler =
            compiler.arg("-include").arg(shop.write("gamesolve_prelude.h", dialect.prelude)?);
        text = format!(
            "{text}\n\n{}",
            DRIVER.replace("CALL", &(dialect.call)(shop.source, method, parameters))
        );
    } else {
        compiler = compiler.args(stack_flag());
    }
    let copy = shop.write_copy(format!("{COPY}.{}", dialect.extension), &text)?;
    let compile = |standard| {
        let files = compiler.clone().arg(standard).arg(&copy).args(companions(shop, dialect));
        shop.attempt(files.arg("-lm").args(shop.wishes.flags))
    };
    if let Err(complaint) = compile(dialect.standards[0])? {
        // An older compiler may not know the first standard, and then has only that to say.
        let is_about_file = complaint.0.contains(COPY);
        compile(dialect.standards[1])?
            .map_err(|later| if is_about_file { complaint } else { later })?;
    }
    Ok(Program::new(shop.executable()).env("ASAN_OPTIONS", SANITIZER_OPTIONS))
}

/// `compiler` with the sanitizer, if an empty program builds and runs with that.
fn sanitized(shop: &mut Workshop<'_>, dialect: &Dialect, compiler: Program) -> Result<Program> {
    let empty = shop.write(format!("empty.{}", dialect.extension), "int main() { return 0; }\n")?;
    let sanitized = compiler.clone().args(SANITIZER);
    let built = Program::new(shop.executable()).env("ASAN_OPTIONS", SANITIZER_OPTIONS);
    if shop.attempt(sanitized.clone().arg(empty))?.is_ok() && shop.attempt(built)?.is_ok() {
        return Ok(sanitized);
    }
    shop.warning = Some(format!(
        "{} has no working AddressSanitizer, so faults in memory that the judge rejects may pass",
        compiler.name().display()
    ));
    Ok(compiler)
}

/// The source files that belong to the headers that the user's file includes from beside it.
fn companions(shop: &Workshop<'_>, dialect: &Dialect) -> Vec<PathBuf> {
    let includes =
        shop.source.text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let included = includes.flat_map(code::quoted).map(|name| shop.source.folder.join(name));
    let included = included.collect_vec();
    let itself = shop.source.folder.join(shop.source.path.file_name().unwrap_or_default());
    let companions = included.iter().map(|header| header.with_extension(dialect.extension));
    companions
        .filter(|it| it.is_file() && *it != itself && !included.contains(it))
        .unique()
        .collect()
}

/// On these systems, the linker sets the size of the stack.
fn stack_flag() -> Option<String> {
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{LARGE_STACK:#x}")),
        "windows" => Some(format!("-Wl,--stack,{LARGE_STACK}")),
        _ => None,
    }
}

/// The type that the judge gives a parameter's numbers.
fn number_type(parameter: &Parameter) -> &'static str {
    let ends = [*parameter.values.start(), *parameter.values.end()];
    if ends.into_iter().all(|end| i32::try_from(end).is_ok()) { "int" } else { "long long" }
}

fn cpp_call(source: &Source, method: &str, parameters: &[Parameter]) -> String {
    let class =
        code::class_with(&code::skeleton(&source.text), method).unwrap_or("Solution".into());
    let name = |index| format!("gamesolve_{index}");
    let read = |(index, parameter): (usize, &Parameter)| {
        let [open, close] = ["std::vector<", ">"].map(|it| it.repeat(depth(parameter)));
        format!("{open}{}{close} {1}; gamesolve_read({1});", number_type(parameter), name(index))
    };
    format!(
        "{} gamesolve_reply(gamesolve_new<{class}>()->{method}({}));",
        parameters.iter().enumerate().map(read).format(" "),
        (0..parameters.len()).map(name).format(", ")
    )
}

/// The judge passes a list with its length, and rows with their number and each one's length.
fn c_call(_: &Source, method: &str, parameters: &[Parameter]) -> String {
    let read = |(index, parameter): (usize, &Parameter)| {
        let (name, number) = (format!("gamesolve_{index}"), number_type(parameter));
        let passed = match depth(parameter) {
            0 => format!("{name}.number"),
            1 => format!("{name}.items, {name}.len"),
            _ => format!("{name}.items, {name}.len, {name}.lens"),
        };
        let depth = depth(parameter);
        (
            format!("struct gamesolve_value {name} = gamesolve_read({depth}, sizeof({number}));"),
            passed,
        )
    };
    let (reads, passed): (Vec<_>, Vec<_>) = parameters.iter().enumerate().map(read).unzip();
    format!("{} gamesolve_reply({method}({}));", reads.join(" "), passed.join(", "))
}
