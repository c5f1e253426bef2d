#![doc = include_str!("../README.md")]

mod cli;
mod diagnostic;
mod explain;
mod games;
mod generate;
mod input;
mod progress;
mod solve;
mod stress;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use cli::{Cli, Command};

/// The exit status when a command could not do its job, as for clap's own errors.
const FAILED: u8 = 2;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed as well, the status is all that is left to say it.
            let _ = writeln!(anstream::stderr(), "{}", diagnostic::render(&error));
            ExitCode::from(FAILED)
        }
    }
}

fn run(cli: Cli) -> Result<ExitCode> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.unwrap_or(0).into());
    let pool = threads.use_current_thread().build().context("cannot start the threads")?;
    pool.install(|| match cli.command {
        Command::Solve(task) => task.input.game.run(&task),
        Command::Explain(task) => task.input.game.run(&task),
        Command::Gen(task) => task.game.run(&task),
        Command::Stress(task) => task.game.run(&task),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gamesolve", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
