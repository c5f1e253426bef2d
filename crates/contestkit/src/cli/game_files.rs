//! Games that stand in files of their own, and `gamesolve new`, which starts such a file.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::command::program_name;
use super::input::{decode, read_bytes};
use crate::contest::Invalid;
use crate::entry::Entry;

/// A kind of file that holds a game. Wherever a command takes a game, it then takes such a file.
#[derive(Clone, Copy, Debug)]
pub struct GameFiles {
    /// The extension of these files, without its dot.
    pub extension: &'static str,
    /// What the command `new` writes.
    pub template: &'static str,
    /// Loads the file at `path`, which holds `text`. The empty folder `scratch` lasts as long as the
    /// command, and the programs that the crate `judge` has started end with it.
    pub load: fn(path: &Path, text: &str, scratch: &Path) -> Result<Entry, Invalid>,
}

impl GameFiles {
    /// Whether `path` names such a file.
    pub(super) fn include(&self, path: &Path) -> bool {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(self.extension))
    }

    pub(super) fn open(&self, path: &Path, scratch: &Path) -> Result<Entry> {
        let bytes = read_bytes(Some(path));
        let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
        (self.load)(path, &decode(&bytes), scratch).map_err(|cause| anyhow!(cause))
    }
}

#[derive(Args)]
pub(super) struct New {
    /// The file to write. It must not exist yet
    file: PathBuf,
}

impl New {
    pub(super) fn run(&self, files: Option<&GameFiles>) -> Result<ExitCode> {
        let files = files.context("this program takes no rules files")?;
        let path = match self.file.extension() {
            None => self.file.with_extension(files.extension),
            Some(_) => self.file.clone(),
        };
        ensure!(files.include(&path), "the name of a rules file ends in .{}", files.extension);
        let written =
            File::create_new(&path).and_then(|mut file| write!(file, "{}", files.template));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        let (name, program) = (path.to_string_lossy(), program_name());
        let name = shlex::try_quote(&name)?;
        writeln!(
            io::stdout(),
            "Wrote {name}. Put your rules in it, and then: {program} table {name}"
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
