//! `gamesolve solve`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Args;

use crate::games::{Supported, Task};
use crate::input::Input;
use crate::progress::with_bar;

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) input: Input,
}

impl Task for Solve {
    type Output = Result<ExitCode>;

    fn run<P: Supported>(&self) -> Self::Output {
        let problems = self.input.read::<P>()?;
        let values = P::solve_all(&problems, &with_bar(self.input.control())).map_err(|error| {
            Error::new(error.cause).context(format!("case {}", error.index + 1))
        })?;
        let mut out = BufWriter::new(io::stdout());
        values.iter().try_for_each(|value| writeln!(out, "{value}"))?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
