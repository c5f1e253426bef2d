//! What stands beside the board: the facts of one turn with its moves, or the review at the end.

use askama::Template;
use gamecore::{Goal, Player, Value};
use itertools::{Itertools, chain};

use super::render;
use crate::contest::{About, Winner};
use crate::report::{Alternative, Outcome, Report, Totals, Turn, natural_order, words};

#[derive(Default)]
pub(super) struct Panel {
    heading: String,
    subheading: String,
    /// The class that colours the heading: a player's, or a result's.
    colour: &'static str,
    /// What is said first, and whether that is of a mistake.
    lead: String,
    is_mistake: bool,
    totals: String,
    position: String,
    /// What the moves' numbers mean.
    values_note: String,
    rows: Vec<Row>,
    /// How many legal moves are not among the options, because they are never needed.
    unlisted: usize,
    why_unlisted: &'static str,
    is_users_turn: bool,
    details: Vec<(&'static str, String)>,
    /// The review of a game that is over.
    outcome: String,
    mistakes: Vec<String>,
}

#[derive(Template)]
#[template(path = "facts.html", whitespace = "minimize")]
struct Facts<'a> {
    panel: &'a Panel,
}

#[derive(Template)]
#[template(path = "moves.html", whitespace = "minimize")]
struct Moves<'a> {
    panel: &'a Panel,
}

struct Row {
    play: Alternative,
    /// Its place among the moves, best first. A legal move that is not worth listing has none.
    rank: Option<usize>,
    is_played: bool,
    worth: Worth,
    /// What it scores, as in "Stones: 9", or nothing.
    scores: String,
}

/// What a move is worth, as a page shows it.
struct Worth {
    /// The class that colours it.
    grade: &'static str,
    mark: char,
    /// The number beside the mark on the board, or nothing.
    number: String,
    /// The worth in a word or two, and then how it comes about.
    summary: String,
    parts: String,
}

impl Worth {
    fn of(about: &About, turn: &Turn, play: &Alternative) -> Self {
        let (grade, mark) = match play.outcome {
            Some(Outcome::Win) => ("win", '✓'),
            Some(Outcome::Draw) => ("draw", '='),
            Some(Outcome::Loss) => ("loss", '✗'),
            None if play.value.is_some() && play.loss == 0 => ("best", '✓'),
            None => ("worse", '✗'),
        };
        let words = play.worth().unwrap_or_default();
        let (number, summary, parts) = match (about.winner, play.value) {
            (_, None) => (None, "dead end".to_owned(), String::new()),
            (Winner::AtEnd, _) => {
                let unit = play
                    .moves_to_end
                    .map_or("", |moves| if moves == 1 { " move" } else { " moves" });
                (play.moves_to_end.map(i128::from), words + unit, String::new())
            }
            (Winner::OnPoints, Some(0)) => (None, words, Self::sum(about, turn, play, 0)),
            (Winner::OnPoints, Some(value)) => {
                let margin = value.unsigned_abs();
                (
                    Some(margin.into()),
                    format!("{words} by {margin}"),
                    Self::sum(about, turn, play, value),
                )
            }
            (Winner::Unstated, Some(value)) => {
                let rating =
                    if play.loss == 0 { "best".to_owned() } else { format!("{} worse", play.loss) };
                (
                    Some(value.into()),
                    format!("{value}, {rating}"),
                    Self::sum(about, turn, play, value),
                )
            }
        };
        Self { grade, mark, number: number.iter().join(""), summary, parts }
    }

    /// The parts of the whole game's `value`, as in "3 so far, 2 now, and 6 to come". In a game that
    /// is won on points they are parts of the mover's own lead.
    fn sum(about: &About, turn: &Turn, play: &Alternative, value: Value) -> String {
        let is_flipped = about.winner == Winner::OnPoints && turn.goal == Goal::Minimise;
        let signed = |number: Value| i128::from(number) * if is_flipped { -1 } else { 1 };
        let (before, now) = (signed(turn.total) - signed(turn.played.points), signed(play.points));
        let to_come = signed(value) - before - now;
        match before {
            0 => format!("{now} now, and {to_come} to come"),
            _ => format!("{before} so far, {now} now, and {to_come} to come"),
        }
    }
}

impl Row {
    fn new(about: &About, turn: &Turn, rank: Option<usize>, play: Alternative) -> Self {
        let scores = match play.scored {
            0 => String::new(),
            scored => format!("{}: {scored}", about.points),
        };
        Self { worth: Worth::of(about, turn, &play), play, rank, is_played: false, scores }
    }

