//! Puts the conditions and terms of a pool together into the shortest formula that fits a sample.
//!
//! A *simple* formula is one answer, one term, or one condition that decides between two answers.
//! Where none fits, a condition divides the cases, and each side gets a formula of its own.

use std::rc::Rc;

use itertools::Itertools;

use crate::formula::{Condition, Cost, Fit, Formula};
use crate::pool::{Listed, Pool};
use crate::subset::Subset;

/// How many conditions may stand before the last simple formula.
const DEPTH: usize = 3;

/// How many of the cheapest conditions are tried between two simple formulas, at the top and below it.
const DIVIDERS: [usize; 2] = [300, 30];

/// How many conditions are tried that settle some cases at once, and leave the rest to a deeper search.
const SETTLERS: usize = 4;

pub(crate) struct Search<'a> {
    pool: &'a Pool,
    /// Each answer, with the cases of the sample that have it.
    answers: Vec<(i64, Subset)>,
}

impl<'a> Search<'a> {
    /// The cheapest formula that is found for a sample with these `answers`, if it costs less than `bound`.
    pub(crate) fn run(pool: &'a Pool, answers: &[i64], bound: Cost) -> Option<Fit> {
        let cases_of = |answer: i64| (answer, Subset::of(answers.iter().map(|&it| it == answer)));
        let search =
            Self { pool, answers: answers.iter().copied().unique().map(cases_of).collect() };
        search.best(Subset::of(answers.iter().map(|_| true)), DEPTH, bound)
    }

    fn best(&self, cases: Subset, depth: usize, mut bound: Cost) -> Option<Fit> {
        let mut best = None;
        let mut keep = |fit: Option<Fit>, bound: &mut Cost| {
            if let Some(fit) = fit {
                (*bound, best) = (fit.cost, Some(fit));
            }
        };
        keep(self.simple(cases, bound), &mut bound);
        if depth == 0 {
            return best;
        }
        for divider in self.pool.conditions.iter().take(DIVIDERS[usize::from(depth < DEPTH)]) {
            keep(self.divided(cases, divider, bound), &mut bound);
        }
        // Deeper down, fewer of them are followed.
        for (settler, settled, answer) in
            self.settlers(cases, bound).into_iter().step_by(1 + DEPTH - depth)
        {
            let Some(room) = bound.checked_sub(settler.cost + 1) else { continue };
            let fit = self.best(cases - settled, depth - 1, room).map(|rest| {
                let mut sides = [Formula::Always(answer), rest.formula];
                if (settled & settler.cases).is_empty() {
                    sides.reverse();
                }
                let [then, otherwise] = sides;
                Fit {
                    formula: Formula::branch(settler.item.clone(), then, otherwise),
                    cost: settler.cost + 1 + rest.cost,
                }
            });
            keep(fit, &mut bound);
        }
        best
    }

    fn answers_in(&self, cases: Subset) -> impl Iterator<Item = (i64, Subset)> {
        self.answers
            .iter()
            .map(move |&(answer, own)| (answer, own & cases))
            .filter(|it| !it.1.is_empty())
    }

    /// The cheapest simple formula that fits `cases` and costs less than `bound`.
    fn simple(&self, cases: Subset, bound: Cost) -> Option<Fit> {
        let by_condition = match self.answers_in(cases).take(3).collect_vec()[..] {
            [(answer, _)] => {
                return (bound > 0).then_some(Fit { formula: Formula::Always(answer), cost: 0 });
            }
            [one, other] => {
                self.pool.conditions.iter().take_while(|it| it.cost < bound).find_map(|listed| {
                    let (then, otherwise) = [(one, other), (other, one)]
                        .into_iter()
                        .find(|it| listed.cases.picks(&it.0.1, &cases))?;
                    let formula = Formula::branch(
                        listed.item.clone(),
                        Formula::Always(then.0),
                        Formula::Always(otherwise.0),
                    );
                    Some(Fit { formula, cost: listed.cost })
                })
            }
            _ => None,
        };
        let bound = by_condition.as_ref().map_or(bound, |fit| fit.cost + 1);
        let term = self
            .pool
            .answers
            .iter()
            .take_while(|it| it.cost < bound)
            .find(|it| it.cases.picks(&cases, &cases));
        term.map(|it| Fit { formula: Formula::Term(Rc::clone(&it.item)), cost: it.cost })
            .or(by_condition)
    }

    /// `divider` with a simple formula on each side, if that costs less than `bound`.
    fn divided(&self, cases: Subset, divider: &Listed<Condition>, bound: Cost) -> Option<Fit> {
        let room = bound.checked_sub(divider.cost + 1)?;
        let mut sides = [cases & divider.cases, cases - divider.cases];
        // The larger side is less likely to have a formula, so it is tried first.
        let is_reversed = sides[0].len() < sides[1].len();
        sides.rotate_left(is_reversed.into());
        (!sides[1].is_empty()).then_some(())?;
        let larger = self.simple(sides[0], room)?;
        let smaller = self
            .mirrored(&larger, sides[1])
            .or_else(|| self.simple(sides[1], room - larger.cost))?;
        let cost = divider.cost + 1 + larger.cost + smaller.cost;
        let (then, otherwise) = if is_reversed { (smaller, larger) } else { (larger, smaller) };
        Some(Fit {
            formula: Formula::branch(divider.item.clone(), then.formula, otherwise.formula),
            cost,
        })
    }

    /// A simple `fit` with its two answers swapped, if that suits `cases`. It costs nothing more, since
    /// the whole is then written as `(one condition) == (the other)`.
    fn mirrored(&self, fit: &Fit, cases: Subset) -> Option<Fit> {
        let Formula::If(condition, then, otherwise) = &fit.formula else { return None };
        let holds = self
            .pool
            .conditions
            .iter()
            .find(|it| it.cost == fit.cost && it.item == *condition)?
            .cases;
        let is_right = |(answer, own): (i64, Subset)| {
            let is = |side: &Formula| *side == Formula::Always(answer);
            is(otherwise) && (own - holds).is_empty() || is(then) && (own & holds).is_empty()
        };
        let are_right = self.answers_in(cases).count() == 2 && self.answers_in(cases).all(is_right);
        are_right.then(|| Fit {
            formula: Formula::If(condition.clone(), Rc::clone(otherwise), Rc::clone(then)),
            cost: 0,
        })
    }

    /// Conditions that have only one answer on one of their sides, each with that side and its answer.
    /// They are the cheapest of all, and those that settle the most cases for their cost.
    fn settlers(&self, cases: Subset, bound: Cost) -> Vec<(&'a Listed<Condition>, Subset, i64)> {
        let commonest =
            self.answers_in(cases).sorted_by_key(|it| u32::MAX - it.1.len()).take(4).collect_vec();
        let mut found = Vec::new();
        for listed in self.pool.conditions.iter().take_while(|it| it.cost + 3 < bound) {
            for side in [cases & listed.cases, cases - listed.cases] {
                let answer = commonest.iter().find(|(_, own)| side.picks(&side, own));
                if let Some(&(answer, _)) = answer.filter(|_| !side.is_empty() && side != cases) {
                    found.push((listed, side, answer));
                }
            }
        }
        let cheapest = found.iter().take(SETTLERS / 2).copied().collect_vec();
        found.sort_by_cached_key(|(listed, side, _)| {
            u32::MAX - 1000 * side.len() / (listed.cost + 2)
        });
        cheapest
            .into_iter()
            .chain(found.into_iter().take(SETTLERS * 8))
            .unique_by(|it| it.1)
            .take(SETTLERS + SETTLERS / 2)
            .collect()
    }
}
