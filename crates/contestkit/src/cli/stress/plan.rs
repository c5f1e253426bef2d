//! Which cases a stress test tries, and in what order.

use std::time::Duration;

use anyhow::{Context, Result};
use gamecore::CancelToken;
use itertools::{Itertools, chain};

use super::compare::Test;
use super::reference::Reference;
use crate::case::Case;
use crate::cli::survey::{Survey, USUAL_CASES};
use crate::contest::Options;
use crate::entry::Entry;
use crate::generate::{Recipe, Series, SeriesError};

/// The default of `--runs`. Someone who asks for fewer wants a short test, and gets only that share
/// of the edge cases.
pub(super) const USUAL_RUNS: u32 = 300;

/// The time for a search for cases with a rare answer, and how many of those are tried.
const SURVEY_TIME: Duration = Duration::from_secs(1);
const RARE_CASES: usize = 150;

/// There is one large case for this many runs, and this many have all their numbers at the limits.
const RUNS_PER_LARGE_CASE: u32 = 8;
const LARGE_EXTREMES: usize = 6;

/// The kinds of case, in the order in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The statement's examples.
    Example,
    /// The cases of the user's file.
    Own,
    Edge,
    Short,
    Run,
    /// Cases that are too large for a loaded game to answer. They are only run.
    Large,
}

/// A case's stage, and its index there.
pub(super) type Place = (Stage, usize);

pub(super) struct Plan<'a> {
    pub(super) reference: Reference<'a>,
    /// One for each of the reference's reaches. They take turns.
    series: Vec<Series>,
    examples: Vec<Case>,
    own: Vec<Case>,
    edges: Vec<Case>,
    /// Whether the user has asked for a number of runs, and so gets them all.
    pub(super) has_fixed_runs: bool,
}

impl<'a> Plan<'a> {
    /// The plan for the user's `recipe`, with the cases of their `own` file.
    pub(super) fn new(
        game: &'a Entry,
        recipe: Recipe,
        own: Vec<Case>,
        interrupt: &'a CancelToken,
    ) -> Result<Self> {
        let mut examples = match game.examples(&recipe.options) {
            // With an option such as --board, an example may no longer be a case.
            Err(_) if recipe.options != Options::default() => Vec::new(),
            examples => examples.context("one of the game's own examples cannot be read")?,
        };
        examples.retain(|case| recipe.family.is_none() && game.allows(&recipe, case));
        let reference = Reference::new(game, recipe, interrupt)?;
        let (recipe, usual) = (&reference.recipe, USUAL_RUNS as usize);
        let is_kept = |index: usize| index * recipe.count as usize % usual < recipe.count as usize;
        let edges = reference.reaches.iter().flat_map(|reach| game.edge_cases(reach));
        let edges = chain!(edges, rare_cases(&reference)?).unique_by(|it| it.arguments().to_vec());
        let edges =
            edges.enumerate().filter_map(|(index, case)| is_kept(index).then_some(case)).collect();
        let series =
            reference.reaches.iter().map(|it| Series::new(game, it.clone())).try_collect()?;
        Ok(Self { series, examples, own, edges, reference, has_fixed_runs: false })
    }

    /// Drops each family that finds no valid case, and returns why.
    ///
    /// # Errors
    /// If no family is left.
    pub(super) fn drop_barren_families(&mut self) -> Result<Vec<SeriesError>> {
        let mut causes = self.series.iter_mut().map(Series::drop_barren_families).collect_vec();
        self.series[0].case(0)?;
        Ok(causes.swap_remove(0))
    }

    /// The run with this index, unless the game cannot make one that the recipe allows.
    pub(super) fn run(&self, index: u32) -> Option<Case> {
        let (Reference { game, reaches, .. }, turn) = (&self.reference, self.turn(index));
        self.series[turn].case(index).ok().filter(|case| game.allows(&reaches[turn], case))
    }

    /// Whether the run with this index may be skipped for lack of time. A loaded game has its own pace.
    pub(super) fn may_skip(&self, index: u32) -> bool {
        let is_needed = self.series[self.turn(index)].is_needed(index);
        !(self.has_fixed_runs || is_needed || self.reference.game.is_loaded())
    }

    /// Which of the series has the run with this index.
    fn turn(&self, index: u32) -> usize {
        index as usize % self.series.len()
    }

