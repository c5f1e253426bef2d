//! C and C++. A file is built twice: plainly, and with the sanitizers for addresses and for undefined
//! behaviour, which LeetCode uses too.

mod cpp;
mod headers;
mod plain_c;

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use itertools::Itertools;

use super::build::{Build, CALL, COPY, CompileError, tool};
use super::method::{Method, Type};
use super::source::{Source, quoted};
use super::{Language, SANITIZER_STARTS, Syntax};
use crate::process::{Child, Limits, Program, stack_size};

const INPUT_WORDS: &[&str] = &["cin", "scanf", "stdin", "getchar"];

pub(super) const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
    toolchain: "g++, or name another compiler in CXX",
    syntax: Syntax::C,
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
    syntax: Syntax::C,
    input_words: INPUT_WORDS,
    declare: plain_c::declare,
    build: |build| compile(build, &plain_c::DIALECT),
};

/// The sanitizers' flags for GCC, and then for any other compiler. Without its further ones, GCC checks
/// neither an array that ends a class nor a result that is never used. Clang does both anyway.
const SANITIZERS: [&[&str]; 2] = [
    &[
        "-fsanitize=address,undefined,bounds-strict",
        "-fno-tree-dce",
        "-fno-tree-dse",
        "-fno-tree-sink",
    ],
    &["-fsanitize=address,undefined"],
];

/// What goes with them. A call that the optimiser made into a jump would hide an endless recursion.
const WITH_SANITIZERS: [&str; 5] = [
    "-O1",
    "-gdwarf-4",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-fno-optimize-sibling-calls",
];

/// These judges run on Windows, and so take its names for 64-bit numbers.
const ON_WINDOWS: [&str; 4] = ["Codeforces", "HDU", "POJ", "Timus"];

/// A lambda that is given itself, which C++23 allows.
const RECURSIVE_LAMBDA: &str = "int main() { return [](this auto&&) { return 0; }(); }\n";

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
    let compiler = tool(dialect.compiler.0, dialect.compiler.1).args([
        "-O2",
        "-w",
        "-Wfatal-errors",
        "-DONLINE_JUDGE",
    ]);
    let mut text = build.source.text.clone();
    let mut surroundings = vec![
        "-idirafter".into(),
        build.path("include"),
        "-iquote".into(),
        build.source.folder.clone(),
    ];
    surroundings.extend(stack_flag(stack_size(build.options.limits.memory)).map(PathBuf::from));
    if let Some(method) = build.method {
        build.write("gamesolve_dialogue.h", include_str!("../../../drivers/dialogue.h"))?;
        surroundings
            .extend(["-include".into(), build.write("gamesolve_prelude.h", dialect.prelude)?]);
        text += &driver(build.source, method, dialect);
        if dialect.extension != "c" && cpp::is_in_another_class(build.source, method) {
            build.warn_of_declaration(method);
        }
    } else if ON_WINDOWS.contains(&build.options.site) && !cfg!(windows) {
        surroundings.push("-D__int64=long long".into());
        text = text.replace("%I64", "%ll");
    }
    let copy = build.write_copy(format!("{COPY}.{}", dialect.extension), &text)?;
    let job = Job { build, dialect, compiler, surroundings, copy };
    let (plain, sanitized) = thread::scope(|scope| {
        let sanitized = scope.spawn(|| job.sanitized());
        (job.plain(), sanitized.join().expect("a build does not panic"))
    });
    let name = job.compiler.name().display().to_string();
    let plain = plain?;
    build.sanitized = sanitized?;
    if build.sanitized.is_none() {
        build.warnings.push(format!(
            "{name} cannot build this with sanitizers, so an overflow or a bad index may pass"
        ));
    }
    Ok(plain)
}

/// What the two builds of a file share.
struct Job<'a> {
    build: &'a Build<'a>,
    dialect: &'a Dialect,
    compiler: Program,
    /// The arguments that say where headers are, and supply what the judge does: its prelude and its stack.
    surroundings: Vec<PathBuf>,
    copy: PathBuf,
}

