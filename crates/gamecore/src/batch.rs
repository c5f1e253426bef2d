//! Many problems side by side under one memory limit.
//!
//! A worker that waited for memory could deadlock: rayon lets a worker start a second problem while
//! it waits inside its first, and the first may hold the memory that the second waits for. So
//! nothing waits. Problems are sorted into groups by how many of their size fit in the limit. A group
//! of which `k` fit is solved by exactly `k` rayon tasks, each taking one problem at a time.
//!
//! An allocator may keep a freed table for the thread that had it. That saves time, and does no harm
//! if all the problems together fit well within the limit. If they do not, each solve is told to give
//! its tables back to the system: see [`Meter::table`](crate::kernel::Meter::table).

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;

use crate::control::{Control, Progress};
use crate::game::Value;
use crate::kernel::can_give_back;
use crate::stopped::Stopped;

type Solve<P> = fn(&P, &Control) -> Result<Value, Stopped>;

/// The units of progress that one problem counts for.
const SHARE: u64 = 1 << 16;

/// A task claims its share of the problems in this many parts. With fewer, one task might finish long
/// after the others. With more, claiming would cost time.
const CLAIMS_PER_TASK: usize = 64;

/// The problem that stopped [`Puzzle::solve_all`](crate::Puzzle::solve_all).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("case {}: {cause}", index + 1)]
#[non_exhaustive]
pub struct BatchError {
    /// Its index among the problems.
    pub index: usize,
    /// Why it stopped.
    pub cause: Stopped,
}

pub(crate) fn solve_all<P: Sync>(
    problems: &[P],
    memory_needed: fn(&P) -> u64,
    solve: Solve<P>,
    control: &Control,
) -> Result<Vec<Value>, BatchError> {
    let threads = rayon::current_num_threads();
    let mut groups = vec![Vec::new(); threads + 1];
    let mut all_needed = 0_u64;
    for (index, problem) in problems.iter().enumerate() {
        let needed = memory_needed(problem);
        all_needed = all_needed.saturating_add(needed);
        if let Err(cause) = control.admit(needed) {
            // The problem's own solver refuses it too, and may give a clearer reason.
            let cause = solve(problem, control).err().unwrap_or(cause);
            return Err(BatchError { index, cause });
        }
        let fitting = control.memory_limit() / needed.max(1);
        groups[fitting.clamp(1, threads as u64) as usize].push(index);
    }

    let must_give_back = all_needed > control.memory_limit() / 2 && can_give_back(threads);
    let done = Arc::default();
    let mut values = vec![0; problems.len()];
    for (size, indices) in groups.iter().enumerate().filter(|(_, indices)| !indices.is_empty()) {
        let size = size.min(indices.len());
        let mut share = control.clone().with_memory_limit(control.memory_limit() / size as u64);
        share.must_give_back |= must_give_back;
        let batch = Batch { problems, solve, control: &share, done: Arc::clone(&done) };
        let next = AtomicUsize::new(0);
        let solved: Vec<_> =
            (0..size).into_par_iter().map(|_| batch.work_through(indices, &next, size)).collect();
        for answer in solved.into_iter().flatten_ok() {
            let (index, value) = answer?;
            values[index] = value;
        }
    }
    Ok(values)
}

struct Batch<'a, P> {
    problems: &'a [P],
    solve: Solve<P>,
    control: &'a Control,
    done: Arc<AtomicU64>,
}

impl<P> Batch<'_, P> {
    /// One task of a group: solves what it can claim of `indices`.
    fn work_through(
        &self,
        indices: &[usize],
        next: &AtomicUsize,
        tasks: usize,
    ) -> Result<Vec<(usize, Value)>, BatchError> {
        let claim = indices.len().div_ceil(tasks * CLAIMS_PER_TASK);
        let mut solved = Vec::new();
        while let Some(unclaimed @ [_, ..]) =
            indices.get(next.fetch_add(claim, Ordering::Relaxed)..)
        {
            for &index in unclaimed.iter().take(claim) {
                let value = self.solve(index).map_err(|cause| {
                    next.store(indices.len(), Ordering::Relaxed);
                    BatchError { index, cause }
                })?;
                solved.push((index, value));
            }
        }
        Ok(solved)
    }

    /// Solves one problem, and reports its progress as a share of the whole batch.
    fn solve(&self, index: usize) -> Result<Value, Stopped> {
        if !self.control.has_listener() {
            return (self.solve)(&self.problems[index], self.control);
        }
        let (whole, batch_done) = (self.control.clone(), Arc::clone(&self.done));
        let batch_total = self.problems.len() as u64 * SHARE;
        let counted = AtomicU64::new(0);
        let control =
            self.control.clone().with_progress(move |Progress { done, total, .. }| {
                let fraction = total.map_or(0.0, |total| done as f64 / total.max(1) as f64);
                let share = (fraction * SHARE as f64) as u64;
                let gained = share.saturating_sub(counted.fetch_max(share, Ordering::Relaxed));
                let done = batch_done.fetch_add(gained, Ordering::Relaxed) + gained;
                whole.report(done, Some(batch_total));
            });
        let value = (self.solve)(&self.problems[index], &control)?;
        control.report(1, Some(1));
        Ok(value)
    }
}
