//! Decides whether a formula that fits the cases has found a pattern, or has only learnt them by heart.
//!
//! Among millions of formulas, some will fit any few facts. So the answers must hold clearly more
//! information than it takes to write the formula down, and each branch must serve many cases.

use itertools::Itertools;

use crate::features::Feature;
use crate::formula::{Cost, Fit, Formula, Term};

/// The bits of information that each unit of a formula's cost must explain.
const BITS_PER_COST: f64 = 3.0;

/// A branch with fewer cases than this is an exception. There may be `MOST_EXCEPTIONS` of those.
const SUPPORT: usize = 6;
const MOST_EXCEPTIONS: usize = 2;

/// The first of each `EARLY` small cases are where exceptions belong.
const EARLY: usize = 10;

/// There are so few formulas of this cost, such as `n > 3`, that one is seldom right by chance.
const PLAIN: Cost = 3;

/// Among lists, an answer can be so rare that fewer cases than this may well miss it.
const MANY_LISTS: usize = 1000;

/// Whether these `answers` are all the same or, in a problem that `has_lists`, are few and nearly so.
pub(crate) fn is_too_uniform(answers: &[i64], has_lists: bool) -> bool {
    let others = answers.len() - answers.iter().counts().into_values().max().unwrap_or(0);
    others == 0 || has_lists && answers.len() < MANY_LISTS && others < SUPPORT
}

/// Whether to believe a `fit` of these `answers`. The first `small` cases are the smallest, in order.
pub(crate) fn is_convincing(
    fit: &Fit,
    features: &[Feature],
    answers: &[i64],
    small: usize,
) -> bool {
    let needed = BITS_PER_COST * f64::from(fit.cost);
    if (answers.len() as f64) < needed.max(SUPPORT as f64) {
        return false;
    }
    let early = (small / EARLY).max(2);
    let branches = branches(&fit.formula, features, (0..answers.len()).collect(), false);
    let is_early = |branch: &Branch| branch.cases.iter().all(|&case| case < early);
    let exceptions =
        branches.iter().filter(|it| it.cases.len() < SUPPORT || is_early(it)).collect_vec();
    // A test such as `12 % n == 0` may be a list of exceptions in disguise, and that list may go on.
    let is_open = |branch: &&Branch| {
        is_early(branch) && (branch.is_plain || branch.cases.len() <= MOST_EXCEPTIONS)
    };
    let has_only_exceptions =
        exceptions.len() + 1 == branches.len() && branches.iter().all(|it| it.is_constant);
    fit.cost <= PLAIN
        || exceptions.len() <= MOST_EXCEPTIONS
            && exceptions.iter().all(is_open)
            && (has_only_exceptions || information(answers) >= needed)
}

/// The bits that it takes to write down `answers`, if the commoner ones get the shorter codes.
fn information(answers: &[i64]) -> f64 {
    let bits = |count: usize| count as f64 * (answers.len() as f64 / count as f64).log2();
    answers.iter().counts().into_values().map(bits).sum()
}

/// One end of a formula's conditions.
struct Branch {
    /// The cases that come to it.
    cases: Vec<usize>,
    /// Whether its last condition asks about a feature as it stands.
    is_plain: bool,
    /// Whether it always gives the same answer.
    is_constant: bool,
}

fn branches(
    formula: &Formula,
    features: &[Feature],
    cases: Vec<usize>,
    is_plain: bool,
) -> Vec<Branch> {
    let Formula::If(condition, then, otherwise) = formula else {
        return vec![Branch {
            cases,
            is_plain,
            is_constant: matches!(formula, Formula::Always(_)),
        }];
    };
    let (holding, others) =
        cases.into_iter().partition(|&it| condition.holds(features, it) == Some(true));
    let is_plain = matches!(*condition.term, Term::Feature(_));
    let mut all = branches(then, features, holding, is_plain);
    all.extend(branches(otherwise, features, others, is_plain));
    all
}
