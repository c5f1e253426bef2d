//! Holding a solver to its [`Control`] when it cannot know its size in advance.

use std::hash::Hash;

use crate::control::Control;
use crate::state_map::owned_bytes;
use crate::stopped::Stopped;

/// How many states are counted between two reports of progress.
const REPORT_EVERY: u64 = 256;

/// The memory of one search: a table of states, and some lists. Each asks here before it grows.
pub(crate) struct Budget<'a> {
    control: &'a Control,
    table_bytes: u64,
    list_bytes: u64,
    /// The most memory that the states in the lists have owned.
    owned_bytes: u64,
    /// An error that could not be returned when it happened.
    deferred: Result<(), Stopped>,
}

impl<'a> Budget<'a> {
    /// A budget of which existing lists already take `list_bytes`.
    pub(crate) fn new(control: &'a Control, list_bytes: u64) -> Self {
        Self { control, table_bytes: 0, list_bytes, owned_bytes: 0, deferred: Ok(()) }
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

    #[cold]
    #[inline(never)]
    fn double<T>(&mut self, list: &mut Vec<T>) {
        self.deferred = self.deferred.and_then(|()| self.reserve(list, list.len().max(4)));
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
    fn admit_more(&self, bytes: u64) -> Result<(), Stopped> {
        let parts = [self.table_bytes, self.list_bytes, self.owned_bytes, bytes];
        self.control.admit(parts.into_iter().fold(0, u64::saturating_add))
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
