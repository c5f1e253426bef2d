//! Answers as many of a game's smallest cases as there is time for, and then some larger ones.

use std::collections::{HashMap, HashSet};
use std::iter;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use casetext::Argument;
use gamecore::{CancelToken, Stopped};
use itertools::{Itertools, chain};

use super::solving::{in_batches, is_out_of_reach, unanswered, within};
use crate::case::Case;
use crate::contest::Solved;
use crate::entry::Entry;
use crate::generate::smallest::{candidate_count, smallest_first};
use crate::generate::{Recipe, Series};

/// How many cases a survey has at most, unless the user asks for more.
pub(super) const USUAL_CASES: usize = 4096;

/// Without this many cases a survey is of no use, so the first ones get this much time in any event.
const FIRST_CASES: usize = 6;
const FIRST_CASES_TIME: Duration = Duration::from_secs(10);

/// A series is taken to have no further case after this many repeats in a row, for each case found so far.
const REPEATS_PER_CASE: usize = 50;

/// An answer is rare if at most one case in this many has it. If there are more than `FEW_ANSWERS`, none is.
const RARITY: usize = 5;
pub(super) const FEW_ANSWERS: usize = 4;

/// Further cases grow step by step up to this length, and to numbers of this many bits.
const LONGEST: usize = 64;
const MOST_BITS: u32 = 30;

/// Last comes a leap to the judge's numbers and to this size, in case the rules are that quick.
const LEAP_SIZE: usize = 500;
const LEAP_TIME: Duration = Duration::from_millis(300);

/// Each round of further cases draws this many. In some of them, one number then goes up and down by
/// up to `SWEEP`, since a rare answer is seldom drawn by chance but is often near.
const DRAWN: u32 = 12;
const SWEEP: i64 = 16;

/// Rules that have not answered this many cases in time get only a few in each round.
const SLOW: usize = 200;

/// A case with its answer.
pub(super) struct Row {
    pub(super) case: Case,
    pub(super) solved: Solved,
}

pub(super) struct Survey {
    /// The smallest cases, in order.
    pub(super) rows: Vec<Row>,
    /// Whether the time ran out.
    pub(super) is_cut_short: bool,
    /// Whether the game has no other case.
    pub(super) has_every_case: bool,
}

impl Survey {
    /// Up to `count` of the smallest cases that `recipe` allows, within about this `time`.
    pub(super) fn of(
        game: &Entry,
        recipe: &Recipe,
        (count, time): (usize, Duration),
        interrupt: &CancelToken,
    ) -> Result<Self> {
        let mut cases = small_cases(game, recipe, count);
        let first = cases.by_ref().flatten().take(FIRST_CASES).collect_vec();
        let (mut rows, _) =
            answered(game, first.iter().cloned().map(Some), FIRST_CASES_TIME, interrupt)?;
        if let Some(case) = first.get(rows.len()) {
            return Err(unanswered(game, case));
        }
        let mut found = rows.len();
        let wanted = cases.take_while(|case| {
            found += usize::from(case.is_some());
            found <= count
        });
        let (more, is_cut_short) = answered(game, wanted, time, interrupt)?;
        rows.extend(more);
        let all = candidate_count(game.signature(), &Recipe::new(0, 1));
        let is_small =
            (1..=count as u64).contains(&all) && all == candidate_count(game.signature(), recipe);
        Ok(Self { rows, is_cut_short, has_every_case: is_small && !is_cut_short })
    }

    /// How many cases have each answer, with the commonest answer first.
    pub(super) fn tally(&self) -> Vec<(&str, usize)> {
        let answers = || self.rows.iter().map(|row| &*row.solved.answer);
        let counts: HashMap<_, _> = answers().counts();
        answers()
            .unique()
            .map(|it| (it, counts[it]))
            .sorted_by_key(|it| usize::MAX - it.1)
            .collect()
    }

