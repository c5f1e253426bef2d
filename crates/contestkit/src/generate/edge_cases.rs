//! The cases that a stress test tries first, because most mistakes show at the edges.

use std::collections::HashSet;
use std::iter;
use std::ops::RangeInclusive;

use itertools::{Itertools, chain};

use crate::case::Case;
use crate::contest::{Argument, Draw, Kind, Options, Parameter};
use crate::entry::Entry;
use crate::generate::{Recipe, Series};

/// How many of the smallest cases are tried, and how many candidates are looked at to find them.
const SMALLEST: usize = 150;
const CANDIDATES: usize = 20_000;

/// How many cases at the limits are tried.
const AT_LIMITS: usize = 48;

/// How many small random cases are tried, and the size that they rise to. In large random cases the
/// same player nearly always wins, so a wrong rule can pass them all.
const SMALL_RANDOM: u32 = 100;
const SMALL_SIZE: usize = 12;

impl Entry {
    /// The cases to try before the [`Series`] of `recipe`: the smallest ones, the game's
    /// [own](crate::Contest::edge_cases), small random ones, and those with each number at a limit or
    /// next to it. There are none if the recipe asks for one family or one size.
    pub fn edge_cases(&self, recipe: &Recipe) -> Vec<Case> {
        if recipe.family.is_some() || recipe.size.is_some() {
            return Vec::new();
        }
        let (options, most) = (&recipe.options, recipe.max_size.unwrap_or(usize::MAX));
        let cases = chain!(
            self.smallest_cases(options),
            self.game.edge_cases(options),
            self.small_random_cases(recipe),
            self.cases_at_limits(options, most),
        );
        cases.filter(|case| case.size() <= most).unique_by(Case::to_string).collect()
    }

    /// Every valid case with the shortest lists and the simplest numbers, then every case with one
    /// more length and one more number, and so on.
    fn smallest_cases(&self, options: &Options) -> Vec<Case> {
        let parameters = self.signature().parameters;
        let rounds = (1..=SMALLEST).flat_map(|choices| {
            let each = parameters.iter().map(|parameter| simplest(parameter, choices));
            each.multi_cartesian_product()
        });
        let mut seen = HashSet::new();
        let new = rounds.take(CANDIDATES).filter(|arguments| seen.insert(arguments.clone()));
        new.filter_map(|arguments| self.valid_case(&arguments, options)).take(SMALLEST).collect()
    }

    fn small_random_cases(&self, recipe: &Recipe) -> Vec<Case> {
        let (least, limit) = self.judge_sizes().into_inner();
        let max_size = Some(recipe.max_size.unwrap_or(limit).min(SMALL_SIZE).max(least));
        // The series that follows has the seed itself.
        let (seed, count) = (!recipe.seed, SMALL_RANDOM);
        let small = Recipe { seed, count, max_size, is_hard: false, ..recipe.clone() };
        let Ok(series) = Series::new(self, small) else { return Vec::new() };
        (0..count).flat_map(|index| series.case(index)).collect()
    }

    fn cases_at_limits(&self, options: &Options, most: usize) -> Vec<Case> {
        let each = self.signature().parameters.iter().map(|parameter| extremes(parameter, most));
        let valid = |mut arguments: Vec<Argument>| {
            self.signature().check_lengths(&arguments).ok()?;
            self.valid_case(&arguments, options).or_else(|| {
                let size = self.signature().size_of(&arguments);
                self.game.adjust(&mut arguments, &mut Draw::new((0, 0), size, None, options));
                self.valid_case(&arguments, options)
            })
        };
        let all = each.multi_cartesian_product().take(CANDIDATES).filter_map(valid).collect_vec();
        // An odd stride is never 0, and does not keep landing on the same of the four extremes.
        let stride = all.len().div_ceil(AT_LIMITS) | 1;
        // The last case has everything at its upper limit, so the stride starts from that end.
        all.into_iter().rev().step_by(stride).rev().collect()
    }

    fn valid_case(&self, arguments: &[Argument], options: &Options) -> Option<Case> {
        self.signature().check(arguments).ok()?;
        self.game.case(arguments, options).ok()
    }
}

/// The arguments that use only this many `choices` of the shortest lengths and the simplest numbers.
fn simplest(parameter: &Parameter, choices: usize) -> Vec<Argument> {
    let centre = parameter.simplest();
    let outwards = (0..=choices as i64).flat_map(|far| [far, -far]).dedup();
    let values = outwards.filter_map(|offset| centre.checked_add(offset));
    let values = values.filter(|it| parameter.values.contains(it)).take(choices).collect_vec();
    let shortest = |limits: &RangeInclusive<usize>| limits.clone().take(choices).collect_vec();
    let filled = |(rows, width): (usize, usize)| {
        let fillings = iter::repeat_n(&values, rows * width).multi_cartesian_product();
        fillings.map(move |numbers| {
            let row = |row| numbers[row * width..][..width].iter().map(|&&it| it).collect();
            parameter.argument_of((0..rows).map(row).collect())
        })
    };
    shapes(parameter, shortest).into_iter().flat_map(filled).take(SMALLEST).collect()
}

/// The arguments whose numbers are all at one limit or all next to it. A list of those is as short as
/// it may be, one longer, or as long as it may be, up to `most`.
fn extremes(parameter: &Parameter, most: usize) -> Vec<Argument> {
    let (low, high) = parameter.values.clone().into_inner();
    let values = [low, low.saturating_add(1).min(high), high.saturating_sub(1).max(low), high];
    let ends = |limits: &RangeInclusive<usize>| {
        let (shortest, longest) = (*limits.start(), most.min(*limits.end()).max(*limits.start()));
        [shortest, longest.min(shortest + 1), longest].into_iter().dedup().collect()
    };
    let filled = |((rows, width), value)| parameter.argument_of(vec![vec![value; width]; rows]);
    let pairs = shapes(parameter, ends).into_iter().cartesian_product(values).unique();
    pairs.map(filled).collect()
}

/// The numbers of rows and columns to try, where `choose` picks the lengths from their limits.
fn shapes(
    parameter: &Parameter,
    choose: impl Fn(&RangeInclusive<usize>) -> Vec<usize>,
) -> Vec<(usize, usize)> {
    match &parameter.kind {
        Kind::Number => vec![(1, 1)],
        Kind::List { len } | Kind::Text { len, .. } => iter::repeat(1).zip(choose(len)).collect(),
        Kind::Rows { len, width } | Kind::TextRows { len, width, .. } => {
            let all = choose(len).into_iter().cartesian_product(choose(width));
            all.sorted_by_key(|(rows, width)| rows * width).collect()
        }
    }
}
