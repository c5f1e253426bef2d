//! The list of commands. Each one's arguments stand in its own module, and those that depend on
//! the games are added here.

use std::env;
use std::path::PathBuf;

use clap::{Arg, CommandFactory, Parser, Subcommand, value_parser};

use super::about::About;
use super::explain::Explain;
use super::game;
use super::game_files::{GameFiles, New};
use super::generate::Generate;
use super::play::Play;
use super::solve::Solve;
use super::stress::Stress;
use super::table::Table;
use crate::entry::Entry;

/// Solves, explains, plays and stress-tests contest games exactly.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  PROGRAM gen GAME --count 3 | PROGRAM solve GAME")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,

    /// How many threads to solve on [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
}

/// In the examples, [`parser`] fills in PROGRAM and GAME.
#[derive(Subcommand)]
pub(super) enum Command {
    /// List the games, with their judges, numbers and topics
    List,

    /// Print a game's rules, input and limits, and on request a hint or its method
    #[command(after_help = "Examples:\n  \
        PROGRAM about GAME\n  \
        PROGRAM about GAME --method")]
    About(About),

    /// Start a game of your own: write a short rules file that already runs
    #[command(after_help = "Example:\n  PROGRAM new my_game.py")]
    New(New),

    /// Show the small cases, their period, and a guess at the formula
    #[command(after_help = "Examples:\n  \
        PROGRAM table GAME\n  \
        PROGRAM table GAME --size 4 --max-value 6 --json")]
    Table(Table),

    /// Print the answer of each case, one a line
    #[command(after_help = "Examples:\n  \
        PROGRAM solve GAME cases.txt --strict\n  \
        PROGRAM gen GAME | PROGRAM solve GAME")]
    Solve(Solve),

    /// Show perfect play, or review your own moves
    #[command(after_help = "Examples:\n  \
        PROGRAM explain GAME case.txt --tables\n  \
        PROGRAM explain GAME cases.txt --case 2 --html replay.html")]
    Explain(Explain),

    /// Play against the solver
    #[command(after_help = "Examples:\n  \
        PROGRAM play GAME\n  \
        PROGRAM play GAME case.txt --as bob")]
    Play(Play),

    /// Generate test cases
    #[command(after_help = "Examples:\n  \
        PROGRAM gen GAME --size 4 --max-value 9 --count 3\n  \
        PROGRAM gen GAME --count 50 --out tests")]
    Gen(Generate),

    /// Find the smallest case on which your own solution fails
    #[command(after_help = "Examples:\n  \
        PROGRAM stress GAME --source solution.py\n  \
        PROGRAM stress GAME -- ./a.out\n\n\
        The solution runs with your own rights. The exit status is 0 if it passed, 1 if a \
        failure was found, and 2 if it could not be tested.")]
    Stress(Stress),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(PROGRAM completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The parser of a program that offers `games`. With only one, it does not ask for a name.
pub(super) fn parser(games: &[Entry], files: Option<&GameFiles>) -> clap::Command {
    let shown = game::shown(games);
    let with_example = |command: clap::Command| {
        let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let game = shown.or(games.first()).filter(|_| games.len() > 1);
        let game = game.map_or(String::new(), |game| format!(" {}", game.about().name));
        command.after_help(example.replace(" GAME", &game).replace("PROGRAM", &program_name()))
    };
    let program = Cli::command().mut_subcommand("new", |command| command.hide(files.is_none()));
    with_example(program.display_name(program_name())).mut_subcommands(|command| {
        let command = game::offer(command, games, files, shown);
        with_example(command).mut_args(|it| with_values(it, shown))
    })
}

/// What the user calls this program.
pub(super) fn program_name() -> String {
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    path.file_stem().map_or(env!("CARGO_PKG_NAME").into(), |stem| stem.to_string_lossy().into())
}

/// Adds the `game`'s own values to the help of the options whose values differ from game to game.
fn with_values(argument: Arg, game: Option<&Entry>) -> Arg {
    let values = match (argument.get_id().as_str(), game) {
        ("moves", Some(game)) if !game.about().moves.is_empty() => {
            format!("For example: {}", game.about().moves)
        }
        ("family", Some(game)) => format!("The families: {}", game.family_names().join(", ")),
        _ => return argument,
    };
    let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    argument.help(format!("{help}\n{values}"))
}