    /// Cases on the way to the judge's limits and at them, if a loaded game cannot answer such.
    pub(super) fn large_cases(&self) -> Result<impl Iterator<Item = Case>> {
        let Reference { game, recipe, falls_short, .. } = &self.reference;
        let are_wanted = *falls_short && game.is_loaded();
        let count = if are_wanted { recipe.count.div_ceil(RUNS_PER_LARGE_CASE) } else { 0 };
        let series = Series::new(game, Recipe { count, is_hard: false, ..recipe.clone() })?;
        // The last quarter has the largest size. Long cases take time, so few come before those.
        let step = if game.signature().has_lists() { 6 } else { 1 };
        let indices = (0..count).filter(move |it| 4 * (it + 1) > 3 * count || (it + 1) % step == 0);
        let extremes = (are_wanted && recipe.has_edges()).then_some(recipe).into_iter();
        let extremes =
            extremes.flat_map(|it| game.cases_at_limits(it).into_iter().tail(LARGE_EXTREMES));
        let cases = chain!(indices.flat_map(move |index| series.case(index)), extremes);
        Ok(cases.filter(|case| game.allows(recipe, case)).unique_by(|it| it.arguments().to_vec()))
    }

    pub(super) fn runs(&self) -> u32 {
        self.reference.recipe.count
    }

    /// How many cases there are, beside the short ones.
    pub(super) fn len(&self) -> usize {
        self.examples.len() + self.own.len() + self.edges.len() + self.runs() as usize
    }

    /// The cases that come before the short ones.
    pub(super) fn first_cases(&self) -> impl Iterator<Item = (Place, Case)> {
        let stages =
            [(Stage::Example, &self.examples), (Stage::Own, &self.own), (Stage::Edge, &self.edges)];
        stages.into_iter().flat_map(|(stage, cases)| {
            cases.iter().enumerate().map(move |(index, case)| ((stage, index), case.clone()))
        })
    }

    /// Up to `count` short cases, none of which has been tried before.
    pub(super) fn short_cases(&self, count: u32) -> impl Iterator<Item = Case> {
        let Reference { game, reaches, .. } = &self.reference;
        let each =
            reaches.iter().map(|it| game.short_cases(it, count / reaches.len() as u32).enumerate());
        let short = each.kmerge_by(|one, other| one.0 < other.0).map(|(_, case)| case);
        let all =
            chain!(self.edges.iter().cloned(), short).unique_by(|case| case.arguments().to_vec());
        all.skip(self.edges.len())
    }

    /// The first `count` cases of the series, which are small ones.
    pub(super) fn sample(&self, count: usize) -> Result<Vec<Test>> {
        let cases = (0..self.runs()).take(count).filter_map(|index| self.run(index));
        cases.filter_map(|case| self.reference.test(case).transpose()).collect()
    }

    /// What a report calls the case at a place.
    pub(super) fn describe(&self, (stage, index): Place) -> String {
        let number = index + 1;
        match stage {
            Stage::Example => format!("example {number} of the statement"),
            Stage::Own => format!("case {number} of your file"),
            Stage::Edge => format!("edge case {number} of {}", self.edges.len()),
            Stage::Short => format!("short case {number}"),
            Stage::Run => format!("run {number} of {}", self.runs()),
            Stage::Large => format!("large case {number}"),
        }
    }

    /// What the file of the case at a place is called.
    pub(super) fn name(&self, (stage, index): Place) -> String {
        let stem = match stage {
            Stage::Example => "example",
            Stage::Own => "case",
            Stage::Edge => "edge",
            Stage::Short => "short",
            Stage::Large => "large",
            Stage::Run => return self.series[self.turn(index as u32)].name(index as u32),
        };
        format!("{stem}{}", index + 1)
    }
}

/// Small cases of a loaded game whose answer is a rare one. Chance seldom finds those.
fn rare_cases(Reference { game, recipe, interrupt, .. }: &Reference<'_>) -> Result<Vec<Case>> {
    if !game.is_loaded() || !recipe.has_edges() {
        return Ok(Vec::new());
    }
    let survey = Survey::of(game, recipe, (USUAL_CASES, SURVEY_TIME), interrupt)?;
    let rare = survey.rare_rows();
    Ok(rare
        .iter()
        .step_by(rare.len().div_ceil(RARE_CASES).max(1))
        .map(|it| it.case.clone())
        .collect())
}
