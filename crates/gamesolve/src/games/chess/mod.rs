//! chessboard-game, for the commands.

mod cases;
mod picture;

use chessboard_game::{Problem, Removal};
use itertools::Itertools;

use super::Supported;
use crate::explain::picture::Picture;
use crate::explain::{Account, Explained, TurnOf};

impl Supported for Problem {}

impl Explained for Problem {
    const MEANING: &'static str = "the least that the one player pays to clear the board";
    const POINTS: [&'static str; 2] = ["Price", "Total"];
    const DETAILS: &'static [&'static str] = &["Pieces"];
    const MOVES_HELP: &'static str = "[[[2,1]],[[1,1],[2,2]]], each move one or two [row,column]";

    type Notation = Vec<[u32; 2]>;

    fn notation(removal: &Removal) -> Vec<[u32; 2]> {
        removal.cells().map(|cell| [cell.row, cell.column]).collect()
    }

    fn from_notation(cells: Vec<[u32; 2]>) -> Option<Removal> {
        match cells[..] {
            [cell] => Some(Removal::single(cell)),
            [one, other] => Some(Removal::pair(one, other)),
            _ => None,
        }
    }

    fn account(&self, turn: &TurnOf<Self>) -> Account {
        let pieces = turn.played.play.cells().filter_map(|cell| self.piece(cell));
        let pieces = pieces.map(|piece| format!("{} {}", piece.colour, piece.weight)).join(", ");
        Account { player: None, points: turn.points, details: vec![pieces], route: None }
    }

    fn picture(&self, line: &[TurnOf<Self>]) -> Picture {
        picture::draw(self, line)
    }
}
