//! knight-pawns, for the commands.

mod cases;
mod picture;

use gamecore::text::{Cases, ReadError};
use itertools::Itertools;
use knight_pawns::{Board, Error, Problem, Square};

use super::Supported;
use crate::explain::picture::Picture;
use crate::explain::{Account, Explained, TurnOf};

impl Supported for Problem {
    const TAKES_BOARD: bool = true;

    fn read(text: &str, board: Board) -> Result<Cases<Self>, ReadError<Error>> {
        Self::read_all_on(board, text)
    }
}

impl Explained for Problem {
    const MEANING: &'static str =
        "the knight's total moves, which Alice maximises and Bob minimises";
    const POINTS: [&'static str; 2] = ["Jumps", "Total"];
    const DETAILS: &'static [&'static str] = &["Route"];
    const MOVES_HELP: &'static str = "[[2,4],[1,2]], of the pawns' [x,y]";

    type Notation = [u32; 2];

    fn notation(square: &Square) -> [u32; 2] {
        [square.x, square.y]
    }

    fn from_notation(square: [u32; 2]) -> Option<Square> {
        Some(square.into())
    }

    fn account(&self, turn: &TurnOf<Self>) -> Account {
        let route = route(self, turn);
        Account {
            player: Some(turn.state.player()),
            points: turn.points,
            details: vec![route.iter().join(" ")],
            route: Some(route.iter().map(Self::notation).collect()),
        }
    }

    fn picture(&self, line: &[TurnOf<Self>]) -> Picture {
        picture::draw(self, line)
    }
}

fn route(problem: &Problem, turn: &TurnOf<Problem>) -> Vec<Square> {
    problem.route(turn.state.knight(), turn.played.play).unwrap_or_default()
}
