//! `cargo xtask verify`

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use contestkit::{Case, Entry, Options};
use gamecore::{Control, Minimax};
use gamesolve::all_games;
use itertools::Itertools;
use rayon::prelude::*;

use crate::baselines::{self, Task, Tested};

/// What came of checking a folder.
#[derive(Debug, Default)]
pub struct Report {
    /// Each mismatch, and each file that could not be checked.
    pub faults: Vec<String>,
    /// One for each game's folder.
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

/// Checks every `GAME/NAME.in` in `folder` against its `NAME.out`. A game's folder may have any name
/// that the game answers to.
///
/// # Errors
/// If a folder cannot be listed.
pub fn verify(folder: &Path) -> Result<Report> {
    let mut report = Report::default();
    for path in entries(folder)?.iter().filter(|path| path.is_dir() || has_extension(path, "in")) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match all_games().iter().find(|game| game.about().is_called(&name)) {
            Some(game) => report.check_folder(game, path)?,
            None => report.faults.push(format!("{}: no game has this name", path.display())),
        }
    }
    if report.tallies.iter().all(|tally| tally.cases == 0) {
        report.faults.push(format!("{}: no case was found", folder.display()));
    }
    Ok(report)
}

impl Report {
    fn check_folder(&mut self, game: &Entry, folder: &Path) -> Result<()> {
        let is_case = |path: &PathBuf| has_extension(path, "in") || has_extension(path, "out");
        let files = entries(folder)?.into_iter().filter(is_case);
        let inputs = files.map(|path| path.with_extension("in")).unique().collect_vec();
        let checked: Vec<_> = inputs.par_iter().map(|input| check_file(game, input)).collect();

        let mut tally = Tally { game: game.about().name, ..Tally::default() };
        for (input, outcomes) in inputs.iter().map(|input| input.display()).zip(checked) {
            let outcomes = outcomes.unwrap_or_else(|error| {
                self.faults.push(format!("{input}: {error:#}"));
                Vec::new()
            });
            for (case, outcome) in (1..).zip(outcomes) {
                let mismatches = outcome.mismatches().collect_vec();
                tally.cases += 1;
                tally.by_minimax += usize::from(outcome.minimax.is_some());
                tally.passed += usize::from(mismatches.is_empty());
                self.faults
                    .extend(mismatches.iter().map(|it| format!("{input}, case {case}: {it}")));
            }
        }
        self.tallies.push(tally);
        Ok(())
    }
}

/// The answers to one case.
struct Outcome {
    expected: String,
    fast: String,
    minimax: Option<String>,
}

impl Outcome {
    fn mismatches(&self) -> impl Iterator<Item = String> {
        let answers =
            [("the fast solver", Some(&self.fast)), ("the minimax", self.minimax.as_ref())];
        answers.into_iter().filter_map(|(solver, answer)| {
            let wrong = answer.filter(|&answer| *answer != self.expected)?;
            Some(format!("expected {}, and {solver} gives {wrong}", self.expected))
        })
    }
}

fn check_file(game: &Entry, input: &Path) -> Result<Vec<Outcome>> {
    let cases = game.read(&read(input)?, &Options::default())?.cases;
    let expected = read(&input.with_extension("out"))?;
    let expected = expected.split_whitespace().map(|word| word.trim_matches('"')).collect_vec();
    let (count, answers) = (cases.len(), expected.len());
    ensure!(
        count == answers,
        "the number of cases is {count}, and of answers in its .out {answers}"
    );
    let check = |(case, expected): (&Case, &str)| {
        let by_rules = baselines::each(&ByMinimax { game, case }).into_iter().flatten().next();
        let (fast, minimax) = (case.solve(&Control::new())?, by_rules.transpose()?);
        Ok(Outcome { expected: expected.to_owned(), fast, minimax })
    };
    cases.iter().zip(expected).map(check).collect()
}

/// Solves a small case of a game with a tuned solver from its rules alone. The catalogue has a test
/// of its own for that.
struct ByMinimax<'a> {
    game: &'a Entry,
    case: &'a Case,
}

impl Task for ByMinimax<'_> {
    type Output = Option<Result<String>>;

    fn run<P: Tested>(&self) -> Self::Output {
        let solve = || {
            let problem = self.case.to_string().parse::<P>()?;
            let value = problem.suits_minimax().then(|| Minimax::new(&problem.rules()).solve());
            Ok(value.transpose()?.map(|value| value.to_string()))
        };
        (self.game.about().name == P::NAME).then(solve)?.transpose()
    }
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
            let also = (*by_minimax > 0).then(|| format!(", {by_minimax} also checked by minimax"));
            format!("{game}: {passed} of {cases} pass{}", also.unwrap_or_default())
        });
        write!(f, "{}", self.faults.iter().cloned().chain(tallies).format("\n"))
    }
}