    pub(super) fn rare_rows(&self) -> Vec<&Row> {
        let mut rare = self.tally();
        let has_few = rare.len() <= FEW_ANSWERS;
        rare.retain(|&(_, count)| has_few && count * RARITY <= self.rows.len());
        self.rows.iter().filter(|row| rare.iter().any(|it| it.0 == row.solved.answer)).collect()
    }

    /// Cases that are not in the survey, within about this `time`. Each list holds those of one way to
    /// grow, from the smaller to the larger: in the numbers, in the size, in both, or by a leap.
    pub(super) fn further(
        &self,
        game: &Entry,
        time: Duration,
        interrupt: &CancelToken,
    ) -> Result<Vec<Vec<Row>>> {
        let mut seen: HashSet<_> =
            self.rows.iter().map(|row| row.case.arguments().to_vec()).collect();
        let mut ways = ways_to_grow(game).into_iter().zip(iter::repeat(time)).collect_vec();
        let count = ways.len() as u32;
        ways.iter_mut().for_each(|(_, own)| *own /= count);
        // The rules of a game in Rust cannot be stopped in the middle of listing a billion moves.
        if game.is_loaded() || self.rows.iter().all(|row| row.case.has_fast_method()) {
            ways.push((vec![leap(game)], LEAP_TIME));
        }
        let is_slow = self.is_cut_short && self.rows.len() < SLOW;
        let rows = ways.iter().map(|(recipes, time)| {
            let cases = recipes.iter().flat_map(|recipe| round(game, recipe, is_slow));
            let cases = cases.map(|case| case.filter(|it| seen.insert(it.arguments().to_vec())));
            Ok(answered(game, cases, *time, interrupt)?.0)
        });
        rows.collect()
    }
}

/// The rows of the first `cases`, and whether the time ran out. An item is `None` where a candidate
/// was no case, so that a long search for one cannot hold up the clock.
fn answered(
    game: &Entry,
    cases: impl Iterator<Item = Option<Case>>,
    time: Duration,
    interrupt: &CancelToken,
) -> Result<(Vec<Row>, bool)> {
    let (started, mut rows) = (Instant::now(), Vec::new());
    let in_time = cases.take_while(|_| started.elapsed() < time && !interrupt.is_cancelled());
    let outcome = within(time, interrupt, |control| {
        in_batches(game, in_time.flatten(), control, &mut |case, solved| {
            rows.push(Row { case, solved });
            ControlFlow::Continue(())
        })
    });
    match outcome {
        _ if interrupt.is_cancelled() => Err(Stopped::Cancelled.into()),
        Err(stopped) if !is_out_of_reach(stopped) => Err(stopped.into()),
        _ => Ok((rows, outcome.is_err() || started.elapsed() >= time)),
    }
}

/// All cases from the smallest up. Positions are drawn, one size after another. So are up to `count`
/// cases where even the smallest are too large to list.
fn small_cases(game: &Entry, recipe: &Recipe, count: usize) -> impl Iterator<Item = Option<Case>> {
    let has_judge = game.signature().has_judge();
    let can_be_listed = has_judge && candidate_count(game.signature(), recipe) > 0;
    let listed = can_be_listed.then(|| smallest_first(game.signature(), recipe));
    let listed = listed
        .into_iter()
        .flatten()
        .take(50 * count)
        .map(|it| game.valid_case(it, &recipe.options));
    let sizes = match has_judge {
        true if can_be_listed => Vec::new(),
        true => vec![recipe.size],
        false => (0..=recipe.largest_size(game)).map(Some).collect(),
    };
    let small =
        Recipe { count: count as u32, max_value: recipe.max_value.or(Some(3)), ..recipe.clone() };
    let series =
        sizes.into_iter().flat_map(move |size| Series::new(game, Recipe { size, ..small.clone() }));
    chain!(listed, series.flat_map(different_cases))
}

