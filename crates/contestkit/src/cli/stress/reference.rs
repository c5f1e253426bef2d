//! Our own side of a stress test: where the right answers come from, and how far they can be trusted.
//!
//! The game may be the user's own. Its fast method may then be wrong, or it may have only its rules,
//! which cannot answer a large case. Neither is the solution's fault.

use std::time::Duration;

use anyhow::{Result, bail};
use gamecore::{CancelToken, Control};
use itertools::Itertools;
use judge::Interrupted;

use super::compare::Test;
use super::reach::Probe;
use crate::case::Case;
use crate::cli::solving::{is_out_of_reach, within};
use crate::entry::Entry;
use crate::generate::Recipe;

/// The fast method is compared with the rules on this many small cases, for at most this long.
const CHECKED_CASES: u32 = 200;
const CHECK_TIME: Duration = Duration::from_millis(500);

/// Short of the judge's limits, a case that takes longer than these is left out.
const SLOWEST_CASE: Duration = Duration::from_secs(2);
const SLOWEST_SHORT_CASE: Duration = Duration::from_millis(400);

pub(super) struct Reference<'a> {
    pub(super) game: &'a Entry,
    /// What the user has asked for.
    pub(super) recipe: Recipe,
    /// That recipe, or else the ways to cut it down to what the game can answer.
    pub(super) reaches: Vec<Recipe>,
    /// Whether it has been cut down.
    pub(super) falls_short: bool,
    pub(super) interrupt: &'a CancelToken,
}

impl<'a> Reference<'a> {
    pub(super) fn new(game: &'a Entry, recipe: Recipe, interrupt: &'a CancelToken) -> Result<Self> {
        let reaches = vec![recipe.clone()];
        let mut reference = Self { game, recipe, reaches, falls_short: false, interrupt };
        let any_family = Recipe { family: None, ..reference.recipe.clone() };
        let small = game.short_cases(&any_family, CHECKED_CASES).collect_vec();
        reference.check_against_rules(&small)?;
        if small.is_empty() || !small.iter().all(Case::has_fast_method) {
            let reaches = Probe::new(game, &reference.recipe, interrupt).reaches()?;
            if !reaches.is_empty() {
                (reference.reaches, reference.falls_short) = (reaches, true);
            }
        }
        Ok(reference)
    }

    /// `case` with its right answer, unless the game cannot work that out.
    pub(super) fn test(&self, case: Case) -> Result<Option<Test>> {
        self.test_within(SLOWEST_CASE, case)
    }

    /// As [`test`](Self::test), for one of many short cases, which must not hold up the others.
    pub(super) fn short_test(&self, case: Case) -> Result<Option<Test>> {
        self.test_within(SLOWEST_SHORT_CASE, case)
    }

    fn test_within(&self, time: Duration, case: Case) -> Result<Option<Test>> {
        let is_loaded = self.game.is_loaded();
        if self.falls_short && !is_loaded && self.is_far_out_of_reach(&case) {
            return Ok(None);
        }
        let answer = match self.falls_short || is_loaded {
            true => within(time, self.interrupt, |control| case.solve(control)),
            false => case.solve(&Control::new().with_cancel(self.interrupt)),
        };
        match answer {
            _ if self.interrupt.is_cancelled() => Err(Interrupted.into()),
            Ok(answer) => Ok(Some(Test { case, answer: Some(answer) })),
            Err(stopped) if is_out_of_reach(stopped) => Ok(None),
            Err(stopped) if is_loaded => Err(stopped.into()),
            Err(stopped) => bail!("{} cannot answer a case: {stopped}", self.game.about().name),
        }
    }

    /// Whether `case` is past what has been tried, and is not even [small](Self::is_small).
    fn is_far_out_of_reach(&self, case: &Case) -> bool {
        let is_in_reach = self.reaches.iter().any(|reach| self.game.allows(reach, case));
        !case.has_fast_method() && !is_in_reach && !self.is_small(case)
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
}
