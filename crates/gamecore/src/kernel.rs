//! What a fast solver needs in order to honour a [`Control`]. Callers of solvers do not need it.

use std::hint::black_box;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The vector crate that [`Meter::level`] speaks of, in the version that gamecore uses.
pub use fearless_simd;
use fearless_simd::Level;

use crate::control::{Control, Vectors};
use crate::stopped::Stopped;

/// The sizes of table that the GNU C library would keep after they are freed, and that are large
/// enough to matter. It gives a larger block pages of its own, and returns them at once.
const KEPT_BYTES: Range<usize> = 256 << 10..32 << 20;

/// One solve in progress: admitted under the memory limit, and counting its work.
#[derive(Debug)]
pub struct Meter<'a> {
    control: &'a Control,
    done: AtomicU64,
    total: u64,
    #[cfg(feature = "laws")]
    _lease: Option<crate::laws::Lease>,
}

impl<'a> Meter<'a> {
    /// Starts a solve that needs `bytes` of memory and has `work` units to do.
    ///
    /// # Errors
    /// If `bytes` is over the limit, or the solve is already cancelled.
    #[inline]
    pub fn start(control: &'a Control, bytes: u64, work: u64) -> Result<Self, Stopped> {
        control.admit(bytes)?;
        Ok(Self {
            control,
            done: AtomicU64::new(0),
            total: work,
            #[cfg(feature = "laws")]
            _lease: control.ledger.as_ref().map(|ledger| crate::laws::Lease::new(ledger, bytes)),
        })
    }

    /// Counts `work` more units as done. Call it at least every few milliseconds.
    ///
    /// # Errors
    /// If the solve is cancelled.
    #[inline]
    pub fn advance(&self, work: u64) -> Result<(), Stopped> {
        if self.control.has_listener() {
            let done = self.done.fetch_add(work, Ordering::Relaxed) + work;
            self.control.report(done.min(self.total), Some(self.total));
        }
        self.check()
    }

    /// Looks for cancellation during work that is not counted.
    ///
    /// # Errors
    /// If the solve is cancelled.
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        self.control.check_cancelled()
    }

    /// An empty vector with room for at least `len` items, for one of the solve's few large tables.
    ///
    /// The GNU C library keeps a freed block of under 32 MiB for the thread that had it, so the
    /// tables of a long batch would add up, and the process would outgrow its limit. In such a batch
    /// this asks for 32 MiB, which goes back to the system when it is freed. The part that is never
    /// written takes no memory, so do not write past `len`.
    ///
    /// # Errors
    /// If the system denies the memory.
    pub fn table<T>(&self, len: usize) -> Result<Vec<T>, Stopped> {
        if self.control.must_give_back && KEPT_BYTES.contains(&len.saturating_mul(size_of::<T>())) {
            return reserved(KEPT_BYTES.end.div_ceil(size_of::<T>()));
        }
        reserved(len)
    }

    /// The vector level to dispatch on, with [`fearless_simd::dispatch`].
    #[inline]
    pub fn level(&self) -> Level {
        level(self.control.vectors)
    }
}

/// Reports the work `done` by a solve that cannot know its total, as a [`Meter`] must.
///
/// # Errors
/// If the `bytes` that it holds by now are over the limit, or it is cancelled.
pub fn count(control: &Control, bytes: u64, done: u64) -> Result<(), Stopped> {
    control.report(done, None);
    control.admit(bytes)
}

/// Whether [`Meter::table`] should make the tables of `threads` threads go back to the system.
///
/// What the allocator keeps saves time, and does no harm under a `limit` that is far larger. Giving it
/// back takes spare addresses, which `ulimit -v` may deny. A solve is then better off without it.
pub(crate) fn must_give_back(limit: u64, threads: usize) -> bool {
    /// A solve has up to three large tables, and its thread's own heap takes as much again.
    const BLOCKS_PER_THREAD: usize = 6;
    let blocks = (0..threads * BLOCKS_PER_THREAD).map(|_| reserved::<u8>(KEPT_BYTES.end));
    cfg!(all(target_os = "linux", target_env = "gnu"))
        && limit / 4 < (threads * BLOCKS_PER_THREAD) as u64 * KEPT_BYTES.end as u64
        && black_box(blocks.collect::<Result<Vec<_>, _>>()).is_ok()
}

/// Does `work` with the widest vector instructions that the processor has, so that the compiler may
/// use them in its loops. Mark the closure `#[inline(always)]`: only inlined code gets them.
///
/// ```
/// let numbers = [3_i64, 9, 4];
/// let largest = gamecore::kernel::vectorised(#[inline(always)] || numbers.iter().copied().max());
/// assert_eq!(largest, Some(9));
/// ```
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    // Each level is a copy of the work to compile, so the narrow ones share the baseline's.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use fearless_simd::Simd;
        let widest = Level::new();
        if let Some(simd) = widest.as_avx512() {
            return simd.vectorize(work);
        } else if let Some(simd) = widest.as_avx2() {
            return simd.vectorize(work);
        }
    }
    work()
}

#[inline]
pub(crate) fn level(ceiling: Vectors) -> Level {
    let widest = Level::new();
    match ceiling {
        Vectors::Baseline => Level::baseline(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Vectors::Sse4 => widest.as_sse4_2().map_or(widest, Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Vectors::Avx2 => widest.as_avx2().map_or(widest, Level::Avx2),
        _ => widest,
    }
}

/// The length of a table of `len` items of type `T`, as a `usize`.
///
/// # Errors
/// If the table would be larger than the address space allows, which is 2 GiB on 32 bits. A raised
/// memory limit admits such a table, and `as usize` would silently make it a short one.
pub fn table_len<T>(len: u64) -> Result<usize, Stopped> {
    let bytes = len.saturating_mul(size_of::<T>() as u64);
    isize::try_from(bytes).and(usize::try_from(len)).map_err(|_| Stopped::OutOfMemory { bytes })
}

/// An empty vector with room for `len` items.
///
/// # Errors
/// If the system denies the memory, where `Vec::with_capacity` would abort.
pub fn reserved<T>(len: usize) -> Result<Vec<T>, Stopped> {
    let mut items = Vec::new();
    let bytes = (len as u64).saturating_mul(size_of::<T>() as u64);
    items.try_reserve_exact(len).map_err(|_| Stopped::OutOfMemory { bytes })?;
    Ok(items)
}

/// A vector of `len` copies of `item`.
///
/// # Errors
/// If the system denies the memory, where `vec!` would abort.
pub fn filled<T: Clone>(len: usize, item: T) -> Result<Vec<T>, Stopped> {
    let mut items = reserved(len)?;
    items.resize(len, item);
    Ok(items)
}

/// Buffers that tasks have finished with. Touching a fresh page costs more than computing its
/// contents, so a task takes a spare buffer before it allocates.
#[derive(Debug)]
pub struct Spares<T>(Mutex<Vec<T>>);

impl<T> Spares<T> {
    /// The buffer handed in last, which is the likeliest to be in the cache.
    pub fn take(&self) -> Option<T> {
        self.lock().pop()
    }

    /// Hands in a buffer.
    pub fn put(&self, spare: T) {
        self.lock().push(spare);
    }

    fn lock(&self) -> MutexGuard<'_, Vec<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for Spares<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
