//! `gamesolve explain`, and a report's table in colour.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Error, Result, bail};
use clap::Args;
use gamecore::{Player, Stopped};
use itertools::{Itertools, chain};

use super::diagnostic::Hinted;
use super::game::Chosen;
use super::input::InputArguments;
use super::progress::with_bar;
use super::{diagnostic, files};
use crate::case::Case;
use crate::contest::Winner;
use crate::explain::{ExplainError, split_moves};
use crate::page;
use crate::report::{Report, Turn, text, words};

pub(super) const BOLD: Style = Style::new().bold();

/// Of a longer list of moves, only this many best ones are shown.
const LISTED: usize = 6;

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    source: InputArguments,

    /// Play these moves first, and say what each loses: their names or their JSON, separated by commas
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Explain only this case of the file, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<usize>,

    /// Also show the tables that a dynamic programme fills, where they are small enough to read
    #[arg(long)]
    tables: bool,

    /// Print one JSON object for each case in place of the table
    #[arg(long)]
    json: bool,

    /// Write a page that steps through the game
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Write a picture of the whole line
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Explain {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let input = self.source.path().unwrap_or(Path::new("/dev/stdin"));
        files::check_different([
            game.file,
            Some(input),
            self.html.as_deref(),
            self.svg.as_deref(),
        ])?;
        let file = self.source.read(game)?;
        let selected = file.select(self.case)?;
        let count = selected.len();
        if count > 1 && (self.moves.is_some() || self.html.is_some() || self.svg.is_some()) {
            bail!("--moves, --html and --svg need one case, and there are {count}: add --case N");
        }
        let is_position = !game.entry.signature().has_judge();
        for (number, case) in selected.map(|index| (index + 1, file.case(index))) {
            let Explained { text, files } =
                self.explain(number, &case, is_position).map_err(|error| match error {
                    ExplainError::Stopped(why @ Stopped::TooLarge { .. })
                        if case.has_fast_method() =>
                    {
                        let hint =
                            "without --moves, --html and --svg, it is explained by its fast method";
                        let error = Error::new(why).context(format!("case {number}"));
                        Hinted { error, hint: hint.to_owned() }.into()
                    }
                    ExplainError::Stopped(why) => Error::new(why).context(format!("case {number}")),
                    illegal => Error::new(illegal),
                })?;
            files::write_all(&files)?;
            let mut out = anstream::stdout();
            if count > 1 && !self.json {
                writeln!(out, "{}Case {number}", if number > 1 { "\n" } else { "" })?;
            }
            writeln!(out, "{text}")?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The progress bar is gone when this returns.
    fn explain(
        &self,
        number: usize,
        case: &Case,
        is_position: bool,
    ) -> Result<Explained<'_>, ExplainError> {
        let moves = self.moves.as_deref().map(split_moves).unwrap_or_default();
        let control = with_bar(self.source.control());
        let needs_rules = !moves.is_empty() || self.html.is_some() || self.svg.is_some();
        if !case.is_playable()
            && !needs_rules
            && let Some(sketch) = case.sketch(&control)?
        {
            if self.tables {
                diagnostic::warn("--tables has nothing to show: the case is too large");
            }
            let text = if self.json { sketch.to_json(number) } else { sketch.to_string() };
            return Ok(Explained { text, files: Vec::new() });
        }
        let mut explainer = case.explainer(&control)?;
        let report = explainer.report(&moves)?;
        let tables = if self.tables { explainer.tables()? } else { Vec::new() };
        let mut files = Vec::new();
        if let Some(path) = self.html.as_deref() {
            files.push((path, page::replay(&mut explainer, &moves)?));
        }
        if let Some(path) = self.svg.as_deref() {
            files.push((path, page::still(&mut explainer, &moves)?));
        }
        if self.tables && tables.is_empty() {
            diagnostic::warn("--tables has nothing to show: this game has no tables");
        }
        if self.json {
            return Ok(Explained { text: report.to_json(number, &tables), files });
        }
        let choices = choices(&report, moves.len(), is_position);
        let parts = chain!(choices, tables.iter().map(ToString::to_string));
        let parts = parts.map(|part| format!("\n\n{part}"));
        let text = table_and_answer(&report) + &parts.collect::<String>();
        Ok(Explained { text, files })
    }
}

/// What is to be printed for one case, and the files that are to be written.
struct Explained<'a> {
    text: String,
    files: Vec<(&'a Path, String)>,
}

/// The table and the answer under it.
pub(super) fn table_and_answer(report: &Report) -> String {
    let conclusion = format!("{BOLD}{}{BOLD:#}", words::conclusion(report).join("\n"));
    chain!(coloured_table(report), text::last_board(report), [conclusion]).join("\n\n")
}

/// What the moves of the turn with this index lead to, best first, and why. Someone who brings a
/// position of a board game wants to compare them all, even without reasons.
fn choices(report: &Report, index: usize, is_position: bool) -> Option<String> {
    let turn = report.turns.get(index).filter(|it| is_position || it.best().reason.is_some())?;
    let shown = if is_position { usize::MAX } else { LISTED };
    let lines = turn.options.iter().take(shown).filter_map(|option| {
        let result = match report.about.winner {
            Winner::Unstated => format!("the game comes to {}", option.value?),
            _ => report.result_in_words(option.value?, option.moves_to_end),
        };
        let reason = option.reason.iter().map(|reason| format!(". {reason}")).join("");
        Some(format!("  {}: {result}{reason}", option.name))
    });
    let which = match turn.options.len() {
        count if count > shown => format!("The best {shown} of the {count} moves"),
        count if count < turn.legal_moves => "The moves worth trying".to_owned(),
        _ => "Every move".to_owned(),
    };
    Some(format!("{which} at turn {}:\n{}", report.number_of(index), lines.format("\n")))
}

/// The table, unless the line has no move.
pub(super) fn coloured_table(report: &Report) -> Option<String> {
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
