//! The cases that a stress test tries before its random ones, because most mistakes show at the edges.

use std::iter;
use std::ops::RangeInclusive;

use casetext::{Argument, Parameter, Signature};
use gamecore::Control;
use itertools::{Itertools, chain};

use super::leads::telling_leads;
use super::smallest::{candidate_count, choices, extents, smallest_first};
use super::{Recipe, Series};
use crate::case::Case;
use crate::contest::drawing::MOST_CELLS;
use crate::contest::{Draw, Options, Winner};
use crate::entry::Entry;
use crate::reading::Refusal;

/// How many of the smallest cases are edge cases. If a game has only a `FEW`, all of them are.
const SMALLEST: usize = 100;
const FEW: usize = 1024;

/// How many lists of arguments are looked at to find valid ones.
const CANDIDATES: usize = 50_000;

/// How many cases at the limits are tried, and how many items may be copied in search of them.
const AT_LIMITS: usize = 48;
const MOST_COPIED: usize = 20_000_000;

/// How many small random cases are tried, and the size that they rise to. In large random cases the
/// same player nearly always wins, so a wrong rule can pass them all.
const SMALL_RANDOM: u32 = 100;
const SMALL_SIZE: usize = 12;

/// The random ones among the short cases have numbers of up to each of these in turn.
const SMALL_VALUES: [u32; 3] = [3, 9, 30];

impl Entry {
    /// The statement's [examples](crate::About::examples).
    ///
    /// # Errors
    /// If one of them is not a case of the game under these `options`.
    pub fn examples(&self, options: &Options) -> Result<Vec<Case>, Refusal> {
        let read = |text: &&str| self.read(text, options).map(|input| input.cases);
        self.about().examples.iter().map(read).flatten_ok().collect()
    }

    /// The cases to try before the [`Series`] of `recipe`: the smallest ones, the game's
    /// [own](crate::Contest::edge_cases), small random ones, games won by one point or by very many, and
    /// those with numbers at or next to a power of two or a limit. There are none if the recipe asks
    /// for one family or one size.
    pub fn edge_cases(&self, recipe: &Recipe) -> Vec<Case> {
        if !recipe.has_edges() {
            return Vec::new();
        }
        let small = self.small_random_cases(recipe, SMALL_RANDOM, None).collect_vec();
        let is_on_points = self.about().winner == Winner::OnPoints;
        let leads = is_on_points.then(|| telling_leads(self, recipe, tell_only_the_winner(&small)));
        let cases = chain!(
            self.all_or_the_smallest(recipe),
            self.0
                .edge_cases(&recipe.options)
                .into_iter()
                .flat_map(|it| it.fit_for_tests(&recipe.options)),
            small,
            leads.into_iter().flatten(),
            self.cases_at_powers_of_two(recipe),
            self.cases_at_limits(recipe),
        );
        cases
            .filter(|case| self.allows(recipe, case))
            .unique_by(|it| it.arguments().to_vec())
            .collect()
    }

    /// Up to `count` short cases of small numbers. In turn, one is the next of all cases from the
    /// smallest up, and one is random. Each is made when it is asked for.
    pub fn short_cases(&self, recipe: &Recipe, count: u32) -> impl Iterator<Item = Case> {
        let count = if recipe.has_edges() { count } else { 0 };
        let each = count.div_ceil(2 * SMALL_VALUES.len() as u32);
        let mut series = SMALL_VALUES.map(|most| self.small_random_cases(recipe, each, Some(most)));
        let turns = (0..each).flat_map(|_| 0..SMALL_VALUES.len());
        let random = turns.filter_map(move |turn| series[turn].next());
        let cases = self.smallest_cases(recipe).interleave(random).take(count as usize);
        cases.filter(|case| self.allows(recipe, case))
    }

    /// All cases that `recipe` allows, from the simplest up, as far as we look.
    pub(crate) fn smallest_cases(&self, recipe: &Recipe) -> impl Iterator<Item = Case> {
        let candidates = smallest_first(self.signature(), recipe).take(CANDIDATES);
        candidates.filter_map(|arguments| self.valid_case(arguments, &recipe.options))
    }

    fn all_or_the_smallest(&self, recipe: &Recipe) -> Vec<Case> {
        let may_be_few = candidate_count(self.signature(), recipe) <= CANDIDATES as u64;
        let wanted = if may_be_few { FEW + 1 } else { SMALLEST };
        let mut cases = self.smallest_cases(recipe).take(wanted).collect_vec();
        if cases.len() > FEW {
            cases.truncate(SMALLEST);
        }
        cases
    }

    fn small_random_cases(
        &self,
        recipe: &Recipe,
        count: u32,
        max_value: Option<u32>,
    ) -> impl Iterator<Item = Case> + use<> {
        // Where the judge's sizes are small, the largest of them are slow to solve.
        let (least, limit) = self.judge_sizes().into_inner();
        let size = recipe.largest_size(self).min(SMALL_SIZE).min(limit - limit / 3).max(least);
        let small = Recipe {
            // The series that follows has the seed itself.
            seed: !recipe.seed ^ u64::from(max_value.unwrap_or(0)) << 32,
            count,
            max_size: Some(size),
            max_value: chain!(max_value, recipe.max_value).min(),
            is_hard: false,
            ..recipe.clone()
        };
        let series = Series::new(self, small).ok();
        (0..count).filter_map(move |index| series.as_ref()?.case(index).ok())
    }

