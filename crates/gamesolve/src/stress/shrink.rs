//! Makes a failing case as small as single steps can, and the steps that the games share.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};

use super::Stressed;
use super::child::Interrupted;
use super::judge::Failure;
use crate::progress::Bar;

pub(super) struct Shrunk<P> {
    pub(super) failure: Failure<P>,
    /// False if Ctrl-C or the time limit came first.
    pub(super) is_smallest: bool,
}

/// Steps to a smaller case that fails in the same way, until there is none or `limit` is up.
pub(super) fn shrink<P: Stressed>(
    mut failure: Failure<P>,
    limit: Duration,
    test: impl Fn(P) -> Result<Option<Failure<P>>>,
) -> Result<Shrunk<P>> {
    let bar = Bar::new("shrinking (Ctrl-C shows the smallest so far)");
    let (started, mut tried) = (Instant::now(), HashSet::new());
    // Steps before the one that worked have just failed on nearly this case, so they come last.
    let mut resume = 0;
    'smaller: loop {
        let mut steps = failure.problem.smaller().into_iter().enumerate().collect_vec();
        let skipped = resume.min(steps.len());
        steps.rotate_left(skipped);
        for (index, problem) in steps {
            if !tried.insert(problem.to_string()) {
                continue;
            }
            if started.elapsed() > limit {
                return Ok(Shrunk { failure, is_smallest: false });
            }
            bar.set(tried.len() as u64, None);
            match test(problem) {
                Ok(Some(smaller)) if smaller.verdict == failure.verdict => {
                    (failure, resume) = (smaller, index);
                    continue 'smaller;
                }
                Ok(_) => {}
                Err(error) if error.is::<Interrupted>() => {
                    return Ok(Shrunk { failure, is_smallest: false });
                }
                Err(error) => return Err(error),
            }
        }
        return Ok(Shrunk { failure, is_smallest: true });
    }
}

/// `items` less a stretch: each half, each quarter and so on, then any two neighbours, then any
/// one. Two at once keep whose turn it is. At least one item is left.
pub(crate) fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let len = items.len();
    let halves =
        iter::successors(Some(len / 2), |size| Some(size / 2)).take_while(|&size| size > 2);
    let long = halves.flat_map(move |size| (0..len).step_by(size).map(move |at| at..at + size));
    let short = [2, 1].into_iter().flat_map(move |size| (0..len).map(move |at| at..at + size));
    let stretches =
        long.chain(short).filter(move |stretch| stretch.end <= len && stretch.len() < len);
    stretches.map(|Range { start, end }| [&items[..start], &items[end..]].concat())
}

/// `values` made smaller but not below `least`: all together, and then each alone.
pub(crate) fn lower(values: &[u32], least: u32) -> impl Iterator<Item = Vec<u32>> {
    let distinct = values.iter().copied().sorted().dedup().collect_vec();
    let spare = distinct.first().map_or(0, |smallest| smallest - least);
    let all = |change: &dyn Fn(u32) -> u32| values.iter().map(|&it| change(it)).collect_vec();
    let together = [
        all(&|_| least),
        all(&|value| least + distinct.partition_point(|&other| other < value) as u32),
        all(&|value| (value / 2).max(least)),
        all(&|value| value - spare),
        all(&|value| (value - value / 8).max(least)),
        all(&|value| value.saturating_sub(1).max(least)),
    ];
    let alone = values.iter().enumerate().flat_map(move |(index, &value)| {
        // The whole way down, then half of it, an eighth and so on, and last by one.
        let drops = iter::successors(Some((value - least) / 2), |drop| Some(drop / 4));
        let drops = chain!([value - least], drops.take_while(|&drop| drop > 1), [1]);
        drops.filter(move |&drop| drop <= value - least).dedup().map(move |drop| {
            let mut lowered = values.to_vec();
            lowered[index] -= drop;
            lowered
        })
    });
    together.into_iter().chain(alone).filter(move |lowered| lowered != values)
}
