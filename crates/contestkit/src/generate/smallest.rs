//! Lists a signature's arguments from the simplest up.
//!
//! The arguments come in layers. A layer has one shape, and every way to fill that with the first
//! few numbers. Small layers come first, so a thousand cases hold every row of up to eight zeros and
//! ones, as well as every pair of numbers below 16.

use std::iter;
use std::ops::RangeInclusive;

use casetext::{Argument, Parameter, Signature};
use itertools::{Itertools, chain};

use super::Recipe;

/// A shape with more cells than this has too many fillings to list.
const MOST_CELLS: usize = 16;

/// No more shapes than this are looked at.
const MOST_SHAPES: usize = 2000;

/// The numbers of rows and of columns of one argument.
pub(super) type Extent = (usize, usize);

/// The extents of `parameter`, where `choose` picks the lengths from their limits.
pub(super) fn extents(
    parameter: &Parameter,
    choose: impl Fn(&RangeInclusive<usize>) -> Vec<usize>,
) -> Vec<Extent> {
    let lengths = choose(&parameter.lengths());
    let Some(widths) = parameter.widths() else { return iter::repeat(1).zip(lengths).collect() };
    let all = lengths.into_iter().cartesian_product(choose(&widths));
    all.sorted_by_key(|(rows, width)| rows.saturating_mul(*width)).collect()
}

/// The numbers to try for `parameter`. One that gives a length has no choice: it is set afterwards.
pub(super) fn choices(
    signature: &Signature,
    parameter: &Parameter,
    recipe: &Recipe,
) -> RangeInclusive<i64> {
    if signature.is_a_size(parameter) { 0..=0 } else { recipe.values(signature, parameter) }
}

/// An extent for each argument.
#[derive(Clone)]
struct Shape {
    signature: Signature,
    extents: Vec<Extent>,
    /// The numbers that each cell may hold.
    cells: Vec<RangeInclusive<i64>>,
}

impl Shape {
    fn all(signature: &Signature, recipe: &Recipe) -> Vec<Self> {
        let shortest = |limits: &RangeInclusive<usize>| limits.clone().take(MOST_CELLS).collect();
        let each = signature.parameters.iter().map(|parameter| extents(parameter, shortest));
        let cell_count = |extents: &[Extent]| extents.iter().map(|it| it.0 * it.1).sum::<usize>();
        let small = each.multi_cartesian_product().take(MOST_SHAPES);
        let small = small.filter(|extents| cell_count(extents) <= MOST_CELLS);
        small.filter_map(|extents| Self::new(signature, recipe, extents)).collect()
    }

    /// The shape with these `extents`, if they suit each other and the recipe.
    fn new(signature: &Signature, recipe: &Recipe, extents: Vec<Extent>) -> Option<Self> {
        let each = || iter::zip(signature.parameters, &extents);
        let largest = each().map(|(it, &(rows, width))| {
            it.argument_of(vec![vec![*choices(signature, it, recipe).end(); width]; rows])
        });
        let mut largest = largest.collect_vec();
        signature.fit_sizes(&mut largest);
        let is_allowed = |most| !signature.has_lists() || signature.size_of(&largest) <= most;
        if !signature.have_right_sizes(&largest) || !recipe.max_size.is_none_or(is_allowed) {
            return None;
        }
        let cells = each().enumerate().flat_map(|(index, (it, (rows, width)))| {
            let (least, most) = choices(signature, it, recipe).into_inner();
            let mut most = most.min(*signature.given(it, &largest).values().end());
            if let Some(size) = recipe.max_size.filter(|_| index == 0 && !signature.has_lists()) {
                most = most.min(size.try_into().unwrap_or(i64::MAX));
            }
            iter::repeat_n(least..=most.max(least), rows * width)
        });
        Some(Self { signature: *signature, cells: cells.collect(), extents })
    }

    /// How many ways there are to fill it, if a cell takes only its first `choices` numbers.
    fn fillings(&self, choices: u64) -> u64 {
        self.cells.iter().map(|values| count(values).min(choices)).fold(1, u64::saturating_mul)
    }

