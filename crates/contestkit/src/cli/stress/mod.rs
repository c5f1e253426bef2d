//! `gamesolve stress`: build the solution, try the cases, narrow a failure down, and report.

mod compare;
mod narrow;
mod plan;
mod reach;
mod reference;
mod report;
mod supply;
mod tally;
mod trials;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};
use bytesize::ByteSize;
use casetext::{Format, Signature};
use clap::{ArgGroup, Args, value_parser};
use gamecore::CancelToken;
use judge::{BuildOptions, Interrupted, Judge, Layout, Limits, Solution, Source, Verdict};

use super::diagnostic::{self, Hinted};
use super::files::Pair;
use super::game::{Chosen, GameArgument};
use super::generate::format_parser;
use super::input::{CaseFile, decode, parse_size, read_bytes};
use super::progress::Bar;
use super::scratch::with_scratch_folder;
use crate::case::Case;
use crate::contest::Options;
use crate::generate::Recipe;
use compare::{Failure, Test, cases_of};
use narrow::{Finding, narrow};
use plan::{Plan, USUAL_RUNS};
use reference::Reference;
use report::FailureReport;
use tally::Tally;

const FAILURE_FOUND: u8 = 1;

/// The limits where a judge publishes none, as LeetCode does not.
const USUAL_TIME: Duration = Duration::from_secs(5);
const USUAL_MEMORY: u64 = 1 << 30;

/// Machines differ, so a solution fails only at this many times the judge's limit.
const TIME_MARGIN: u32 = 2;

/// How many cases a program must pass in another format before we say that it wants that format.
const SAMPLE_CASES: usize = 20;

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["source", "command"]))]
pub(super) struct Stress {
    #[command(flatten)]
    game: GameArgument,

    /// A program that reads one case from standard input and prints its answer
    #[arg(last = true)]
    command: Vec<OsString>,

    /// The file that you would submit, in C++, C, Python, Java, JavaScript, TypeScript, Go or Rust
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,

    /// Further flags for the compiler of --source, as in --flags='-O0 -DLOCAL'
    #[arg(long, conflicts_with = "command", allow_hyphen_values = true)]
    flags: Option<String>,

    /// Try the cases of this file after the examples, in any form that `solve --strict` reads
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,

    /// How many cases to generate, after the edge cases [default: 300, less some large ones if they are slow]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,

    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// The largest size to generate, for a slow solution [default: the judge's limit]
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,

    /// No number goes past this, for a solution that is slow on large ones
    #[arg(long, value_name = "N")]
    max_value: Option<u32>,

    /// Only cases of this kind [default: all]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,

    /// The wall time for one input, in seconds or as 500ms [default: twice the judge's, or 5]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    time_limit: Option<Duration>,

    /// The most memory that your solution may hold, such as 256MiB [default: the judge's, or 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory_limit: Option<ByteSize>,

    /// The wall time after which shrinking stops, and the smallest case so far is shown
    #[arg(long, value_name = "TIME", default_value = "60", value_parser = parse_time)]
    shrink_limit: Duration,

    /// How cases are written [default: as the judge writes them]
    #[arg(long, value_parser = format_parser())]
    format: Option<Format>,

