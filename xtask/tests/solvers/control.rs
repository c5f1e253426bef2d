//! Every fast solver honours the memory limit, cancellation and the progress callback.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use gamecore::{CancelToken, Control, Puzzle, Stopped};
use itertools::Itertools;
use xtask::games::Tested;

use crate::laws::{pool, sample};

/// `large` takes many reports of progress, and `huge` more memory than the default limit.
fn honours_control<P: Tested>(large: usize, huge: usize) {
    limit_is_what_the_need_says::<P>(large);
    progress_reaches_its_total::<P>(large);
    cancelling_stops_the_work::<P>(large);
    batches_share_the_limit::<P>(large);

    let huge = sample::<P>(huge);
    let (needed, limit) = (huge.memory_needed(), Control::DEFAULT_MEMORY_LIMIT);
    assert_eq!(huge.solve(), Err(Stopped::MemoryLimit { needed, limit }));
    assert!(matches!(huge.explain(), Err(Stopped::MemoryLimit { .. })));
    let refused = P::solve_all(&[sample(3), huge], &Control::new()).unwrap_err();
    assert_eq!((refused.index, refused.cause), (1, Stopped::MemoryLimit { needed, limit }));
}

fn limit_is_what_the_need_says<P: Tested>(size: usize) {
    let problem = sample::<P>(size);
    let needed = problem.memory_needed();
    let under = |limit| problem.solve_with(&Control::new().with_memory_limit(limit));
    assert_eq!(under(needed), Ok(problem.textbook()));
    assert_eq!(under(needed - 1), Err(Stopped::MemoryLimit { needed, limit: needed - 1 }));
}

fn progress_reaches_its_total<P: Tested>(size: usize) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&reports);
    let control = Control::new().with_progress(move |report| heard.lock().unwrap().push(report));
    pool(1).install(|| sample::<P>(size).solve_with(&control)).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 4 && reports.is_sorted_by_key(|report| report.done));
    assert_eq!(reports.last().map(|last| last.done), reports[0].total);
}

fn cancelling_stops_the_work<P: Tested>(size: usize) {
    let (token, reports) = (CancelToken::new(), Arc::new(AtomicU64::new(0)));
    let (switch, count) = (token.clone(), Arc::clone(&reports));
    let control = Control::new().with_cancel(&token).with_progress(move |_| {
        if count.fetch_add(1, Ordering::Relaxed) == 2 {
            switch.cancel();
        }
    });
    let problem = sample::<P>(size);
    assert_eq!(pool(1).install(|| problem.solve_with(&control)), Err(Stopped::Cancelled));
    assert_eq!(reports.load(Ordering::Relaxed), 3);
    assert_eq!(problem.explain_with(&control), Err(Stopped::Cancelled));
}

/// On eight threads, with room for one of the largest cases only.
fn batches_share_the_limit<P: Tested>(size: usize) {
    let kinds = [size, 2, size - 1, size / 2, size - 2].map(sample::<P>);
    let expected = kinds.iter().map(P::textbook).collect_vec().repeat(8);
    let problems = kinds.iter().cycle().take(expected.len()).cloned().collect_vec();
    pool(8).install(|| {
        let limit = kinds.iter().map(P::memory_needed).max().unwrap();
        assert_eq!(P::solve_all(&problems, &Control::new().with_memory_limit(limit)), Ok(expected));
    });
}

#[test]
fn knight_honours_control() {
    honours_control::<knight_pawns::Problem>(19, 33);
}

#[test]
fn thirty_pawns_fit_the_default_limit_on_any_threads() {
    let (large, small) = (sample::<knight_pawns::Problem>(30), sample::<knight_pawns::Problem>(23));
    let value = small.solve();
    pool(80).install(|| {
        assert!(large.memory_needed() <= Control::DEFAULT_MEMORY_LIMIT);
        assert_eq!(small.solve(), value);
    });
}

#[test]
fn stones_honour_control() {
    honours_control::<stone_game::Problem>(500, 300_000);
}

#[test]
fn chessboard_honours_control() {
    honours_control::<chessboard_game::Problem>(10, 22);
}
