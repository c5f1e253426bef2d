//! Lists terms and conditions from the shortest up.
//!
//! Each term is worked out on a sample of the cases. One that has the same values there as a shorter
//! one is dropped, and so is all that would be built from it. That keeps the list small enough.

use std::iter;
use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::features::Feature;
use crate::formula::{Binary, Condition, Cost, Fit, Formula, Term, Test, Unary};
use crate::subset::Subset;

/// The numbers that a term may hold or be compared with go up to this.
const LARGEST_NUMBER: i64 = 12;

/// Only a term of at most this cost is compared with a number above 2.
const SIMPLE: Cost = 3;

/// Any two features of at most this cost are compared with each other.
const COMPARED: Cost = 4;

/// No term costs more than this.
const DEAREST: Cost = 12;

/// Only this many of the first terms are built on, since each needs its values kept.
const MOST_OPERANDS: usize = 12_000;

/// Something that has been listed, and the cases of the sample on which it holds or is right.
pub(crate) struct Listed<T> {
    pub(crate) item: T,
    pub(crate) cost: Cost,
    pub(crate) cases: Subset,
}

#[derive(Default)]
pub(crate) struct Pool {
    /// One for each way to divide the sample, cheapest first.
    pub(crate) conditions: Vec<Listed<Condition>>,
    /// Where answers are numbers, the terms that give some of them, cheapest first.
    pub(crate) answers: Vec<Listed<Rc<Term>>>,
    /// Every term, with its cost, by its [`fingerprint`].
    terms: FxHashMap<u64, (Rc<Term>, Cost)>,
}

/// A term, and its values on the sample.
struct Operand {
    term: Rc<Term>,
    values: Vec<i64>,
}

struct Builder<'a> {
    pool: Pool,
    /// The answers on the sample, if they are numbers.
    answers: Option<&'a [i64]>,
    all: Subset,
    /// The cost of the cheapest condition that divides the sample in each way.
    divisions: FxHashMap<Subset, Cost>,
    /// The operands of the cost that is being listed.
    fresh: Vec<Operand>,
    /// How many more terms may be worked out, and how many more may become operands.
    tries_left: usize,
    room_left: usize,
}

/// A hash of a term's values. That of a sum of terms is the sum of theirs.
fn fingerprint(values: &[i64]) -> u64 {
    let weights = iter::successors(Some(0x9E37_79B9_7F4A_7C15_u64), |it| {
        Some(it.wrapping_mul(0xD134_2543_DE82_EF95) ^ it >> 29)
    });
    values
        .iter()
        .zip(weights)
        .fold(0, |sum: u64, (&value, weight)| sum.wrapping_add(weight.wrapping_mul(value as u64)))
}

impl Pool {
    /// Works out about this many `tries` of terms on the cases with the indices in `sample`.
    pub(crate) fn new(
        features: &[Feature],
        sample: &[usize],
        answers: Option<&[i64]>,
        tries: usize,
    ) -> Self {
        let all = Subset::of(sample.iter().map(|_| true));
        let (pool, divisions, fresh) = Default::default();
        let mut builder = Builder {
            pool,
            answers,
            all,
            divisions,
            fresh,
            tries_left: tries,
            room_left: MOST_OPERANDS,
        };
        let mut by_cost = vec![Vec::new()];
        for cost in 1..=DEAREST {
            for number in (1..=LARGEST_NUMBER).filter(|&it| cost_of_number(it) == cost) {
                builder.add(cost, &vec![number; sample.len()], || Term::Number(number));
            }
            for (index, feature) in features.iter().enumerate().filter(|(_, it)| it.cost == cost) {
                let values = sample.iter().map(|&case| feature.values[case]).collect_vec();
                builder.add(cost, &values, || Term::Feature(index));
            }
            if builder.combine(&by_cost, cost).is_break() {
                builder.compare_features(&by_cost, cost);
            }
            by_cost.push(std::mem::take(&mut builder.fresh));
        }
        let (mut pool, mut seen) = (builder.pool, FxHashSet::default());
        pool.conditions.sort_by_key(|it| it.cost);
        pool.conditions.retain(|it| seen.insert(it.cases.min(all - it.cases)));
        pool
    }

    /// The cheapest sum or difference of two terms that may give these `answers`.
    pub(crate) fn sum_for(&self, answers: &[i64]) -> Option<Fit> {
        let wanted = fingerprint(answers);
        let fits = self.terms.iter().flat_map(|(&print, second)| {
            let ways = [
                (Binary::Add, wanted.wrapping_sub(print)),
                (Binary::Subtract, wanted.wrapping_add(print)),
            ];
            ways.into_iter().filter_map(move |(operation, rest)| {
                Some((operation, self.terms.get(&rest)?, second))
            })
        });
        let (operation, first, second) =
            fits.min_by_key(|(_, first, second)| (first.1 + second.1, second.1))?;
        let term = Term::Binary(operation, Rc::clone(&first.0), Rc::clone(&second.0));
        Some(Fit { formula: Formula::Term(Rc::new(term)), cost: first.1 + second.1 + 1 })
    }
}

fn cost_of_number(number: i64) -> Cost {
    if number <= 4 { 1 } else { 2 }
}

