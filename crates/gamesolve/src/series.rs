//! A seeded series of cases, through a game's families and from small sizes to large.

use std::ops::RangeInclusive;

use rand::SeedableRng;

use crate::case::Case;
use crate::contest::{Draw, Family, Invalid, Options, Random};
use crate::entry::Entry;

/// Up to this size, each is tried by one round of the families before the next.
const SMALL: u128 = 4;

/// A family whose case is not valid is asked so many times.
const TRIES: usize = 1000;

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
    /// The only family to draw from. Without one, each has its turn.
    pub family: Option<String>,
    /// No number is further from 0 than this, where the game allows that.
    pub max_value: Option<u32>,
    /// The game's own settings.
    pub options: Options,
}

impl Recipe {
    /// So many cases from this seed, of all families and in rising sizes.
    pub fn new(seed: u64, count: u32) -> Self {
        Self { seed, count, size: None, family: None, max_value: None, options: Options::default() }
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
}

/// The cases of a [`Recipe`]. Each is made when it is asked for.
#[derive(Debug)]
pub struct Series {
    recipe: Recipe,
    /// The sizes that the judge sets.
    sizes: RangeInclusive<usize>,
    families: Vec<Family<Case>>,
}

impl Series {
    /// The series of `game` that `recipe` asks for.
    ///
    /// # Errors
    /// If the game has no such family or size.
    pub fn new(game: &Entry, recipe: Recipe) -> Result<Self, SeriesError> {
        let mut families = (game.families)();
        let wanted = recipe.family.as_deref();
        families.retain(|family| wanted.is_none_or(|name| name.eq_ignore_ascii_case(family.name)));
        let Some(family) = families.first().map(|family| family.name) else {
            let (game, families) = (game.about().name, game.family_names());
            return Err(SeriesError::UnknownFamily { game, families });
        };
        if let Some(size) = recipe.size {
            if !game.sizes().contains(&size) {
                return Err(SeriesError::Size { sizes: game.sizes() });
            }
            families.retain(|family| (family.fit)(size) == size);
            if families.is_empty() {
                return Err(SeriesError::FamilySize { family, size });
            }
        }
        Ok(Self { recipe, sizes: game.signature().sizes(), families })
    }

    /// The case with this index. Each has a stream of chance of its own, so that it does not depend
    /// on those before it.
    ///
    /// # Errors
    /// If its family makes no valid case.
    pub fn case(&self, index: u32) -> Result<Case, SeriesError> {
        let Recipe { seed, size, max_value, options, .. } = &self.recipe;
        let mut random = Random::seed_from_u64(*seed);
        random.set_stream(index.into());
        let family = self.family(index);
        let size = (family.fit)(size.unwrap_or(self.rising_size(index)));
        let mut draw = Draw { random, size, max_value: max_value.map(i64::from), options };
        let first = (family.make)(&mut draw);
        let found = first
            .or_else(|cause| (1..TRIES).find_map(|_| (family.make)(&mut draw).ok()).ok_or(cause));
        found.map_err(|cause| SeriesError::NoValidCase { family: family.name, size, cause })
    }

    /// A name for the case with this index. Names sort in the order of the series.
    pub fn name(&self, index: u32) -> String {
        let Recipe { seed, count, .. } = self.recipe;
        let (digits, number) = (count.to_string().len().max(3), u64::from(index) + 1);
        format!("seed{seed}-{number:0digits$}-{}", self.family(index).name)
    }

    fn family(&self, index: u32) -> &Family<Case> {
        &self.families[index as usize % self.families.len()]
    }

    /// Sizes grow with the square of the index, and the last round or two is at the judge's limit.
    fn rising_size(&self, index: u32) -> usize {
        let (index, count) = (u128::from(index), u128::from(self.recipe.count));
        let (round, limit) = (self.families.len() as u128, *self.sizes.end() as u128);
        let rising = count - (2 * round).min(count.div_ceil(4));
        if index >= rising {
            return *self.sizes.end();
        }
        let least = *self.sizes.start() as u128;
        let steady = least + (limit - least + 1) * index.pow(2) / rising.pow(2);
        steady.max(least + (index / round).min(SMALL - 1)).min(limit) as usize
    }
}
