//! Many problems side by side under one memory limit.
//!
//! A worker that waited for memory could deadlock: rayon lets a worker start a second problem while
//! it waits inside its first, and the first may hold the memory that the second waits for. So
//! nothing waits. The work is done in *rounds*, in which each task has an equal share of the limit.
//! If a problem needs more than that, a short round follows with half as many tasks.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::control::{Control, Progress};
use crate::kernel::must_give_back;
use crate::stopped::Stopped;

/// The units of progress that one problem counts for.
const SHARE: u64 = 1 << 16;

/// A task claims its share of the problems in at least this many parts, of at most this many problems.
/// Larger parts would hold back the answers, and with smaller ones claiming would cost time.
const CLAIMS_PER_TASK: usize = 64;
const LARGEST_CLAIM: usize = 8;

/// The problem that stopped a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("case {}: {cause}", index + 1)]
#[non_exhaustive]
pub struct BatchError {
    /// Its index among the problems.
    pub index: usize,
    /// Why it stopped.
    pub cause: Stopped,
}

/// Solves `count` problems on all threads, so that together they keep to the memory limit.
///
/// `solve` gets a problem's index, and may be asked again with more memory. `receive` gets the answers
/// in order, a few at a time, and may end the batch.
///
/// # Errors
/// At the first problem whose solve is stopped. All answers before it have been received.
pub fn side_by_side<T: Send>(
    count: usize,
    control: &Control,
    solve: &(dyn Fn(usize, &Control) -> Result<T, Stopped> + Sync),
    receive: &mut (dyn FnMut(T) -> ControlFlow<()> + Send),
) -> Result<(), BatchError> {
    let threads = if count > 1 { rayon::current_num_threads().min(count) } else { 1 };
    let mut control = control.clone();
    control.must_give_back |= count > 1 && must_give_back(control.memory_limit(), threads);
    let (mut first, mut tasks) = (0, threads);
    while first < count {
        let end = if tasks == threads { count } else { count.min(first + threads) };
        let share = control.clone().with_memory_limit(control.memory_limit() / tasks as u64);
        let round = Round::new(first..end, count, share, solve, receive);
        (first, tasks) = match round.run(tasks) {
            None => (end, threads),
            Some(Halt::Declined) => break,
            Some(Halt::Stopped(error)) if tasks > 1 && lacks_memory(error.cause) => {
                (error.index, tasks / 2)
            }
            Some(Halt::Stopped(error)) => return Err(error),
        };
    }
    Ok(())
}

fn lacks_memory(cause: Stopped) -> bool {
    matches!(cause, Stopped::MemoryLimit { .. } | Stopped::OutOfMemory { .. })
}

/// Why a round ends early.
enum Halt {
    /// The receiver wants no more.
    Declined,
    Stopped(BatchError),
}

struct Round<'a, T> {
    solve: &'a (dyn Fn(usize, &Control) -> Result<T, Stopped> + Sync),
    /// What each task works under.
    control: Control,
    /// The problems from `unclaimed` up to `end` are yet to be started. A stop brings `end` forward.
    unclaimed: AtomicUsize,
    end: AtomicUsize,
    /// The progress of the whole batch, and its number of problems.
    done: Arc<AtomicU64>,
    count: usize,
    queue: Mutex<Queue<'a, T>>,
}

/// Puts the answers back in order.
struct Queue<'a, T> {
    receive: &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send),
    /// The index of the answer that is due.
    due: usize,
    /// Runs of answers that have come early, by the index of their first.
    early: BTreeMap<usize, Vec<Result<T, Stopped>>>,
    halt: Option<Halt>,
}

impl<'a, T: Send> Round<'a, T> {
    fn new(
        indices: Range<usize>,
        count: usize,
        control: Control,
        solve: &'a (dyn Fn(usize, &Control) -> Result<T, Stopped> + Sync),
        receive: &'a mut (dyn FnMut(T) -> ControlFlow<()> + Send),
    ) -> Self {
        let Range { start, end } = indices;
        let queue = Queue { receive, due: start, early: BTreeMap::new(), halt: None }.into();
        let done = Arc::new(AtomicU64::new(start as u64 * SHARE));
        Self { solve, control, unclaimed: start.into(), end: end.into(), done, count, queue }
    }

    fn run(self, tasks: usize) -> Option<Halt> {
        let len = self.end.load(Relaxed) - self.unclaimed.load(Relaxed);
        let claim = len.div_ceil(tasks * CLAIMS_PER_TASK).min(LARGEST_CLAIM);
        match tasks {
            1 => self.work(claim),
            _ => (0..tasks).into_par_iter().for_each(|_| self.work(claim)),
        }
        self.queue.into_inner().unwrap_or_else(PoisonError::into_inner).halt
    }

    /// One task. It takes `claim` problems at a time, until none is left.
    fn work(&self, claim: usize) {
        loop {
            let first = self.unclaimed.fetch_add(claim, Relaxed);
            let wanted = (first..first + claim).take_while(|&index| index < self.end.load(Relaxed));
            let answers: Vec<_> = wanted.map(|index| self.answer(index)).collect();
            if answers.is_empty() {
                return;
            }
            let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
            queue.early.insert(first, answers);
            queue.halt = queue.halt.take().or_else(|| queue.hand_over().break_value());
            if queue.halt.is_some() {
                self.end.store(0, Relaxed);
            }
        }
    }

    fn answer(&self, index: usize) -> Result<T, Stopped> {
        let is_part_of_a_whole = self.count > 1 && self.control.has_listener();
        let answer = if is_part_of_a_whole {
            self.with_progress(index)
        } else {
            (self.solve)(index, &self.control)
        };
        if answer.is_err() {
            self.end.fetch_min(index, Relaxed);
        }
        answer
    }

    /// Solves one problem, and reports its progress as a share of the whole batch.
    fn with_progress(&self, index: usize) -> Result<T, Stopped> {
        let (whole, batch_done) = (self.control.clone(), Arc::clone(&self.done));
        let (batch_total, counted) = (self.count as u64 * SHARE, AtomicU64::new(0));
        let control =
            self.control.clone().with_progress(move |Progress { done, total, .. }| {
                let fraction = total.map_or(0.0, |total| done as f64 / total.max(1) as f64);
                let share = (fraction * SHARE as f64) as u64;
                let gained = share.saturating_sub(counted.fetch_max(share, Relaxed));
                whole.report(batch_done.fetch_add(gained, Relaxed) + gained, Some(batch_total));
            });
        (self.solve)(index, &control).inspect(|_| control.report(1, Some(1)))
    }
}

impl<T> Queue<'_, T> {
    /// Hands over all answers that are due.
    fn hand_over(&mut self) -> ControlFlow<Halt> {
        while let Some(answers) = self.early.remove(&self.due) {
            for answer in answers {
                let index = self.due;
                match answer {
                    Ok(answer) => (self.receive)(answer).map_break(|()| Halt::Declined)?,
                    Err(cause) => {
                        return ControlFlow::Break(Halt::Stopped(BatchError { index, cause }));
                    }
                }
                self.due += 1;
            }
        }
        ControlFlow::Continue(())
    }
}
