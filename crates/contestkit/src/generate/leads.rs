//! Cases with a telling lead, for a game that is won on points: as large as we can find, and as small.
//!
//! Where the answer says only who wins, a lead that is computed wrongly shows only if the error changes its sign. So we take a case
//! that Alice wins and one that she does not, and turn the first into the second, one number after
//! the other and one step at a time. Somewhere on that way the lead passes 0, and bisection finds
//! the place. If the two cases repeat the patterns that gain and lose the most, the result is a close
//! game in which one player is far ahead in between.

use std::iter;
use std::ops::RangeInclusive;

use casetext::{Argument, Kind, Parameter};
use gamecore::{Control, Value};
use itertools::{Itertools, chain, iproduct};

use super::Recipe;
use crate::case::Case;
use crate::contest::Draw;
use crate::contest::family::Pick;
use crate::entry::Entry;

/// How many pairs of random cases are tried, in sizes that go round up to the largest of these.
const RANDOM_PAIRS: usize = 40;
const RANDOM_SIZE: usize = 20;

/// How many repeated patterns are compared, and the longest of them.
const PATTERNS: usize = 600;
const LONGEST_PATTERN: i64 = 6;

/// The patterns are compared at the first of these sizes. The best are repeated to each size.
const PATTERN_SIZES: [usize; 4] = [60, 240, 3000, usize::MAX];

/// For each parameter, the numbers that are repeated to fill it.
type Pattern = Vec<Vec<i64>>;

struct Steering<'a> {
    game: &'a Entry,
    recipe: &'a Recipe,
    draw: Draw<'a>,
}

/// The cases for a game whose arguments are numbers and lists. In a close game, the first player's
/// lead is -1, 0 or 1.
pub(super) fn telling_leads(game: &Entry, recipe: &Recipe, wants_close_games: bool) -> Vec<Case> {
    let is_plain = |it: &Parameter| matches!(it.kind, Kind::Number | Kind::List);
    if !game.signature().parameters.iter().all(is_plain) {
        return Vec::new();
    }
    let mut steering = Steering { game, recipe, draw: recipe.draw(0) };
    let (patterns, mut cases) = (steering.extreme_patterns(), Vec::new());
    if wants_close_games {
        cases.extend(chain!(steering.of_random_cases(), steering.of_patterns(&patterns)));
    }
    cases.extend(steering.one_sided(&patterns));
    cases
}

