//! Test cases: a seeded [`Series`] through a game's families, from small sizes to large, and the
//! [`shrink`]ing of a case that fails.

mod edge_cases;
mod leads;
mod shrink;
pub(crate) mod smallest;

use std::iter;
use std::ops::RangeInclusive;

use casetext::{Parameter, Signature};
use gamecore::Stopped;
use itertools::{Itertools, chain};

use crate::case::Case;
use crate::contest::drawing::holds_values;
use crate::contest::family::no_further_than;
use crate::contest::{Draw, Family, Invalid, Options};
use crate::entry::Entry;
pub use shrink::{Shrunk, Trial, shrink};

/// Up to this size, each is tried by one round of the families before the next.
const SMALL: u128 = 4;

/// Of a hard series' cases at the limit, one in this many is of a plain family.
const PLAIN_SHARE: u32 = 4;

/// A short test needs at least one case in this many. It is a prime, so that every family has its turn.
const NEEDED_STRIDE: u32 = 13;

/// A family whose case is not valid is asked again for the same size: up to this many times, and until
/// the lengths of its cases add up to this.
const TRIES: usize = 1000;
const PATIENCE: usize = 500_000;

/// It is slow to ask a loaded game whether a case is valid, so it gets only one in this many of those
/// tries, and the sizes fall faster.
const LOADED_SHARE: usize = 8;

/// Which cases a [`Series`] is to hold. The same recipe gives the same cases on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Another seed gives other cases.
    pub seed: u64,
    /// How many cases there are.
    pub count: u32,
    /// The size of every case. Without one, sizes rise to the judge's limit.
    pub size: Option<usize>,
    /// The size that the sizes rise to, in place of the judge's limit.
    pub max_size: Option<usize>,
    /// Whether the [hard](Family::hard) families have their turns too, and more cases are at the limit.
    pub is_hard: bool,
    /// The only family to draw from. Without one, each has its turn.
    pub family: Option<String>,
    /// No number is further from 0 than this, where the game allows that.
    pub max_value: Option<u32>,
    /// The game's own settings.
    pub options: Options,
}

impl Recipe {
    /// This many cases from this seed, of all families and in rising sizes.
    pub fn new(seed: u64, count: u32) -> Self {
        let (size, max_size, family, max_value) = (None, None, None, None);
        let options = Options::default();
        Self { seed, count, size, max_size, is_hard: false, family, max_value, options }
    }

    /// Whether it leaves room for cases beside those of its series.
    pub(crate) fn has_edges(&self) -> bool {
        self.family.is_none() && self.size.is_none()
    }

    /// The size that the cases of `game` rise to.
    pub(crate) fn largest_size(&self, game: &Entry) -> usize {
        let (least, limit) = game.judge_sizes().into_inner();
        let is_number = game.signature().has_judge() && !game.signature().has_lists();
        let by_value = self.max_value.filter(|_| is_number).map_or(usize::MAX, |it| it as usize);
        self.max_size.unwrap_or(limit).min(by_value).max(least)
    }

    /// The numbers that `parameter` may hold.
    fn values(&self, signature: &Signature, parameter: &Parameter) -> RangeInclusive<i64> {
        let is_value = holds_values(signature, parameter);
        no_further_than(self.max_value.filter(|_| is_value), parameter.values())
    }

    /// Random numbers for cases of this `size` that are not in its series.
    fn draw(&self, size: usize) -> Draw<'_> {
        Draw::new((self.seed, u32::MAX), size, self.max_value, &self.options)
    }
}

