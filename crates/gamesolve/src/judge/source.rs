//! Turns a file that was written for the judge into a program.
//!
//! A copy of the file is built under its own name, with the driver after its last line or in
//! another file, so that every message has the user's own line numbers.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use gamecore::CancelToken;
use itertools::Itertools;
use tempfile::TempDir;

use super::child::{Ending, Program};
use crate::contest::{Kind, Signature};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// So many lines of a compiler's complaints are shown.
const SHOWN_LINES: usize = 60;

/// The driver and the build go in here, where no name of the user's file can clash with them.
const BUILD: &str = "build";
const BINARY: &str = "build/solution";

/// The method that a driver calls, and the kinds of its arguments.
#[derive(Clone, Copy)]
struct Calls<'a> {
    method: &'a str,
    signature: &'a Signature,
}

impl Calls<'_> {
    fn cpp(self) -> String {
        let declare = |(index, parameter): (usize, &crate::contest::Parameter)| {
            let kind = match parameter.kind {
                Kind::Number => "int",
                Kind::List { .. } => "std::vector<int>",
                Kind::Rows { .. } => "std::vector<std::vector<int>>",
            };
            format!("{kind} a{index}; gamesolve_read(a{index});")
        };
        let parameters = self.signature.parameters;
        let names = (0..parameters.len()).map(|index| format!("a{index}")).join(", ");
        let declared = parameters.iter().enumerate().map(declare).join(" ");
        format!("{declared} return (new Solution())->{}({names});", self.method)
    }

    fn rust(self) -> String {
        let mut name = String::new();
        for (before, letter) in " ".chars().chain(self.method.chars()).tuple_windows() {
            name.extend((letter.is_uppercase() && before.is_lowercase()).then_some('_'));
            name.push(letter.to_ascii_lowercase());
        }
        let read = self.signature.parameters.iter().map(|_| "GamesolveRead::read(&mut words)");
        format!("Solution::{name}({})", read.format(", "))
    }
}

/// How one file is built and run, in its temporary folder.
struct Recipe<'a> {
    /// Goes after the user's last line.
    appendix: String,
    /// A further file's path and text.
    helper: Option<(&'static str, String)>,
    build: Vec<&'a str>,
    /// The interpreter and its arguments. Without them, the build makes a binary.
    interpret: Option<Vec<&'a str>>,
}

/// The program holds on to its temporary folder.
pub(crate) fn build(
    path: &Path,
    source: &str,
    signature: &Signature,
    interrupt: &CancelToken,
) -> Result<Program> {
    let calls = signature.method.map(|method| Calls { method, signature });
    // The dot keeps a name that starts with a dash from being an option.
    let file = format!("./{}", path.file_name().unwrap_or_default().display());
    let recipe = match path.extension().and_then(OsStr::to_str).map(str::to_lowercase).as_deref() {
        Some("py") => python(&file, calls),
        Some("cpp" | "cc" | "cxx") => cpp(&file, calls),
        Some("rs") => rust(&file, calls),
        _ => bail!("--source takes a .py, .cpp or .rs file; give any other program after --"),
    };

    let folder = TempDir::with_prefix("gamesolve-").context("cannot make a temporary folder")?;
    let folder = Rc::new(folder);
    fs::create_dir(folder.path().join(BUILD))?;
    fs::write(folder.path().join(&file), format!("{source}\n{}", recipe.appendix))?;
    if let Some((name, text)) = &recipe.helper {
        fs::write(folder.path().join(name), text)?;
    }
    compile(&recipe.build, &folder, path, interrupt)?;
    let program = recipe.interpret.map_or(Program::new([folder.path().join(BINARY)]), Program::new);
    Ok(program.within(&folder))
}

fn compile(
    command: &[&str],
    folder: &Rc<TempDir>,
    path: &Path,
    interrupt: &CancelToken,
) -> Result<()> {
    let run = match Program::new(command).within(folder).run("", BUILD_TIME, interrupt) {
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::NotFound) => {
            bail!("{} needs {}, which is not installed or not on PATH", path.display(), command[0])
        }
        run => run?,
    };
    match run.ending {
        Ending::Exited(status) if status.success() => Ok(()),
        Ending::Exited(_) => {
            let complaints = run.stderr.lines().take(SHOWN_LINES).join("\n");
            bail!("{} does not build:\n{}", path.display(), complaints.trim_end())
        }
        _ => bail!("{} did not finish building {}", command[0], path.display()),
    }
}

fn python<'a>(file: &'a str, calls: Option<Calls<'_>>) -> Recipe<'a> {
    const DRIVER: &str = "build/driver.py";
    let driver = calls.map(|Calls { method, .. }| {
        include_str!("../../drivers/driver.py").replace("METHOD", method)
    });
    let (build, interpret) = match driver {
        Some(_) => (vec!["python3", DRIVER, file, "--check"], vec!["python3", DRIVER, file]),
        None => (vec!["python3", "-I", "-m", "py_compile", file], vec!["python3", file]),
    };
    let helper = driver.map(|driver| (DRIVER, driver));
    Recipe { appendix: String::new(), helper, build, interpret: Some(interpret) }
}

fn cpp<'a>(file: &'a str, calls: Option<Calls<'_>>) -> Recipe<'a> {
    const PRELUDE: &str = "build/prelude.h";
    let mut build =
        vec!["g++", "-std=gnu++20", "-O2", "-w", "-fmax-errors=5", "-DONLINE_JUDGE", "-o", BINARY];
    build.extend(calls.iter().flat_map(|_| ["-include", PRELUDE]).chain(["-x", "c++", file]));
    let driver =
        calls.map(|calls| include_str!("../../drivers/driver.cpp").replace("CALL", &calls.cpp()));
    let helper = calls.map(|_| (PRELUDE, include_str!("../../drivers/prelude.h").to_owned()));
    Recipe { appendix: driver.unwrap_or_default(), helper, build, interpret: None }
}

/// A bare solution is built as a module, so that a `main` of its own does no harm.
fn rust<'a>(file: &'a str, calls: Option<Calls<'_>>) -> Recipe<'a> {
    const ROOT: &str = "build/main.rs";
    let root = format!(
        "#[path = {:?}] mod solution; fn main() {{ solution::gamesolve_main() }}",
        format!(".{file}")
    );
    let mut build = vec!["rustc", "--edition=2021", "--crate-name=solution", "-O", "-Awarnings"];
    build.extend(["--remap-path-prefix=build/..=.", "-o", BINARY, calls.map_or(file, |_| ROOT)]);
    let driver =
        calls.map(|calls| include_str!("../../drivers/driver.rs").replace("CALL", &calls.rust()));
    let helper = calls.map(|_| (ROOT, root));
    Recipe { appendix: driver.unwrap_or_default(), helper, build, interpret: None }
}