    /// Save the failing case as NAME.in and NAME.out in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Stress {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let name = game.entry.about().name;
        let has_judge = game.entry.signature().has_judge();
        ensure!(has_judge, "{name} is not a judge's problem, so there is no solution to test");
        let own = self.own_cases(game)?;
        let source = self.source.as_deref().map(read_source).transpose()?;
        with_scratch_folder(|folder, interrupt| {
            let plan = self.plan(game, own, interrupt)?;
            let is_interrupted = &|| interrupt.is_cancelled();
            let limits = self.limits(game.entry.signature(), is_interrupted);
            let solution = self.solution(game, source.as_ref(), folder, limits)?;
            self.test(&plan, &solution, limits)
        })
    }

    fn own_cases(&self, game: &Chosen<'_>) -> Result<Vec<Case>> {
        // A solution need not handle a case that its judge could not set. With a game option such as
        // --board, the user has left the judge's limits on purpose.
        let is_strict = game.options == Options::default();
        let Some(path) = &self.cases else { return Ok(Vec::new()) };
        let file = CaseFile::read(game, super::input::unless_stdin(path), is_strict)?;
        Ok((0..file.count()).map(|index| file.case(index)).collect())
    }

    fn plan<'a>(
        &self,
        game: &Chosen<'a>,
        own: Vec<Case>,
        interrupt: &'a CancelToken,
    ) -> Result<Plan<'a>> {
        let recipe = Recipe {
            is_hard: true,
            max_size: self.max_size,
            max_value: self.max_value,
            family: self.family.clone(),
            options: game.options.clone(),
            ..Recipe::new(self.seed, self.runs.unwrap_or(USUAL_RUNS))
        };
        let mut plan = Plan::new(game.entry, recipe, own, interrupt)?;
        plan.has_fixed_runs = self.runs.is_some();
        for cause in plan.drop_barren_families()? {
            diagnostic::warn(&format!("{cause}. That family is skipped"));
        }
        Ok(plan)
    }

    fn limits<'a>(
        &self,
        signature: &Signature,
        is_interrupted: &'a (dyn Fn() -> bool + Sync),
    ) -> Limits<'a> {
        let time = self.time_limit.or(signature.time_limit.map(|time| time * TIME_MARGIN));
        let memory = self.memory_limit.map(|size| size.as_u64()).or(signature.memory_limit);
        Limits {
            time: time.unwrap_or(USUAL_TIME),
            memory: memory.unwrap_or(USUAL_MEMORY),
            is_interrupted,
        }
    }

    fn solution(
        &self,
        game: &Chosen<'_>,
        source: Option<&Source>,
        folder: &Path,
        limits: Limits<'_>,
    ) -> Result<Solution> {
        let signature = game.entry.signature();
        let Some(source) = source else { return Solution::command(&self.command, limits.memory) };
        let flags = shlex::split(self.flags.as_deref().unwrap_or_default());
        let flags = &flags.context("--flags has a quote that is never closed")?;
        // The wait for a compiler asks this every few milliseconds.
        let bar = Bar::new("building");
        let is_interrupted = &|| {
            bar.tick();
            (limits.is_interrupted)()
        };
        let limits = Limits { is_interrupted, ..limits };
        let options = BuildOptions { folder, flags, site: game.entry.about().judge, limits };
        let solution =
            bar.during(|| Solution::build(source, signature, options)).map_err(|error| {
                with_hint(error, |said| {
                    judge::hint(None, signature, said).or_else(|| judge::marks_hint(source, said))
                })
            })?;
        solution
            .warnings
            .iter()
            .for_each(|warning| diagnostic::warn(&diagnostic::printable(warning)));
        Ok(solution)
    }

    fn test(&self, plan: &Plan<'_>, solution: &Solution, limits: Limits<'_>) -> Result<ExitCode> {
        let (signature, site) =
            (plan.reference.game.signature(), plan.reference.game.about().judge);
        let layout = Layout::new(signature, self.format.unwrap_or(signature.format()));
        let judge = &Judge { layout, ..Judge::new(solution, signature, limits) };
        let hinted = |error| with_hint(error, |said| judge::hint(Some(solution), signature, said));
        let (tally, failure) = trials::try_all(plan, judge).map_err(hinted)?;
        let Some(failure) = failure else {
            writeln!(io::stdout(), "{}", report::passed(plan, &tally, judge))?;
            return Ok(ExitCode::SUCCESS);
        };
        judge::check_runnable(solution, &failure.attempt, site).map_err(hinted)?;

        let hint = match hint_for_failure(judge, plan, &tally, &failure) {
            Err(error) if error.is::<Interrupted>() => None,
            hint => hint?,
        };
        let finding = &self.narrow(judge, &plan.reference, failure)?;
        if finding.failure.verdict == Verdict::WrongAnswer {
            plan.reference.check_against_rules(slice::from_ref(&finding.failure.test().case))?;
        }
        let is_slow = finding.failure.verdict == Verdict::TimeOut;
        let hint = hint.or_else(|| judge::pypy_hint(solution, site).filter(|_| is_slow));
        let saved = self.out.as_deref().map(|it| save(it, &plan.name(tally.last), judge, finding));
        let mut report = FailureReport { judge, plan, tally: &tally, finding, hint }.text(self);
        if let Some(Ok(path)) = &saved {
            let beside = finding.failure.answers().map_or("", |_| ", with its answer beside it");
            report += &format!("\n\nSaved as {}{beside}.", path.display());
        }
        // The verdict stands even if nobody reads it, as under `| head`.
        let _ = writeln!(anstream::stdout(), "{report}");
        saved.transpose()?;
        Ok(ExitCode::from(FAILURE_FOUND))
    }

    fn narrow(
        &self,
        judge: &Judge<'_>,
        reference: &Reference<'_>,
        failure: Failure,
    ) -> Result<Finding> {
        let bar = Bar::new("shrinking (Ctrl-C shows the smallest so far)");
        let (started, mut tried) = (Instant::now(), 0);
        let is_only_run = failure.test().answer.is_none();
        let solve = |case| match is_only_run {
            true => Ok(Some(Test { case, answer: None })),
            false => reference.test(case),
        };
        let mut finding = narrow(judge, &reference.recipe.options, &solve, failure, &mut || {
            tried += 1;
            bar.set(tried, None);
            started.elapsed() < self.shrink_limit
        })?;
        // A case that was too large to answer may have become small enough.
        if let [test @ Test { answer: None, .. }] = &mut finding.failure.tests[..]
            && let Ok(Some(answered)) = reference.test(test.case.clone())
        {
            *test = answered;
        }
        Ok(finding)
    }
}

