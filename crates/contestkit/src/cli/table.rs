//! A report's table in colour.

use anstyle::{AnsiColor, Style};
use gamecore::Player;
use itertools::{Itertools, chain};

use crate::report::{Report, Turn, text, words};

pub(super) const BOLD: Style = Style::new().bold();

/// The table and the answer under it.
pub(super) fn with_conclusion(report: &Report) -> String {
    let conclusion = format!("{BOLD}{}{BOLD:#}", words::conclusion(report).join("\n"));
    chain!(coloured(report), text::last_board(report), [conclusion]).join("\n\n")
}

/// The table, unless the line has no move.
pub(super) fn coloured(report: &Report) -> Option<String> {
    let lines = text::lines(report).into_iter().map(|(turn, line)| {
        let style = turn.map_or(BOLD, style);
        format!("{style}{line}{style:#}")
    });
    Some(lines.format("\n").to_string()).filter(|table| !table.is_empty())
}

fn style(turn: &Turn) -> Style {
    match turn.player {
        _ if turn.is_mistake() => AnsiColor::Red.on_default().bold(),
        Some(Player::Alice) => AnsiColor::Cyan.on_default(),
        Some(Player::Bob) => AnsiColor::Yellow.on_default(),
        None => Style::new(),
    }
}
