//! Holding a solver to its memory limit when it cannot know its size in advance.

use std::collections::{BinaryHeap, HashMap};
use std::hash::{Hash, Hasher};
use std::hint::black_box;
use std::mem;

use rustc_hash::FxBuildHasher;

use crate::control::Control;
use crate::kernel::reserved;
use crate::stopped::Stopped;

/// How many states are counted between two reports of progress.
const REPORT_EVERY: u64 = 256;

/// The spare memory that the system must have, and the growth after which that is checked again.
const HEADROOM: u64 = 16 << 20;
const PROBE_EVERY: u64 = 128 << 10;

/// The memory of one search: a table of states, and some lists. Each asks here before it grows.
pub(crate) struct Budget<'a> {
    control: &'a Control,
    table_bytes: u64,
    list_bytes: u64,
    /// The most memory that the states in the lists have owned.
    owned_bytes: u64,
    /// The total at the last look at the system's spare memory.
    probed_at: u64,
    /// An error that could not be returned when it happened.
    deferred: Result<(), Stopped>,
}

impl<'a> Budget<'a> {
    /// A budget of which existing lists already take `list_bytes`.
    pub(crate) fn new(control: &'a Control, list_bytes: u64) -> Self {
        Self { control, table_bytes: 0, list_bytes, owned_bytes: 0, probed_at: 0, deferred: Ok(()) }
    }

    /// Lets the table take `bytes` in all.
    #[inline]
    pub(crate) fn admit_table(&mut self, bytes: u64) -> Result<(), Stopped> {
        if bytes == self.table_bytes {
            return Ok(());
        }
        self.table_bytes = bytes;
        self.admit_more(0)
    }

    /// Lets the lists hold `state` after `count` others, which are taken to own as much as it does.
    #[inline(always)]
    pub(crate) fn hold(&mut self, count: usize, state: &impl Hash) -> Result<(), Stopped> {
        self.hold_bytes(count, owned_bytes(state))
    }

    /// As [`hold`](Self::hold), for states that own `bytes` each. An error is also kept for the
    /// next [`check`](Self::check).
    #[inline(always)]
    pub(crate) fn hold_bytes(&mut self, count: usize, bytes: u64) -> Result<(), Stopped> {
        // A `Vec` that has just grown has room for twice its items.
        let total = (2 * bytes).saturating_mul(count as u64 + 1);
        if bytes == 0 {
            return Ok(());
        }
        if total > self.owned_bytes {
            self.owned_bytes = total;
            self.deferred = self.deferred.and_then(|()| self.admit_more(0));
        }
        self.deferred
    }

    /// Adds `item` to `list`, if there is memory for it.
    ///
    /// An error is also kept for the next [`check`](Self::check), because a visitor of moves
    /// cannot return one.
    #[inline(always)]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Stopped> {
        while is_full(list) {
            self.double(list);
            self.deferred?;
        }
        list.push(item);
        Ok(())
    }

    /// As [`push`](Self::push), for a heap.
    #[inline]
    pub(crate) fn push_heap<T: Ord>(
        &mut self,
        heap: &mut BinaryHeap<T>,
        item: T,
    ) -> Result<(), Stopped> {
        if heap.len() == heap.capacity() {
            let mut items = mem::take(heap).into_vec();
            self.double(&mut items);
            self.deferred?;
            *heap = items.into();
        }
        heap.push(item);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn double<T>(&mut self, list: &mut Vec<T>) {
        self.deferred = self.deferred.and_then(|()| self.reserve(list, list.len().max(32)));
    }

    /// Gives `list` room for `more` items.
    pub(crate) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        // While the items move, the old allocation and the new one both exist.
        let bytes = (list.len() as u64 + more as u64) * size_of::<T>() as u64;
        self.admit_more(bytes)?;
        let before = bytes_of(list);
        list.try_reserve_exact(more).map_err(|_| Stopped::OutOfMemory { bytes })?;
        self.list_bytes += bytes_of(list) - before;
        Ok(())
    }

    /// The bytes of the lists, with what their states own.
    pub(crate) fn list_bytes(&self) -> u64 {
        self.list_bytes + self.owned_bytes
    }

    /// Looks for a deferred error, and for cancellation.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        self.deferred?;
        self.control.check_cancelled()
    }

    /// Adds one to a count of `states`. Now and then it reports the count and does a `check`.
    #[inline]
    pub(crate) fn count(&self, states: &mut u64) -> Result<(), Stopped> {
        *states += 1;
        if states.is_multiple_of(REPORT_EVERY) {
            self.control.report(*states, None);
            return self.check();
        }
        Ok(())
    }

    #[cold]
    fn admit_more(&mut self, bytes: u64) -> Result<(), Stopped> {
        let parts = [self.table_bytes, self.list_bytes, self.owned_bytes, bytes];
        let total = parts.into_iter().fold(0, u64::saturating_add);
        self.control.admit(total)?;
        // The game's own code aborts the process if the system denies it a `Vec`. So as the solve
        // grows, we ask for some spare memory and hand it straight back. That fails first, cleanly.
        if total > HEADROOM && total.abs_diff(self.probed_at) >= PROBE_EVERY {
            self.probed_at = total;
            black_box(reserved::<u8>(HEADROOM.min(self.control.memory_limit() - total) as usize)?);
        }
        Ok(())
    }
}

/// Whether one more item would make `list` grow.
#[inline]
pub(crate) fn is_full<T>(list: &Vec<T>) -> bool {
    list.len() == list.capacity()
}

/// The bytes that `list` has allocated.
#[inline]
pub(crate) fn bytes_of<T>(list: &Vec<T>) -> u64 {
    list.capacity() as u64 * size_of::<T>() as u64
}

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
    let mut counter = SizeCounter::default();
    state.hash(&mut counter);
    counter.finish().saturating_sub(size_of::<S>() as u64).max(SMALLEST_BLOCK)
}

/// A hasher that adds up the sizes of what it is given.
#[derive(Default)]
struct SizeCounter {
    bytes: u64,
    /// Whether the last item was a `usize`. If another type follows, it was probably a length.
    after_usize: bool,
}

impl SizeCounter {
    /// What a list takes beside its items and its length: a pointer, a capacity, and the
    /// allocator's own header and rounding.
    const LIST_OVERHEAD: u64 = 40;

    #[inline]
    fn add(&mut self, bytes: usize, starts_list: bool) {
        self.bytes += bytes as u64 + u64::from(starts_list) * Self::LIST_OVERHEAD;
        self.after_usize = false;
    }
}

macro_rules! count_numbers {
    ($($method:ident: $number:ty),*) => {$(
        #[inline]
        fn $method(&mut self, _: $number) {
            self.add(size_of::<$number>(), self.after_usize);
        }
    )*};
}

impl Hasher for SizeCounter {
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
    count_numbers!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_u128: u128);
}