fn read_source(path: &Path) -> Result<Source> {
    let bytes =
        read_bytes(Some(path)).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Source::new(path, &decode(&bytes))?.submitted())
}

/// `error` with the hint that `find` sees in its message, if any.
fn with_hint(error: Error, find: impl FnOnce(&str) -> Option<String>) -> Error {
    match find(&error.to_string()) {
        Some(hint) if !error.is::<Interrupted>() => Hinted { error, hint }.into(),
        _ => error,
    }
}

/// The likely cause of a failure that is not about the game, but about how the solution is run.
fn hint_for_failure(
    judge: &Judge<'_>,
    plan: &Plan<'_>,
    tally: &Tally,
    failure: &Failure,
) -> Result<Option<String>> {
    let (solution, printed) = (judge.solution, &failure.attempt.printed);
    let hint =
        judge::hint(Some(solution), judge.layout.signature, printed).filter(|_| tally.total() == 0);
    let hint = hint.or_else(|| judge::marks_hint(solution.source.as_ref()?, printed));
    // A program that misreads its input can pass a few cases by luck, but not many.
    if hint.is_some() || solution.is_bare() || tally.total() > SAMPLE_CASES {
        return Ok(hint);
    }
    let mut tests = vec![failure.test().clone()];
    tests.extend(plan.sample(SAMPLE_CASES)?);
    compare::layout_hint(&judge.without_sanitizers(), &tests)
}

/// Saves the cases of `finding` under a free name that starts with `name`. Returns their path.
fn save(folder: &Path, name: &str, judge: &Judge<'_>, finding: &Finding) -> Result<PathBuf> {
    let mut pairs = (1..).map(|copy| Pair::new(folder, &format!("shrunk-{name}-{copy}")));
    let pair = pairs.find(Pair::is_free).expect("the names never run out");
    let input = judge.layout.write(&cases_of(&finding.failure.tests));
    pair.save(&input, finding.failure.answers().as_deref())?;
    Ok(pair.input)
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

fn parse_memory(text: &str) -> Result<ByteSize, String> {
    let size = Some(parse_size(text)?).filter(|&size| size >= ByteSize::mib(1));
    size.ok_or_else(|| "give a size of at least 1MiB".into())
}
