//! `cargo xtask verify`

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use gamecore::{Minimax, Value};
use itertools::Itertools;
use rayon::prelude::*;

use crate::games::{self, Task, Tested};

/// What came of checking a folder.
#[derive(Debug, Default)]
pub struct Report {
    /// Each mismatch, and each file that could not be checked.
    pub faults: Vec<String>,
    /// One for each game.
    pub tallies: Vec<Tally>,
}

/// The cases of one game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The game's name.
    pub game: &'static str,
    /// Those that the fast solver was given.
    pub cases: usize,
    /// Those that the generic minimax was given as well.
    pub by_minimax: usize,
    /// Those on which every answer was the expected one.
    pub passed: usize,
}

/// Checks every `GAME/NAME.in` in `folder` against its `NAME.out`.
///
/// # Errors
/// If a folder cannot be listed.
pub fn verify(folder: &Path) -> Result<Report> {
    let mut report = Report::default();
    for checked in games::each(&Verify(folder)) {
        let (tally, faults) = checked?;
        report.tallies.push(tally);
        report.faults.extend(faults);
    }
    for path in entries(folder)? {
        let is_game = report.tallies.iter().any(|tally| path.ends_with(tally.game));
        if !is_game && (path.is_dir() || has_extension(&path, "in")) {
            report.faults.push(format!("{}: this is no game's folder", path.display()));
        }
    }
    if report.tallies.iter().all(|tally| tally.cases == 0) {
        report.faults.push(format!("{}: no case was found", folder.display()));
    }
    Ok(report)
}

struct Verify<'a>(&'a Path);

impl Task for Verify<'_> {
    type Output = Result<(Tally, Vec<String>)>;

    fn run<P: Tested>(&self) -> Self::Output {
        let folder = self.0.join(P::NAME);
        let files = if folder.exists() { entries(&folder)? } else { Vec::new() };
        let is_case = |path: &&PathBuf| has_extension(path, "in") || has_extension(path, "out");
        let inputs = files.iter().filter(is_case).map(|path| path.with_extension("in")).unique();

        let (mut tally, mut faults) = (Tally { game: P::NAME, ..Tally::default() }, Vec::new());
        let inputs = inputs.collect_vec();
        let checked: Vec<_> = inputs.par_iter().map(|input| check_file::<P>(input)).collect();
        for (input, outcomes) in inputs.iter().zip(checked) {
            let outcomes = outcomes.unwrap_or_else(|error| {
                faults.push(format!("{}: {error:#}", input.display()));
                Vec::new()
            });
            for (case, outcome) in (1..).zip(outcomes) {
                let mismatches = outcome.mismatches().collect_vec();
                tally.cases += 1;
                tally.by_minimax += usize::from(outcome.minimax.is_some());
                tally.passed += usize::from(mismatches.is_empty());
                faults.extend(
                    mismatches.iter().map(|it| format!("{}, case {case}: {it}", input.display())),
                );
            }
        }
        Ok((tally, faults))
    }
}

struct Outcome {
    expected: Value,
    fast: Value,
    minimax: Option<Value>,
}

impl Outcome {
    fn mismatches(&self) -> impl Iterator<Item = String> {
        let answers = [("the fast solver", Some(self.fast)), ("the minimax", self.minimax)];
        answers.into_iter().filter_map(|(solver, answer)| {
            let wrong = answer.filter(|&answer| answer != self.expected)?;
            Some(format!("expected {}, and {solver} gives {wrong}", self.expected))
        })
    }
}

fn check_file<P: Tested>(input: &Path) -> Result<Vec<Outcome>> {
    let problems = P::read_all(&read(input)?)?.into_problems();
    let answers = read(&input.with_extension("out"))?;
    let expected: Vec<Value> = (answers.split_whitespace())
        .map(|word| word.parse().with_context(|| format!("{word:?} in its .out is no answer")))
        .try_collect()?;
    let (cases, answers) = (problems.len(), expected.len());
    ensure!(cases == answers, "its cases number {cases}, and the answers in its .out {answers}");
    let check = |(problem, expected): (&P, _)| {
        let minimax = problem.suits_minimax().then(|| Minimax::new(&problem.rules()).solve());
        Ok(Outcome { expected, fast: problem.solve()?, minimax: minimax.transpose()? })
    };
    problems.iter().zip(expected).map(check).collect()
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    Ok(listed.map_ok(|entry| entry.path()).process_results(|paths| paths.sorted().collect())?)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tallies = self.tallies.iter().map(|Tally { game, cases, by_minimax, passed }| {
            format!("{game}: {passed} of {cases} pass, with {by_minimax} also put to the minimax")
        });
        write!(f, "{}", self.faults.iter().cloned().chain(tallies).format("\n"))
    }
}
