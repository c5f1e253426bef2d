//! The build of one file in a temporary folder: what all languages share.

use std::ffi::OsString;
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Error, Result, anyhow, bail};
use itertools::Itertools;

use super::{Language, Method, Source, missing_library};
use crate::process::{Child, Exit, Limits, Program};

/// What one step of a build may use.
const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4 << 30;

/// The stem of the copy's name. Unlike the user's own, it suits every compiler.
pub(super) const COPY: &str = "gamesolve_copy";

/// The name of the file in which a compiler sees the call of the judge's method. An error there
/// means that the solution declares the method in another way. A driver that finds this out for
/// itself prints just this name.
pub(super) const CALL: &str = "gamesolve_call";

/// We show this many lines at the start of a compiler's errors, with this many characters of each.
const SHOWN_LINES: usize = 30;
const SHOWN_CHARACTERS: usize = 240;

/// Where and how a file is built.
#[derive(Clone, Copy, Debug)]
pub struct BuildOptions<'a> {
    /// An empty folder with an absolute path, which lasts as long as the solution is used.
    pub folder: &'a Path,
    /// Further arguments for the compiler, or for the interpreter if there is no compiler.
    pub flags: &'a [String],
    /// The site that sets the problem, as it spells its name: `LeetCode`, `CSES`, `AtCoder` or
    /// `Codeforces`. It decides which libraries a solution may expect, and whether `__int64` builds.
    pub site: &'a str,
    /// The limits that the solution will run under. Some runtimes size their heap by them.
    pub limits: Limits<'a>,
}

/// What a compiler said about a file that it refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct CompileError(pub(super) String);

/// The names of temporary files, each with the name that the user knows it by.
#[derive(Debug, Default)]
pub(crate) struct FileNames(Vec<(String, String)>);

impl FileNames {
    /// `text` with the user's own names in it.
    pub(crate) fn restore(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }
}

pub(crate) struct Build<'a> {
    pub(super) source: &'a Source,
    language: &'static Language,
    /// The method to call, unless the file is a whole program.
    pub(super) method: Option<&'a Method>,
    pub(super) options: BuildOptions<'a>,
    pub(crate) names: FileNames,
    /// A second program from the same file, with sanitizers.
    pub(crate) sanitized: Option<Program>,
    /// Why a pass here may not be a pass at the judge.
    pub(crate) warnings: Vec<String>,
}

impl<'a> Build<'a> {
    pub(crate) fn new(
        source: &'a Source,
        language: &'static Language,
        method: Option<&'a Method>,
        options: BuildOptions<'a>,
    ) -> Self {
        let names = FileNames::default();
        let warn = |Method { name, judges_name, .. }: &Method| {
            format!("{name} is the method's former name: the judge now calls {judges_name}")
        };
        let warnings =
            method.filter(|it| it.name != it.judges_name).map(warn).into_iter().collect();
        Self { source, language, method, options, names, sanitized: None, warnings }
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.options.folder.join(name)
    }

