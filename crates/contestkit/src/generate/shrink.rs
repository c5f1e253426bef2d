//! Makes a failing case as small as it can.

use std::collections::{HashSet, VecDeque};
use std::iter;

use itertools::Itertools;

use crate::case::Case;
use crate::contest::Options;
use crate::contest::shrink::smaller;

/// The search for detours looks at about this many numbers, and gives at most this many cases.
const DETOUR_NUMBERS: usize = 2_000_000;
const DETOURS: usize = 300;

/// What came of trying a smaller case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It fails in the same way, so shrinking goes on from it.
    Fails,
    /// It does not fail, or not in the same way.
    Passes,
    /// It was not tried, and shrinking is to stop.
    Stop,
}

/// The end of shrinking.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shrunk {
    /// The last case that failed.
    pub case: Case,
    /// Whether every simpler case was tried. It is false after [`Trial::Stop`].
    pub is_smallest: bool,
}

/// Steps from a failing `case` to a simpler one that fails too, for as long as there is one.
///
/// `test` is called once for each case, so it is also the place to report progress and to stop.
pub fn shrink(mut case: Case, options: &Options, mut test: impl FnMut(&Case) -> Trial) -> Shrunk {
    let mut tried = HashSet::new();
    // Steps before the one that worked have just failed on nearly this case, so they come last.
    let mut resume = 0;
    'smaller: loop {
        let mut steps = case.smaller(options).into_iter().enumerate().collect_vec();
        let skipped = resume.min(steps.len());
        steps.rotate_left(skipped);
        let stalled = case.clone();
        let detours = iter::once_with(|| detours(&stalled, options)).flatten().map(|it| (0, it));
        for (index, smaller) in
            steps.into_iter().chain(detours).filter(|(_, it)| tried.insert(it.to_string()))
        {
            match test(&smaller) {
                Trial::Fails => {
                    // Lowering all numbers by 1 could work a billion times, so the later steps get a turn.
                    let is_crawling = index == resume
                        && (smaller.size() == case.size()
                            || !case.0.game().signature().has_lists());
                    (case, resume) = (smaller, index + usize::from(is_crawling));
                    continue 'smaller;
                }
                Trial::Passes => {}
                Trial::Stop => return Shrunk { case, is_smallest: false },
            }
        }
        return Shrunk { case, is_smallest: true };
    }
}

/// The valid cases that only several steps lead to, because those on the way are not valid. If a
/// total must be odd, for example, a pile of 1 can go only together with some other change.
fn detours(case: &Case, options: &Options) -> Vec<Case> {
    let (game, start) = (case.0.game(), case.arguments().to_vec());
    let signature = game.signature();
    let usual_steps =
        smaller(signature, &start).into_iter().filter_map(|it| game.valid_case(it, options));
    // A game with steps of its own knows best which cases are simpler.
    if usual_steps.count() != case.smaller(options).len() {
        return Vec::new();
    }
    let numbers =
        iter::zip(signature.parameters, &start).map(|(it, at)| it.cells_of(at).concat().len());
    let mut budget = DETOUR_NUMBERS / numbers.sum::<usize>().max(100);
    let (mut waiting, mut seen) = (VecDeque::from([start.clone()]), HashSet::new());
    let mut found = Vec::new();
    while let Some(invalid) = waiting.pop_front().filter(|_| budget > 0 && found.len() < DETOURS) {
        let steps = smaller(signature, &invalid);
        budget = budget.saturating_sub(steps.len());
        for arguments in steps.into_iter().filter(|it| seen.insert(it.clone())) {
            match game.valid_case(arguments.clone(), options) {
                // A valid first step has been tried.
                Some(_) if invalid == start => {}
                Some(valid) => found.push(valid),
                None => waiting.push_back(arguments),
            }
        }
    }
    found.truncate(DETOURS);
    found
}
