//! C and C++. As on LeetCode, a bare solution is built with the sanitizers for addresses and for
//! undefined behaviour.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, CALL, COPY, tool};
use super::method::{Method, Type};
use super::source::{Source, code_only, quoted, words};
use super::{Language, SANITIZER_STARTS};
use crate::judge::process::{Child, LARGE_STACK, Limits, Program};

const INPUT_WORDS: &[&str] = &["cin", "scanf", "stdin", "getchar"];

pub(super) const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
    toolchain: "g++, or name another compiler in CXX",
    input_words: INPUT_WORDS,
    declare: cpp::declare,
    build: |build| {
        build.write("include/bits/stdc++.h", include_str!("../../../drivers/all_headers.hpp"))?;
        compile(build, &cpp::DIALECT)
    },
};

pub(super) const C: Language = Language {
    extensions: &["c"],
    toolchain: "gcc, or name another compiler in CC",
    input_words: INPUT_WORDS,
    declare: plain_c::declare,
    build: |build| compile(build, &plain_c::DIALECT),
};

/// The sanitizers' flags, best first. GCC needs `bounds-strict` to check an array that ends a class.
/// Clang does that anyway and refuses the flag.
const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,undefined,bounds-strict", "-fsanitize=address,undefined"];

/// The judge forgives leaks. Without `addr2line`, clang can name lines only if LLVM is installed.
/// With `handle_abort`, an uncaught exception or a failed assertion shows where it came from.
const ADDRESS_OPTIONS: &str =
    "detect_leaks=0:allow_addr2line=1:quarantine_size_mb=32:handle_abort=1";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:allow_addr2line=1";

/// A sanitized empty program that has not ended after this time is stuck.
const EMPTY_PROGRAM_TIME: Duration = Duration::from_secs(10);