    fn remark(&self) -> String {
        [&self.scores, &self.play.caption.remark].iter().filter(|it| !it.is_empty()).join(" · ")
    }

    /// The text of the button that confirms the move.
    fn offer(&self) -> String {
        let caption = &self.play.caption;
        let alone =
            if caption.needs_confirming && caption.spots.len() == 1 { " alone" } else { "" };
        match self.play.scored {
            0 => format!("Play {}{alone}", caption.label),
            scored => format!("Play {}{alone}, for {scored}", caption.label),
        }
    }
}

impl Panel {
    /// A turn of a replay. Its move comes first, and then the others, best first.
    pub(super) fn replayed(report: &Report, index: usize, totals: Totals) -> Self {
        let (about, turn) = (&report.about, &report.turns[index]);
        let row = |(rank, play): (usize, &Alternative)| Row {
            is_played: play.name == turn.played.name,
            ..Row::new(about, turn, Some(rank), play.clone())
        };
        let (played, others): (Vec<_>, Vec<_>) =
            turn.options.iter().enumerate().map(row).partition(|row| row.is_played);
        let unlisted = played.is_empty().then(|| row((others.len(), &turn.played)));
        Self {
            heading: format!(
                "Turn {} of {}",
                report.number_of(index),
                report.number_of(report.turns.len() - 1)
            ),
            lead: format!("{} {}", words::account(about, turn), judgement(turn)),
            is_mistake: turn.is_mistake(),
            rows: chain!(played, unlisted, others).collect(),
            ..Self::of_turn(report, turn, totals)
        }
    }

    /// The turn that the user is to play. Its moves are in the order of their labels.
    pub(super) fn to_play(report: &Report, index: usize, unlisted: Vec<Alternative>) -> Self {
        let (about, turn) = (&report.about, &report.turns[index]);
        let listed = turn.options.iter().enumerate().map(|(rank, it)| (Some(rank), it.clone()));
        let all = chain!(listed, unlisted.into_iter().map(|play| (None, play)));
        let rows = all.map(|(rank, play)| Row::new(about, turn, rank, play));
        let mover = turn.player.map_or(String::new(), |it| format!(", as {}", about.name_of(it)));
        Self {
            heading: "Your move".to_owned(),
            subheading: format!("Turn {}{mover}", report.number_of(index)),
            lead: chain!(
                (index > 0).then(|| latest_moves(report, index)),
                words::aim(report, index)
            )
            .join(" "),
            rows: rows.sorted_by_cached_key(|row| natural_order(&row.play.caption.label)).collect(),
            is_users_turn: true,
            ..Self::of_turn(report, turn, Totals::of(report)[index])
        }
    }

    /// A turn in which the solver is about to move.
    pub(super) fn solvers_turn(report: &Report, index: usize) -> Self {
        let turn = &report.turns[index];
        let mover = turn.player.map_or("The solver", |player| report.about.name_of(player));
        Self {
            heading: format!("{mover} is moving…"),
            subheading: format!("Turn {}", report.number_of(index)),
            details: Vec::new(),
            lead: latest_moves(report, index),
            ..Self::of_turn(report, turn, Totals::of(report)[index])
        }
    }

    /// The end of the line, with each mistake and what it cost. `user` is the one side that the
    /// user has played, if there is one.
    pub(super) fn ended(report: &Report, user: Option<Player>) -> Self {
        let (heading, colour) = result(report, user);
        let mistakes = words::mistakes(report).into_iter().map(|(_, it)| it).collect_vec();
        let count = match mistakes.len() {
            0 => words::praise(report).unwrap_or_default().to_owned(),
            1 => "The review shows 1 mistake.".to_owned(),
            count => format!("The review shows {count} mistakes."),
        };
        let last = report.turns.last().map(|turn| words::account(&report.about, turn));
        Self {
            heading,
            colour,
            lead: chain!(last, [count]).join(" "),
            totals: Totals::of(report)[report.turns.len()].sentence(report),
            outcome: words::outcome(report),
            mistakes,
            ..Self::default()
        }
    }

    fn of_turn(report: &Report, turn: &Turn, totals: Totals) -> Self {
        Self {
            colour: turn.player.map_or("", |it| if it == Player::Alice { "alice" } else { "bob" }),
            position: turn.position.clone().unwrap_or_default(),
            totals: totals.sentence(report),
            values_note: values_note(&report.about, turn),
            unlisted: turn.legal_moves.saturating_sub(turn.options.len()),
            details: turn.details.iter().map(|it| (it.heading, it.text.clone())).collect(),
            why_unlisted: report.about.why_unlisted,
            ..Self::default()
        }
    }

