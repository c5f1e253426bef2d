//! `gamesolve gen`

pub(crate) mod files;
pub(crate) mod series;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use gamecore::Puzzle;

use crate::games::{GameName, Supported, Task, line_for_each};
use crate::progress::Bar;
use series::{Family, Series};

/// How a game's test cases are made and written.
pub(crate) trait Generated: Puzzle {
    /// The largest size that the judge sets, in pawns, piles or cells a side.
    const JUDGE_SIZE: usize;
    /// The largest size of which every case is valid.
    const MAX_SIZE: usize;
    const FAMILIES: &'static [Family<Self>];

    /// The case as bare numbers, with counts.
    fn plain(&self) -> String;
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// LeetCode's test-case box, one argument a line
    Leetcode,
    /// Bare numbers with counts. The chessboard has only this form
    Plain,
}

impl Format {
    /// The text of a case, with its final line end.
    pub(crate) fn write(self, problem: &impl Generated) -> String {
        match self {
            Self::Leetcode => format!("{problem}\n"),
            Self::Plain => format!("{}\n", problem.plain()),
        }
    }
}

#[derive(Args)]
pub(crate) struct Generate {
    /// The game, by its name or its problem's number
    #[arg(ignore_case = true)]
    pub(crate) game: GameName,

    /// The same seed and options give the same cases everywhere
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many cases
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: u32,

    /// The pawns, piles or cells a side in each case [default: rising to the judge's limit]
    #[arg(long)]
    size: Option<usize>,

    #[arg(long, value_name = "NAME", help = family_help())]
    family: Option<String>,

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

impl Task for Generate {
    type Output = Result<ExitCode>;

    fn run<P: Supported>(&self) -> Self::Output {
        let series = Series::<P>::new(self.seed, self.count, self.size, self.family.as_deref())?;
        let Some(folder) = &self.out else {
            let mut out = BufWriter::new(io::stdout());
            for index in 0..self.count {
                // Without a blank line, plain cases of one pile each would look like a column.
                let gap = if index > 0 && self.format == Format::Plain { "\n" } else { "" };
                write!(out, "{gap}{}", self.format.write(&series.case(index)))?;
            }
            out.flush()?;
            return Ok(ExitCode::SUCCESS);
        };
        if !self.force {
            (0..self.count).try_for_each(|index| files::check_free(folder, &series.name(index)))?;
        }
        let bar = Bar::new("writing");
        for index in 0..self.count {
            let (name, problem) = (series.name(index), series.case(index));
            let answer = problem.solve().map_err(|stopped| {
                anyhow::anyhow!("cannot solve {name}: {stopped}; choose a smaller --size")
            })?;
            files::save(folder, &name, &self.format.write(&problem), answer)?;
            bar.set(index.into(), Some(self.count.into()));
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn family_help() -> String {
    struct Names;
    impl Task for Names {
        type Output = String;

        fn run<P: Supported>(&self) -> String {
            series::family_names::<P>()
        }
    }
    let games = line_for_each(&Names);
    format!("Only cases of this kind [default: each in turn]\n{games}")
}
