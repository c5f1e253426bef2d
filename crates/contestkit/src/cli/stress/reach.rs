//! Finds out how large a case a game's rules can answer in a moment.
//!
//! A case can be large in two ways: in its size and in its numbers. Either may be what the rules are
//! slow on, so a *reach* is a pair of limits.

use std::time::{Duration, Instant};

use anyhow::Result;
use casetext::Parameter;
use gamecore::CancelToken;
use itertools::Itertools;

use crate::case::Case;
use crate::cli::solving::{is_out_of_reach, unanswered, within};
use crate::contest::drawing::holds_values;
use crate::entry::Entry;
use crate::generate::{Recipe, Series};

/// The rules reach the judge's limits if no trial case takes longer than the first of these. Otherwise
/// we stay where each took less than the second.
const SLOWEST_TRIAL: Duration = Duration::from_millis(500);
const QUICK_TRIAL: Duration = Duration::from_millis(50);

/// A loaded game must answer this many of its smallest cases, each within this time.
const FIRST_CASES: usize = 6;
const FIRST_CASE_TIME: Duration = Duration::from_secs(5);

/// The size of the short cases, in which the numbers can grow further.
const SHORT: usize = 3;

/// A first number above this is far from 0.
const FAR: usize = 10_000;

/// The largest size, and the largest number.
type Reach = [usize; 2];

pub(super) struct Probe<'a> {
    game: &'a Entry,
    recipe: &'a Recipe,
    interrupt: &'a CancelToken,
    /// Where the search starts, and what the user has asked for.
    least: Reach,
    top: Reach,
}

/// How far from 0 the judge's numbers go.
pub(super) fn top_value(game: &Entry) -> u64 {
    let top =
        |it: &Parameter| it.values().start().unsigned_abs().max(it.values().end().unsigned_abs());
    let parameters = game.signature().parameters.iter();
    parameters.filter(|it| holds_values(game.signature(), it)).map(top).max().unwrap_or(0)
}

impl<'a> Probe<'a> {
    pub(super) fn new(game: &'a Entry, recipe: &'a Recipe, interrupt: &'a CancelToken) -> Self {
        let top_value = top_value(game).min(recipe.max_value.unwrap_or(u32::MAX).into()) as usize;
        let (least_size, limit) = game.signature().sizes().into_inner();
        let top = [recipe.max_size.unwrap_or(limit), top_value];
        // Where a size is a number, the limit on numbers holds it back.
        let least =
            [if game.signature().has_lists() { least_size } else { top[0] }, top_value.min(2)];
        Self { game, recipe, interrupt, least, top }
    }

    /// The recipes for the largest cases that the rules answer quickly. There is none if they answer all.
    pub(super) fn reaches(&self) -> Result<Vec<Recipe>> {
        let reaches = match self.game.is_loaded() {
            true => self.of_loaded_game()?,
            false => {
                let (reached, quick) = self.climb(self.least, [true; 2], SLOWEST_TRIAL)?;
                vec![if reached == self.top { reached } else { quick }]
            }
        };
        let is_covered = |one: &Reach| {
            reaches.iter().any(|other| other != one && one[0] <= other[0] && one[1] <= other[1])
        };
        let kept = reaches.iter().filter(|&it| *it != self.top && !is_covered(it)).unique();
        Ok(kept.map(|&reach| self.recipe_of(reach)).collect())
    }

    /// Such a game can be stopped at any moment, so it is safe to leap. We look for long cases of small
    /// numbers, for short cases of large numbers, and for something between.
    fn of_loaded_game(&self) -> Result<Vec<Reach>> {
        let time = 2 * self.time_of_small_cases()?.max(QUICK_TRIAL);
        if self.slowest_trial(self.top, SLOWEST_TRIAL.max(2 * time))?.is_some() {
            return Ok(vec![self.top]);
        }
        let climb = |from, sides| self.climb(from, sides, time).map(|(reached, _)| reached);
        if !self.game.signature().has_lists() {
            return Ok(vec![climb(self.least, [false, true])?]);
        }
        let long = climb(self.least, [true, false])?;
        let short = SHORT.clamp(self.least[0], long[0]);
        let takes_any_number = |size| self.slowest_trial([size, self.top[1]], 2 * time);
        Ok(if long[1] == self.top[1] || takes_any_number(long[0])?.is_some() {
            vec![[long[0], self.top[1]]]
        } else if takes_any_number(short)?.is_some() {
            vec![climb([short, self.top[1]], [true, false])?, long]
        } else {
            vec![climb(self.least, [true; 2])?, long, climb([short, self.least[1]], [false, true])?]
        })
    }

