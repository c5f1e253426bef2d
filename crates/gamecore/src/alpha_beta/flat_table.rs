//! The part of the transposition table for states with keys: an array of fixed size, without locks.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI64, AtomicU32, AtomicU64, fence};

use super::bounds::Packed;
use crate::control::Control;
use crate::kernel::{reserved, table_len};
use crate::memory::bytes_of;
use crate::stopped::Stopped;

/// The entries in one bucket of the flat array.
const WAYS: usize = 3;

/// The flat array starts with about this many buckets, and then grows by this factor.
const FIRST_BUCKETS: u64 = 64;
const GROWTH: u64 = 4;

/// One cache line of the flat array.
///
/// It is guarded by a *sequence lock*, so reading writes nothing. A writer makes the version odd,
/// writes, and makes it even again. A reader who sees an odd or a changed version reports a miss.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    version: AtomicU32,
    /// Each is the entry's distance above a byte for the logarithm of its work, or 0 if it is empty.
    details: [AtomicU32; WAYS],
    keys: [AtomicU64; WAYS],
    bounds: [AtomicI64; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn get(&self, key: u64) -> Option<Packed> {
        let version = self.version.load(Acquire);
        let way = self.keys.iter().position(|stored| stored.load(Relaxed) == key)?;
        let (entry, effort) = self.entry(way);
        fence(Acquire);
        let is_whole = version.is_multiple_of(2) && self.version.load(Relaxed) == version;
        (is_whole && effort > 0).then_some(entry)
    }

    /// Replaces the entry of the same key, or else the one that took the least work, and says
    /// whether that one was empty. If another thread is writing here, the new entry is dropped.
    #[inline(always)]
    fn put(&self, key: u64, entry: Packed, effort: u8) -> bool {
        let version = self.version.load(Relaxed) & !1;
        if self.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return false;
        }
        fence(Release);
        let was_empty = self.write(key, entry, effort);
        self.version.store(version.wrapping_add(2), Release);
        was_empty
    }

    /// As [`put`](Self::put), when no other thread can be writing.
    #[inline(always)]
    fn write(&self, key: u64, entry: Packed, effort: u8) -> bool {
        let same = self.keys.iter().position(|stored| stored.load(Relaxed) == key);
        let way = same.or_else(|| (0..WAYS).min_by_key(|&way| self.entry(way).1)).unwrap_or(0);
        let earlier = self.entry(way).1;
        let effort = if same.is_some() { effort.max(earlier) } else { effort };
        self.keys[way].store(key, Relaxed);
        self.bounds[way].store(entry.bound, Relaxed);
        self.details[way].store(entry.distance.cast_unsigned() << 8 | u32::from(effort), Relaxed);
        earlier == 0
    }

    #[inline(always)]
    fn entry(&self, way: usize) -> (Packed, u8) {
        let (bound, details) = (self.bounds[way].load(Relaxed), self.details[way].load(Relaxed));
        (Packed { bound, distance: (details >> 8).cast_signed() }, details as u8)
    }
}

/// The flat array for states with keys. It starts small, because fresh pages are expensive.
#[derive(Default)]
pub(super) struct FlatTable {
    buckets: Vec<Bucket>,
    /// About how many entries are in use. Threads add to it now and then.
    used: AtomicU64,
    is_final: bool,
}

impl FlatTable {
    pub(super) fn bytes(&self) -> u64 {
        bytes_of(&self.buckets)
    }

    /// Fetches the buckets of `keys` into the cache. In a loop this short the fetches overlap, so
    /// all of them take about as long as one.
    #[inline(always)]
    pub(super) fn prefetch(&self, keys: impl Iterator<Item = u64>) {
        let versions = keys.filter_map(|key| Some(self.bucket(key)?.version.load(Relaxed)));
        std::hint::black_box(versions.fold(0, |all, version| all | version));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Packed> {
        self.bucket(key)?.get(key)
    }

    /// Stores a result that took searching `work` states, and says whether it needed new room.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Packed, work: u64) -> bool {
        let effort = (work | 1).ilog2() as u8 + 1;
        self.bucket(key).is_none_or(|bucket| bucket.put(key, entry, effort))
    }

    pub(super) fn add_used(&self, entries: u64) {
        self.used.fetch_add(entries, Relaxed);
    }

    pub(super) fn wants_to_grow(&self) -> bool {
        !self.is_final && 2 * self.used.load(Relaxed) > (WAYS * self.buckets.len()) as u64
    }

    /// Moves to the next of the sizes that lead up to `most` bytes, if both arrays fit in `room`.
    /// Otherwise, or if the system denies the memory, the table keeps its size for good.
    pub(super) fn grow(&mut self, most: u64, room: u64, control: &Control) -> Result<(), Stopped> {
        let (len, bucket_bytes) = (self.buckets.len() as u64, size_of::<Bucket>() as u64);
        let sizes = std::iter::successors(Some(most / bucket_bytes), |size| Some(size / GROWTH));
        let next = sizes
            .enumerate()
            .take_while(|&(steps, size)| size > len && (steps == 0 || size >= FIRST_BUCKETS));
        let next =
            next.last().map(|(_, size)| size).filter(|size| (size + len) * bucket_bytes <= room);
        match next.map(|size| self.resized(table_len::<Bucket>(size)?, control)) {
            Some(Ok(larger)) => *self = larger,
            Some(Err(Stopped::Cancelled)) => return Err(Stopped::Cancelled),
            _ => self.is_final = true,
        }
        Ok(())
    }

    fn resized(&self, len: usize, control: &Control) -> Result<Self, Stopped> {
        /// The buckets between two looks for cancellation.
        const PART: usize = 1 << 14;
        let mut table = Self { buckets: reserved(len)?, ..Self::default() };
        while table.buckets.len() < len {
            control.check_cancelled()?;
            table.buckets.resize_with(len.min(table.buckets.len() + PART), Bucket::default);
        }
        for part in self.buckets.chunks(PART) {
            control.check_cancelled()?;
            part.iter().for_each(|bucket| table.copy_from(bucket));
        }
        Ok(table)
    }

    fn copy_from(&mut self, old: &Bucket) {
        for (way, key) in old.keys.iter().enumerate() {
            let (key, (entry, effort)) = (key.load(Relaxed), old.entry(way));
            if effort > 0 && self.bucket(key).is_some_and(|new| new.write(key, entry, effort)) {
                *self.used.get_mut() += 1;
            }
        }
    }

    /// Multiplying spreads the keys evenly, and the high half of a second product picks the bucket.
    #[inline(always)]
    fn bucket(&self, key: u64) -> Option<&Bucket> {
        let spread = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.buckets.get(((u128::from(spread) * self.buckets.len() as u128) >> 64) as usize)
    }
}
