//! `gamesolve explain`

mod json;
mod page;
pub(crate) mod picture;
pub(crate) mod table;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::Args;
use gamecore::{Analysis, Player, Puzzle, ReviewError, Turn, Value};
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::games::{Supported, Task, line_for_each};
use crate::input::Input;
use crate::progress::with_bar;
use picture::Picture;

pub(crate) type AnalysisOf<P> = Analysis<<P as Puzzle>::Move, <P as Puzzle>::State>;
pub(crate) type TurnOf<P> = Turn<<P as Puzzle>::Move, <P as Puzzle>::State>;

/// How a game's play is shown.
pub(crate) trait Explained: Puzzle {
    /// Whose value the answer is: it completes "The answer is 10: ".
    const MEANING: &'static str;
    /// The headings of a move's points and of the running total.
    const POINTS: [&'static str; 2];
    /// The headings of [`Account::details`].
    const DETAILS: &'static [&'static str];
    /// An example of `--moves`, and what it is.
    const MOVES_HELP: &'static str;

    /// A move in JSON.
    type Notation: Serialize + DeserializeOwned;

    fn notation(play: &Self::Move) -> Self::Notation;
    fn from_notation(notation: Self::Notation) -> Option<Self::Move>;
    fn account(&self, turn: &TurnOf<Self>) -> Account;
    fn picture(&self, line: &[TurnOf<Self>]) -> Picture;
}

/// What happened in one turn, in the game's own terms.
pub(crate) struct Account {
    pub(crate) player: Option<Player>,
    /// What the move scored, whether or not that counts towards the answer.
    pub(crate) points: Value,
    pub(crate) details: Vec<String>,
    pub(crate) route: Option<Vec<[u32; 2]>>,
}

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    pub(crate) input: Input,

    #[arg(long, value_name = "LIST", help = moves_help())]
    moves: Option<String>,

    /// Explain only this case of the file, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<usize>,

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

impl Task for Explain {
    type Output = Result<ExitCode>;

    fn run<P: Supported>(&self) -> Self::Output {
        let moves = self.moves.as_deref().map_or(Ok(Vec::new()), parse_moves::<P>)?;
        self.check_outputs()?;
        let problems = self.input.read::<P>()?;
        let cases = self.select(&problems)?;
        for &(number, problem) in &cases {
            let reviewed = problem.review(&moves, &with_bar(self.input.control()));
            let analysis = reviewed.map_err(|error| match error {
                ReviewError::Stopped(stopped) => {
                    Error::new(stopped).context(format!("case {number}"))
                }
                illegal => Error::new(illegal),
            })?;
            if let Some(path) = &self.html {
                write(path, &page::html(problem, &analysis)?)?;
            }
            if let Some(path) = &self.svg {
                write(path, &page::svg(problem, &analysis)?)?;
            }
            let mut out = anstream::stdout();
            if self.json {
                writeln!(out, "{}", json::report(number, problem, &analysis)?)?;
                continue;
            }
            if cases.len() > 1 {
                writeln!(out, "{}Case {number}", if number > 1 { "\n" } else { "" })?;
            }
            writeln!(out, "{}", table::render(problem, &analysis, moves.len()))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Explain {
    /// The cases to explain, with their numbers.
    fn select<'a, P>(&self, problems: &'a [P]) -> Result<Vec<(usize, &'a P)>> {
        let count = problems.len();
        let wanted = |&(number, _): &_| self.case.is_none_or(|case| case == number);
        let cases = (1..).zip(problems).filter(wanted).collect_vec();
        ensure!(!cases.is_empty(), "--case must be from 1 to {count} for this input");
        let needs_one = self.moves.is_some() || self.html.is_some() || self.svg.is_some();
        if needs_one && cases.len() > 1 {
            bail!("--moves, --html and --svg need one case, and there are {count}: add --case N");
        }
        Ok(cases)
    }

    /// A picture may replace an older one, but neither the input nor the other picture.
    fn check_outputs(&self) -> Result<()> {
        let input = self.input.path().unwrap_or(Path::new("/dev/stdin"));
        let paths = [Some(input), self.html.as_deref(), self.svg.as_deref()];
        let real = |path: &&Path| fs::canonicalize(path).or(std::path::absolute(path)).ok();
        match paths.into_iter().flatten().duplicates_by(real).next() {
            Some(path) => bail!("{} is named twice, and would be overwritten", path.display()),
            None => Ok(()),
        }
    }
}

fn moves_help() -> String {
    struct Example;
    impl Task for Example {
        type Output = String;

        fn run<P: Supported>(&self) -> String {
            P::MOVES_HELP.to_owned()
        }
    }
    format!(
        "Play this JSON list of moves first, and say what each loses\n{}",
        line_for_each(&Example)
    )
}

fn parse_moves<P: Explained>(list: &str) -> Result<Vec<P::Move>> {
    let help = || format!("--moves takes a JSON list such as {}", P::MOVES_HELP);
    let notations: Vec<P::Notation> = serde_json::from_str(list).ok().with_context(help)?;
    let parse = |(number, notation)| {
        P::from_notation(notation).with_context(|| format!("move {number} is no move: {}", help()))
    };
    (1..).zip(notations).map(parse).collect()
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// The total after each turn of `line`.
fn running_totals<M, S>(line: &[Turn<M, S>]) -> impl Iterator<Item = Value> {
    line.iter().scan(0, |total, turn| {
        *total += turn.points;
        Some(*total)
    })
}

/// The answer and whose it is, and what the line comes to if that differs.
fn conclusion<P: Explained>(analysis: &AnalysisOf<P>) -> String {
    let answer = format!("The answer is {}: {}.", analysis.value, P::MEANING);
    if analysis.line.iter().all(|turn| turn.played.loss == 0) {
        return answer;
    }
    format!("{answer}\nWith the moves given, this line comes to {}.", analysis.result)
}
