//! A seeded series of cases, through a game's families and from small sizes to large.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use rand::SeedableRng;

use super::Generated;

/// A generator whose output is the same on every platform.
pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// Up to this size, each is tried by one round of the families before the next.
const SMALL: u64 = 4;

/// A kind of case that aims at one kind of mistake.
pub(crate) struct Family<P> {
    name: &'static str,
    /// The size that the family makes when asked for some size.
    fit: fn(usize) -> usize,
    make: fn(&mut Random, usize) -> P,
}

impl<P> Family<P> {
    pub(crate) const fn new(name: &'static str, make: fn(&mut Random, usize) -> P) -> Self {
        Self { name, fit: |size| size, make }
    }

    pub(crate) const fn sized(self, fit: fn(usize) -> usize) -> Self {
        Self { fit, ..self }
    }
}

pub(super) fn family_names<P: Generated>() -> String {
    P::FAMILIES.iter().map(|family| family.name).join(", ")
}

pub(crate) struct Series<P: 'static> {
    seed: u64,
    count: u32,
    size: Option<usize>,
    families: Vec<&'static Family<P>>,
}

impl<P: Generated> Series<P> {
    pub(crate) fn new(
        seed: u64,
        count: u32,
        size: Option<usize>,
        family: Option<&str>,
    ) -> Result<Self> {
        let is_named =
            |it: &&Family<P>| family.is_none_or(|name| name.eq_ignore_ascii_case(it.name));
        let mut families = P::FAMILIES.iter().filter(is_named).collect_vec();
        let Some(name) = families.first().map(|family| family.name) else {
            bail!("the families of {} are {}", P::NAME, family_names::<P>());
        };
        if let Some(size) = size {
            ensure!((1..=P::MAX_SIZE).contains(&size), "--size is 1 to {} here", P::MAX_SIZE);
            families.retain(|family| (family.fit)(size) == size);
            ensure!(!families.is_empty(), "the family {name} has no case of size {size}");
        }
        Ok(Self { seed, count, size, families })
    }

    /// Each case has a stream of its own, so that it does not depend on those before it.
    pub(crate) fn case(&self, index: u32) -> P {
        let mut random = Random::seed_from_u64(self.seed);
        random.set_stream(index.into());
        let family = self.family(index);
        (family.make)(&mut random, (family.fit)(self.size.unwrap_or(self.rising_size(index))))
    }

    /// Names sort in the order of the series.
    pub(crate) fn name(&self, index: u32) -> String {
        let digits = self.count.to_string().len().max(3);
        format!("seed{}-{:0digits$}-{}", self.seed, index + 1, self.family(index).name)
    }

    fn family(&self, index: u32) -> &Family<P> {
        self.families[index as usize % self.families.len()]
    }

    /// Sizes grow with the square of the index, and the last round or two is at the judge's limit.
    fn rising_size(&self, index: u32) -> usize {
        let (index, count) = (u64::from(index), u64::from(self.count));
        let (round, limit) = (self.families.len() as u64, P::JUDGE_SIZE as u64);
        let rising = count - (2 * round).min(count.div_ceil(4));
        if index >= rising {
            return P::JUDGE_SIZE;
        }
        let steady = 1 + limit * index.pow(2) / rising.pow(2);
        steady.max((1 + index / round).min(SMALL)).min(limit) as usize
    }
}
