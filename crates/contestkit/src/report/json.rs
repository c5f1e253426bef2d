//! The JSON report. Users store it: fields may be added, and never renamed or removed.

use std::collections::BTreeMap;

use casetext::Argument;
use gamecore::{Ending, Player, Value};
use serde::Serialize;

use super::{Alternative, Report, Sketch, Turn};
use crate::contest::{Advice, Table};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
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
        self.whole(number, tables).written()
    }

    fn whole<'a>(&'a self, number: usize, tables: &'a [Table]) -> Whole<'a> {
        let is_number = self.value.is_some_and(|value| value.to_string() == self.answer);
        Whole {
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
        }
    }
}

impl Sketch {
    /// The sketch in the form of a [report](Report::to_json), for the case with this `number`. Its
    /// `ending` is `"first turns"`, and each turn has only its own move among its options.
    pub fn to_json(&self, number: usize) -> String {
        let line = self.turns.iter().map(|advice| advised(&self.answered, advice)).collect();
        Whole { ending: Some("first turns"), line, ..self.answered.whole(number, &[]) }.written()
    }
}

impl Whole<'_> {
    fn written(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

fn advised<'a>(report: &Report, Advice { player, play, scored, reason }: &'a Advice) -> Entry<'a> {
    let (value, reason) = (report.value, Some(reason.as_str()));
    Entry {
        player: report.about.has_two_players.then_some(seat(*player)),
        r#move: Notation::Name(play),
        points: *scored,
        loss: 0,
        details: BTreeMap::new(),
        options: vec![Weighed { r#move: Notation::Name(play), value, moves_to_end: None, reason }],
    }
}

fn seat(player: Player) -> &'static str {
    if player == Player::Alice { "alice" } else { "bob" }
}

fn entry(turn: &Turn) -> Entry<'_> {
    let fields = turn.details.iter().filter_map(|detail| detail.field.as_ref());
    let weighed = |option| Weighed {
        r#move: notation(option),
        value: option.value,
        moves_to_end: option.moves_to_end,
        reason: option.reason.as_deref(),
    };
    // Stored reports have moves that are equally bad in the game's own order.
    let mut options: Vec<_> = turn.options.iter().collect();
    options.sort_by_key(|it| (it.value.is_none(), it.loss, (it.loss > 0).then_some(it.place)));
    Entry {
        player: turn.player.map(seat),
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
