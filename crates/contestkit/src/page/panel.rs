//! What stands beside the board: the facts of one turn with its moves, or the review at the end.

use askama::Template;
use gamecore::Player;
use itertools::{Itertools, chain};

use crate::contest::About;
use crate::report::words::{self, Totals};
use crate::report::{Alternative, Report, Turn};

#[derive(Template, Default)]
#[template(path = "panel.html", whitespace = "minimize")]
pub(super) struct Panel {
    heading: String,
    /// Whose colour the heading has.
    player: Option<Player>,
    /// What is said first, and whether that is of a mistake.
    lead: String,
    is_mistake: bool,
    position: String,
    totals: String,
    /// The heading of the moves' points, and what their values mean.
    points: &'static str,
    values_note: String,
    rows: Vec<Row>,
    /// Whether the rows are buttons that make their moves.
    is_playable: bool,
    details: Vec<(&'static str, String)>,
    /// Each with the index of its turn.
    mistakes: Vec<(usize, String)>,
}

struct Row {
    play: Alternative,
    /// Its place among the moves, best first. A legal move that is not worth listing has none.
    rank: Option<usize>,
    is_played: bool,
}

impl Row {
    fn spots(&self) -> String {
        self.play.caption.spots.iter().join(" ")
    }

    fn value(&self) -> String {
        self.play.value.map_or("dead end".to_owned(), |value| value.to_string())
    }

    fn is_best(&self) -> bool {
        self.play.value.is_some() && self.play.loss == 0
    }
}

impl Panel {
    /// A turn that has been played. Its move comes first, and then the others, best first.
    pub(super) fn replayed(report: &Report, index: usize, totals: Totals) -> Self {
        let turn = &report.turns[index];
        let row = |(rank, play): (usize, &Alternative)| Row {
            play: play.clone(),
            rank: Some(rank),
            is_played: play.name == turn.played.name,
        };
        let (played, others): (Vec<_>, Vec<_>) =
            turn.options.iter().enumerate().map(row).partition(|row| row.is_played);
        let unlisted = played.is_empty().then(|| row((others.len(), &turn.played)));
        let details = turn.details.iter().map(|detail| (detail.heading, detail.text.clone()));
        Self {
            heading: format!("Turn {} of {}", index + 1, report.turns.len()),
            lead: format!("{} {}", words::account(&report.about, turn), verdict(turn)),
            is_mistake: turn.is_mistake(),
            rows: chain!(played, unlisted, others).collect(),
            details: details.collect(),
            ..Self::of_turn(report, turn, totals)
        }
    }

    /// The turn that the user is to play. Its moves are in the game's own order.
    pub(super) fn to_play(report: &Report, index: usize, unlisted: Vec<Alternative>) -> Self {
        let turn = &report.turns[index];
        let row = |rank, play| Row { play, rank, is_played: false };
        let listed = turn.options.iter().enumerate().map(|(rank, it)| row(Some(rank), it.clone()));
        let rows = chain!(listed, unlisted.into_iter().map(|play| row(None, play)));
        let mover = turn.player.map_or(String::new(), |player| format!(", as {player}"));
        // The user's last move and the solver's reply to it.
        let since = report.turns[..index].iter().rposition(|turn| turn.is_users).unwrap_or(0);
        let latest =
            report.turns[since..index].iter().map(|turn| words::account(&report.about, turn));
        Self {
            heading: format!("Turn {}: your move{mover}", index + 1),
            lead: latest.format(" ").to_string(),
            rows: rows.sorted_by_key(|row| row.play.place).collect(),
            is_playable: true,
            ..Self::of_turn(report, turn, Totals::of(report)[index])
        }
    }

    /// The end of the line, with each mistake and what it cost.
    pub(super) fn ended(report: &Report, totals: Totals) -> Self {
        Self {
            heading: "The game is over".to_owned(),
            lead: chain!([words::outcome(report)], words::praise(report).map(Into::into)).join(" "),
            totals: totals.sentence(report),
            mistakes: words::mistakes(report),
            ..Self::default()
        }
    }

    fn of_turn(report: &Report, turn: &Turn, totals: Totals) -> Self {
        Self {
            player: turn.player,
            position: turn.position.clone().unwrap_or_default(),
            totals: totals.sentence(report),
            points: report.about.points,
            values_note: values_note(&report.about, turn.player),
            ..Self::default()
        }
    }

    /// What a screen reader is told when the panel appears. It leaves the table of moves out.
    pub(super) fn announcement(&self) -> String {
        let heading = format!("{}.", self.heading);
        let facts = match self.is_playable {
            true => [&self.lead, &heading, &self.position, &self.totals],
            false => [&heading, &self.position, &self.lead, &self.totals],
        };
        let mistakes = self.mistakes.iter().map(|(_, sentence)| sentence);
        chain!(facts, mistakes).filter(|sentence| !sentence.is_empty()).join(" ")
    }

    fn colour(&self) -> String {
        self.player.map_or(String::new(), |player| player.to_string().to_lowercase())
    }
}

fn verdict(turn: &Turn) -> String {
    match turn.played.loss {
        0 if turn.is_users => "No move is better.".to_owned(),
        0 => String::new(),
        loss => format!(
            "That is a mistake: it loses {loss}. The best move is {}.",
            turn.best().caption.label
        ),
    }
}

fn values_note(about: &About, player: Option<Player>) -> String {
    let wish = match player {
        Some(Player::Alice) => " Alice wants it large.",
        Some(Player::Bob) => " Bob wants it small.",
        None => "",
    };
    format!("A move's value is what the whole game comes to after it: {}.{wish}", about.meaning)
}