    /// The path of an executable that a compiler is to make.
    pub(super) fn executable(&self, name: &str) -> PathBuf {
        self.path(name).with_extension(env::consts::EXE_EXTENSION)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(self.options.folder))
            .and_then(|()| fs::write(&path, text))
            .context("cannot write a temporary file")?;
        Ok(path)
    }

    /// Writes the copy of the user's file. Messages will show the user's name in place of `name`.
    pub(super) fn write_copy(&mut self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        // Going through a placeholder keeps a later replacement from changing the user's path.
        const PLACEHOLDER: &str = "\u{FFFF}";
        let name = name.as_ref();
        let replacements = [
            (format!("{}{MAIN_SEPARATOR}", self.options.folder.display()), String::new()),
            (name.display().to_string(), PLACEHOLDER.into()),
            (name.file_name().unwrap_or_default().display().to_string(), PLACEHOLDER.into()),
            // Go writes a path in its working folder with a leading dot.
            (format!(".{MAIN_SEPARATOR}{PLACEHOLDER}"), PLACEHOLDER.into()),
            (PLACEHOLDER.into(), self.source.path.display().to_string()),
        ];
        self.names = FileNames(replacements.into());
        self.write(name, text)
    }

    /// `compiler` with the user's flags. If there are any, it works in the user's folder, so that
    /// their relative paths mean what the user expects.
    pub(super) fn with_flags(&self, compiler: Program) -> Program {
        match self.options.flags {
            [] => compiler,
            flags => compiler.args(flags).within(Path::new(".")),
        }
    }

    /// The user's flags, for a tool that must work in our folder. A flag or a flag's value that names
    /// an existing file is made absolute.
    pub(super) fn flags_with_absolute_paths(&self) -> Vec<OsString> {
        let convert = |flag: &String| {
            let (name, value) = flag.split_at(flag.find('=').map_or(0, |at| at + 1));
            let file = path::absolute(value).ok().filter(|path| path.is_file());
            file.map_or(flag.into(), |file| OsString::from_iter([name.as_ref(), file.as_os_str()]))
        };
        self.options.flags.iter().map(convert).collect()
    }

    /// Runs one step of the build, which must succeed.
    pub(super) fn run(&self, step: Program) -> Result<()> {
        self.attempt(step)??;
        Ok(())
    }

    /// Runs one step of the build, which may refuse the file. Returns its standard output.
    pub(super) fn attempt(&self, step: Program) -> Result<Result<String, CompileError>> {
        let step = self.in_judges_place(step);
        let (tool, file) = (step.name().display(), self.source.path.display());
        let is_missing = |error: &Error| {
            error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::NotFound)
        };
        let run = match Child::on_input(&step, "") {
            Err(error) if is_missing(&error) => {
                let toolchain = self.language.toolchain;
                bail!("{file} needs {tool}, which is not on PATH: install {toolchain}")
            }
            child => child?.wait(self.limits(), |_| false)?,
        };
        match run.exit {
            exit if exit.is_success() => Ok(Ok(run.output)),
            Exit::Status(_) if run.errors.trim().is_empty() => Ok(Err(CompileError(run.output))),
            Exit::Status(_) => Ok(Err(CompileError(run.errors))),
            _ => bail!("{tool} did not finish building or loading {file}"),
        }
    }

    pub(super) fn limits(&self) -> Limits<'_> {
        let limits = self.options.limits;
        Limits { time: BUILD_TIME, memory: limits.memory.max(BUILD_MEMORY), ..limits }
    }

    /// `program` in the surroundings that a judge gives it. All that it writes stays in our folder.
    pub(crate) fn in_judges_place(&self, program: Program) -> Program {
        let folder = self.options.folder;
        let program = program.within(folder).env("TMPDIR", folder).env("ONLINE_JUDGE", "true");
        // Java needs this locale for a name that is not ASCII, and our hints need English messages.
        if cfg!(target_os = "linux") { program.env("LC_ALL", "C.UTF-8") } else { program }
    }

    /// Warns that we call the solution's method although the judge would not find it.
    pub(super) fn warn_of_declaration(&mut self, method: &Method) {
        let (file, comparison) = (self.source.path.display(), self.compare_declarations(method));
        self.warnings.push(format!("the judge would not find the method of {file}\n{comparison}"));
    }

    /// The message for a file that does not build.
    pub(crate) fn refusal(&self, CompileError(said): &CompileError) -> Error {
        let file = self.source.path.display();
        if let Some(need) = missing_library(said, self.options.site) {
            return anyhow!("{file} {need}");
        }
        let restored = self.names.restore(said).replace(CALL, "the judge's call");
        let cut = |line: &str| line.chars().take(SHOWN_CHARACTERS).collect::<String>();
        let mut lines = restored.trim_end().lines().take(SHOWN_LINES).map(cut);
        match self.method {
            Some(method @ Method { name, .. })
                if !self.source.mentions(name) && self.source.declaration_like(name).is_none() =>
            {
                anyhow!(
                    "{file} has no Solution.{name}, and reads no input: is it for another game?\n{}",
                    self.compare_declarations(method)
                )
            }
            Some(method) if self.is_about_call(said) => {
                let comparison = self.compare_declarations(method);
                let reason = lines.find_map(|line| {
                    Some(line.split_once("error")?.1.split_once(": ")?.1.to_owned())
                });
                let reason =
                    reason.map(|it| format!("\nThe compiler says: {it}")).unwrap_or_default();
                anyhow!(
                    "{file} does not declare the method as the judge calls it\n{comparison}{reason}"
                )
            }
            _ => anyhow!("{file} does not build:\n{}", lines.join("\n")),
        }
    }

    fn is_about_call(&self, said: &str) -> bool {
        let is_first = said.split_once(CALL).is_some_and(|(before, _)| !before.contains(COPY));
        // After a brace that is never closed, a compiler trips over whatever comes next.
        said.trim_end().ends_with(CALL) || is_first && self.source.has_balanced_braces()
    }

    fn compare_declarations(&self, method: &Method) -> String {
        let wanted =
            (self.language.declare)(&Method { name: method.judges_name, ..method.clone() });
        let wanted = format!("The judge wants: {wanted}");
        let found = self.source.declaration_like(method.name).map(|(line, code)| {
            let code: String = code.chars().take(SHOWN_CHARACTERS).collect();
            format!("\n{:16} {code}", format!("Line {line} has:"))
        });
        wanted + &found.unwrap_or_default()
    }
}

/// The tool that the user names in `variable`, with any arguments, or else the `usual` one.
pub(super) fn tool(variable: &str, usual: &str) -> Program {
    let named = env::var(variable).unwrap_or_default();
    let words = if Path::new(&named).is_file() { Some(vec![named]) } else { shlex::split(&named) };
    match words.as_deref() {
        // The build works in another folder, so a path must not be relative.
        Some([path, arguments @ ..]) if path.contains(path::is_separator) => {
            Program::new(path::absolute(path).unwrap_or(path.into())).args(arguments)
        }
        Some([name, arguments @ ..]) => Program::new(name).args(arguments),
        _ => Program::new(usual),
    }
}
