//! The temporary folder in which one file is built, and what every language's build needs.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Result, bail};

use super::source::Source;
use crate::contest::{Kind, Parameter};
use crate::judge::process::{Child, Ending, Limits, Program};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// The stem of the copy's name. Unlike the user's own, it suits every compiler.
pub(super) const COPY: &str = "gamesolve_copy";

/// The user's wishes for a build.
#[derive(Clone, Copy)]
pub(crate) struct Build<'a> {
    /// Further arguments for the compiler, or for the interpreter if there is none.
    pub(crate) flags: &'a [String],
    /// The limit of the solution's memory, for the runtimes that size their heap by it.
    pub(crate) memory: u64,
    pub(crate) interrupt: &'a AtomicBool,
}

/// What a compiler said of a file that it refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Complaint(pub(crate) String);

/// The names of temporary files, each with what the user knows it as.
#[derive(Default)]
pub(crate) struct Names(Vec<(String, String)>);

impl Names {
    /// `text` with the user's own names in it.
    pub(crate) fn restore(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }
}

pub(crate) struct Workshop<'a> {
    pub(crate) source: &'a Source,
    /// The method to call and its parameters, unless the file is a whole program.
    pub(crate) call: Option<(&'static str, &'static [Parameter])>,
    pub(crate) wishes: Build<'a>,
    pub(crate) toolchain: &'static str,
    pub(crate) folder: &'a Path,
    pub(crate) names: Names,
    /// How the build falls short of the judge's.
    pub(crate) warning: Option<String>,
}

impl Workshop<'_> {
    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Writes the copy of the user's file. Messages will show the user's name in place of `name`.
    pub(super) fn write_copy(&mut self, name: impl AsRef<Path>, text: &str) -> io::Result<PathBuf> {
        let (name, theirs) = (name.as_ref(), self.source.path.display().to_string());
        let inside = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        // One step through a placeholder keeps the user's path from being changed in its turn.
        let ours = [name, Path::new(name.file_name().unwrap_or_default())];
        let ours = ours.map(|name| (name.display().to_string(), "\u{FFFF}".to_owned()));
        let pairs = [(inside, String::new())].into_iter().chain(ours);
        self.names = Names(pairs.chain([("\u{FFFF}".to_owned(), theirs)]).collect());
        self.write(name, text)
    }

    /// The path of the executable that a compiler is to make.
    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs one step of the build, which must succeed.
    pub(super) fn run(&self, step: Program) -> Result<()> {
        Ok(self.attempt(step)??)
    }

    /// Runs one step of the build, which may refuse the file.
    pub(super) fn attempt(&self, step: Program) -> Result<Result<(), Complaint>> {
        let Build { interrupt, .. } = self.wishes;
        let limits =
            Limits { time: BUILD_TIME, memory: self.wishes.memory.max(4 << 30), interrupt };
        let step = step.within(self.folder).env("TMPDIR", self.folder).env("ONLINE_JUDGE", "true");
        let (tool, file) = (step.name().display(), self.source.path.display());
        let run = match Child::run(&step, "", limits) {
            Err(error)
                if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::NotFound) =>
            {
                bail!("{file} needs {tool}, which is not on PATH: install {}", self.toolchain)
            }
            run => run?,
        };
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(Ok(())),
            Ending::Exited(_) if run.errors.trim().is_empty() => Ok(Err(Complaint(run.output))),
            Ending::Exited(_) => Ok(Err(Complaint(run.errors))),
            _ => bail!("{tool} did not finish building or loading {file}"),
        }
    }

    /// For the drivers without types: the method, and how deep each argument's lists are nested.
    pub(super) fn method_and_depths(&self) -> Vec<String> {
        let Some((method, parameters)) = self.call else { return Vec::new() };
        vec![method.to_owned(), parameters.iter().map(|it| depth(it).to_string()).collect()]
    }
}

/// How deep a parameter's lists are nested: 0 for a number.
pub(super) fn depth(parameter: &Parameter) -> usize {
    match parameter.kind {
        Kind::Number => 0,
        Kind::List { .. } | Kind::Text { .. } => 1,
        Kind::Rows { .. } | Kind::TextRows { .. } => 2,
    }
}

/// The tool that the user names in `variable`, with any arguments, or else the `usual` one.
pub(super) fn tool(variable: &str, usual: &str) -> Program {
    let named = env::var(variable).unwrap_or_default();
    let words = if Path::new(&named).is_file() { Some(vec![named]) } else { shlex::split(&named) };
    match words.as_deref() {
        // The build works in another folder, so a path must not be relative.
        Some([path, arguments @ ..]) if path.contains(std::path::is_separator) => {
            Program::new(std::path::absolute(path).unwrap_or(path.into())).args(arguments)
        }
        Some([name, arguments @ ..]) => Program::new(name).args(arguments),
        _ => Program::new(usual),
    }
}
