//! `gamesolve stress`

mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, value_parser};
use gamecore::CancelToken;

use super::game::{Chosen, GameArgument};
use super::input::{decode, read_bytes};
use super::interrupt::INTERRUPTED;
use super::progress::Bar;
use crate::contest::Format;
use crate::judge::child::{Interrupted, Program};
use crate::judge::source;
use crate::judge::verdict::{Failure, Judge};
use crate::series::{Recipe, Series};
use crate::shrink::{Trial, shrink};

const FAILURE_FOUND: u8 = 1;

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["source", "command"]))]
pub(super) struct Stress {
    #[command(flatten)]
    game: GameArgument,

    /// A program that reads one case from standard input and prints its answer
    #[arg(last = true)]
    command: Vec<OsString>,

    /// A .py, .cpp or .rs file, just as it was written for the judge
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,

    /// How many cases to try
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    runs: u32,

    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// The wall time for one run, in seconds or as 500ms
    #[arg(long, value_name = "TIME", default_value = "5", value_parser = parse_time)]
    time_limit: Duration,

    /// The wall time after which shrinking stops, and the smallest case so far is shown
    #[arg(long, value_name = "TIME", default_value = "60", value_parser = parse_time)]
    shrink_limit: Duration,

    /// How cases are written
    #[arg(long, default_value = "leetcode")]
    format: Format,

    /// Save the failing case as NAME.in and NAME.out in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Stress {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let interrupt = CancelToken::new();
        let on_signal = interrupt.clone();
        ctrlc::set_handler(move || on_signal.cancel()).context("cannot catch Ctrl-C")?;
        match self.test(game, &interrupt) {
            Err(error) if error.is::<Interrupted>() => Ok(ExitCode::from(INTERRUPTED)),
            outcome => outcome,
        }
    }

    fn test(&self, game: &Chosen<'_>, interrupt: &CancelToken) -> Result<ExitCode> {
        let judge = self.judge(game, interrupt)?;
        let recipe = Recipe { options: game.options.clone(), ..Recipe::new(self.seed, self.runs) };
        let series = Series::new(game.entry, recipe)?;
        let Some((index, found)) = self.first_failure(&judge, &series)? else {
            writeln!(io::stdout(), "All {} runs passed, up to the judge's limit.", self.runs)?;
            return Ok(ExitCode::SUCCESS);
        };
        let (failure, is_smallest) = self.shrink(game, &judge, found)?;
        self.report(&series.name(index), index + 1, &failure, is_smallest)?;
        Ok(ExitCode::from(FAILURE_FOUND))
    }

    fn judge<'a>(&self, game: &Chosen<'_>, interrupt: &'a CancelToken) -> Result<Judge<'a>> {
        let signature = game.entry.signature();
        let program = match &self.source {
            Some(path) => {
                let bytes = read_bytes(Some(path));
                let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
                source::build(path, &decode(&bytes), signature, interrupt)?
            }
            None => Program::new(&self.command),
        };
        let is_wrapped = self.source.is_some() && signature.method.is_some();
        let (format, time_limit) = (self.format, self.time_limit);
        Ok(Judge { program, is_wrapped, format, time_limit, interrupt })
    }

    fn first_failure(&self, judge: &Judge<'_>, series: &Series) -> Result<Option<(u32, Failure)>> {
        let bar = Bar::new("testing");
        for index in 0..self.runs {
            bar.set(index.into(), Some(self.runs.into()));
            if let Some(failure) = judge.failure(series.case(index)?)? {
                return Ok(Some((index, failure)));
            }
        }
        Ok(None)
    }

    /// The smallest failure of the same kind, and whether shrinking ran to its end.
    fn shrink(
        &self,
        game: &Chosen<'_>,
        judge: &Judge<'_>,
        mut failure: Failure,
    ) -> Result<(Failure, bool)> {
        let bar = Bar::new("shrinking (Ctrl-C shows the smallest so far)");
        let (started, mut tried, mut trouble) = (Instant::now(), 0, Ok(()));
        let shrunk = shrink(failure.case.clone(), &game.options, |case| {
            if started.elapsed() > self.shrink_limit {
                return Trial::Stop;
            }
            tried += 1;
            bar.set(tried, None);
            match judge.failure(case.clone()) {
                Ok(Some(smaller)) if smaller.verdict == failure.verdict => {
                    failure = smaller;
                    Trial::Fails
                }
                Ok(_) => Trial::Passes,
                Err(error) => {
                    trouble = if error.is::<Interrupted>() { Ok(()) } else { Err(error) };
                    Trial::Stop
                }
            }
        });
        trouble.map(|()| (failure, shrunk.is_smallest))
    }
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.trim().parse::<f64>().ok().map(|number| number / per_second);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a time above zero, such as 2, 0.5 or 500ms")
}
