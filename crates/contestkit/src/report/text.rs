//! A line of play, and the tables behind it, as columns of text.

use std::fmt;

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use itertools::{Itertools, chain};

use super::line::{Report, Turn};
use super::words;
use crate::contest::Table;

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

fn layout(report: &Report) -> comfy_table::Table {
    let has_users_moves = report.turns.iter().any(|turn| turn.is_users);
    let details = report.turns.iter().take(1).flat_map(|turn| &turn.details);
    let headings = chain!(
        ["Turn"],
        report.about.has_two_players.then_some("Player"),
        ["Move", report.about.points, report.about.total],
        has_users_moves.then_some("Your move"),
        ["Next best"],
        details.map(|detail| detail.heading),
    );
    let rows = report.turns.iter().zip(1..).map(|(turn, number)| {
        let row = chain!(
            [number.to_string()],
            turn.player.map(|player| player.to_string()),
            [turn.played.name.clone(), turn.played.scored.to_string(), turn.total.to_string()],
            has_users_moves.then(|| verdict(turn)),
            [next_best(turn)],
            turn.details.iter().map(|detail| detail.text.clone()),
        );
        row.collect_vec()
    });
    let points = 2 + usize::from(report.about.has_two_players);
    columns(headings, rows, |index| (points..points + 2).contains(&index))
}

fn columns<'a>(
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

fn verdict(turn: &Turn) -> String {
    match turn.played.loss {
        _ if !turn.is_users => String::new(),
        0 => "best".to_owned(),
        loss => format!("loses {loss}; best is {}", turn.best().name),
    }
}

/// After a mistake, the best move is in the verdict.
fn next_best(turn: &Turn) -> String {
    match turn.options.iter().find(|option| option.name != turn.played.name) {
        _ if turn.is_mistake() => String::new(),
        Some(other) if other.value.is_none() => format!("{} is a dead end", other.name),
        Some(other) if other.loss == 0 => format!("{} is as good", other.name),
        Some(other) => format!("{} loses {}", other.name, other.loss),
        None => "no other".to_owned(),
    }
}

/// Writes the table of the line, and then the answer.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = lines(self).into_iter().map(|(_, line)| line);
        let gap = (!self.turns.is_empty()).then(String::new);
        write!(f, "{}", chain!(table, gap, words::conclusion(self)).format("\n"))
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
