//! The solution under test: a command, or a file that has been built.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

use super::crash;
use super::languages::{Build, BuildOptions, FileNames, Language, Method, Source};
use super::process::Program;
use crate::contest::Signature;

/// Where a solution's program comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The user has built it.
    Command,
    /// We have built it from a file that reads its input itself.
    WholeProgram,
    /// It is our driver around a file that has only the judge's method.
    Bare { is_sanitized: bool },
}

pub(crate) struct Solution {
    pub(super) program: Program,
    pub(super) origin: Origin,
    /// The file that was built, or the source file that the command names, if it does.
    pub(crate) source: Option<Source>,
    names: FileNames,
    /// Why a pass here may not be a pass at the judge.
    pub(crate) warning: Option<String>,
}

impl Solution {
    /// A whole program that the user has built, and its arguments.
    pub(crate) fn command(words: &[OsString], signature: &Signature) -> Result<Self> {
        let (name, arguments) = words.split_first().context("there is no command")?;
        let program = Program::new(name).args(arguments);
        // A judge of whole programs, such as Codeforces, gives them a large stack.
        let program = if signature.method.is_none() { program.with_large_stack() } else { program };
        let files = words.iter().map(Path::new).filter(|path| path.extension().is_some());
        let source = files.filter_map(Source::find).find(|it| Language::of(it).is_ok());
        let names = FileNames::default();
        Ok(Self { program, origin: Origin::Command, source, names, warning: None })
    }

    /// Builds `source`. It is a whole program if the judge wants one, and also if it lacks the
    /// judge's method and reads standard input.
    pub(crate) fn build(
        source: &Source,
        signature: &Signature,
        options: BuildOptions<'_>,
    ) -> Result<Self> {
        let language = Language::of(source)?;
        let method = Method::of(signature)
            .filter(|method| source.mentions(method.name) || !language.reads_input(source));
        let mut build = Build::new(source, language, method.as_ref(), options);
        let program = (language.build)(&mut build).map_err(|error| match error.downcast() {
            Ok(said) => build.refusal(&said),
            Err(error) => error,
        })?;
        let program = build.in_judges_place(program);
        let Build { names, warning, is_sanitized, .. } = build;
        let (program, origin) = match method {
            Some(_) => (program, Origin::Bare { is_sanitized }),
            None => (program.with_large_stack(), Origin::WholeProgram),
        };
        Ok(Self { program, origin, source: Some(source.clone()), names, warning })
    }

    pub(crate) fn is_bare(&self) -> bool {
        matches!(self.origin, Origin::Bare { .. })
    }

    /// What the solution `printed`, with the user's names for files and a sanitizer's report cut short.
    pub(super) fn readable(&self, printed: &str) -> String {
        crash::with_short_report(&self.names.restore(printed), self.source.as_ref())
    }
}
