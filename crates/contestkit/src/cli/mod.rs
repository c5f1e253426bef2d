//! The commands: arguments, files, progress bars and exit statuses.

mod command;
mod diagnostic;
mod explain;
mod files;
mod game;
mod generate;
mod input;
mod interrupt;
mod play;
mod printer;
mod progress;
mod solve;
mod stress;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::{ArgMatches, FromArgMatches};
use signal_hook::consts::SIGABRT;

use crate::entry::Entry;
use command::{Cli, Command};
use game::Chosen;

/// The exit status when a command could not do its job, as for clap's own errors.
const FAILED: u8 = 2;

/// The whole of a program that offers every command for `games`: call it from `main`.
///
/// It reads the process's arguments, and ends the process itself after `--help` or a wrong option.
pub fn run(games: &[Entry]) -> ExitCode {
    // When the system denies a small allocation, Rust says so and aborts. That is an error like any
    // other, and gets the same status.
    let always = Arc::new(true.into());
    let _ = signal_hook::flag::register_conditional_shutdown(SIGABRT, FAILED.into(), always);
    match dispatch(games, &command::parser(games).get_matches()) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed as well, the status is all that is left to say it.
            let _ = writeln!(anstream::stderr(), "{}", diagnostic::render(&error));
            ExitCode::from(FAILED)
        }
    }
}

fn dispatch(games: &[Entry], matches: &ArgMatches) -> Result<ExitCode> {
    let cli = Cli::from_arg_matches(matches)?;
    let game = || Chosen::from_matches(games, matches);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.unwrap_or(0).into());
    let pool = threads.use_current_thread().build();
    // This error repeats its own words as its source, so it is not kept as a cause.
    let pool = pool.map_err(|error| anyhow!("cannot start the threads: {error}"))?;
    pool.install(|| match cli.command {
        Command::List => Ok(game::list(games).map(|()| ExitCode::SUCCESS)?),
        Command::Solve(command) => command.run(&game()?),
        Command::Explain(command) => command.run(&game()?),
        Command::Play(command) => command.run(&game()?),
        Command::Gen(command) => command.run(&game()?),
        Command::Stress(command) => command.run(&game()?),
        Command::Completions { shell } => {
            let (mut parser, mut script) = (command::parser(games), Vec::new());
            clap_complete::generate(shell, &mut parser, command::program_name(), &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
