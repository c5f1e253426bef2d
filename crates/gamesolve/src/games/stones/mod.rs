//! stone-game, for the commands.

mod cases;
mod picture;

use std::ops::Range;

use itertools::Itertools;
use stone_game::{Problem, Take, Value};

use super::Supported;
use crate::explain::picture::Picture;
use crate::explain::{Account, Explained, TurnOf};

impl Supported for Problem {}

impl Explained for Problem {
    const MEANING: &'static str = "Alice's stones when both play perfectly";
    const POINTS: [&'static str; 2] = ["Stones", "Alice has"];
    const DETAILS: &'static [&'static str] = &["M", "Piles taken"];
    const MOVES_HELP: &'static str = "[1,2], of the numbers of piles taken";

    type Notation = usize;

    fn notation(take: &Take) -> usize {
        take.0
    }

    fn from_notation(piles: usize) -> Option<Take> {
        Some(Take(piles))
    }

    fn account(&self, turn: &TurnOf<Self>) -> Account {
        let piles = &self.piles()[taken(turn)];
        Account {
            player: Some(turn.state.player()),
            points: piles.iter().copied().map(Value::from).sum(),
            details: vec![turn.state.m().to_string(), piles.iter().join(" ")],
            route: None,
        }
    }

    fn picture(&self, line: &[TurnOf<Self>]) -> Picture {
        picture::draw(self, line)
    }
}

/// The indices of the piles that a turn takes.
fn taken(turn: &TurnOf<Problem>) -> Range<usize> {
    turn.state.taken()..turn.state.taken() + turn.played.play.0
}
