//! What the commands need of each game. A new game adds a module here, and its name below.

mod chess;
mod knight;
mod stones;

use clap::ValueEnum;
use gamecore::text::{Cases, ReadError};
use itertools::Itertools;
use knight_pawns::Board;

use crate::explain::Explained;
use crate::generate::Generated;
use crate::stress::Stressed;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    /// LeetCode 3283, Maximum Number of Moves to Kill All Pawns
    #[value(alias = "3283")]
    KnightPawns,
    /// LeetCode 1140, Stone Game II
    #[value(alias = "1140")]
    StoneGame,
    /// Codeforces Gym 102361 G or HDU 6737, Game on Chessboard
    #[value(aliases = ["102361", "102361G", "6737"])]
    ChessboardGame,
}

impl GameName {
    pub(crate) fn run<T: Task>(self, task: &T) -> T::Output {
        match self {
            Self::KnightPawns => task.run::<knight_pawns::Problem>(),
            Self::StoneGame => task.run::<stone_game::Problem>(),
            Self::ChessboardGame => task.run::<chessboard_game::Problem>(),
        }
    }
}

/// For help texts: each game's name, with what `task` says of it.
pub(crate) fn line_for_each(task: &impl Task<Output = String>) -> String {
    let line = |game: &GameName| {
        Some(format!("{}: {}", game.to_possible_value()?.get_name(), game.run(task)))
    };
    GameName::value_variants().iter().filter_map(line).join("\n")
}

/// Work that is written once for all games.
pub(crate) trait Task {
    type Output;

    fn run<P: Supported>(&self) -> Self::Output;
}

/// A game that every command works on.
pub(crate) trait Supported: Explained + Generated + Stressed {
    /// Whether `--board` means anything.
    const TAKES_BOARD: bool = false;

    fn read(text: &str, _board: Board) -> Result<Cases<Self>, ReadError<Self::Error>> {
        Self::read_all(text)
    }
}