/// What differs between C and C++.
struct Dialect {
    /// The variable that names the compiler, and the usual compiler.
    compiler: (&'static str, &'static str),
    extension: &'static str,
    /// The standard to build with, and the one to try if that fails.
    standards: [&'static str; 2],
    /// What the judge supplies to a bare solution, and the driver's helpers.
    prelude: &'static str,
    /// The statements that read a case, and the expression that then calls the solution.
    call: fn(&Source, &Method) -> (String, String),
}

fn compile(build: &mut Build<'_>, dialect: &Dialect) -> Result<Program> {
    let mut compiler = tool(dialect.compiler.0, dialect.compiler.1)
        .args(["-O2", "-w", "-Wfatal-errors", "-DONLINE_JUDGE"])
        .args(["-o".into(), build.executable(), "-idirafter".into(), build.path("include")])
        .args(["-iquote".as_ref(), build.source.folder.as_path()]);
    let mut text = build.source.text.clone();
    if let Some(method) = build.method {
        build.write("gamesolve_dialogue.h", include_str!("../../../drivers/dialogue.h"))?;
        let prelude = build.write("gamesolve_prelude.h", dialect.prelude)?;
        compiler = sanitized(build, dialect, compiler)?.arg("-include").arg(prelude);
        text += &driver(build.source, method, dialect);
        if dialect.extension != "c" && cpp::is_in_another_class(build.source, method) {
            build.warn_of_declaration(method);
        }
    } else {
        compiler = compiler.args(stack_flag());
        if !cfg!(windows) {
            // Codeforces runs on Windows, and so takes its names for 64-bit numbers.
            compiler = compiler.arg("-D__int64=long long");
            text = text.replace("%I64", "%ll");
        }
    }
    let copy = build.write_copy(format!("{COPY}.{}", dialect.extension), &text)?;
    let attempt = |standard| {
        let files = compiler.clone().arg(standard).arg(&copy).args(companions(build, dialect));
        build.attempt(build.with_flags(files.arg("-lm")))
    };
    if let Err(first) = attempt(dialect.standards[0])? {
        // An older compiler may not know the first standard, and then says only that.
        let is_about_file = first.0.contains(COPY) || first.0.contains(CALL);
        attempt(dialect.standards[1])?
            .map_err(|second| if is_about_file { first } else { second })?;
    }
    Ok(built(build))
}

fn built(build: &Build<'_>) -> Program {
    let program = Program::new(build.executable());
    program.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", UNDEFINED_OPTIONS)
}

/// The `main` that follows a bare solution.
fn driver(source: &Source, method: &Method, dialect: &Dialect) -> String {
    let (reads, call) = (dialect.call)(source, method);
    // The judge stores the answer in a `bool`, so any number will do for one.
    let cast = if method.answer == Type::Boolean { "(bool)" } else { "" };
    let case = format!("{reads} gamesolve_reply({cast}{call});");
    let driver = include_str!("../../../drivers/driver.c").replace("ONE_CASE", &case);
    format!("\n\n#line 1 \"{CALL}\"\n{driver}")
}

/// `compiler` with the sanitizers, if an empty program builds and runs with them.
fn sanitized(build: &mut Build<'_>, dialect: &Dialect, compiler: Program) -> Result<Program> {
    let empty =
        build.write(format!("empty.{}", dialect.extension), "int main() { return 0; }\n")?;
    let others = ["-fno-sanitize-recover=all", "-gdwarf-4", "-fno-omit-frame-pointer"];
    // Linux may load a position-independent program where an older sanitizer wants its own memory.
    let fixed_address = cfg!(target_os = "linux").then_some("-no-pie");
    for sanitizers in SANITIZERS {
        let sanitized = compiler.clone().arg(sanitizers).args(others).args(fixed_address);
        if build.attempt(sanitized.clone().arg(&empty))?.is_ok() && empty_program_runs(build)? {
            build.is_sanitized = true;
            return Ok(sanitized);
        }
    }
    build.warning = Some(format!(
        "{} has no working sanitizers, so an overflow or a bad index that the judge rejects may pass",
        compiler.name().display()
    ));
    Ok(compiler)
}

fn empty_program_runs(build: &Build<'_>) -> Result<bool> {
    let limits = Limits { time: EMPTY_PROGRAM_TIME, ..build.limits() };
    for _ in 0..SANITIZER_STARTS {
        let mut child = Child::converse(&build.in_judges_place(built(build)))?;
        if child.wait(limits, |_| false)?.ending.is_success() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The source files that belong to the headers that the user's file includes from beside it.
fn companions(build: &Build<'_>, dialect: &Dialect) -> Vec<PathBuf> {
    let Source { text, folder, path, .. } = build.source;
    let includes = text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let headers = includes.flat_map(quoted).map(|name| folder.join(name)).collect_vec();
    let itself = folder.join(path.file_name().unwrap_or_default());
    let companions = headers.iter().map(|header| header.with_extension(dialect.extension));
    companions
        .filter(|it| it.is_file() && *it != itself && !headers.contains(it))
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

mod cpp {
    use super::{Dialect, Itertools, Method, Source, Type, code_only, words};

    pub(super) const DIALECT: Dialect = Dialect {
        compiler: ("CXX", "g++"),
        extension: "cpp",
        standards: ["-std=gnu++2b", "-std=gnu++2a"],
        prelude: include_str!("../../../drivers/prelude.hpp"),
        call,
    };

    fn type_name(kind: &Type) -> String {
        match kind {
            Type::Int => "int".into(),
            Type::Long => "long long".into(),
            Type::Boolean => "bool".into(),
            Type::Text => "string".into(),
            Type::List(item) => format!("vector<{}>", type_name(item)),
        }
    }

    pub(super) fn declare(method: &Method) -> String {
        let parameters = method.list_parameters(|name, kind| {
            let reference = if matches!(kind, Type::List(_)) { "&" } else { "" };
            format!("{}{reference} {name}", type_name(kind))
        });
        let (answer, name) = (type_name(&method.answer), method.name);
        format!("class Solution {{ public: {answer} {name}({parameters}) }};")
    }

    fn call(source: &Source, method: &Method) -> (String, String) {
        let variables = (0..method.parameters.len()).map(|index| format!("gamesolve_{index}"));
        let read = |(variable, (_, kind)): (String, &(&str, Type))| {
            format!("{} {variable}; gamesolve_read({variable});", type_name(kind))
        };
        let reads = variables.clone().zip(&method.parameters).map(read).join(" ");
        let class = class_with(&code_only(&source.text), method.name).unwrap_or("Solution".into());
        (reads, format!("gamesolve_new<{class}>()->{}({})", method.name, variables.format(", ")))
    }

    /// The full name of the first class that declares `method`, with its namespaces.
    fn class_with(code: &str, method: &str) -> Option<String> {
        // For each open brace, the keyword before it and the name after that keyword.
        let mut scopes: Vec<Option<(&str, &str)>> = Vec::new();
        for piece in code.split_inclusive(['{', '}', ';']) {
            let is_in_class = matches!(scopes.last(), Some(Some(("class" | "struct", _))));
            if is_in_class && words(piece).any(|(word, _)| word == method) {
                return Some(scopes.iter().flatten().map(|(_, name)| name).join("::"));
            } else if piece.ends_with('}') {
                scopes.pop();
            } else if let Some(head) = piece.strip_suffix('{') {
                let pairs = head.split_whitespace().map(before_base_classes).tuple_windows();
                let keywords = ["namespace", "class", "struct"];
                scopes.push(pairs.filter(|(keyword, _)| keywords.contains(keyword)).last());
            }
        }
        None
    }

    /// `word` up to a single colon, as in `Solution:public`. A double one is part of a name.
    fn before_base_classes(word: &str) -> &str {
        word.find(':').filter(|&at| !word[at..].starts_with("::")).map_or(word, |at| &word[..at])
    }

    /// Whether `method` is in a class that the judge would not look in.
    pub(super) fn is_in_another_class(source: &Source, method: &Method) -> bool {
        let class = class_with(&code_only(&source.text), method.name);
        class.is_some_and(|class| class.rsplit("::").next() != Some("Solution"))
    }
}

mod plain_c {
    use super::{Dialect, Itertools, Method, Source, Type};

    pub(super) const DIALECT: Dialect = Dialect {
        compiler: ("CC", "gcc"),
        extension: "c",
        standards: ["-std=gnu11", "-std=gnu2x"],
        prelude: include_str!("../../../drivers/prelude.h"),
        call,
    };

    fn type_name(kind: &Type) -> String {
        match kind {
            Type::Int => "int".into(),
            Type::Long => "long long".into(),
            Type::Boolean => "bool".into(),
            Type::Text => "char*".into(),
            Type::List(item) => format!("{}*", type_name(item)),
        }
    }

    /// The judge passes a list with its length, and a list of lists with each row's length too. This
    /// gives each such part's type, the end of its name, and its field in the driver's struct.
    fn parts(kind: &Type) -> Vec<(String, &'static str, &'static str)> {
        let field = if matches!(kind, Type::Text | Type::List(_)) { "items" } else { "number" };
        let mut parts = vec![(type_name(kind), "", field)];
        if let Type::List(item) = kind {
            parts.push(("int".into(), "Size", "len"));
            if let Type::List(_) = **item {
                parts.push(("int*".into(), "ColSize", "lens"));
            }
        }
        parts
    }

    pub(super) fn declare(method: &Method) -> String {
        let parameters = method.list_parameters(|name, kind| {
            parts(kind).iter().map(|(kind, suffix, _)| format!("{kind} {name}{suffix}")).join(", ")
        });
        format!("{} {}({parameters})", type_name(&method.answer), method.name)
    }

    fn call(_: &Source, method: &Method) -> (String, String) {
        let (mut reads, mut passed) = (Vec::new(), Vec::new());
        for (index, (_, kind)) in method.parameters.iter().enumerate() {
            let (variable, pointer) = (format!("gamesolve_{index}"), type_name(kind));
            let (depth, cell) = (pointer.matches('*').count(), pointer.trim_end_matches('*'));
            reads.push(format!(
                "struct gamesolve_value {variable} = gamesolve_read({depth}, sizeof({cell}));"
            ));
            let pass = |(kind, _, field)| format!("({kind}){variable}.{field}");
            passed.extend(parts(kind).into_iter().map(pass));
        }
        // In brackets, a name that was never declared is an error at once, and not only when linking.
        (reads.join(" "), format!("({})({})", method.name, passed.join(", ")))
    }
}
