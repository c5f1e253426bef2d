//! `gamesolve stress`

mod child;
mod judge;
mod report;
pub(crate) mod shrink;
pub(crate) mod source;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, value_parser};
use gamecore::CancelToken;

use crate::games::{GameName, Supported, Task};
use crate::generate::series::Series;
use crate::generate::{Format, Generated};
use crate::progress::Bar;
use child::{Interrupted, Program};
use judge::{Failure, Judge};
use source::Calls;

const FAILURE_FOUND: u8 = 1;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// How solutions of a game are tested.
pub(crate) trait Stressed: Generated {
    /// How a bare `Solution` is called, where the judge takes one in place of a whole program.
    const CALLS: Option<Calls>;

    /// Valid cases within the judge's limits that are one step simpler than this, boldest first.
    ///
    /// No chain of such steps may go on for ever.
    fn smaller(&self) -> Vec<Self>;
}

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["source", "command"]))]
#[command(override_usage = "gamesolve stress <GAME> [OPTIONS] --source <FILE>\n       \
    gamesolve stress <GAME> [OPTIONS] -- <COMMAND>...")]
pub(crate) struct Stress {
    /// The game, by its name or its problem's number
    #[arg(ignore_case = true)]
    pub(crate) game: GameName,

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

impl Task for Stress {
    type Output = Result<ExitCode>;

    fn run<P: Supported>(&self) -> Self::Output {
        let interrupt = CancelToken::new();
        let on_signal = interrupt.clone();
        ctrlc::set_handler(move || on_signal.cancel()).context("cannot catch Ctrl-C")?;
        match self.test::<P>(&interrupt) {
            Err(error) if error.is::<Interrupted>() => Ok(ExitCode::from(INTERRUPTED)),
            outcome => outcome,
        }
    }
}

impl Stress {
    fn test<P: Supported>(&self, interrupt: &CancelToken) -> Result<ExitCode> {
        let judge = self.judge::<P>(interrupt)?;
        let series = Series::<P>::new(self.seed, self.runs, None, None)?;
        let Some((index, found)) = self.first_failure(&judge, &series)? else {
            writeln!(io::stdout(), "All {} runs passed, up to the judge's limit.", self.runs)?;
            return Ok(ExitCode::SUCCESS);
        };
        let shrunk = shrink::shrink(found, self.shrink_limit, |problem| judge.failure(problem))?;
        self.report(&series.name(index), index + 1, &shrunk)?;
        Ok(ExitCode::from(FAILURE_FOUND))
    }

    fn judge<'a, P: Supported>(&self, interrupt: &'a CancelToken) -> Result<Judge<'a>> {
        let program = match &self.source {
            Some(path) => source::build(path, P::CALLS, interrupt)?,
            None => Program::new(&self.command),
        };
        let is_wrapped = self.source.is_some() && P::CALLS.is_some();
        let (format, time_limit) = (self.format, self.time_limit);
        Ok(Judge { program, is_wrapped, format, time_limit, interrupt })
    }

    fn first_failure<P: Supported>(
        &self,
        judge: &Judge<'_>,
        series: &Series<P>,
    ) -> Result<Option<(u32, Failure<P>)>> {
        let bar = Bar::new("testing");
        for index in 0..self.runs {
            bar.set(index.into(), Some(self.runs.into()));
            if let Some(failure) = judge.failure(series.case(index))? {
                return Ok(Some((index, failure)));
            }
        }
        Ok(None)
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