/// The cases of `series`, with `None` for each repeat, until it seems to have no further one.
fn different_cases(series: Series) -> impl Iterator<Item = Option<Case>> {
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    (0..).map_while(move |index| {
        let case = series.case(index).ok()?;
        let is_new = seen.insert(case.to_string());
        repeats = if is_new { 0 } else { repeats + 1 };
        (repeats <= REPEATS_PER_CASE * seen.len()).then(|| is_new.then_some(case))
    })
}

/// For each way in which a case of `game` can grow, a recipe for each step.
fn ways_to_grow(game: &Entry) -> Vec<Vec<Recipe>> {
    let (least, most) = game.judge_sizes().into_inner();
    let recipe = |(step, (size, bits)): (usize, (usize, u32))| Recipe {
        max_size: Some(size.min(most).max(least)),
        max_value: Some(1 << bits),
        ..Recipe::new((step + size) as u64, DRAWN)
    };
    let sizes =
        || iter::successors(Some(4), |size| Some(size + size / 4)).take_while(|&it| it <= LONGEST);
    let ways = match game.signature().has_lists() {
        false => vec![iter::repeat(most).zip(3..=MOST_BITS).collect_vec()],
        true => vec![
            sizes().flat_map(|size| [(size, 1), (size, 2)]).collect(),
            (3..=MOST_BITS).flat_map(|bits| [(2, bits), (3, bits)]).collect(),
            sizes().zip(3..).collect(),
        ],
    };
    ways.into_iter().map(|steps| steps.into_iter().enumerate().map(recipe).collect()).collect()
}

/// Cases with the judge's largest numbers, and fairly long.
fn leap(game: &Entry) -> Recipe {
    let (least, most) = game.judge_sizes().into_inner();
    let size = if game.signature().has_lists() { LEAP_SIZE.clamp(least, most) } else { most };
    Recipe { max_size: Some(size), ..Recipe::new(0, DRAWN) }
}

/// Some cases of `recipe`, the neighbours of a few of them, and lists of equal numbers.
fn round(game: &Entry, recipe: &Recipe, is_slow: bool) -> impl Iterator<Item = Option<Case>> {
    let series = Series::new(game, recipe.clone()).ok();
    let indices = if is_slow { DRAWN - 2..DRAWN } else { 0..DRAWN };
    let drawn = indices.filter_map(move |it| Some((it, series.as_ref()?.case(it).ok()?)));
    let swept = drawn.flat_map(move |(index, case)| {
        let is_swept = !is_slow && index >= DRAWN / 2 && index % 2 == 1;
        let near = if is_swept { neighbours(game, &case, index as usize / 2) } else { Vec::new() };
        let near = near.into_iter().map(|arguments| game.valid_case(arguments, &recipe.options));
        chain!([Some(case)], near)
    });
    let has_lists = game.signature().has_lists();
    let extremes = if has_lists { game.cases_at_limits(recipe) } else { Vec::new() };
    // A long case of small numbers must not get a large one. Its rules might take far longer.
    let is_allowed = move |case: &Case| !has_lists || game.allows(recipe, case);
    chain!(swept, extremes.into_iter().tail(4).map(Some)).map(move |case| case.filter(is_allowed))
}

/// The arguments of `case` with one number changed a little. Each `choice` changes another argument.
fn neighbours(game: &Entry, case: &Case, choice: usize) -> Vec<Vec<Argument>> {
    let parameters = game.signature().parameters.iter().enumerate();
    let free = parameters.filter(|(_, it)| !game.signature().is_a_size(it)).collect_vec();
    let (index, parameter) = free[choice % free.len()];
    let changed = |by: i64| {
        let mut arguments = case.arguments().to_vec();
        let mut cells = parameter.cells_of(&arguments[index]);
        let cell = cells.last_mut()?.last_mut()?;
        *cell = cell.checked_add(by).filter(|it| parameter.values().contains(it))?;
        arguments[index] = parameter.argument_of(cells);
        Some(arguments)
    };
    (-SWEEP..=SWEEP).filter_map(changed).collect()
}