impl Steering<'_> {
    fn of_random_cases(&mut self) -> Vec<Case> {
        let close = |size: usize| {
            let any = |draw: &mut Draw<'_>, values| draw.number(values);
            let patterns = (0..8).map(|_| self.pattern(size, any)).collect_vec();
            let ends = self.lowest_and_highest(&patterns, size);
            ends.map(|[low, high]| self.between([&low, &high], size)).unwrap_or_default()
        };
        (2..=RANDOM_SIZE).cycle().take(RANDOM_PAIRS).flat_map(close).collect()
    }

    /// Short patterns of the lowest number, the highest, and the one nearest to 0.
    fn extreme_patterns(&mut self) -> Vec<Pattern> {
        let extreme = |draw: &mut Draw<'_>, values: RangeInclusive<i64>| {
            let (low, high) = values.into_inner();
            [low, 0.clamp(low, high), high][draw.number(0..=2) as usize]
        };
        let draw_one = |_| {
            let len = self.draw.number(1..=LONGEST_PATTERN) as usize;
            self.pattern(len, extreme)
        };
        (0..PATTERNS).map(draw_one).unique().collect()
    }

    /// The largest cases with the lowest lead and the highest, where an infinity can be too small.
    /// Who moves last matters, so an odd size and an even one are tried.
    fn one_sided(&mut self, patterns: &[Pattern]) -> Vec<Case> {
        let (largest, mut cases) = (self.recipe.largest_size(self.game), Vec::new());
        for size in [largest.saturating_sub(1), largest] {
            let short = size.min(PATTERN_SIZES[0] + size % 2);
            for pattern in self.lowest_and_highest(patterns, short).into_iter().flatten() {
                cases.extend(self.weigh(&self.repeated(&pattern, size), size).map(|it| it.0));
            }
        }
        cases
    }

    fn of_patterns(&mut self, patterns: &[Pattern]) -> Vec<Case> {
        let Some([low, high]) = self.lowest_and_highest(patterns, PATTERN_SIZES[0]) else {
            return Vec::new();
        };
        // In some games one player always wins at an even size, so each size is tried less one too.
        let sizes = PATTERN_SIZES.map(|size| size.min(self.recipe.largest_size(self.game)));
        let sizes = chain!(sizes, [sizes[0].saturating_sub(1)]).unique();
        let ways = iproduct!(sizes, [[&high, &low], [&low, &high]]);
        ways.flat_map(|(size, ends)| self.between(ends, size)).collect()
    }

    fn pattern(&mut self, len: usize, pick: Pick) -> Pattern {
        let mut numbers = |parameter: &Parameter| {
            (0..len)
                .map(|_| pick(&mut self.draw, self.recipe.values(self.game.signature(), parameter)))
                .collect()
        };
        self.game.signature().parameters.iter().map(&mut numbers).collect()
    }

    fn lowest_and_highest(&mut self, patterns: &[Pattern], size: usize) -> Option<[Pattern; 2]> {
        let with_lead = |pattern: Pattern| {
            let numbers = self.repeated(&pattern, size);
            Some((self.weigh(&numbers, size)?.1, pattern))
        };
        let (low, high) = patterns.iter().cloned().filter_map(with_lead).minmax().into_option()?;
        Some([low.1, high.1])
    }

    /// How many numbers `parameter` has in a case of this `size`.
    fn len(&self, parameter: &Parameter, size: usize) -> usize {
        let size = size.min(self.recipe.largest_size(self.game));
        size.clamp(*parameter.lengths().start(), *parameter.lengths().end())
    }

    /// All the numbers of the case of this `size` that repeats `pattern`, in one row.
    fn repeated(&self, pattern: &Pattern, size: usize) -> Vec<i64> {
        let each = iter::zip(self.game.signature().parameters, pattern);
        each.flat_map(|(it, numbers)| numbers.iter().cycle().take(self.len(it, size)))
            .copied()
            .collect()
    }

    /// The case with these `numbers` and its lead, if it is valid.
    fn weigh(&mut self, numbers: &[i64], size: usize) -> Option<(Case, Value)> {
        let mut numbers = numbers.iter().copied();
        let argument = |parameter: &Parameter| -> Argument {
            parameter.argument_of(vec![numbers.by_ref().take(self.len(parameter, size)).collect()])
        };
        let arguments = self.game.signature().parameters.iter().map(argument).collect();
        let case = self.game.adjusted_case(arguments, &mut self.draw)?;
        let lead = case.0.value(&Control::new()).ok()??;
        Some((case, lead))
    }

    /// The close cases on the way from one pattern to the other.
    fn between(&mut self, ends: [&Pattern; 2], size: usize) -> Vec<Case> {
        let [from, to] = ends.map(|pattern| self.repeated(pattern, size));
        let Some((mut numbers, cell)) = self.turning_point(&from, &to, size) else { return vec![] };
        let centre = numbers[cell];
        let near = (centre.saturating_sub(2)..=centre.saturating_add(2)).filter_map(|value| {
            numbers[cell] = value;
            self.weigh(&numbers, size)
        });
        let close = near.filter(|(_, lead)| lead.abs() <= 1).unique_by(|(_, lead)| *lead);
        close.map(|(case, _)| case).collect()
    }

    /// Numbers between `from` and `to`, and the one of them at which a step changes the winner.
    fn turning_point(
        &mut self,
        from: &[i64],
        to: &[i64],
        size: usize,
    ) -> Option<(Vec<i64>, usize)> {
        let mut is_won = |numbers: &[i64]| Some(self.weigh(numbers, size)?.1 > 0);
        let at_first = is_won(from)?;
        (is_won(to)? != at_first).then_some(())?;
        let mut has_turned = |numbers: &[i64]| Some(is_won(numbers)? != at_first);
        let mixed = |changed: usize| [&to[..changed], &from[changed..]].concat();
        let cell = bisect(0, from.len() as i64, |it| has_turned(&mixed(it as usize)))? as usize;
        let mut numbers = mixed(cell);
        numbers[cell] = bisect(from[cell], to[cell], |value| {
            numbers[cell] = value;
            has_turned(&numbers)
        })?;
        Some((numbers, cell))
    }
}

/// A number on the way from `before` to `after` that has not turned, while the next one has.
fn bisect(
    mut before: i64,
    mut after: i64,
    mut has_turned: impl FnMut(i64) -> Option<bool>,
) -> Option<i64> {
    while before.abs_diff(after) > 1 {
        let middle = before.midpoint(after);
        *(if has_turned(middle)? { &mut after } else { &mut before }) = middle;
    }
    Some(before)
}