    /// The fillings that need the first `choices` numbers, and cannot do with one less.
    fn layer(self, choices: u64) -> impl Iterator<Item = Vec<Argument>> {
        let (newest, cells) = (choices - 1, self.cells.clone());
        let ranks = (0..cells.len()).flat_map(move |first_new| {
            let each = cells.iter().enumerate().map(|(cell, values)| match cell {
                _ if cell < first_new => 0..newest.min(count(values)),
                _ if cell == first_new => newest..choices.min(count(values)),
                _ => 0..choices.min(count(values)),
            });
            each.multi_cartesian_product()
        });
        let empty = self.cells.is_empty().then(Vec::new);
        chain!(empty, ranks).map(move |ranks| self.filled(&ranks))
    }

    /// The arguments whose cells hold the numbers of these `ranks`.
    fn filled(&self, ranks: &[u64]) -> Vec<Argument> {
        let mut numbers = iter::zip(&self.cells, ranks).map(|(values, &it)| ranked(values, it));
        let argument = |(parameter, &(rows, width)): (&Parameter, &Extent)| {
            // Letters come from both ends of the alphabet in turn, since the last may be a special one.
            let last = parameter.alphabet.len() as i64 - 1;
            let cell = |it: i64| {
                if last < 0 {
                    it
                } else if it % 2 == 0 {
                    it / 2
                } else {
                    last - it / 2
                }
            };
            parameter.argument_of(
                (0..rows).map(|_| numbers.by_ref().take(width).map(cell).collect()).collect(),
            )
        };
        let mut arguments =
            iter::zip(self.signature.parameters, &self.extents).map(argument).collect_vec();
        self.signature.fit_sizes(&mut arguments);
        arguments
    }
}

fn count(values: &RangeInclusive<i64>) -> u64 {
    values.start().abs_diff(*values.end()).saturating_add(1)
}

/// The number with this `rank` in the order 0, 1, -1, 2, -2 and so on, of which only `values` count.
fn ranked(values: &RangeInclusive<i64>, rank: u64) -> i64 {
    let (low, high) = values.clone().into_inner();
    let centre = 0.clamp(low, high);
    let (below, above) = (centre.abs_diff(low), centre.abs_diff(high));
    match rank {
        _ if rank > below.saturating_mul(2) => centre.saturating_add_unsigned(rank - below),
        _ if rank > above.saturating_mul(2) => centre.saturating_sub_unsigned(rank - above),
        _ if rank % 2 == 1 => centre.saturating_add_unsigned(rank.div_ceil(2)),
        _ => centre.saturating_sub_unsigned(rank / 2),
    }
}

/// The arguments of `signature` that `recipe` allows, from the simplest up. Not all are valid cases.
pub(crate) fn smallest_first(
    signature: &Signature,
    recipe: &Recipe,
) -> impl Iterator<Item = Vec<Argument>> + use<> {
    let layers = |shape: Shape| {
        let most = shape.cells.iter().map(count).max().unwrap_or(1);
        // A long row of equal numbers is only one case, but it is no simpler than a short mixed one.
        (1..=most).map(move |choices| (shape.fillings(choices.max(2)), choices, shape.clone()))
    };
    let each = Shape::all(signature, recipe).into_iter().map(layers);
    let merged = each.kmerge_by(|one, other| (one.0, one.1) < (other.0, other.1));
    merged.flat_map(|(_, choices, shape)| shape.layer(choices))
}

/// How many items [`smallest_first`] has.
pub(crate) fn candidate_count(signature: &Signature, recipe: &Recipe) -> u64 {
    Shape::all(signature, recipe)
        .iter()
        .map(|it| it.fillings(u64::MAX))
        .fold(0, u64::saturating_add)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Parameter, Recipe, Signature, candidate_count, smallest_first};

    #[test]
    fn every_case_of_a_small_signature_comes_once() {
        const SMALL: Signature = Signature::program(&[
            Parameter::list("row", 0..=3, -3..=1),
            Parameter::number("limit", -1..=5),
        ]);
        let recipe = Recipe::new(1, 1);
        let all = smallest_first(&SMALL, &recipe).collect_vec();
        assert_eq!(
            [all.len() as u64, candidate_count(&SMALL, &recipe)],
            [(1 + 5 + 25 + 125) * 7; 2]
        );
        assert!(all.iter().all_unique() && all.iter().all(|it| SMALL.check(it).is_ok()));
    }
}
