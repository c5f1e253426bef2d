//! The solution under test: a command, or a file that has been built.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};
use casetext::Signature;

use super::crash;
use super::languages::{Build, BuildOptions, FileNames, Language, Method, Source};
use super::process::{Program, stack_size};

/// Where a solution's program comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The user has built it.
    Command,
    /// We have built it from a file that reads its input itself.
    WholeProgram,
    /// It is our driver around a file that has only the judge's method.
    Bare,
}

/// A program that is ready to be given cases.
#[derive(Debug)]
pub struct Solution {
    pub(super) program: Program,
    /// A second build of the same file, with sanitizers.
    pub(super) sanitized: Option<Program>,
    pub(super) origin: Origin,
    /// The file that was built, or the source file that the command names, if it does.
    pub source: Option<Source>,
    names: FileNames,
    /// Why a pass here may not be a pass at the judge.
    pub warnings: Vec<String>,
}

impl Solution {
    /// A whole program that the user has built, and its arguments. It may hold this much `memory`.
    ///
    /// # Errors
    /// If there are no `words`.
    pub fn command(words: &[OsString], memory: u64) -> Result<Self> {
        let (name, arguments) = words.split_first().context("there is no command")?;
        let program = Program::new(name).args(arguments).with_stack(stack_size(memory));
        let files = words.iter().map(Path::new).filter(|path| path.extension().is_some());
        let source = files.filter_map(Source::find).find(|it| Language::of(it).is_ok());
        let names = FileNames::default();
        Ok(Self {
            program,
            sanitized: None,
            origin: Origin::Command,
            source,
            names,
            warnings: vec![],
        })
    }

    /// Builds `source`. It is a whole program if the judge wants one, and also if it lacks the
    /// judge's method and reads standard input.
    ///
    /// # Errors
    /// If a tool is missing, or the file does not build. The message is written for the user.
    pub fn build(
        source: &Source,
        signature: &Signature,
        options: BuildOptions<'_>,
    ) -> Result<Self> {
        let language = Language::of(source)?;
        let method = Method::of(signature)
            .map(|method| method.named_as_in(source, signature))
            .filter(|method| source.mentions(method.name) || !language.reads_input(source));
        let mut build = Build::new(source, language, method.as_ref(), options);
        let program = (language.build)(&mut build).map_err(|error| match error.downcast() {
            Ok(said) => build.refusal(&said),
            Err(error) => error,
        })?;
        let placed =
            |program| build.in_judges_place(program).with_stack(stack_size(options.limits.memory));
        let (program, sanitized) = (placed(program), build.sanitized.clone().map(placed));
        let origin = if method.is_some() { Origin::Bare } else { Origin::WholeProgram };
        let Build { names, warnings, .. } = build;
        Ok(Self { program, sanitized, origin, source: Some(source.clone()), names, warnings })
    }

    /// Whether the file has only the judge's method, so that one process takes all its cases.
    pub fn is_bare(&self) -> bool {
        self.origin == Origin::Bare
    }

    /// Whether it gains time to run it on several inputs at once. A bare solution has one process, a
    /// second build already keeps another core busy, and a command may not expect company.
    pub fn can_run_side_by_side(&self) -> bool {
        self.origin == Origin::WholeProgram && self.sanitized.is_none()
    }

    /// What the solution `printed`, with the user's names for files and a sanitizer's report cut short.
    pub(super) fn readable(&self, printed: &str) -> String {
        crash::with_short_report(&self.names.restore(printed), self.source.as_ref())
    }
}
