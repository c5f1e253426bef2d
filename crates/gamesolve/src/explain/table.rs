//! A line of play as a table for the terminal.

use std::iter;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, ColumnConstraint, Table, Width, presets};
use gamecore::{Player, Turn};
use itertools::{Itertools, chain, izip};

use super::{AnalysisOf, Explained, conclusion, running_totals};

/// A long route or list of piles wraps at this width.
const DETAIL_WIDTH: u16 = 42;

/// The table and its conclusion, in colour. The first `given` moves are the user's.
pub(crate) fn render<P: Explained>(problem: &P, analysis: &AnalysisOf<P>, given: usize) -> String {
    let bold = Style::new().bold();
    let conclusion = format!("{bold}{}{bold:#}", conclusion::<P>(analysis));
    if analysis.line.is_empty() {
        return conclusion;
    }
    let (table, styles) = layout(problem, analysis, given);
    // A row's first line starts with its turn, and the lines that it wraps onto do not.
    let mut styles = iter::once(bold).chain(styles);
    let mut style = Style::new();
    let lines = table.lines().map(|line| {
        if !line.starts_with("    ") {
            style = styles.next().unwrap_or_default();
        }
        format!("{style}{}{style:#}", line.trim_end())
    });
    format!("{}\n\n{conclusion}", lines.format("\n"))
}

fn layout<P: Explained>(
    problem: &P,
    analysis: &AnalysisOf<P>,
    given: usize,
) -> (Table, Vec<Style>) {
    let accounts = analysis.line.iter().map(|turn| problem.account(turn)).collect_vec();
    let has_players = accounts.iter().any(|account| account.player.is_some());
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(
        chain!(
            ["Turn"],
            has_players.then_some("Player"),
            ["Move"],
            P::POINTS,
            (given > 0).then_some("Your move"),
            ["Next best"],
            P::DETAILS.iter().copied(),
        )
        .collect_vec(),
    );
    let mut styles = Vec::new();
    for (number, turn, account, total) in
        izip!(1.., &analysis.line, accounts, running_totals(&analysis.line))
    {
        styles.push(style(account.player, turn.played.loss > 0));
        let verdict =
            (given > 0).then(|| if number <= given { verdict(turn) } else { String::new() });
        let row = chain!(
            [number.to_string()],
            account.player.map(|player| player.to_string()),
            [turn.played.play.to_string(), account.points.to_string(), total.to_string()],
            verdict,
            [next_best(turn)],
            account.details,
        );
        table.add_row(row.collect_vec());
    }
    let points = 2 + usize::from(has_players);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        column.set_constraint(ColumnConstraint::UpperBoundary(Width::Fixed(DETAIL_WIDTH + 2)));
        if (points..points + 2).contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    (table, styles)
}

fn style(player: Option<Player>, is_mistake: bool) -> Style {
    match player {
        _ if is_mistake => AnsiColor::Red.on_default().bold(),
        Some(Player::Alice) => AnsiColor::Cyan.on_default(),
        Some(Player::Bob) => AnsiColor::Yellow.on_default(),
        None => Style::new(),
    }
}

fn verdict<M: ToString, S>(turn: &Turn<M, S>) -> String {
    match (turn.played.loss, turn.options.first()) {
        (loss @ 1.., Some(best)) => format!("loses {loss}; best is {}", best.play.to_string()),
        _ => "best".to_owned(),
    }
}

/// After a mistake, the best move is in the verdict.
fn next_best<M: ToString + PartialEq, S>(turn: &Turn<M, S>) -> String {
    match turn.alternative() {
        _ if turn.played.loss > 0 => String::new(),
        Some(other) if other.loss == 0 => format!("{} is as good", other.play.to_string()),
        Some(other) => format!("{} loses {}", other.play.to_string(), other.loss),
        None => "no other".to_owned(),
    }
}