impl Builder<'_> {
    /// Adds the terms of this `cost` that an operation makes from cheaper ones, until no try is left.
    fn combine(&mut self, by_cost: &[Vec<Operand>], cost: Cost) -> ControlFlow<()> {
        let of_cost = |cost: Option<Cost>| cost.map_or(&[][..], |cost| &by_cost[cost as usize]);
        let is_number = |it: &Operand| matches!(*it.term, Term::Number(_));
        let mut values = Vec::new();
        for (operation, inner) in
            Unary::ALL.into_iter().cartesian_product(of_cost(cost.checked_sub(Unary::COST)))
        {
            self.count_try()?;
            values.clear();
            values.extend(inner.values.iter().map_while(|&it| operation.apply(it)));
            if values.len() == inner.values.len() && !is_number(inner) {
                self.add(cost, &values, || Term::Unary(operation, Rc::clone(&inner.term)));
            }
        }
        for operation in Binary::ALL {
            let both = cost.saturating_sub(operation.cost());
            for first_cost in
                (1..both).rev().filter(|it| !operation.is_commutative() || 2 * it >= both)
            {
                let pairs = of_cost(Some(first_cost))
                    .iter()
                    .cartesian_product(of_cost(Some(both - first_cost)));
                // A number that is divided by a term is nearly always a comparison in disguise.
                let is_natural = |(one, other): &(&Operand, &Operand)| {
                    let divides = matches!(operation, Binary::Divide | Binary::Remainder);
                    !is_number(one) || !is_number(other) && !divides
                };
                for (one, other) in pairs.filter(is_natural) {
                    self.count_try()?;
                    if apply_to_all(operation, &one.values, &other.values, &mut values) {
                        // Sums and products read better with the number last.
                        let is_swapped = operation.is_commutative() && is_number(one);
                        let [one, other] =
                            if is_swapped { [other, one] } else { [one, other] }.map(|it| &it.term);
                        self.add(cost, &values, || {
                            Term::Binary(operation, Rc::clone(one), Rc::clone(other))
                        });
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds the differences of this `cost` between two features. Many answers turn on which of two counts
    /// is larger, so those are tried even when no other try is left.
    fn compare_features(&mut self, by_cost: &[Vec<Operand>], cost: Cost) {
        let each = (0..=COMPARED).zip(by_cost).flat_map(|(cost, all)| iter::repeat(cost).zip(all));
        let features = each.filter(|(_, it)| matches!(*it.term, Term::Feature(_))).collect_vec();
        let mut values = Vec::new();
        for [(first_cost, one), (second_cost, other)] in features.into_iter().array_combinations() {
            if first_cost + second_cost + 1 == cost
                && apply_to_all(Binary::Subtract, &one.values, &other.values, &mut values)
            {
                self.add(cost, &values, || {
                    Term::Binary(Binary::Subtract, Rc::clone(&one.term), Rc::clone(&other.term))
                });
            }
        }
    }

    fn count_try(&mut self) -> ControlFlow<()> {
        self.tries_left = self.tries_left.saturating_sub(1);
        if self.tries_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Lists a term with these `values`, unless a shorter one has them.
    fn add(&mut self, cost: Cost, values: &[i64], make: impl FnOnce() -> Term) {
        let print = fingerprint(values);
        if self.pool.terms.contains_key(&print) {
            return;
        }
        let term = Rc::new(make());
        if !matches!(*term, Term::Number(_)) && values.iter().all_equal() {
            return;
        }
        self.pool.terms.insert(print, (Rc::clone(&term), cost));
        self.add_conditions(&term, cost, values);
        let cases = self
            .answers
            .map(|answers| Subset::of(iter::zip(answers, values).map(|(one, other)| one == other)));
        if let Some(cases) = cases.filter(|cases| cases.len() > 2) {
            self.pool.answers.push(Listed { item: Rc::clone(&term), cost, cases });
        }
        if self.room_left > 0 {
            self.room_left -= 1;
            self.fresh.push(Operand { term, values: values.to_vec() });
        }
    }

    /// Lists whether `term` is even, and whether it is at or above each small number.
    fn add_conditions(&mut self, term: &Rc<Term>, cost: Cost, values: &[i64]) {
        // The cases with each value from 0 up, between those with a lower one and those with a higher.
        let (mut with_value, mut odd) =
            ([Subset::default(); LARGEST_NUMBER as usize + 3], Subset::default());
        for (case, &value) in values.iter().enumerate() {
            with_value[(value.clamp(-1, LARGEST_NUMBER + 1) + 1) as usize].insert(case);
            if value & 1 == 1 {
                odd.insert(case);
            }
        }
        // A difference that is compared with 0 is written as a comparison of its two sides.
        let is_difference = matches!(**term, Term::Binary(Binary::Subtract, ..));
        let mut above = self.all;
        for (number, cases) in
            (-1..=if cost <= SIMPLE { LARGEST_NUMBER } else { 2 }).zip(with_value)
        {
            above = above - cases;
            let cost = cost
                + if number <= 0 { Cost::from(!is_difference) } else { 1 + cost_of_number(number) };
            if number >= 0 {
                self.add_condition(cost, cases, || (Rc::clone(term), Test::Among(vec![number])));
            }
            self.add_condition(cost, above, || (Rc::clone(term), Test::Above(number)));
        }
        self.add_condition(cost + 2, self.all - odd, || {
            (Term::modulo(term, 2), Test::Among(vec![0]))
        });
    }

    fn add_condition(
        &mut self,
        cost: Cost,
        cases: Subset,
        make: impl FnOnce() -> (Rc<Term>, Test),
    ) {
        let division = cases.min(self.all - cases);
        if division.is_empty() {
            return;
        }
        let cheapest = self.divisions.entry(division).or_insert(Cost::MAX);
        if cost < *cheapest {
            *cheapest = cost;
            let (term, test) = make();
            self.pool.conditions.push(Listed { item: Condition { term, test }, cost, cases });
        }
    }
}

/// Fills `results` with the `operation` on each pair of values. Says whether all have a result.
fn apply_to_all(operation: Binary, ones: &[i64], others: &[i64], results: &mut Vec<i64>) -> bool {
    results.clear();
    results.extend(iter::zip(ones, others).map_while(|(&one, &other)| operation.apply(one, other)));
    results.len() == ones.len()
}
