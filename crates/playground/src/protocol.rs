//! What the page asks, and what it is told. `web/engine.js` describes the same shapes.

use std::collections::BTreeMap;

use gamesolve::gamecore::Player;
use gamesolve::page::{self, Scene};
use gamesolve::{Entry, Made, Side};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    /// The list of games.
    Games,
    /// The cases in a pasted text.
    Read { setting: Setting, text: String },
    /// A random case, which is small unless it has a size.
    Draw { setting: Setting, seed: u32, size: Option<usize> },
    /// The view after doing something in a position.
    Act { position: Position, action: Action },
}

/// A game's name and its options.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub(crate) game: String,
    pub(crate) options: BTreeMap<String, String>,
}

/// All that the page's address holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Position {
    pub(crate) setting: Setting,
    pub(crate) case: String,
    pub(crate) seat: Seat,
    pub(crate) moves: Vec<Made>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Seat {
    Alice,
    Bob,
    Both,
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Alice => Self::One(Player::Alice),
            Seat::Bob => Self::One(Player::Bob),
            Seat::Both => Self::Both,
        }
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
    Games(Vec<Offer>),
    Cases(Cases),
    View(Box<View>),
    Refusal(Refusal),
}

/// A game that the page offers.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Offer {
    name: &'static str,
    title: &'static str,
    /// HTML.
    rules: String,
    has_two_players: bool,
    /// The least size and the largest that the judge sets.
    sizes: [usize; 2],
    /// Each option's name and its help.
    options: Vec<[&'static str; 2]>,
}

impl From<&Entry> for Offer {
    fn from(game: &Entry) -> Self {
        let (about, options) = (game.about(), game.offered_options());
        Self {
            name: about.name,
            title: about.title,
            rules: page::rules(about),
            has_two_players: about.has_two_players,
            sizes: game.signature().sizes().into_inner().into(),
            options: options.iter().map(|option| [option.name, option.help]).collect(),
        }
    }
}

/// Cases in the judge's form.
#[derive(Serialize)]
pub(crate) struct Cases {
    pub(crate) texts: Vec<String>,
    /// What the reader of the paste should know, or nothing.
    pub(crate) note: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    pub(crate) position: Position,
    pub(crate) scene: Scene,
    /// The answer to the case, in a sentence.
    pub(crate) answer: String,
    pub(crate) size: usize,
    pub(crate) can_undo: bool,
    pub(crate) is_over: bool,
}

/// Why a request was not met.
#[derive(Serialize)]
pub(crate) struct Refusal {
    pub(crate) message: String,
    /// The part of a pasted text that is at fault, in UTF-16 units as a text box counts them.
    pub(crate) place: Option<[usize; 2]>,
}

impl Refusal {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), place: None }
    }

    /// The refusal of a paste, with its place in `text`.
    pub(crate) fn of_paste(refusal: &gamesolve::Refusal, text: &str) -> Self {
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
