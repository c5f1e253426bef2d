//! `gamesolve gen`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};
use gamecore::Control;

use super::files;
use super::game::{Chosen, GameArgument};
use super::progress::Bar;
use crate::contest::Format;
use crate::series::{Recipe, Series};

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Leetcode, Self::Plain]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Leetcode => {
                PossibleValue::new("leetcode").help("The judge's own form, one argument a line")
            }
            Self::Plain => PossibleValue::new("plain").help("Bare numbers with counts"),
        })
    }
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

    /// No number goes past this, so that a case can be worked by hand
    #[arg(long, value_name = "N")]
    max_value: Option<u32>,

    /// How cases are written
    #[arg(long, default_value = "leetcode")]
    format: Format,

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
            size: self.size,
            family: self.family.clone(),
            max_value: self.max_value,
            options: game.options.clone(),
            ..Recipe::new(self.seed, self.count)
        };
        let series = Series::new(game.entry, recipe)?;
        match &self.out {
            Some(folder) => self.save(&series, folder)?,
            None => self.print(&series)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print(&self, series: &Series) -> Result<()> {
        let mut out = BufWriter::new(io::stdout());
        for index in 0..self.count {
            // Without a blank line, plain cases of one number each would look like a column.
            let gap = if index > 0 && self.format == Format::Plain { "\n" } else { "" };
            writeln!(out, "{gap}{}", series.case(index)?.write(self.format))?;
        }
        Ok(out.flush()?)
    }

    fn save(&self, series: &Series, folder: &Path) -> Result<()> {
        if !self.force {
            (0..self.count).try_for_each(|index| files::check_free(folder, &series.name(index)))?;
        }
        let bar = Bar::new("writing");
        for index in 0..self.count {
            let (name, case) = (series.name(index), series.case(index)?);
            let answer = case.solve(&Control::new());
            let answer = answer
                .map_err(|why| anyhow!("cannot solve {name}: {why}; choose a smaller --size"))?;
            files::save(folder, &name, &format!("{}\n", case.write(self.format)), &answer)?;
            bar.set(index.into(), Some(self.count.into()));
        }
        Ok(())
    }
}
