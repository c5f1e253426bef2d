//! The hash table in which the solvers keep states, and how much memory a state takes.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::mem;

use rustc_hash::FxBuildHasher;

use crate::budget::Budget;
use crate::stopped::Stopped;

/// A hash map that knows its size in bytes, and for which a denied allocation is an error.
///
/// It uses the Fx hash, because the standard one would take most of a solver's time.
#[derive(Clone, Debug)]
pub(crate) struct StateMap<S, V> {
    map: HashMap<S, V, FxBuildHasher>,
    /// The memory that the stored states own, outside the map.
    owned_bytes: u64,
}

impl<S, V> StateMap<S, V> {
    pub(crate) fn new() -> Self {
        Self { map: HashMap::default(), owned_bytes: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.map.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&S, &V)> {
        self.map.iter()
    }

    /// The most bytes that the map will hold during the next insertion.
    #[inline]
    pub(crate) fn bytes_needed(&self) -> u64 {
        // The number of buckets is a power of two, and an eighth of them stays free. Each has a
        // control byte, and there are up to 32 bytes of padding.
        let buckets = 2 << (self.map.capacity() | 7).ilog2();
        let bytes = buckets * (size_of::<(S, V)>() as u64 + 1) + 32;
        // A full map moves into one of twice the size.
        self.owned_bytes + if self.map.len() == self.map.capacity() { 3 * bytes } else { bytes }
    }
}

impl<S: Eq + Hash, V: Copy> StateMap<S, V> {
    #[inline]
    pub(crate) fn get(&self, state: &S) -> Option<V> {
        self.map.get(state).copied()
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, state: S, value: V) -> Result<(), Stopped> {
        self.map.try_reserve(1).map_err(|_| Stopped::OutOfMemory { bytes: self.bytes_needed() })?;
        let owned = owned_bytes(&state);
        if self.map.insert(state, value).is_none() {
            self.owned_bytes += owned;
        }
        Ok(())
    }

    /// Inserts after asking `budget` for the room.
    #[inline(always)]
    pub(crate) fn insert_within(
        &mut self,
        budget: &mut Budget,
        state: S,
        value: V,
    ) -> Result<(), Stopped>
    where
        S: Clone,
    {
        budget.admit_table(self.bytes_needed())?;
        self.insert(compact(state), value)
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(V) -> bool) {
        self.map.retain(|_, value| keep(*value));
        self.owned_bytes = self.map.keys().map(owned_bytes).sum();
    }
}

/// `state` without the spare capacity of its lists, which [`owned_bytes`] cannot see.
#[inline(always)]
pub(crate) fn compact<S: Clone>(state: S) -> S {
    if mem::needs_drop::<S>() { state.clone() } else { state }
}

/// An estimate of the memory that `state` owns through a `Vec`, a `String`, a `Box` or the like.
///
/// Rust cannot ask a value for that. But hashing a state visits all its contents, so we hash it
/// with a hasher that only adds up sizes. A state of plain data owns nothing, and costs no time.
#[inline(always)]
pub(crate) fn owned_bytes<S: Hash>(state: &S) -> u64 {
    /// The smallest block that a usual allocator gives.
    const SMALLEST_BLOCK: u64 = 32;
    if !mem::needs_drop::<S>() {
        return 0;
    }
    let mut scales = Scales::default();
    state.hash(&mut scales);
    scales.finish().saturating_sub(size_of::<S>() as u64).max(SMALLEST_BLOCK)
}

/// A hasher that adds up the sizes of what it is given.
#[derive(Default)]
struct Scales {
    bytes: u64,
    /// Whether the last item was a `usize`. If another type follows, it was probably a length.
    after_usize: bool,
}

impl Scales {
    /// What a list takes beside its items and its length: a pointer, a capacity, and the
    /// allocator's own header and rounding.
    const LIST_OVERHEAD: u64 = 40;

    #[inline]
    fn add(&mut self, bytes: usize, starts_list: bool) {
        self.bytes += bytes as u64 + u64::from(starts_list) * Self::LIST_OVERHEAD;
        self.after_usize = false;
    }
}

macro_rules! weigh_numbers {
    ($($method:ident: $number:ty),*) => {$(
        #[inline]
        fn $method(&mut self, _: $number) {
            self.add(size_of::<$number>(), self.after_usize);
        }
    )*};
}

impl Hasher for Scales {
    fn finish(&self) -> u64 {
        self.bytes
    }

    /// Text and lists of numbers arrive here in one piece.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.add(bytes.len(), true);
    }

    #[inline]
    fn write_usize(&mut self, _: usize) {
        self.add(size_of::<usize>(), false);
        self.after_usize = true;
    }

    /// The variant of an enum is hashed as an `isize`, but takes much less room.
    #[inline]
    fn write_isize(&mut self, _: isize) {
        self.add(2, self.after_usize);
    }

    // The signed numbers are passed on to these.
    weigh_numbers!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_u128: u128);
}
