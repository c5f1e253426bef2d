//! Holding a solver to its [`Control`] when it cannot know its size in advance.

use crate::control::Control;
use crate::stopped::Stopped;

/// How many states are counted between two reports of progress.
const REPORT_EVERY: u64 = 256;

/// The memory of one search: a table of states, and some lists. Each asks here before it grows.
pub(crate) struct Budget<'a> {
    control: &'a Control,
    table_bytes: u64,
    list_bytes: u64,
    noted: Result<(), Stopped>,
}

impl<'a> Budget<'a> {
    /// A budget of which lists that exist already take `list_bytes`.
    pub(crate) fn new(control: &'a Control, list_bytes: u64) -> Self {
        Self { control, table_bytes: 0, list_bytes, noted: Ok(()) }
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

    /// Adds `item` to `list`, if there is memory for it.
    #[inline(always)]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Stopped> {
        while is_full(list) {
            self.double(list);
            self.noted?;
        }
        list.push(item);
        Ok(())
    }

    /// [`push`](Self::push) for a visitor of moves, which cannot return an error. The error is kept
    /// for the next [`check`](Self::check).
    #[inline(always)]
    pub(crate) fn push_or_note<T>(&mut self, list: &mut Vec<T>, item: T) {
        _ = self.push(list, item);
    }

    #[cold]
    #[inline(never)]
    fn double<T>(&mut self, list: &mut Vec<T>) {
        self.noted = self.noted.and_then(|()| self.reserve(list, list.len().max(4)));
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

    /// Looks for a noted error, and for cancellation.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        self.noted?;
        self.control.check_cancelled()
    }

    /// Adds one to a count of `states`, reports it now and then, and looks for cancellation.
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
        self.control.admit(self.table_bytes.saturating_add(self.list_bytes + bytes))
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