/// Why a recipe gives no cases.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum SeriesError {
    /// The game has no family of that name.
    #[error("the families of {game} are {}", families.join(", "))]
    UnknownFamily { game: &'static str, families: Vec<&'static str> },
    /// The game has no case of that size.
    #[error("the size is {} to {} here", sizes.start(), sizes.end())]
    Size { sizes: RangeInclusive<usize> },
    /// The family has no case of that size.
    #[error("the family {family} has no case of size {size}")]
    FamilySize { family: &'static str, size: usize },
    /// The family made only cases that are not valid.
    #[error("the family {family} finds no valid case of size {size}: {cause}")]
    NoValidCase { family: &'static str, size: usize, cause: Invalid },
    /// The game could not say whether a case is valid.
    #[error(transparent)]
    Stopped(Stopped),
}

/// The cases of a [`Recipe`]. Each is made when it is asked for.
#[derive(Debug)]
pub struct Series {
    recipe: Recipe,
    /// The sizes to rise through.
    sizes: RangeInclusive<usize>,
    percent_at_limit: u8,
    /// Whether a size is a length, so that a larger case takes longer to draw.
    are_sizes_lengths: bool,
    is_loaded: bool,
    /// The plain ones come first.
    families: Vec<Family<Case>>,
}

impl Series {
    /// The series of `game` that `recipe` asks for.
    ///
    /// # Errors
    /// If the game has no such family or size.
    pub fn new(game: &Entry, recipe: Recipe) -> Result<Self, SeriesError> {
        let mut families = game.0.families();
        let wanted = recipe.family.as_deref();
        families.retain(|family| match wanted {
            Some(name) => name.eq_ignore_ascii_case(family.name),
            None => recipe.is_hard || !family.is_hard,
        });
        families.sort_by_key(|family| family.is_hard);
        let Some(family) = families.first().map(|family| family.name) else {
            let (game, families) = (game.about().name, game.family_names());
            return Err(SeriesError::UnknownFamily { game, families });
        };
        if let Some(size) = recipe.size.or(recipe.max_size) {
            if !game.sizes().contains(&size) {
                return Err(SeriesError::Size { sizes: game.sizes() });
            }
            let may_be_less = recipe.size.is_none();
            families.retain(|it| (it.fit)(size) == size || may_be_less && (it.fit)(size) < size);
            if families.is_empty() {
                return Err(SeriesError::FamilySize { family, size });
            }
        }
        let sizes = *game.judge_sizes().start()..=recipe.largest_size(game);
        let are_sizes_lengths = game.signature().has_lists();
        Ok(Self {
            recipe,
            sizes,
            are_sizes_lengths,
            is_loaded: game.is_loaded(),
            percent_at_limit: game.about().percent_at_limit,
            families,
        })
    }

    /// The case with this index. Each has its own stream of random numbers, so that it does not depend
    /// on those before it. A family that finds no valid case gives way to the others.
    ///
    /// # Errors
    /// If no family makes a valid case.
    pub fn case(&self, index: u32) -> Result<Case, SeriesError> {
        let of = |family: &Family<Case>| self.of_family(index, family);
        let own = self.family(index);
        let mut others = self.families.iter().filter(|family| family.name != own.name);
        of(own).or_else(|error| others.find_map(|family| of(family).ok()).ok_or(error))
    }

    /// Drops each family that finds no valid case, either small or large, and returns why.
    pub fn drop_barren_families(&mut self) -> Vec<SeriesError> {
        let (least, most) = self.sizes.clone().into_inner();
        let sizes =
            [(least + SMALL as usize).min(most), most].map(|it| self.recipe.size.unwrap_or(it));
        let cause = |family: &Family<Case>| {
            self.of_size(0, family, sizes[0]).or_else(|_| self.of_size(0, family, sizes[1])).err()
        };
        let causes = self.families.iter().map(cause).collect_vec();
        // Without any family, a series could not even say why it has no case.
        if causes.iter().any(Option::is_none) {
            let mut is_kept = causes.iter().map(Option::is_none);
            self.families.retain(|_| is_kept.next() == Some(true));
        }
        causes.into_iter().flatten().collect()
    }

    fn of_family(&self, index: u32, family: &Family<Case>) -> Result<Case, SeriesError> {
        self.of_size(index, family, self.recipe.size.unwrap_or(self.rising_size(index)))
    }

    /// A case of the `wanted` size or, if the user did not ask for that one, of a smaller size. The
    /// game may have no case of some sizes, and chance may find only short valid ones.
    fn of_size(
        &self,
        index: u32,
        family: &Family<Case>,
        wanted: usize,
    ) -> Result<Case, SeriesError> {
        let Recipe { seed, max_value, options, .. } = &self.recipe;
        let least = self.recipe.size.unwrap_or(*self.sizes.start());
        let (share, part) = if self.is_loaded { (LOADED_SHARE, 2) } else { (1, 4) };
        let next =
            |&size: &usize| size.checked_sub(if size + 3 > wanted { 1 } else { size / part + 1 });
        let sizes = iter::successors(Some(wanted), next).take_while(|&size| size > least);
        let mut first_cause = None;
        for size in chain!(sizes, [least]).map(family.fit) {
            let mut draw = Draw::new((*seed, index), size, *max_value, options);
            let length = if self.are_sizes_lengths { size.max(1) } else { 1 };
            for _ in 0..(PATIENCE / length).clamp(8, TRIES) / share {
                match (family.make)(&mut draw).and_then(|case| case.fit_for_tests(options)) {
                    Ok(case) => return Ok(case),
                    Err(cause) => match cause.downcast() {
                        Ok(stopped) => return Err(SeriesError::Stopped(*stopped)),
                        Err(cause) => first_cause.get_or_insert(cause),
                    },
                };
            }
        }
        let (size, cause) = ((family.fit)(wanted), first_cause.unwrap_or("it has none".into()));
        Err(SeriesError::NoValidCase { family: family.name, size, cause })
    }

    /// A name for the case with this index, with the family whose turn it is. Names sort in the order
    /// of the series.
    pub fn name(&self, index: u32) -> String {
        let Recipe { seed, count, .. } = self.recipe;
        let (digits, number) = (count.to_string().len().max(3), u64::from(index) + 1);
        format!("seed{seed}-{number:0digits$}-{}", self.family(index).name)
    }

    /// Whether even a short test needs the case with this index. It needs the first third, which are small,
    /// a few all along the way, and one of each family at the limit. If some family is hard it needs them
    /// all, since such a family aims at mistakes that few large cases show.
    #[allow(dead_code, reason = "only the commands ask this, and a browser has none")]
    pub(crate) fn is_needed(&self, index: u32) -> bool {
        let is_of_last_round = index as usize + self.families.len() >= self.recipe.count as usize;
        index < self.recipe.count / 3
            || index.is_multiple_of(NEEDED_STRIDE)
            || is_of_last_round
            || self.families.iter().any(|family| family.is_hard)
    }

    fn family(&self, index: u32) -> &Family<Case> {
        let (plain, hard) = self.families.split_at(self.families.partition_point(|it| !it.is_hard));
        let (among, turn) = match index.checked_sub(self.first_at_limit()) {
            Some(turn) if !plain.is_empty() && !hard.is_empty() => match turn % PLAIN_SHARE {
                1 => (plain, turn / PLAIN_SHARE),
                _ => (hard, turn - (turn + PLAIN_SHARE - 2) / PLAIN_SHARE),
            },
            _ => (&self.families[..], index),
        };
        &among[turn as usize % among.len()]
    }

    /// The index from which all cases are at the limit. In a plain series, those are the last round
    /// of the families or two.
    fn first_at_limit(&self) -> u32 {
        let Recipe { count, is_hard, .. } = self.recipe;
        let rounds = |rounds: u32| (rounds * self.families.len() as u32).min(count.div_ceil(4));
        let share = u64::from(count) * u64::from(self.percent_at_limit.min(100)) / 100;
        count - if is_hard { rounds(1).max(share as u32) } else { rounds(2) }
    }

    /// Sizes grow with the square of the index.
    fn rising_size(&self, index: u32) -> usize {
        let (index, rising) = (u128::from(index), u128::from(self.first_at_limit()));
        let (round, limit) = (self.families.len() as u128, *self.sizes.end() as u128);
        if index >= rising {
            return *self.sizes.end();
        }
        let least = *self.sizes.start() as u128;
        // A hard series has its share at the limit already, and stops one short of it here.
        let span = limit - least + u128::from(!self.recipe.is_hard);
        let steady = least + span * index.pow(2) / rising.pow(2);
        steady.max(least + (index / round).min(SMALL - 1)).min(limit) as usize
    }
}
