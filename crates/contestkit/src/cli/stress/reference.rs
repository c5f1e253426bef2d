//! Our own side of a stress test: where the right answers come from, and how far they can be trusted.
//!
//! The game may be the user's own. Its fast method may then be wrong, or it may have only its rules,
//! which cannot answer a large case. Neither is the solution's fault.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use casetext::Parameter;
use gamecore::{CancelToken, Control, Stopped};
use itertools::Itertools;
use judge::Interrupted;

use super::compare::Test;
use crate::case::Case;
use crate::entry::Entry;
use crate::generate::{Recipe, Series};

/// The fast method is compared with the rules on this many small cases, for at most this long.
const CHECKED_CASES: u32 = 200;
const CHECK_TIME: Duration = Duration::from_millis(500);

/// The rules reach the judge's limits if no trial case on the way there takes longer than the first
/// of these. Otherwise we stay where each took less than the second.
const SLOWEST_TRIAL: Duration = Duration::from_millis(500);
const QUICK_TRIAL: Duration = Duration::from_millis(50);

/// Short of the judge's limits, a case that takes longer than this is left out.
const SLOWEST_CASE: Duration = Duration::from_secs(2);

/// How often a long solve looks at the clock, and how long it may go on after Ctrl-C.
const TICK: Duration = Duration::from_millis(25);
const AFTER_CTRL_C: Duration = Duration::from_millis(100);

pub(super) struct Reference<'a> {
    pub(super) game: &'a Entry,
    /// The user's recipe, cut down to what the game can answer.
    pub(super) recipe: Recipe,
    /// Whether it has been cut down.
    pub(super) falls_short: bool,
    pub(super) interrupt: &'a CancelToken,
}

impl<'a> Reference<'a> {
    pub(super) fn new(game: &'a Entry, recipe: Recipe, interrupt: &'a CancelToken) -> Result<Self> {
        let mut reference = Self { game, recipe, falls_short: false, interrupt };
        let any_family = Recipe { family: None, ..reference.recipe.clone() };
        let small = game.short_cases(&any_family, CHECKED_CASES).collect_vec();
        reference.check_against_rules(&small)?;
        let needs_rules = small.is_empty() || !small.iter().all(Case::has_fast_method);
        if needs_rules && let Some(reach) = reference.reach() {
            (reference.recipe, reference.falls_short) = (reach, true);
        }
        Ok(reference)
    }

    /// `case` with its right answer, unless the game cannot work that out.
    pub(super) fn test(&self, case: Case) -> Result<Option<Test>> {
        if self.falls_short && self.is_far_out_of_reach(&case) {
            return Ok(None);
        }
        let answer = match self.falls_short {
            true => within(SLOWEST_CASE, self.interrupt, |control| case.solve(control)),
            false => case.solve(&Control::new().with_cancel(self.interrupt)),
        };
        match answer {
            _ if self.interrupt.is_cancelled() => Err(Interrupted.into()),
            Ok(answer) => Ok(Some(Test { case, answer })),
            Err(
                Stopped::Cancelled
                | Stopped::MemoryLimit { .. }
                | Stopped::OutOfMemory { .. }
                | Stopped::TooManyPositions { .. }
                | Stopped::TooLarge { .. },
            ) => Ok(None),
            Err(stopped) => bail!("{} cannot answer a case: {stopped}", self.game.about().name),
        }
    }

    /// Whether `case` is past what has been tried, and is not even [small](Self::is_small).
    fn is_far_out_of_reach(&self, case: &Case) -> bool {
        !case.has_fast_method() && !self.game.allows(&self.recipe, case) && !self.is_small(case)
    }

    /// Whether it is safe to start on `case` from the rules. For large numbers they might list
    /// billions of moves at once.
    fn is_small(&self, case: &Case) -> bool {
        let each = self.game.signature().parameters.iter().zip(case.arguments());
        let numbers = each.flat_map(|(it, argument)| it.cells_of(argument).concat()).collect_vec();
        numbers.len() <= 20 && numbers.iter().all(|number| number.unsigned_abs() <= 100_000)
    }