    /// The usual time for one of the smallest cases. If these have no answer, the game is at fault.
    fn time_of_small_cases(&self) -> Result<Duration> {
        let mut times = Vec::new();
        for case in self.small_cases().take(FIRST_CASES) {
            let time = self.time_of(&case, FIRST_CASE_TIME)?;
            times.push(time.ok_or_else(|| unanswered(self.game, &case))?);
        }
        times.sort();
        Ok(times.get(times.len() / 2).copied().unwrap_or_default())
    }

    fn small_cases(&self) -> impl Iterator<Item = Case> {
        let drawn = std::iter::once_with(|| self.largest_cases(self.least).pop()).flatten();
        self.game.smallest_cases(self.recipe).chain(drawn)
    }

    /// Lets the size and the numbers grow in turn from `reached`, where `may_grow` says so, until a case
    /// takes longer than `time`. Returns how far that is, and how far the cases were quick.
    ///
    /// The steps are small. A leap could ask a game in Rust for so many moves at once that no limit on
    /// time or memory would have a chance to act.
    fn climb(
        &self,
        mut reached: Reach,
        mut may_grow: [bool; 2],
        time: Duration,
    ) -> Result<(Reach, Reach)> {
        let mut quick = reached;
        for side in (0..2).cycle() {
            let mut larger = reached;
            larger[side] = grown(reached[side]).min(self.top[side]);
            if may_grow[side]
                && larger != reached
                && let Some(taken) = self.slowest_trial(larger, time)?
            {
                reached = larger;
                quick = if taken <= QUICK_TRIAL { larger } else { quick };
            } else if may_grow[1 - side] {
                may_grow[side] = false;
            } else {
                break;
            }
        }
        Ok((reached, quick))
    }

    /// The longest time for a few of the largest cases of `reach`, unless one takes longer than `time`.
    fn slowest_trial(&self, reach: Reach, time: Duration) -> Result<Option<Duration>> {
        let mut slowest = Duration::ZERO;
        for case in self.largest_cases(reach) {
            let Some(taken) = self.time_of(&case, time)? else {
                // A loaded game starts afresh after it is stopped, and that is no part of the next trial.
                for case in self.small_cases().take(self.game.is_loaded().into()) {
                    self.time_of(&case, FIRST_CASE_TIME)?;
                }
                return Ok(None);
            };
            slowest = slowest.max(taken);
        }
        Ok(Some(slowest))
    }

    fn largest_cases(&self, reach: Reach) -> Vec<Case> {
        // The last quarter of such a series has the largest size.
        let count = 20;
        let recipe = Recipe { count, is_hard: false, family: None, ..self.recipe_of(reach) };
        let Ok(series) = Series::new(self.game, recipe) else { return Vec::new() };
        (count - count / 4..count).flat_map(|index| series.case(index)).collect()
    }

    fn time_of(&self, case: &Case, limit: Duration) -> Result<Option<Duration>> {
        let started = Instant::now();
        match within(limit, self.interrupt, |control| case.solve(control)) {
            _ if self.interrupt.is_cancelled() => Err(judge::Interrupted.into()),
            Ok(_) => Ok(Some(started.elapsed()).filter(|&taken| taken <= limit)),
            Err(stopped) if self.game.is_loaded() && !is_out_of_reach(stopped) => {
                Err(stopped.into())
            }
            Err(_) => Ok(None),
        }
    }

    fn recipe_of(&self, [size, value]: Reach) -> Recipe {
        let least = *self.game.signature().sizes().start();
        // A number that starts far from 0 grows from there.
        if !self.game.signature().has_lists() && least > FAR && value < self.top[1] {
            return Recipe {
                max_size: Some(size.min(least.saturating_add(value))),
                ..self.recipe.clone()
            };
        }
        let max_value =
            if value == self.top[1] { self.recipe.max_value } else { Some(value as u32) };
        Recipe { max_size: Some(size), max_value, ..self.recipe.clone() }
    }
}

/// The next size or value to try. Among small ones, each step may multiply the work.
fn grown(number: usize) -> usize {
    number.saturating_add(if number < 64 { number / 4 + 1 } else { number })
}
