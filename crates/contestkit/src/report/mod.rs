//! A line of play with every move weighed, in a form that is the same for all games.

mod json;
mod sketch;
pub(crate) mod text;
mod totals;
pub(crate) mod words;

use std::cmp::Ordering;

use gamecore::{Ending, Goal, Player, Value};
use itertools::Itertools;

use crate::contest::{About, Detail};
use crate::picture::Caption;
pub use sketch::Sketch;
pub(crate) use totals::Totals;

/// A game played to its end, with every move weighed.
///
/// `Display` gives its table, and [`to_json`](Self::to_json) the JSON report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The game.
    pub about: About,
    /// The answer, as the judge writes it.
    pub answer: String,
    /// The game's value under perfect play. It is `None` if every line runs into a dead end.
    pub value: Option<Value>,
    /// What this line comes to, unless it runs into a dead end. It differs from `value` only after
    /// a mistake.
    pub result: Option<Value>,
    /// The moves, in order.
    pub turns: Vec<Turn>,
    /// Why the line stops, unless every line from the start runs into a dead end. A move is given by its
    /// name.
    pub ending: Option<Ending<String>>,
    /// The position after the last move, if the game can put it into words.
    pub last_position: Option<String>,
    /// What the first player wants of the value.
    pub(crate) first_goal: Goal,
    /// What was scored before the first of the turns.
    pub(crate) before: Totals,
}

/// One move of a line, beside the others that were possible.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// Who moves, in a game of two players. Alice stands for the first player, whose own name is
    /// [`About::name_of`].
    pub player: Option<Player>,
    /// Whether the move is the user's, and not the solver's.
    pub is_users: bool,
    /// The position before the move, if the game can put it into words.
    pub position: Option<String>,
    /// The move made.
    pub played: Alternative,
    /// The moves worth listing, best first, with those that lead to a dead end last.
    pub options: Vec<Alternative>,
    /// The sum of the points up to and with this move.
    pub total: Value,
    pub(crate) details: Vec<Detail>,
    /// What the mover wants of the value.
    pub(crate) goal: Goal,
    /// How many moves are legal, whether they are among the options or not.
    pub(crate) legal_moves: usize,
}

/// A move and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// Its name, which is also a way to type it.
    pub name: String,
    /// What it scores for its own player.
    pub scored: Value,
    /// What the whole game comes to after it under perfect play, unless it leads to a dead end.
    pub value: Option<Value>,
    /// How much worse that value is for the mover than the best one.
    pub loss: Value,
    /// How the game ends for the mover after it, in a game that has a [winner](About::winner).
    pub outcome: Option<Outcome>,
    /// How many moves the game then lasts, this one included, if the winner hurries and the loser
    /// stalls. It is known only in a game that is [won at its end](About::won_at_end).
    pub moves_to_end: Option<u64>,
    /// Why it is worth that, as a sentence in the terms of the game's method, if the game can say.
    pub reason: Option<String>,
    /// What it adds to the game's value.
    pub(crate) points: Value,
    /// What it adds to Alice's own score and to Bob's.
    pub(crate) gains: [Value; 2],
    pub(crate) caption: Caption,
    /// Its place in the game's own order of moves.
    pub(crate) place: usize,
}

/// How a game ends for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The other player wins.
    Loss,
    /// Nobody wins.
    Draw,
    /// This player wins.
    Win,
}

impl Outcome {
    /// What a game's `value` means for the player who has this `goal`.
    pub(crate) fn of(goal: Goal, value: Value) -> Self {
        match goal.shortfall(value, 0).cmp(&0) {
            Ordering::Less => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Loss,
        }
    }
}

impl Report {
    /// The number of the turn with this index. The moves that set up a position count too.
    pub(crate) fn number_of(&self, index: usize) -> usize {
        self.before.moves + index + 1
    }
}

impl Alternative {
    /// Among moves of one value, the lower this is the better: a winner hurries, and a loser stalls.
    pub(crate) fn slowness(&self) -> i128 {
        let moves = i128::from(self.moves_to_end.unwrap_or(0));
        if self.outcome == Some(Outcome::Loss) { -moves } else { moves }
    }
}

impl Turn {
    /// Whether another move had a better value. A slower win or a quicker loss is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.played.loss > 0
    }

    /// Whether no move is better, either in its value or in how soon the game ends.
    pub fn is_best(&self) -> bool {
        !self.is_mistake() && self.played.slowness() <= self.best().slowness()
    }

    /// The move that the solver would make.
    pub fn best(&self) -> &Alternative {
        self.options.first().unwrap_or(&self.played)
    }
}

/// Sorts the names of moves as a person would, with `take 9` before `take 10`. That gives nothing away.
pub(crate) fn natural_order(name: &str) -> Vec<(Option<u64>, String)> {
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>());
    runs.map(|run| (run.parse().ok(), run)).collect()
}
