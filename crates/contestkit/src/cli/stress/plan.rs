//! Which cases a stress test tries, and in what order.

use anyhow::{Context, Result};
use gamecore::CancelToken;
use itertools::{Itertools, chain};

use super::compare::Test;
use super::reference::Reference;
use crate::case::Case;
use crate::contest::Options;
use crate::entry::Entry;
use crate::generate::{Recipe, Series};

/// The default of `--runs`. Someone who asks for fewer wants a short test, and gets only that share
/// of the edge cases.
pub(super) const USUAL_RUNS: u32 = 300;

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
}

/// A case's stage, and its index there.
pub(super) type Place = (Stage, usize);

pub(super) struct Plan<'a> {
    pub(super) reference: Reference<'a>,
    pub(super) series: Series,
    examples: Vec<Case>,
    own: Vec<Case>,
    edges: Vec<Case>,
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
        let edges = game.edge_cases(recipe).into_iter().enumerate();
        let edges = edges.filter_map(|(index, case)| is_kept(index).then_some(case)).collect();
        Ok(Self { series: Series::new(game, recipe.clone())?, examples, own, edges, reference })
    }

    /// The run with this index, unless the game cannot make one that the recipe allows.
    pub(super) fn run(&self, index: u32) -> Option<Case> {
        let Reference { game, recipe, .. } = &self.reference;
        self.series.case(index).ok().filter(|case| game.allows(recipe, case))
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
        let short = self.reference.game.short_cases(&self.reference.recipe, count);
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
        }
    }

    /// What the file of the case at a place is called.
    pub(super) fn name(&self, (stage, index): Place) -> String {
        let stem = match stage {
            Stage::Example => "example",
            Stage::Own => "case",
            Stage::Edge => "edge",
            Stage::Short => "short",
            Stage::Run => return self.series.name(index as u32),
        };
        format!("{stem}{}", index + 1)
    }
}