    /// Cases whose size is a power of two or next to one, and short ones that hold such a number.
    fn cases_at_powers_of_two(&self, recipe: &Recipe) -> Vec<Case> {
        let powers = (2..i64::BITS - 1).map(|exponent| 1_i64 << exponent);
        let near = powers.flat_map(|power| [power - 1, power, power + 1]).collect_vec();
        let of_size = |&size: &i64| {
            let size = usize::try_from(size).ok().filter(|&it| it <= recipe.largest_size(self))?;
            let one_size = Recipe { size: Some(size), is_hard: false, ..recipe.clone() };
            Series::new(self, one_size).ok()?.case(0).ok()
        };
        let (signature, mut cases) =
            (self.signature(), near.iter().filter_map(of_size).collect_vec());
        let mut draw = recipe.draw(recipe.largest_size(self).min(3));
        for (index, parameter) in signature.parameters.iter().enumerate() {
            let values = chain!(near.iter().copied(), near.iter().map(|it| -it));
            for value in values.filter(|it| recipe.values(signature, parameter).contains(it)) {
                let mut arguments = draw.arguments(signature, |draw, it| draw.varying(it));
                let mut cells = parameter.cells_of(&arguments[index]);
                cells.iter_mut().flatten().take(1).for_each(|cell| *cell = value);
                arguments[index] = parameter.argument_of(cells);
                cases.extend(self.adjusted_case(arguments, &mut draw));
            }
        }
        cases
    }

    /// Cases whose lengths and numbers are all at their limits, or next to them. The largest come last.
    pub(crate) fn cases_at_limits(&self, recipe: &Recipe) -> Vec<Case> {
        let signature = self.signature();
        let each = signature.parameters.iter().map(|it| extremes(signature, it, recipe));
        let each = each.collect_vec();
        let valid = |arguments: Vec<Argument>| {
            let mut draw = recipe.draw(self.signature().size_of(&arguments));
            self.adjusted_case(arguments, &mut draw)
        };
        let ways = each.iter().multi_cartesian_product().take(CANDIDATES).collect_vec();
        let lists = ways.iter().flatten().filter(|it| !matches!(it, Argument::Number(_)));
        let copies = lists.map(|list| list.measure() as usize).sum::<usize>();
        let ways = thinned(ways, copies.div_ceil(MOST_COPIED));
        let all = ways.filter_map(|way| valid(way.into_iter().cloned().collect())).collect_vec();
        let stride = all.len().div_ceil(AT_LIMITS);
        thinned(all, stride).collect()
    }

    /// The case with these `arguments`. If they are not valid, the game may adjust them.
    pub(super) fn adjusted_case(
        &self,
        mut arguments: Vec<Argument>,
        draw: &mut Draw<'_>,
    ) -> Option<Case> {
        self.signature().fit_sizes(&mut arguments);
        self.signature().have_right_sizes(&arguments).then_some(())?;
        self.valid_case(arguments.clone(), draw.options()).or_else(|| {
            self.signature().fit(&mut arguments);
            self.0.adjust(&mut arguments, draw);
            self.valid_case(arguments, draw.options())
        })
    }

    /// The case with these `arguments`, if the judge could set it.
    pub(crate) fn valid_case(&self, arguments: Vec<Argument>, options: &Options) -> Option<Case> {
        self.signature().check(&arguments).ok()?;
        self.0.case(arguments, options).ok()?.fit_for_tests(options).ok()
    }

    /// Whether `case` is within the largest size and the largest value of `recipe`.
    pub(crate) fn allows(&self, recipe: &Recipe, case: &Case) -> bool {
        let is_within = |(parameter, argument): (&Parameter, &Argument)| {
            let values = recipe.values(self.signature(), parameter);
            parameter.cells_of(argument).iter().flatten().all(|number| values.contains(number))
        };
        let mut each = iter::zip(self.signature().parameters, case.arguments());
        recipe.max_size.is_none_or(|most| case.size() <= most)
            && (recipe.max_value.is_none() || each.all(is_within))
    }
}

/// About one of `items` in each `stride`. The last has everything at its upper limit, and is kept.
fn thinned<T>(items: Vec<T>, stride: usize) -> impl Iterator<Item = T> {
    // An odd stride is never 0, and does not keep landing on the same of the four extremes.
    items.into_iter().rev().step_by(stride | 1).rev()
}

/// Whether the answers to these `cases` are too few to give the lead.
fn tell_only_the_winner(cases: &[Case]) -> bool {
    cases.iter().flat_map(|case| case.solve(&Control::new())).unique().nth(3).is_none()
}

/// The arguments whose numbers are all at one limit or all next to it. A list of those is as short as
/// it may be, one longer, or as long as it may be.
fn extremes(signature: &Signature, parameter: &Parameter, recipe: &Recipe) -> Vec<Argument> {
    let (low, high) = choices(signature, parameter, recipe).into_inner();
    let values = [low, low.saturating_add(1).min(high), high.saturating_sub(1).max(low), high];
    let most = recipe.max_size.unwrap_or(usize::MAX);
    let ends = |limits: &RangeInclusive<usize>| {
        let (shortest, longest) = (*limits.start(), most.min(*limits.end()).max(*limits.start()));
        [shortest, longest.min(shortest + 1), longest].into_iter().dedup().collect()
    };
    let filled = |((rows, width), value)| parameter.argument_of(vec![vec![value; width]; rows]);
    let fits = |&(rows, width): &(usize, usize)| rows.saturating_mul(width) <= MOST_CELLS;
    let pairs =
        extents(parameter, ends).into_iter().filter(fits).cartesian_product(values).unique();
    pairs.map(filled).collect()
}
