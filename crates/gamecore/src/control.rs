//! The settings of a solve: memory limit, cancellation, progress and vector level.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::game::Value;
use crate::stopped::Stopped;

type Listener = dyn Fn(Progress) + Send + Sync;

/// The settings of a solve.
///
/// ```
/// use gamecore::{CancelToken, Control};
///
/// let token = CancelToken::new();
/// let control = Control::new()
///     .with_memory_limit(12 << 30)
///     .with_cancel(&token)
///     .with_progress(|progress| eprintln!("{} of {:?}", progress.done, progress.total));
/// assert_eq!(control.memory_limit(), 12 << 30);
/// ```
#[derive(Clone)]
pub struct Control {
    memory_limit: u64,
    cancel: Option<CancelToken>,
    listener: Option<Arc<Listener>>,
    pub(crate) vectors: Vectors,
    /// Whether a freed table must go back to the system, because the next solves need its room.
    pub(crate) must_give_back: bool,
    /// Where a law records the memory of the solves that run at one time.
    #[cfg(feature = "laws")]
    pub(crate) ledger: Option<Arc<crate::laws::Ledger>>,
}

impl Control {
    /// The memory limit unless another is set: 4 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 4 << 30;

    /// The default limit, the widest vectors, no cancellation and no progress reports.
    pub fn new() -> Self {
        Self {
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            cancel: None,
            listener: None,
            vectors: Vectors::Widest,
            must_give_back: false,
            #[cfg(feature = "laws")]
            ledger: None,
        }
    }

    /// Refuses a solve whose tables need more than `bytes`.
    #[must_use]
    pub fn with_memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Stops the solve within a fraction of a second once `token` is cancelled.
    #[must_use]
    pub fn with_cancel(self, token: &CancelToken) -> Self {
        Self { cancel: Some(token.clone()), ..self }
    }

    /// Calls `listener` often as work gets done. The calls come from any worker thread, so they are
    /// not always in order.
    #[must_use]
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Uses no wider vector instructions than `vectors`. Answers are the same at every level.
    #[must_use]
    pub fn with_vectors(self, vectors: Vectors) -> Self {
        Self { vectors, ..self }
    }

    /// The memory limit in bytes.
    #[inline]
    pub fn memory_limit(&self) -> u64 {
        self.memory_limit
    }

    #[inline]
    pub(crate) fn admit(&self, needed: u64) -> Result<(), Stopped> {
        if needed > self.memory_limit {
            return Err(Stopped::MemoryLimit { needed, limit: self.memory_limit });
        }
        self.check_cancelled()
    }

    #[inline]
    pub(crate) fn check_cancelled(&self) -> Result<(), Stopped> {
        match &self.cancel {
            Some(token) if token.is_cancelled() => Err(Stopped::Cancelled),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn has_listener(&self) -> bool {
        self.listener.is_some()
    }

    pub(crate) fn report(&self, done: u64, total: Option<u64>) {
        self.send(Progress { done, total, bounds: None });
    }

    pub(crate) fn send(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("memory_limit", &self.memory_limit)
            .field("cancel", &self.cancel)
            .field("vectors", &self.vectors)
            .finish_non_exhaustive()
    }
}

/// A switch that stops solves from any thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every solve under this token, including those that start later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a solve has come, in units of the solver's choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The work done.
    pub done: u64,
    /// All the work, where the solver can know it.
    pub total: Option<u64>,
    /// The lowest and the highest value that the state asked about can still have, where the solver
    /// knows both. [`AlphaBeta`](crate::AlphaBeta) narrows them until they meet.
    pub bounds: Option<(Value, Value)>,
}

/// A ceiling on the vector instructions that a solve uses, for tests and measurements.
///
/// A level that the processor lacks stands for the widest one below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Vectors {
    /// What every processor of the build's target has: SSE2 on x86-64, NEON on 64-bit Arm.
    Baseline,
    /// At most SSE4.2.
    Sse4,
    /// At most AVX2.
    Avx2,
    /// The best that the processor has, up to AVX-512.
    #[default]
    Widest,
}

impl Vectors {
    /// Every level, narrowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Baseline, Self::Sse4, Self::Avx2, Self::Widest].into_iter()
    }
}