    /// Fails if the game's fast method and its rules disagree on one of the small `cases`. It stops
    /// after a moment.
    pub(super) fn check_against_rules(&self, cases: &[Case]) -> Result<()> {
        let is_small = |case: &&Case| self.is_small(case);
        let difference = within(CHECK_TIME, self.interrupt, |control| {
            cases.iter().filter(|case| case.has_fast_method()).filter(is_small).find_map(|case| {
                let (by_rules, fast) =
                    (case.solve_by_rules(control).ok()?, case.solve(control).ok()?);
                (fast != by_rules).then_some((case, fast, by_rules))
            })
        });
        let Some((case, fast, by_rules)) = difference else { return Ok(()) };
        bail!(
            "the fault is in the game {}, and not in your solution. Its fast method answers \
             {fast:.200}, and its rules answer {by_rules:.200}, on this case:\n{case}",
            self.game.about().name
        )
    }

    /// How far from 0 the judge's numbers go.
    pub(super) fn top_value(&self) -> u64 {
        let top = |it: &Parameter| {
            it.values().start().unsigned_abs().max(it.values().end().unsigned_abs())
        };
        self.game.signature().parameters.iter().map(top).max().unwrap_or(0)
    }

    /// The recipe for the largest cases that the rules answer quickly, unless they answer all.
    ///
    /// Sizes and values grow in turn and by small steps. A leap could ask for so many moves at once
    /// that no limit on time or memory would have a chance to act.
    fn reach(&self) -> Option<Recipe> {
        let top_value = self.top_value().try_into().unwrap_or(u32::MAX);
        let top_value = self.recipe.max_value.unwrap_or(u32::MAX).min(top_value) as usize;
        let (least, limit) = self.game.signature().sizes().into_inner();
        let top_size = self.recipe.max_size.unwrap_or(limit);
        let has_lists = self.game.signature().has_lists();
        let with = |[size, value]: [usize; 2]| Recipe {
            max_size: Some(size),
            max_value: Some(value as u32),
            ..self.recipe.clone()
        };
        let (top, first_size) = ([top_size, top_value], if has_lists { least } else { top_size });
        let mut reached = [first_size, top_value.min(2)];
        let (mut quick, mut may_grow) = (reached, [true; 2]);
        for side in (0..2).cycle() {
            let mut larger = reached;
            larger[side] = grown(reached[side]).min(top[side]);
            if may_grow[side]
                && larger != reached
                && let Some(time) = self.slowest_trial(with(larger))
            {
                reached = larger;
                quick = if time <= QUICK_TRIAL { larger } else { quick };
            } else if may_grow[1 - side] {
                may_grow[side] = false;
            } else {
                break;
            }
        }
        (reached != top).then(|| with(quick))
    }

    /// The longest time for a few of the largest cases of `recipe`, unless one of them takes too long.
    fn slowest_trial(&self, recipe: Recipe) -> Option<Duration> {
        // The last quarter of such a series has the largest size.
        let (count, mut slowest) = (20, Duration::ZERO);
        let series =
            Series::new(self.game, Recipe { count, is_hard: false, family: None, ..recipe });
        let largest =
            |series| (count - count / 4..count).flat_map(move |it| Series::case(series, it));
        for case in series.iter().flat_map(largest) {
            let started = Instant::now();
            within(SLOWEST_TRIAL, self.interrupt, |control| case.solve(control)).ok()?;
            slowest = slowest.max(started.elapsed());
        }
        Some(slowest)
    }
}

/// The next size or value to try. Among small ones, each step may multiply the work.
fn grown(number: usize) -> usize {
    number.saturating_add(if number < 64 { number / 4 + 1 } else { number })
}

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
