//! The transposition table: the bounds that searches have found, shared by all threads.
//!
//! It has three parts:
//!
//! - States with a [key](crate::Game::key) go into a flat array, which replaces entries when it is
//!   full. The whole key is stored and compared, so two states are never confused.
//! - States without one go into hash maps, which only grow.
//! - Most states lie just above the end of the game, and searching one again costs less than
//!   fetching it from a table that has outgrown the processor's caches. So each thread puts all its
//!   results into a small array of [`Recent`] ones, and shares only those that took real work.
//!
//! A state is stored only if it is known to be possible, or known to be impossible.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;

use super::bounds::Packed;
use super::flat_table::FlatTable;
use crate::game::Game;
use crate::kernel::filled;
use crate::memory::{Budget, StateMap, owned_bytes};
use crate::stopped::Stopped;

/// One thread's view of the parts that all threads share.
pub(super) struct SharedTable<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) flat: &'a FlatTable,
    pub(super) maps: Maps<'a, G::State>,
}

impl<G: Game<State: Eq + Hash>> SharedTable<'_, G> {
    /// The `recent` entry of `state`, or else its shared one if the search to be saved `is_large`.
    #[inline(always)]
    pub(super) fn get(
        &mut self,
        recent: &Recent<G::State>,
        state: &G::State,
        is_large: bool,
    ) -> Option<Packed> {
        let entry = recent.get(state);
        if entry.is_none() && is_large { self.shared(state) } else { entry }
    }

    #[inline(always)]
    pub(super) fn shared(&mut self, state: &G::State) -> Option<Packed> {
        match self.game.key(state) {
            Some(key) => self.flat.get(key),
            None => self.maps.with_map(state, |map, _| map.get(state)),
        }
    }

    #[inline(always)]
    pub(super) fn prefetch<'s>(&self, states: impl Iterator<Item = &'s G::State>)
    where
        G::State: 's,
    {
        self.flat.prefetch(states.filter_map(|state| self.game.key(state)));
    }
}

type Shard<S> = Mutex<StateMap<S, Packed>>;

/// The hash maps for states without keys. There are several, so that threads seldom meet at a lock.
pub(super) struct Shards<S> {
    shards: Vec<Shard<S>>,
    bytes: AtomicU64,
}

impl<S> Shards<S> {
    /// `count` is a power of two.
    pub(super) fn new(count: usize) -> Self {
        let shards = (0..count).map(|_| Mutex::new(StateMap::new())).collect();
        Self { shards, bytes: AtomicU64::new(0) }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }
}

/// One thread's access to the [`Shards`]. A thread that works alone takes no locks.
pub(super) enum Maps<'a, S> {
    Exclusive(&'a mut Shards<S>),
    Shared(&'a Shards<S>),
}

impl<S: Clone + Eq + Hash> Maps<'_, S> {
    pub(super) fn bytes(&self) -> u64 {
        match self {
            Self::Exclusive(maps) => maps.bytes(),
            Self::Shared(maps) => maps.bytes(),
        }
    }

    /// Stores a result, if `budget` has room for it beside `other_bytes` of tables.
    pub(super) fn put(
        &mut self,
        budget: &mut Budget,
        other_bytes: u64,
        state: &S,
        entry: Packed,
    ) -> Result<(), Stopped> {
        self.with_map(state, |map, bytes| {
            budget.admit_table(other_bytes.saturating_add(bytes.load(Relaxed)))?;
            let before = if map.len() == 0 { 0 } else { map.bytes_needed() };
            map.insert(state.clone(), entry)?;
            if map.bytes_needed() != before {
                bytes.fetch_add(map.bytes_needed().wrapping_sub(before), Relaxed);
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn with_map<T>(
        &mut self,
        state: &S,
        work: impl FnOnce(&mut StateMap<S, Packed>, &AtomicU64) -> T,
    ) -> T {
        // The maps use the hash's lowest and highest bits, so the middle ones choose the map.
        let index = |count| if count == 1 { 0 } else { (hash(state) >> 24) as usize & (count - 1) };
        match self {
            Self::Exclusive(Shards { shards, bytes }) => {
                let index = index(shards.len());
                work(shards[index].get_mut().unwrap_or_else(PoisonError::into_inner), bytes)
            }
            Self::Shared(Shards { shards, bytes }) => {
                work(&mut lock(&shards[index(shards.len())]), bytes)
            }
        }
    }
}

fn lock<S>(shard: &Shard<S>) -> MutexGuard<'_, StateMap<S, Packed>> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One thread's latest results. Each replaces whatever had the same place.
pub(super) struct Recent<S> {
    slots: Vec<Option<(S, Packed)>>,
    bytes: u64,
}

impl<S> Recent<S> {
    /// The lengths that it may have, best first. The longest still fits a core's own cache.
    const LENGTHS: [usize; 2] = [1 << 14, 1 << 12];

    /// An array that holds nothing until it is [allocated](Self::allocate).
    pub(super) fn new() -> Self {
        Self { slots: Vec::new(), bytes: 0 }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    #[inline(always)]
    pub(super) fn is_allocated(&self) -> bool {
        !self.slots.is_empty()
    }
}

impl<S: Clone + Eq + Hash> Recent<S> {
    /// Makes room for states like `example`, unless that takes more than `room` bytes.
    pub(super) fn allocate(&mut self, example: &S, room: u64) {
        let slot_bytes = size_of::<Option<(S, Packed)>>() as u64 + 2 * owned_bytes(example);
        let bytes = |len: usize| slot_bytes.saturating_mul(len as u64);
        if !self.is_allocated()
            && let Some(len) = Self::LENGTHS.into_iter().find(|&len| bytes(len) <= room)
            && let Ok(slots) = filled(len, None)
        {
            *self = Self { slots, bytes: bytes(len) };
        }
    }

    #[inline(always)]
    fn place_of(&self, state: &S) -> usize {
        hash(state) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub(super) fn get(&self, state: &S) -> Option<Packed> {
        let (stored, entry) = self.slots.get(self.place_of(state))?.as_ref()?;
        (stored == state).then_some(*entry)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, state: S, entry: Packed) {
        let place = self.place_of(&state);
        if let Some(slot) = self.slots.get_mut(place) {
            *slot = Some((state, entry));
        }
    }
}

#[inline(always)]
pub(super) fn hash(value: &impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
