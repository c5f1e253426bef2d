//! The commands. Each one's arguments stand in its own module.

use clap::{Parser, Subcommand, value_parser};

use crate::explain::Explain;
use crate::generate::Generate;
use crate::solve::Solve;
use crate::stress::Stress;

/// Solves, explains and stress-tests three contest games exactly.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  echo '[2,7,9,4,4]' | gamesolve solve stone-game")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// How many threads to solve on [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the answer of each case, one a line
    #[command(after_help = "Examples:\n  \
        echo 'piles = [2,7,9,4,4]' | gamesolve solve stone-game\n  \
        gamesolve solve 3283 cases.txt --strict")]
    Solve(Solve),

    /// Show perfect play, or review your own moves
    #[command(after_help = "Examples:\n  \
        echo '[2,7,9,4,4]' | gamesolve explain stone-game --moves '[2]'\n  \
        gamesolve explain knight-pawns cases.txt --case 2 --html replay.html")]
    Explain(Explain),

    /// Generate test cases
    #[command(after_help = "Examples:\n  \
        gamesolve gen knight-pawns --family corners --count 3\n  \
        gamesolve gen stone-game --count 50 --out tests")]
    Gen(Generate),

    /// Find the smallest case on which your own solution fails
    #[command(after_help = "Examples:\n  \
        gamesolve stress stone-game --source solution.py\n  \
        gamesolve stress chessboard-game -- ./a.out\n\n\
        The solution runs with your own rights. The exit status is 0 if it passed, 1 if a \
        failure was found, and 2 if it could not be tested.")]
    Stress(Stress),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gamesolve completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}
