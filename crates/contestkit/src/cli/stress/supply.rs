//! Makes the cases of a plan into tests, at a pace that keeps the whole wait short.
//!
//! Large cases take nearly all the time, and once a few of them have passed, the rest seldom find anything.
//! So once the small runs are over, each run earns a little time, and runs are skipped while more has been
//! used than earned. A quick solution thus gets them all, and a slow one gets some of every size.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::compare::Test;
use super::plan::{Place, Plan, Stage};
use crate::case::Case;

/// The time that each run earns for being made, answered and tried.
const RUN_TIME: Duration = Duration::from_millis(10);

/// A loaded game may be slow on every case. It gets the first of these times for its answers, and the
/// second for each edge case and run. While it has used that up, such cases are skipped.
const FIRST_ALLOWANCE: Duration = Duration::from_secs(1);
const ALLOWANCE: Duration = Duration::from_millis(12);

/// How many tests are made ahead of the solution.
const AHEAD: usize = 2;

/// The thread that makes them has the stack that a main thread usually has, for a game that recurses.
const STACK: usize = 8 << 20;

/// What has become of one case of the plan.
pub(super) enum Supplied {
    Test(Place, Test),
    /// The game could not make it, or answer it in time.
    LeftOut,
    /// It is a run for which there was no time.
    Skipped,
}

pub(super) struct Supply<'a> {
    plan: &'a Plan<'a>,
    /// The time that a loaded game has been allowed for its answers, and the time that it has used.
    allowed: Duration,
    used: Duration,
}

impl<'a> Supply<'a> {
    pub(super) fn new(plan: &'a Plan<'a>) -> Self {
        Self { plan, allowed: FIRST_ALLOWANCE, used: Duration::ZERO }
    }

    /// Gives `case` its right answer.
    pub(super) fn test(&mut self, place: Place, case: Case) -> Result<Supplied> {
        let (stage, reference) = (place.0, &self.plan.reference);
        let is_paced = reference.game.is_loaded() && matches!(stage, Stage::Edge | Stage::Run);
        self.allowed += ALLOWANCE * u32::from(is_paced);
        if is_paced && self.used > self.allowed {
            return Ok(Supplied::LeftOut);
        }
        let started = Instant::now();
        let mut test =
            if stage == Stage::Short { reference.short_test(case) } else { reference.test(case) }?;
        self.used += started.elapsed() * u32::from(is_paced);
        if stage == Stage::Own {
            let place = self.plan.describe(place);
            test = Some(test.with_context(|| format!("{place} is too large to answer"))?);
        }
        Ok(test.map_or(Supplied::LeftOut, |test| Supplied::Test(place, test)))
    }

    /// Hands the runs to `consume`, and makes the next ones while it is busy.
    pub(super) fn with_runs<T>(
        mut self,
        consume: impl FnOnce(&mut dyn Iterator<Item = Result<Supplied>>) -> T,
    ) -> Result<T> {
        let (plan, mut due) = (self.plan, None);
        let mut runs = (0..plan.runs()).map(move |index| {
            if plan.may_skip(index) && is_overdue(due.get_or_insert_with(Instant::now)) {
                return Ok(Supplied::Skipped);
            }
            let place = (Stage::Run, index as usize);
            plan.run(index).map_or(Ok(Supplied::LeftOut), |case| self.test(place, case))
        });
        // A loaded game is timed too, and must not have to share the machine with the solution.
        if plan.reference.game.is_loaded() {
            return Ok(consume(&mut runs));
        }
        // A pool of its own also keeps the game's solver to one core.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK).build()?;
        let (sender, ready) = mpsc::sync_channel(AHEAD);
        Ok(pool.in_place_scope(|scope| {
            scope.spawn(move |_| _ = runs.try_for_each(|run| sender.send(run)));
            consume(&mut ready.into_iter())
        }))
    }
}

/// Moves the time when the runs are `due` on by one run, and says whether it has passed even so.
fn is_overdue(due: &mut Instant) -> bool {
    *due += RUN_TIME;
    Instant::now() > *due
}
