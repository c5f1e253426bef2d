//! Classic board games. They have no judge: a case is a position, given as the moves so far. All are
//! solved by alpha-beta search on every thread.

pub(crate) mod connect_four;
pub(crate) mod kalah;
pub(crate) mod tic_tac_toe;

use std::str::FromStr;

use contestkit::gamecore::Player;
use itertools::Itertools;

/// The topic of these games.
const TOPIC: &str = "classic board games";

/// The columns and rows of a board, written as `7x6`. Each is from 1 to 12.
#[derive(Clone, Copy)]
struct Size {
    columns: usize,
    rows: usize,
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=12).contains(side));
        match text.split(['x', 'X', '×']).map(side).collect_array() {
            Some([Some(columns), Some(rows)]) => Ok(Self { columns, rows }),
            _ => Err(format!("{text:?} is not a board such as 5x4, with sides from 1 to 12")),
        }
    }
}

/// The pieces on a board, with a bit for each cell. The players take turns to add one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub(crate) struct Pieces {
    all: u64,
    /// Those of the player to move.
    movers: u64,
}

impl Pieces {
    fn count(self) -> usize {
        self.all.count_ones() as usize
    }

    fn mover(self) -> Player {
        Player::after(self.count())
    }

    /// The pieces of the player who has just moved.
    fn opponents(self) -> u64 {
        self.all ^ self.movers
    }

    /// The board after the mover has put a piece on `cell`, which is one bit.
    fn with(self, cell: u64) -> Self {
        Self { all: self.all | cell, movers: self.opponents() }
    }

    fn owner(self, cell: u64) -> Option<Player> {
        let owner = if self.movers & cell != 0 { self.mover() } else { self.mover().opponent() };
        (self.all & cell != 0).then_some(owner)
    }

    /// How `cell` is drawn in the terminal.
    fn letter(self, cell: u64) -> char {
        self.owner(cell).map_or('.', |owner| if owner == Player::Alice { 'X' } else { 'O' })
    }
}
