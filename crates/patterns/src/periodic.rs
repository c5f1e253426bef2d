//! Formulas that look up a remainder, such as `n % 7 in (0, 2)`.
//!
//! A long period does not show in a small sample, so this looks at all the cases.

use std::rc::Rc;

use itertools::Itertools;

use crate::features::Feature;
use crate::formula::{Binary, Condition, Cost, Fit, Formula, Term, Test};

/// The longest period: in a game of one number, and in any other.
const LONGEST: [i64; 2] = [400, 16];

/// Each remainder must be seen for this many different values of the term.
const REPEATS: usize = 3;

/// In a game of one number there may be this many exceptions, all among the first of each `EARLY` small
/// cases. Exceptions that thin out, as the powers of a number do, would have a later one too.
const MOST_EXCEPTIONS: usize = 8;
const EARLY: usize = 12;

/// The cheapest such formula that gives the `answers` of the first cases. The first `small` of those
/// are all the smallest ones, in order.
pub(crate) fn periodic(features: &[Feature], answers: &[i64], small: usize) -> Option<Fit> {
    let is_one_number = features.len() == 1;
    let early = if is_one_number { small / EARLY } else { 0 };
    terms(features).into_iter().find_map(|(term, cost)| {
        let values: Vec<_> =
            (0..answers.len()).map(|case| term.on(features, case)).collect::<Option<_>>()?;
        let mut moduli = 2..=LONGEST[usize::from(!is_one_number)];
        let (modulus, table, exceptions) =
            moduli.find_map(|it| look_up(&values, answers, it, early))?;
        let usual = by_cases(&Term::modulo(&term, modulus), (0..).zip(table).collect());
        let cost = cost + 3 + 2 * exceptions.len().min(3) as Cost;
        Some(Fit { formula: with_cases(&term, exceptions, usual), cost })
    })
}

/// The simplest features, and the sums and differences of two fields.
fn terms(features: &[Feature]) -> Vec<(Rc<Term>, Cost)> {
    let each =
        features.iter().enumerate().map(|(index, it)| (Rc::new(Term::Feature(index)), it.cost));
    let simple = each.filter(|(_, cost)| *cost <= 3).collect_vec();
    let pairs = simple.iter().filter(|(_, cost)| *cost == 1).array_combinations();
    let combined = pairs.cartesian_product([Binary::Add, Binary::Subtract]).map(
        |([one, other], operation)| {
            (Rc::new(Term::Binary(operation, Rc::clone(&one.0), Rc::clone(&other.0))), 3)
        },
    );
    simple.iter().cloned().chain(combined).sorted_by_key(|(_, cost)| *cost).collect()
}

/// A term's value, and the answer that goes with it.
type Entry = (i64, i64);

/// The answer for each remainder of `values` by `modulus`, and the exceptions among the `early` cases.
fn look_up(
    values: &[i64],
    answers: &[i64],
    modulus: i64,
    early: usize,
) -> Option<(i64, Vec<i64>, Vec<Entry>)> {
    let (mut table, mut exceptions) = (vec![None; modulus as usize], Vec::new());
    for (case, (&value, &answer)) in values.iter().zip(answers).enumerate().rev() {
        if *table[value.rem_euclid(modulus) as usize].get_or_insert(answer) != answer {
            (case < early && exceptions.len() < MOST_EXCEPTIONS).then_some(())?;
            exceptions.insert(0, (value, answer));
        }
    }
    let seen = values.iter().unique().counts_by(|value| value.rem_euclid(modulus));
    let table: Vec<_> = table.into_iter().collect::<Option<_>>()?;
    (seen.values().all(|&count| count >= REPEATS) && !table.iter().all_equal())
        .then_some((modulus, table, exceptions))
}

/// The formula that gives the answer of each of the `entries`. The commonest answer needs no test.
fn by_cases(term: &Rc<Term>, mut entries: Vec<Entry>) -> Formula {
    let count = |answer: i64| entries.iter().filter(|it| it.1 == answer).count();
    let commonest = entries.iter().map(|it| it.1).max_by_key(|&it| count(it)).unwrap_or_default();
    entries.retain(|it| it.1 != commonest);
    with_cases(term, entries, Formula::Always(commonest))
}

/// The formula that gives the answer of each of the `entries`, and `otherwise` for any other value.
fn with_cases(term: &Rc<Term>, entries: Vec<Entry>, otherwise: Formula) -> Formula {
    entries.iter().map(|it| it.1).unique().fold(otherwise, |otherwise, answer| {
        let test = Test::Among(entries.iter().filter(|it| it.1 == answer).map(|it| it.0).collect());
        Formula::branch(
            Condition { term: Rc::clone(term), test },
            Formula::Always(answer),
            otherwise,
        )
    })
}
