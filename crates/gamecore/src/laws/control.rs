//! A fast solver honours the memory limit, cancellation and the progress callback.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use itertools::Itertools;

use super::on_threads;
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

/// The default limit refuses to solve or explain `huge`, and names it in a batch after `small`.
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

/// On eight threads, with room for the largest case only, a batch gives the single solves' answers,
/// and the solves that run at one time never need more than that room together. With one byte less
/// the batch is refused.
///
/// A solve counts as running while its [`Meter`](crate::kernel::Meter) lives. The batch holds each of
/// `problems` eight times. Give cases of several sizes.
#[track_caller]
pub fn batches_share_the_limit<P: Puzzle>(problems: &[P]) {
    let expected = problems.iter().map(|problem| problem.solve().unwrap()).collect_vec().repeat(8);
    let batch = problems.iter().cycle().take(expected.len()).cloned().collect_vec();
    let limit = on_threads(8, || problems.iter().map(P::memory_needed).max()).expect("some cases");
    let (ledger, mut control) =
        (Arc::new(Ledger::default()), Control::new().with_memory_limit(limit));
    control.ledger = Some(Arc::clone(&ledger));
    assert_eq!(on_threads(8, || P::solve_all(&batch, &control)), Ok(expected));
    let most = ledger.most.load(Ordering::Relaxed);
    assert!(most <= limit, "solves held {most} bytes together, and the limit was {limit}");
    if let Some(less) = limit.checked_sub(1) {
        let refused = on_threads(8, || P::solve_all(&batch, &control.with_memory_limit(less)));
        assert!(refused.is_err(), "a limit of {less} bytes admitted a case that needs {limit}");
    }
}

/// The bytes that the running solves under one control need: now, and at most so far.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    held: AtomicU64,
    most: AtomicU64,
}

/// One solve's entry in a [`Ledger`], which lasts until it is dropped.
#[derive(Debug)]
pub(crate) struct Lease {
    ledger: Arc<Ledger>,
    bytes: u64,
}

impl Lease {
    /// It pauses, so that solves which are allowed to overlap really do, however short they are.
    pub(crate) fn new(ledger: &Arc<Ledger>, bytes: u64) -> Self {
        let held = ledger.held.fetch_add(bytes, Ordering::Relaxed) + bytes;
        ledger.most.fetch_max(held, Ordering::Relaxed);
        std::thread::sleep(Duration::from_millis(2));
        Self { ledger: Arc::clone(ledger), bytes }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.ledger.held.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
