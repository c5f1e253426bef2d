//! Solving against the clock, and solving many cases of a loaded game in few questions.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Error, anyhow};
use gamecore::{CancelToken, Control, Stopped};
use itertools::Itertools;

use super::diagnostic::Hinted;
use crate::case::Case;
use crate::contest::Solved;
use crate::entry::Entry;

/// How often a long solve looks at the clock, and how long it may go on after Ctrl-C.
const TICK: Duration = Duration::from_millis(25);
const AFTER_CTRL_C: Duration = Duration::from_millis(100);

/// A batch of cases should take about this long, so that answers keep coming, and hold at most this many.
const BATCH_TIME: Duration = Duration::from_millis(20);
const LARGEST_BATCH: usize = 1024;

/// Does `work` under a control that is cancelled after this `time`, or soon after an `interrupt`.
pub(super) fn within<T>(
    time: Duration,
    interrupt: &CancelToken,
    work: impl FnOnce(&Control) -> T,
) -> T {
    let (stop, started) = (&CancelToken::new(), Instant::now());
    let is_late = move || {
        started.elapsed() > if interrupt.is_cancelled() { AFTER_CTRL_C.min(time) } else { time }
    };
    thread::scope(|scope| {
        // The channel closes when the work ends.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) && !is_late() {}
            stop.cancel();
        });
        work(&Control::new().with_cancel(stop))
    })
}

/// Whether a solve has stopped only because its case is too large for the time or the memory.
pub(super) fn is_out_of_reach(stopped: Stopped) -> bool {
    stopped == Stopped::Cancelled || stopped.is_for_size()
}

/// Solves the `cases` of `game` in order, and hands each to `receive`, which may end the work.
///
/// # Errors
/// At the first case whose solve is stopped. All before it have been received.
pub(super) fn in_batches(
    game: &Entry,
    mut cases: impl Iterator<Item = Case>,
    control: &Control,
    receive: &mut dyn FnMut(Case, Solved) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut size = 1;
    loop {
        let (started, batch) = (Instant::now(), cases.by_ref().take(size).collect_vec());
        if batch.is_empty() {
            return Ok(());
        }
        let mut together = match solve_together(game, &batch, control) {
            Err(stopped) if batch.len() == 1 || stopped == Stopped::Cancelled => {
                return Err(stopped);
            }
            solved => solved.unwrap_or_default().into_iter(),
        };
        for case in batch {
            // If the batch has failed, solving each case alone shows which one is to blame.
            let alone =
                || Ok(solve_together(game, std::slice::from_ref(&case), control)?.remove(0));
            let solved = together.next().map_or_else(alone, Ok)?;
            if receive(case, solved).is_break() {
                return Ok(());
            }
        }
        let is_quick = game.is_loaded() && started.elapsed() < BATCH_TIME;
        size = if is_quick { LARGEST_BATCH.min(2 * size) } else { size.div_ceil(2) };
    }
}

fn solve_together(game: &Entry, cases: &[Case], control: &Control) -> Result<Vec<Solved>, Stopped> {
    let alone = |case: &Case| Ok(Solved { answer: case.solve(control)?, grundy: None });
    match game.0.as_loaded() {
        Some(game) => game.solve(&cases.iter().map(Case::arguments).collect_vec(), control),
        None => cases.iter().map(alone).collect(),
    }
}

/// The error for a `game` that has run out of time or memory on one of its very smallest cases.
pub(super) fn unanswered(game: &Entry, case: &Case) -> Error {
    let error = anyhow!("the rules find no answer in time even for this small case:\n{case}");
    match game.0.as_loaded().and_then(|game| game.doubt()) {
        Some(hint) => Hinted { error, hint }.into(),
        None => error,
    }
}
