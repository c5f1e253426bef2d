//! The commands: arguments, files, progress bars and exit statuses.

mod about;
mod answers;
mod command;
mod diagnostic;
mod explain;
mod files;
mod game;
mod game_files;
mod generate;
mod input;
mod interrupt;
mod play;
mod printer;
mod progress;
mod scratch;
mod solve;
mod solving;
mod stress;
mod survey;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::{ArgMatches, FromArgMatches};
use signal_hook::consts::SIGABRT;

use crate::entry::Entry;
use command::{Cli, Command};
use game::Chosen;
pub use game_files::GameFiles;

/// The exit status when a command could not do its job, as for clap's own errors.
const FAILED: u8 = 2;

/// The whole of a program that offers every command for `games`: call it from `main`.
///
/// It reads the process's arguments, and ends the process itself after `--help` or a wrong option.
pub fn run(games: &[Entry]) -> ExitCode {
    run_program(games, None)
}

/// As [`run`], for a program that also takes games from `files`.
pub fn run_with_files(games: &[Entry], files: &GameFiles) -> ExitCode {
    run_program(games, Some(files))
}

fn run_program(games: &[Entry], files: Option<&GameFiles>) -> ExitCode {
    // When the system denies a small allocation, Rust says so and aborts. That is an error like any
    // other, and gets the same status.
    let always = Arc::new(true.into());
    let _ = signal_hook::flag::register_conditional_shutdown(SIGABRT, FAILED.into(), always);
    match dispatch(games, files, &command::parser(games, files).get_matches()) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed as well, the status is all that is left to say it.
            let _ = writeln!(anstream::stderr(), "{}", diagnostic::render(&error));
            ExitCode::from(FAILED)
        }
    }
}

fn dispatch(games: &[Entry], files: Option<&GameFiles>, matches: &ArgMatches) -> Result<ExitCode> {
    let cli = Cli::from_arg_matches(matches)?;
    let with_game =
        |work: &dyn Fn(&Chosen<'_>) -> _| game::with_chosen(games, files, matches, work);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.unwrap_or(0).into());
    let pool = threads.use_current_thread().build();
    // This error repeats its own words as its source, so it is not kept as a cause.
    let pool = pool.map_err(|error| anyhow!("cannot start the threads: {error}"))?;
    pool.install(|| match cli.command {
        Command::List => Ok(game::list(games).map(|()| ExitCode::SUCCESS)?),
        Command::About(command) => with_game(&|game| command.run(game)),
        Command::New(command) => command.run(files),
        Command::Table(command) => with_game(&|game| command.run(game)),
        Command::Solve(command) => with_game(&|game| command.run(game)),
        Command::Explain(command) => with_game(&|game| command.run(game)),
        Command::Play(command) => with_game(&|game| command.run(game)),
        Command::Gen(command) => with_game(&|game| command.run(game)),
        Command::Stress(command) => with_game(&|game| command.run(game)),
        Command::Completions { shell } => {
            let (mut parser, mut script) = (command::parser(games, files), Vec::new());
            clap_complete::generate(shell, &mut parser, command::program_name(), &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
