//! The spans that the searches of one game have found.
//!
//! Most states lie just above the end, and searching one again costs less than fetching it from a
//! table that has outgrown the processor's caches. So there are two stores. Every finding goes into
//! a small array of *recent* ones, where it replaces whatever had the same place. Only a finding
//! that took real work is also *kept*, in a hash table. On Connect Four that is one in ten.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::span::Packed;
use crate::budget::{Budget, bytes_of};
use crate::state_map::StateMap;
use crate::stopped::Stopped;

/// The length of the array of recent findings.
const RECENT: usize = 1 << 14;

/// A finding is kept if it took searching this many states.
const WORTH_KEEPING: u64 = 32;

/// The first so many findings are all kept, because a table of that size still fits the caches.
const ALWAYS_KEPT: usize = 1 << 15;

/// A state is here only if it is known to be possible, or known to be impossible.
#[derive(Clone)]
pub(super) struct Findings<S> {
    recent: Vec<Option<(S, Packed)>>,
    kept: StateMap<S, Packed>,
}

impl<S> Findings<S> {
    pub(super) fn new() -> Self {
        Self { recent: Vec::new(), kept: StateMap::new() }
    }

    /// The bytes of the array. The table's are admitted as it grows.
    pub(super) fn list_bytes(&self) -> u64 {
        bytes_of(&self.recent)
    }
}

impl<S: Clone + Eq + Hash> Findings<S> {
    #[inline(always)]
    pub(super) fn get(&self, state: &S) -> Option<Packed> {
        match self.recent.get(place(state)) {
            Some(Some((recent, span))) if recent == state => Some(*span),
            _ => self.kept.get(state),
        }
    }

    /// Stores a span that took searching `work` states.
    #[inline(always)]
    pub(super) fn insert(
        &mut self,
        budget: &mut Budget,
        state: S,
        span: Packed,
        work: u64,
    ) -> Result<(), Stopped> {
        if work >= WORTH_KEEPING || self.recent.is_empty() {
            self.keep(budget, state.clone(), span)?;
        }
        if let Some(slot) = self.recent.get_mut(place(&state)) {
            *slot = Some((state, span));
        }
        Ok(())
    }

    fn keep(&mut self, budget: &mut Budget, state: S, span: Packed) -> Result<(), Stopped> {
        self.kept.insert_within(budget, state, span)?;
        if self.recent.is_empty() && self.kept.len() >= ALWAYS_KEPT {
            budget.reserve(&mut self.recent, RECENT)?;
            self.recent.resize(RECENT, None);
        }
        Ok(())
    }
}

#[inline(always)]
fn place(state: &impl Hash) -> usize {
    (FxBuildHasher.hash_one(state) % RECENT as u64) as usize
}
