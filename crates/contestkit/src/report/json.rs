//! The JSON report. Users store it: fields may be added, and never renamed or removed.

use std::collections::BTreeMap;

use casetext::Argument;
use gamecore::{Ending, Player, Value};
use serde::Serialize;

use super::{Alternative, Report, Turn};
use crate::contest::Table;

#[derive(Serialize)]
struct Whole<'a> {
    game: &'a str,
    case: usize,
    value: Option<Value>,
    result: Option<Value>,
    /// It is left out where it only repeats `value`.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    /// It is left out for a plain end.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<&'static str>,
    line: Vec<Entry<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    tables: &'a [Table],
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'static str>,
    r#move: Notation<'a>,
    points: Value,
    loss: Value,
    #[serde(flatten)]
    details: BTreeMap<&'a str, &'a Argument>,
    options: Vec<Weighed<'a>>,
}

#[derive(Serialize)]
struct Weighed<'a> {
    r#move: Notation<'a>,
    value: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_to_end: Option<u64>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Notation<'a> {
    Numbers(&'a Argument),
    Name(&'a str),
}

impl Report {
    /// The report on one line, for the case with this `number`, and with any `tables`.
    pub fn to_json(&self, number: usize, tables: &[Table]) -> String {
        let is_number = self.value.is_some_and(|value| value.to_string() == self.answer);
        let whole = Whole {
            game: self.about.name,
            case: number,
            value: self.value,
            result: self.result,
            answer: (!is_number).then_some(&self.answer),
            ending: match self.ending {
                Some(Ending::End { .. }) => None,
                None | Some(Ending::DeadEnd { .. }) => Some("dead end"),
                Some(Ending::Repetition { .. }) => Some("repetition"),
            },
            line: self.turns.iter().map(entry).collect(),
            tables,
        };
        serde_json::to_string(&whole).expect("every key is a string")
    }
}

fn entry(turn: &Turn) -> Entry<'_> {
    let fields = turn.details.iter().filter_map(|detail| detail.field.as_ref());
    let weighed = |option| Weighed {
        r#move: notation(option),
        value: option.value,
        moves_to_end: option.moves_to_end,
    };
    // Stored reports have moves that are equally bad in the game's own order.
    let mut options: Vec<_> = turn.options.iter().collect();
    options.sort_by_key(|it| (it.value.is_none(), it.loss, (it.loss > 0).then_some(it.place)));
    Entry {
        player: turn.player.map(|player| if player == Player::Alice { "alice" } else { "bob" }),
        r#move: notation(&turn.played),
        points: turn.played.scored,
        loss: turn.played.loss,
        details: fields.map(|(key, value)| (*key, value)).collect(),
        options: options.into_iter().map(weighed).collect(),
    }
}

fn notation(play: &Alternative) -> Notation<'_> {
    play.caption.notation.as_ref().map_or(Notation::Name(&play.name), Notation::Numbers)
}
