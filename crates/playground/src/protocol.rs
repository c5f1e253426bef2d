//! What the page asks, and what it is told. `web/engine.js` describes the same shapes.

use std::collections::BTreeMap;

use contestkit::gamecore::Player;
use contestkit::page::Frame;
use contestkit::play::{Made, Side};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    /// A random case. `size` is as the user typed it, and the case is small if it is empty.
    Deal { setting: Setting, seed: u32, size: String, seat: String },
    /// The case with this index in a pasted text, and its answer.
    Paste { setting: Setting, text: String, index: usize },
    /// The view after doing something in a position.
    Act { position: Position, action: Action },
    /// Why touching these spots is no move.
    WhyNot { position: Position, spots: Vec<usize> },
    /// The tables behind the answer.
    Tables(Position),
}

/// A game's name and its options.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub(crate) game: String,
    pub(crate) options: BTreeMap<String, String>,
}

/// All that the page's address holds.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) setting: Setting,
    pub(crate) case: String,
    pub(crate) seat: String,
    pub(crate) moves: Vec<Made>,
}

/// Whose moves the user makes in a `seat`. The first player's is called `alice` in every game.
pub(crate) fn side(seat: &str) -> Side {
    match seat {
        "bob" => Side::One(Player::Bob),
        "both" => Side::Both,
        _ => Side::One(Player::Alice),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Action {
    Show,
    Play(String),
    Undo,
    Finish,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reply {
    Dealt(Position),
    Pasted(Pasted),
    View(Box<View>),
    Text(String),
    Refusal(Refusal),
}

#[derive(Serialize)]
pub(crate) struct Pasted {
    /// The case in the judge's form.
    pub(crate) case: String,
    /// How many cases of the paste are offered.
    pub(crate) count: usize,
    /// The answers of all of them, if there are several and the first was asked for.
    pub(crate) answers: Vec<String>,
    pub(crate) answer: String,
    /// What is wrong with the answer that the paste states, or nothing.
    pub(crate) objection: String,
    /// What else the user should know, or nothing.
    pub(crate) note: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    pub(crate) position: Position,
    /// The positions on the way, in which the solver moved.
    pub(crate) passed: Vec<Frame>,
    pub(crate) frame: Frame,
    /// The answer to the case, in a sentence.
    pub(crate) answer: String,
    pub(crate) has_tables: bool,
    pub(crate) can_undo: bool,
    pub(crate) is_over: bool,
}

/// Why a request was not met.
#[derive(Serialize)]
pub(crate) struct Refusal {
    /// One or more whole sentences.
    pub(crate) message: String,
    /// The part of a pasted text that is at fault, in UTF-16 units as a text box counts them.
    pub(crate) place: Option<[usize; 2]>,
    /// The game that a pasted text was meant for.
    pub(crate) meant: Option<&'static str>,
}

impl Refusal {
    /// Makes a sentence of `cause`.
    pub(crate) fn new(cause: impl ToString) -> Self {
        let mut message = cause.to_string();
        if let Some(initial) = message.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        if !message.ends_with('.') {
            message.push('.');
        }
        Self { message, place: None, meant: None }
    }

    /// The refusal of a paste, with its place in `text`.
    pub(crate) fn of_paste(refusal: &contestkit::reading::Refusal, text: &str) -> Self {
        let units = |end: usize| text.get(..end).unwrap_or(text).encode_utf16().count();
        Self {
            place: Some([refusal.span.start, refusal.span.end].map(units)),
            ..Self::new(refusal)
        }
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
