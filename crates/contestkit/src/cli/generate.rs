//! `gamesolve gen`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use casetext::{Format, Signature};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gamecore::{CancelToken, Control, Stopped};

use super::diagnostic;
use super::files::Pair;
use super::game::{Chosen, GameArgument};
use super::progress::Bar;
use super::solving::within;
use crate::case::Case;
use crate::entry::Entry;
use crate::generate::{Recipe, Series};

/// The longest time that a loaded game gets for the answer of one case.
const LONGEST_BRUTE_FORCE: Duration = Duration::from_secs(20);

/// Reads the value of `--format`.
pub(super) fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = [
        PossibleValue::new("leetcode").help("LeetCode's form, one argument a line"),
        PossibleValue::new("plain").help("Bare numbers with counts"),
    ];
    PossibleValuesParser::new(names)
        .map(|name| if name == "plain" { Format::Plain } else { Format::Leetcode })
}

#[derive(Args)]
pub(super) struct Generate {
    #[command(flatten)]
    game: GameArgument,

    /// The same seed and options give the same cases everywhere
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many cases
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: u32,

    /// The size of each case, such as the length of its list [default: rising to the judge's limit]
    #[arg(long)]
    size: Option<usize>,

    /// Only cases of this kind [default: each in turn]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,

    /// Mix in the families that search for cases that expose mistakes, and spend more cases at the limit
    #[arg(long)]
    hard: bool,

    /// No number goes past this, so that a case can be worked by hand
    #[arg(long, value_name = "N")]
    max_value: Option<u32>,

    /// How cases are written [default: as the judge does]
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,

    /// Write NAME.in and NAME.out pairs into this folder, and print nothing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Let --out replace files of the same names
    #[arg(long, requires = "out")]
    force: bool,
}

impl Generate {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let recipe = Recipe {
            size: self.size.map(|size| nearest_size(game.entry, size)),
            family: self.family.clone(),
            is_hard: self.hard,
            max_value: self.max_value,
            options: game.options.clone(),
            ..Recipe::new(self.seed, self.count)
        };
        let series = Series::new(game.entry, recipe)?;
        let signature = game.entry.signature();
        match &self.out {
            Some(folder) => self.save(&series, signature, folder)?,
            None => self.print(&series, signature)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print(&self, series: &Series, signature: &Signature) -> Result<()> {
        let mut out = BufWriter::new(io::stdout());
        let format = self.format.unwrap_or(signature.format());
        if signature.counts_cases(format) {
            writeln!(out, "{}", self.count)?;
        }
        // Without a blank line, plain cases of one number each would look like a column.
        let has_gaps = self.format == Some(Format::Plain) && signature.case_count.is_none();
        for index in 0..self.count {
            let gap = if index > 0 && has_gaps { "\n" } else { "" };
            writeln!(out, "{gap}{}", series.case(index)?.write(format))?;
        }
        Ok(out.flush()?)
    }

    fn save(&self, series: &Series, signature: &Signature, folder: &Path) -> Result<()> {
        if !self.force {
            self.check_names(series, signature, folder)?;
        }
        let bar = Bar::new("writing");
        for index in 0..self.count {
            let name = series.name(index);
            let pair = Pair::new(folder, &name);
            if self.force || !pair.is_whole() {
                let case = series.case(index)?;
                pair.save(&self.text(signature, &case), Some(&answer(&name, &case)?))?;
            }
            bar.set(index.into(), Some(self.count.into()));
        }
        Ok(())
    }

    /// Refuses a name that is taken, unless by an unfinished run of this very command.
    fn check_names(&self, series: &Series, signature: &Signature, folder: &Path) -> Result<()> {
        let is_finished = (0..self.count).all(|at| Pair::new(folder, &series.name(at)).is_whole());
        for index in 0..self.count {
            let name = series.name(index);
            let pair = Pair::new(folder, &name);
            let in_the_way = if is_finished {
                Some(&pair.input)
            } else if pair.is_free() {
                None
            } else {
                let case = series.case(index)?;
                pair.foreign(&self.text(signature, &case), || answer(&name, &case))?
            };
            if let Some(path) = in_the_way {
                bail!("{} exists, so nothing is written: --force replaces it", path.display());
            }
        }
        Ok(())
    }

    /// A whole input that holds only `case`.
    fn text(&self, signature: &Signature, case: &Case) -> String {
        let format = self.format.unwrap_or(signature.format());
        signature.input(format, &[case.write(format)]) + "\n"
    }
}

/// The user of a loaded game has not seen its sizes listed, so the nearest one will do.
fn nearest_size(game: &Entry, size: usize) -> usize {
    let nearest = size.clamp(*game.sizes().start(), *game.sizes().end());
    if nearest == size || !game.is_loaded() {
        return size;
    }
    diagnostic::warn(&format!("no case has size {size}, so these have size {nearest}"));
    nearest
}

fn answer(name: &str, case: &Case) -> Result<String> {
    // A brute force may never finish a case at the judge's limit.
    let answer = match case.0.game().is_loaded() {
        true => within(LONGEST_BRUTE_FORCE, &CancelToken::new(), |control| case.solve(control)),
        false => case.solve(&Control::new()),
    };
    answer.map_err(|why| match why {
        Stopped::BrokenRules { .. } => why.into(),
        Stopped::Cancelled => anyhow!(
            "cannot solve {name} in {LONGEST_BRUTE_FORCE:?}; choose a smaller --size and --max-value"
        ),
        _ => anyhow!("cannot solve {name}: {why}; choose a smaller --size"),
    })
}
