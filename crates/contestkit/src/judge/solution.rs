//! The solution under test: a command, or a file that has been built.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use tempfile::TempDir;

use super::languages::{Build, Complaint, Language, Names, Source, Workshop};
use super::process::Program;
use super::sanitizer;
use crate::contest::Signature;

/// So many lines at the start of a compiler's complaints are shown, of so many characters each.
const SHOWN_LINES: usize = 30;
const SHOWN_CHARACTERS: usize = 240;

pub(crate) struct Solution {
    pub(super) program: Program,
    /// Whether the program is our driver around a bare solution, and not a whole program.
    pub(super) is_bare: bool,
    /// The file that was built, or the source file that the command names, if it does.
    pub(super) source: Option<Source>,
    /// The folder of the build, which lasts as long as the solution does.
    pub(super) folder: Option<TempDir>,
    names: Names,
    /// How the build falls short of the judge's.
    pub(crate) warning: Option<String>,
}

impl Solution {
    /// A whole program that the user has built, and its arguments.
    pub(crate) fn command(words: &[OsString], signature: &Signature) -> Result<Self> {
        let (name, arguments) = words.split_first().context("there is no command")?;
        let program = Program::new(name).args(arguments);
        // A judge of whole programs, such as Codeforces, gives them a large stack.
        let program = if signature.method.is_none() { program.with_large_stack() } else { program };
        let scripts = words.iter().map(Path::new).filter(|path| path.extension().is_some());
        let source = scripts.filter_map(Source::find).find(|it| Language::of(it).is_ok());
        Ok(Self {
            program,
            is_bare: false,
            source,
            folder: None,
            names: Names::default(),
            warning: None,
        })
    }

    /// Builds `source`. It is a whole program if the judge wants one, and also if it lacks the
    /// judge's method and reads standard input.
    pub(crate) fn build(source: Source, signature: &Signature, wishes: Build<'_>) -> Result<Self> {
        let language = Language::of(&source)?;
        let method =
            signature.method.filter(|it| source.mentions(it) || !language.reads_input(&source));
        let folder =
            TempDir::with_prefix("gamesolve-").context("cannot make a temporary folder")?;
        let mut shop = Workshop {
            source: &source,
            call: method.map(|method| (method, signature.parameters)),
            wishes,
            toolchain: language.toolchain,
            folder: &std::path::absolute(folder.path())?,
            names: Names::default(),
            warning: None,
        };
        let program = (language.build)(&mut shop).map_err(|error| match error.downcast() {
            Ok(complaint) => refusal(&shop, &complaint),
            Err(error) => error,
        })?;
        let program = program.within(shop.folder).env("TMPDIR", shop.folder);
        let program = program.env("ONLINE_JUDGE", "true");
        let (Workshop { names, warning, .. }, is_bare) = (shop, method.is_some());
        let program = if is_bare { program } else { program.with_large_stack() };
        Ok(Self { program, is_bare, source: Some(source), folder: Some(folder), names, warning })
    }

    /// What the solution `printed`, with the user's names for files and a sanitizer's report cut short.
    pub(super) fn readable(&self, printed: &str) -> String {
        sanitizer::shortened(&self.names.restore(printed), self.source.as_ref())
    }
}

fn refusal(shop: &Workshop<'_>, Complaint(complaint): &Complaint) -> anyhow::Error {
    let file = shop.source.path.display();
    if let Some((method, _)) = shop.call.filter(|(method, _)| !shop.source.mentions(method)) {
        return anyhow!(
            "{file} has no Solution.{method}, and reads no input: is it for another game?"
        );
    }
    let complaint = shop.names.restore(complaint);
    let lines = complaint.trim_end().lines().take(SHOWN_LINES);
    let lines = lines.map(|line| line.chars().take(SHOWN_CHARACTERS).collect::<String>());
    anyhow!("{file} does not build:\n{}", lines.format("\n"))
}
