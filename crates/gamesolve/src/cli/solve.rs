//! `gamesolve solve`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Args;

use super::game::Chosen;
use super::input::Source;
use super::progress::with_bar;
use crate::case::Case;

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    source: Source,
}

impl Solve {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let cases = self.source.read(game)?;
        let answers =
            Case::solve_all(cases, &with_bar(self.source.control())).map_err(|error| {
                Error::new(error.cause).context(format!("case {}", error.index + 1))
            })?;
        let mut out = BufWriter::new(io::stdout());
        answers.iter().try_for_each(|answer| writeln!(out, "{answer}"))?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
