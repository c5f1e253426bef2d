//! A fast solver honours the memory limit, cancellation and the progress callback.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::threads::on_threads;
use crate::control::{CancelToken, Control};
use crate::puzzle::Puzzle;
use crate::stopped::Stopped;

/// A limit of [`Puzzle::memory_needed`] is enough, and one byte less is refused with that need.
#[track_caller]
pub fn limit_is_the_need<P: Puzzle>(problem: &P) {
    let needed = problem.memory_needed();
    let limit = needed.checked_sub(1).expect("a case that needs memory");
    let under = |limit| problem.solve_with(&Control::new().with_memory_limit(limit));
    assert_eq!(under(needed), Ok(problem.solve().unwrap()));
    assert_eq!(under(limit), Err(Stopped::MemoryLimit { needed, limit }));
}

/// The default limit refuses to solve or explain `huge`, and blames it in a batch after `small`.
#[track_caller]
pub fn is_refused_by_default<P: Puzzle>(huge: &P, small: &P) {
    let (needed, limit) = (huge.memory_needed(), Control::DEFAULT_MEMORY_LIMIT);
    assert_eq!(huge.solve(), Err(Stopped::MemoryLimit { needed, limit }));
    assert!(matches!(huge.explain(), Err(Stopped::MemoryLimit { .. })));
    let refused = P::solve_all(&[small.clone(), huge.clone()], &Control::new()).unwrap_err();
    assert_eq!((refused.index, refused.cause), (1, Stopped::MemoryLimit { needed, limit }));
}

/// On one thread, progress rises to its total. `large` must take at least five reports.
#[track_caller]
pub fn progress_reaches_its_total<P: Puzzle>(large: &P) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&reports);
    let control = Control::new().with_progress(move |report| heard.lock().unwrap().push(report));
    on_threads(1, || large.solve_with(&control)).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() >= 5, "only {} reports", reports.len());
    assert!(reports.is_sorted_by_key(|report| report.done), "progress went backwards");
    assert_eq!(reports.last().map(|last| last.done), reports[0].total);
}

/// Cancelled at its third report of progress, a solve makes no fourth. Explaining stops too.
#[track_caller]
pub fn cancelling_stops_the_work<P: Puzzle>(large: &P) {
    let (token, reports) = (CancelToken::new(), Arc::new(AtomicU64::new(0)));
    let (switch, count) = (token.clone(), Arc::clone(&reports));
    let control = Control::new().with_cancel(&token).with_progress(move |_| {
        if count.fetch_add(1, Ordering::Relaxed) == 2 {
            switch.cancel();
        }
    });
    assert_eq!(on_threads(1, || large.solve_with(&control)), Err(Stopped::Cancelled));
    assert_eq!(reports.load(Ordering::Relaxed), 3);
    assert_eq!(large.explain_with(&control), Err(Stopped::Cancelled));
}

/// On eight threads, with room for the largest case only, a batch gives the single solves' answers.
///
/// The batch holds each of `problems` eight times. Give cases of several sizes.
#[track_caller]
pub fn batches_share_the_limit<P: Puzzle>(problems: &[P]) {
    let expected = problems.iter().map(|problem| problem.solve().unwrap()).collect_vec().repeat(8);
    let batch = problems.iter().cycle().take(expected.len()).cloned().collect_vec();
    let values = on_threads(8, || {
        let limit = problems.iter().map(P::memory_needed).max().expect("some cases");
        P::solve_all(&batch, &Control::new().with_memory_limit(limit))
    });
    assert_eq!(values, Ok(expected));
}