impl Job<'_> {
    fn plain(&self) -> Result<Program> {
        let executable = self.build.executable("solution");
        match self.build_copy(self.compiler.clone(), "solution")? {
            Ok(()) => Ok(Program::new(executable)),
            Err(said) => Err(self.difference_from_judge(&said)?.unwrap_or(said.into())),
        }
    }

    /// The build with the best sanitizers that an empty program builds and runs with, if any.
    fn sanitized(&self) -> Result<Option<Program>> {
        let executable = self.build.executable("sanitized");
        let program = Program::new(&executable)
            .env("ASAN_OPTIONS", ADDRESS_OPTIONS)
            .env("UBSAN_OPTIONS", UNDEFINED_OPTIONS);
        let name = format!("empty.{}", self.dialect.extension);
        let empty = self.build.write(name, "int main() { return 0; }\n")?;
        // Linux may load a position-independent program where an older sanitizer wants its own memory.
        let fixed_address = cfg!(target_os = "linux").then_some("-no-pie");
        for sanitizers in SANITIZERS {
            let compiler =
                self.compiler.clone().args(sanitizers).args(WITH_SANITIZERS).args(fixed_address);
            let trial = compiler.clone().arg("-o").args([&executable, &empty]);
            if self.build.attempt(trial)?.is_ok() && self.can_start(&program)? {
                return Ok(self.build_copy(compiler, "sanitized")?.ok().map(|()| program));
            }
        }
        Ok(None)
    }

    /// Builds the executable with this `name`.
    fn build_copy(&self, compiler: Program, name: &str) -> Result<Result<(), CompileError>> {
        let finish = |compiler: Program| {
            let compiler =
                compiler.args(&self.surroundings).arg("-o").arg(self.build.executable(name));
            let files =
                compiler.arg(&self.copy).args(companions(self.build, self.dialect)).arg("-lm");
            self.build.attempt(self.build.with_flags(files))
        };
        // If this fails, the usual way decides whose fault that is.
        let usual = compiler.clone().arg(self.dialect.standards[0]);
        if let Some(quicker) = self.with_compiled_header(usual, name)?
            && finish(quicker)?.is_ok()
        {
            return Ok(Ok(()));
        }
        let attempt = |standard| finish(compiler.clone().arg(standard));
        let Err(first) = attempt(self.dialect.standards[0])? else { return Ok(Ok(())) };
        // An older compiler may not know the first standard, and then says only that.
        let is_about_file = first.0.contains(COPY) || first.0.contains(CALL);
        let second = attempt(self.dialect.standards[1])?;
        Ok(second.map(drop).map_err(|second| if is_about_file { first } else { second }))
    }

    /// `compiler` with the header of the whole library compiled ahead, if the file has a use for that.
    fn with_compiled_header(&self, compiler: Program, name: &str) -> Result<Option<Program>> {
        let Build { source, method, options, .. } = self.build;
        let is_wanted = method.is_some() || source.text.contains(headers::HEADER);
        if self.dialect.extension == "c" || !is_wanted || !options.flags.is_empty() {
            return Ok(None);
        }
        let Some(folder) = headers::compiled(self.build, &compiler, name)? else { return Ok(None) };
        // GCC takes a compiled header only as the very first, and not from within the prelude. Without
        // the whole path, it would prefer a header of that name beside the solution.
        let first = method.iter().flat_map(|_| ["-include".into(), folder.join(headers::HEADER)]);
        Ok(Some(compiler.arg("-I").arg(&folder).args(first)))
    }

    fn can_start(&self, program: &Program) -> Result<bool> {
        let limits = Limits { time: EMPTY_PROGRAM_TIME, ..self.build.limits() };
        for _ in 0..SANITIZER_STARTS {
            let mut child = Child::converse(&self.build.in_judges_place(program.clone()))?;
            if child.wait(limits, |_| false)?.exit.is_success() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Why the file does not build, if that is a feature that only some compilers have.
    fn difference_from_judge(&self, CompileError(said): &CompileError) -> Result<Option<Error>> {
        let (source, compiler) = (self.build.source, self.compiler.name().display());
        let (file, code) = (source.path.display(), source.code());
        let takes_itself = |parameters: &str| {
            let start = parameters.split_whitespace().take(2).join(" ");
            start.starts_with("this auto") || start == "this const"
        };
        if code.split('(').skip(1).any(takes_itself) && !self.has_recursive_lambdas()? {
            return Ok(Some(anyhow!(
                "{file} has a `this auto` lambda, and {compiler} is too old for that: use clang 18 \
                 or GCC 14 or later, as with CXX=clang++-19"
            )));
        }
        let is_about_int64 = said.contains("__int64") && source.has_word("__int64");
        Ok(is_about_int64.then(|| {
            anyhow!("{file} uses __int64, which only a judge on Windows has: write long long")
        }))
    }

    fn has_recursive_lambdas(&self) -> Result<bool> {
        let trial = self.build.write("lambda.cpp", RECURSIVE_LAMBDA)?;
        let compiler = self.compiler.clone().args([cpp::DIALECT.standards[0], "-fsyntax-only"]);
        Ok(self.build.attempt(compiler.arg(trial))?.is_ok())
    }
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

/// The source files that belong to the headers that the user's file includes from beside it.
fn companions(build: &Build<'_>, dialect: &Dialect) -> Vec<PathBuf> {
    let (Source { folder, path, .. }, text) = (build.source, build.source.without_comments());
    let includes = text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let headers = includes.flat_map(quoted).map(|name| folder.join(name)).collect_vec();
    let itself = folder.join(path.file_name().unwrap_or_default());
    let companions = headers.iter().map(|header| header.with_extension(dialect.extension));
    companions
        .filter(|it| it.is_file() && *it != itself && !headers.contains(it))
        .unique()
        .collect()
}

/// On these systems, the linker sets the size of the stack. That of macOS allows only so much.
fn stack_flag(bytes: u64) -> Option<String> {
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        _ => None,
    }
}
