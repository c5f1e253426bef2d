//! Makes a failing case as small as single steps can.

use std::collections::HashSet;

use itertools::Itertools;

use crate::case::Case;
use crate::contest::Options;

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
        for (index, smaller) in steps.into_iter().filter(|(_, it)| tried.insert(it.to_string())) {
            match test(&smaller) {
                Trial::Fails => {
                    (case, resume) = (smaller, index);
                    continue 'smaller;
                }
                Trial::Passes => {}
                Trial::Stop => return Shrunk { case, is_smallest: false },
            }
        }
        return Shrunk { case, is_smallest: true };
    }
}
