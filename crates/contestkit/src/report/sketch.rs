//! The explanation of a case that is too large for its rules.

use std::fmt;

use gamecore::{Goal, Value};

use super::{Report, Totals};
use crate::contest::{About, Advice, Winner};

/// A longer move or answer is cut to this many characters, except in JSON.
const LONGEST_TEXT: usize = 80;

/// A case's answer and the first turns of perfect play, by the game's fast method.
///
/// `Display` gives it as text, and [`to_json`](Self::to_json) as JSON.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The first turns. There are none if the game is over, or if the method knows only who wins.
    pub turns: Vec<Advice>,
    /// Whether the method gives moves at all.
    knows_moves: bool,
    /// The answer, as a report without turns.
    pub(super) answered: Report,
}

impl Sketch {
    /// How many turns a sketch shows.
    pub(crate) const TURNS: usize = 4;

    pub(crate) fn new(
        about: About,
        first_goal: Goal,
        (value, answer): (Option<Value>, String),
        turns: Option<Vec<Advice>>,
    ) -> Self {
        let answered = Report {
            about,
            answer,
            value,
            result: value,
            turns: Vec::new(),
            ending: None,
            last_position: None,
            first_goal,
            before: Totals::default(),
        };
        Self { knows_moves: turns.is_some(), turns: turns.unwrap_or_default(), answered }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = Report { answer: cut(&self.answered.answer), ..self.answered.clone() };
        let about = &report.about;
        let sequel = match (self.knows_moves, self.turns.is_empty()) {
            (true, true) => "The game is over before it begins.",
            (true, false) => {
                "The case is too large to weigh every move. By the method, play begins like this:"
            }
            (false, _) => {
                "The case is too large to weigh its moves, and the method knows only the answer."
            }
        };
        write!(f, "{}\n\n{sequel}", report.answer_in_words())?;
        for (number, Advice { player, play, reason, .. }) in (1..).zip(&self.turns) {
            let who = if about.has_two_players { about.name_of(*player) } else { "You" };
            write!(f, "\n  {number}. {who}: {}. {reason}", cut(play))?;
        }
        if about.winner == Winner::AtEnd && !self.turns.is_empty() {
            write!(
                f,
                "\nNo move has a better outcome than these, though one may win sooner or lose later."
            )?;
        }
        Ok(())
    }
}

fn cut(text: &str) -> String {
    text.char_indices()
        .nth(LONGEST_TEXT)
        .map_or(text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