    /// The state of play, in HTML.
    pub(super) fn facts(&self) -> String {
        render(&Facts { panel: self })
    }

    /// The moves or the review, in HTML.
    pub(super) fn moves(&self) -> String {
        render(&Moves { panel: self })
    }

    /// The best move and what it is worth, in a sentence.
    pub(super) fn hint(&self) -> String {
        let Some(Row { play, worth, .. }) = self.rows.iter().find(|row| row.rank == Some(0)) else {
            return String::new();
        };
        let (label, Worth { summary, parts, number, .. }) = (&play.caption.label, worth);
        let why = match &play.reason {
            Some(reason) => format!(". {reason}"),
            None if parts.is_empty() => ".".to_owned(),
            None => format!(" ({parts})."),
        };
        match play.outcome {
            Some(Outcome::Loss) => {
                format!("Every move loses. The best is {label}, which {summary}{why}")
            }
            Some(_) => format!("The best move is {label}, which {summary}{why}"),
            None => format!("The best move is {label}, which comes to {number}{why}"),
        }
    }

    /// What a screen reader is told when the panel appears. It leaves the list of moves out.
    pub(super) fn announcement(&self) -> String {
        let heading = match self.subheading.as_str() {
            "" => format!("{}.", self.heading),
            subheading => format!("{}. {subheading}.", self.heading),
        };
        let facts = match self.is_users_turn {
            true => [&self.lead, &heading, &self.position, &self.totals],
            false => [&heading, &self.position, &self.lead, &self.totals],
        };
        chain!(facts, [&self.outcome], &self.mistakes).filter(|it| !it.is_empty()).join(" ")
    }
}

/// The user's last move before the turn with this index, and the solver's replies to it.
fn latest_moves(report: &Report, index: usize) -> String {
    let since = report.turns[..index].iter().rposition(|turn| turn.is_users).unwrap_or(0);
    let latest = &report.turns[since.max(index.saturating_sub(3))..index];
    latest.iter().map(|turn| words::account(&report.about, turn)).join(" ")
}

/// The heading of a game that is over, and its colour.
fn result(report: &Report, user: Option<Player>) -> (String, &'static str) {
    let Some((result, value)) = report.result.zip(report.value) else {
        return ("There is no way to finish".to_owned(), "loss");
    };
    if report.about.winner == Winner::Unstated {
        return match result == value {
            true => (format!("{result}, as with perfect play"), "best"),
            false => (format!("{result}, where perfect play gives {value}"), "worse"),
        };
    }
    let winner = match Outcome::of(report.first_goal, result) {
        Outcome::Win => Player::Alice,
        Outcome::Draw => return ("It is a draw".to_owned(), "draw"),
        Outcome::Loss => Player::Bob,
    };
    let margin = match report.about.winner {
        Winner::OnPoints => format!(" by {}", result.unsigned_abs()),
        _ => String::new(),
    };
    match user {
        Some(user) if user == winner => (format!("You win{margin}"), "win"),
        Some(_) => (format!("You lose{margin}"), "loss"),
        None => (format!("{} wins{margin}", report.about.name_of(winner)), ""),
    }
}

fn judgement(turn: &Turn) -> String {
    match turn.played.loss {
        0 if !turn.is_best() => {
            format!("It {}. The best move is {}.", words::pace(turn), turn.best().caption.label)
        }
        0 if turn.is_users => "No move is better.".to_owned(),
        0 => String::new(),
        _ => format!(
            "That is a mistake: it {}. The best move is {}.",
            words::harm(turn),
            turn.best().caption.label
        ),
    }
}

fn values_note(about: &About, turn: &Turn) -> String {
    let mover = turn.player.map_or("The player", |player| about.name_of(player));
    match about.winner {
        Winner::AtEnd => format!(
            "Each move shows how the game ends for {mover} if both then play perfectly, and after \
             how many moves of both."
        ),
        Winner::OnPoints => format!(
            "Each move shows how the game ends for {mover} if both then play perfectly, and how \
             {mover}'s lead adds up."
        ),
        Winner::Unstated => format!(
            "Each move shows what the whole game comes to after it: {}. {mover} wants that {}.",
            about.meaning,
            if turn.goal == Goal::Maximise { "large" } else { "small" }
        ),
    }
}
