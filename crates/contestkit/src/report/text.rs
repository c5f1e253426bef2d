//! A line of play, and the tables behind it, as columns of text.

use std::fmt;

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use itertools::{Itertools, chain};

use super::words;
use super::{Report, Turn};
use crate::contest::{Table, Winner};

/// A long detail, such as a route, wraps at this width.
const DETAIL_WIDTH: u16 = 42;

/// The lines of the table of a report, each with the turn that it belongs to. The headings have
/// none.
pub(crate) fn lines(report: &Report) -> Vec<(Option<&Turn>, String)> {
    if report.turns.is_empty() {
        return Vec::new();
    }
    let mut turns = chain!([None], report.turns.iter().map(Some));
    let mut turn = None;
    let assign = |line: String| {
        // A row's first line starts with its turn, and the lines that it wraps onto do not.
        if !line.starts_with("    ") {
            turn = turns.next().flatten();
        }
        (turn, line.trim_end().to_owned())
    };
    layout(report).lines().map(assign).collect()
}

/// One column of a report's table.
struct Column<'a> {
    heading: &'a str,
    entries: Vec<String>,
    holds_numbers: bool,
}

fn layout(report: &Report) -> comfy_table::Table {
    let Report { about, turns, .. } = report;
    let column = |heading, entry: &dyn Fn(&Turn) -> String| Column {
        heading,
        entries: turns.iter().map(entry).collect(),
        holds_numbers: false,
    };
    let numbers = |column| Column { holds_numbers: true, ..column };
    let counting = (0..turns.len()).map(|index| report.number_of(index).to_string()).collect();
    let mut all = vec![Column { heading: "Turn", entries: counting, holds_numbers: false }];
    if about.has_two_players {
        all.push(column("Player", &|turn| turn.player.map_or("", |it| about.name_of(it)).into()));
    }
    if shows_positions(report) {
        all.push(column("Position", &|turn| turn.position.clone().unwrap_or_default()));
    }
    all.push(column("Move", &|turn| turn.played.name.clone()));
    if about.winner == Winner::AtEnd {
        all.push(column("Outcome", &|turn| turn.played.worth().unwrap_or_default()));
    } else {
        all.push(numbers(column(about.points, &|turn| turn.played.scored.to_string())));
        all.push(numbers(column(about.total, &|turn| turn.total.to_string())));
    }
    if turns.iter().any(|turn| turn.is_users) {
        all.push(column("Your move", &|turn| review(turn, about.winner)));
    }
    all.push(column("Next best", &|turn| next_best(turn, about.winner)));
    for (index, detail) in turns[0].details.iter().enumerate() {
        let text = |turn: &Turn| turn.details.get(index).map_or("", |it| &it.text).to_owned();
        all.push(column(detail.heading, &text));
    }
    let rows = (0..turns.len()).map(|row| all.iter().map(|it| it.entries[row].clone()).collect());
    columns(all.iter().map(|it| it.heading), rows, |index| all[index].holds_numbers)
}

/// Positions get a column if they fit into one, unless a game of points has details in their place.
fn shows_positions(report: &Report) -> bool {
    let fits = |text: &String| text.lines().all(|it| it.chars().count() <= DETAIL_WIDTH.into());
    let is_wanted = report.about.winner != Winner::Unstated || report.turns[0].details.is_empty();
    is_wanted && report.turns.iter().all(|turn| turn.position.as_ref().is_some_and(fits))
}

pub(crate) fn columns<'a>(
    headings: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<String>>,
    holds_numbers: impl Fn(usize) -> bool,
) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING).set_header(headings.collect_vec()).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(DETAIL_WIDTH + 2)));
        if holds_numbers(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

/// What is said of a move that the user gave.
fn review(turn: &Turn, winner: Winner) -> String {
    let best = &turn.best().name;
    match (turn.played.loss, turn.best().worth()) {
        _ if !turn.is_users => String::new(),
        _ if turn.is_best() => "best".to_owned(),
        (0, Some(worth)) => format!("{}: {best} {worth}", words::pace(turn)),
        (_, Some(worth)) if winner == Winner::AtEnd => format!("a mistake: {best} {worth}"),
        (loss, _) if turn.best().outcome != turn.played.outcome => {
            format!("{}; {best} is better by {loss}", words::harm(turn))
        }
        (loss, _) => format!("worse than {best} by {loss}"),
    }
}

/// After a move that is not the best, the best move is in the review.
fn next_best(turn: &Turn, winner: Winner) -> String {
    match turn.options.iter().find(|option| option.name != turn.played.name) {
        _ if !turn.is_best() => String::new(),
        Some(other) if other.value.is_none() => format!("{} is a dead end", other.name),
        Some(other) if winner == Winner::AtEnd => {
            format!("{} {}", other.name, other.worth().unwrap_or_default())
        }
        Some(other) if other.loss == 0 => format!("{} is as good", other.name),
        Some(other) => format!("{} is worse by {}", other.name, other.loss),
        None => "no other".to_owned(),
    }
}

/// The last position, if it is a drawing of several lines.
pub(crate) fn last_board(report: &Report) -> Option<String> {
    let board = report.last_position.as_ref().filter(|position| position.contains('\n'))?;
    (!report.turns.is_empty()).then(|| format!("The last position:\n{board}"))
}

/// Writes the table of the line, and then the answer.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = lines(self).into_iter().map(|(_, line)| line);
        let gap = (!self.turns.is_empty()).then(String::new);
        write!(
            f,
            "{}",
            chain!(table, gap, last_board(self).map(|it| it + "\n"), words::conclusion(self))
                .format("\n")
        )
    }
}

/// Writes the title, the note and the columns.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.title, self.note)?;
        if self.rows.is_empty() {
            return Ok(());
        }
        let headings = self.headings.iter().map(String::as_str);
        let table = columns(headings, self.rows.iter().cloned(), |it| self.holds_numbers(it));
        write!(f, "\n\n{}", table.trim_fmt())
    }
}
