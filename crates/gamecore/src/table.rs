//! The hash table in which the solvers keep states.

use std::collections::HashMap;
use std::hash::Hash;

use rustc_hash::FxBuildHasher;

use crate::stopped::Stopped;

/// A hash map that knows its size in bytes, and for which a denied allocation is an error.
///
/// It hashes with a multiplication for each word, because the standard hash would be most of a
/// solver's time.
#[derive(Clone, Debug)]
pub(crate) struct Table<K, V>(HashMap<K, V, FxBuildHasher>);

impl<K, V> Table<K, V> {
    pub(crate) fn new() -> Self {
        Self(HashMap::default())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.0.iter()
    }

    /// The most bytes that the table will hold during the next insertion.
    #[inline]
    pub(crate) fn bytes_needed(&self) -> u64 {
        // The buckets are a power of two, and an eighth of them stays free. Each has a control
        // byte, and up to 32 more bytes pad the table.
        let buckets = 2 << (self.0.capacity() | 7).ilog2();
        let bytes = buckets * (size_of::<(K, V)>() as u64 + 1) + 32;
        // A full table moves into one of twice the size.
        if self.0.len() == self.0.capacity() { 3 * bytes } else { bytes }
    }
}

impl<K: Eq + Hash, V: Copy> Table<K, V> {
    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).copied()
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) -> Result<(), Stopped> {
        self.0.try_reserve(1).map_err(|_| Stopped::OutOfMemory { bytes: self.bytes_needed() })?;
        self.0.insert(key, value);
        Ok(())
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(V) -> bool) {
        self.0.retain(|_, value| keep(*value));
    }
}
