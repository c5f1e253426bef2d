//! Prints answers as they come, without the cost of a system call for each.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::progress::Bar;

/// Lines wait until they have this many bytes, or for at most this long.
const MOST_WAITING: usize = 32 << 10;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

/// The first lines may wait until they have this many bytes, so that a short solve is over by then.
const FIRST_WAITING: usize = 4 << 20;

pub(super) struct Printer<'a> {
    bar: &'a Bar,
    may_print: &'a (dyn Fn() -> bool + Sync),
    /// Whether the first wait is over.
    is_under_way: AtomicBool,
    /// The lines that wait or, once printing has failed, why.
    waiting: Mutex<io::Result<Vec<u8>>>,
}

/// Does `work` with a printer that keeps out of the way of `bar`. Also says whether all was printed.
///
/// It prints only if `may_print` agrees, and asks that no sooner than it must.
pub(super) fn printing<T>(
    bar: &Bar,
    may_print: &(dyn Fn() -> bool + Sync),
    work: impl FnOnce(&Printer<'_>) -> T,
) -> (T, io::Result<()>) {
    let waiting = Mutex::new(Ok(Vec::new()));
    let printer = Printer { bar, may_print, is_under_way: false.into(), waiting };
    let outcome = thread::scope(|scope| {
        // The channel closes when the work ends.
        let ((_working, ended), printer) = (mpsc::channel::<()>(), &printer);
        // If the system denies this thread, the lines only wait longer.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout) {
                printer.flush();
            }
        });
        bar.during(|| work(printer))
    });
    printer.flush();
    (outcome, printer.waiting.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop))
}

impl Printer<'_> {
    /// Prints `text`, which ends with a line end, soon. Says whether printing still works.
    pub(super) fn print(&self, text: &str) -> bool {
        let is_short = self.waiting().as_mut().is_ok_and(|lines| {
            lines.extend_from_slice(text.as_bytes());
            lines.len() < if self.is_under_way.load(Relaxed) { MOST_WAITING } else { FIRST_WAITING }
        });
        is_short || self.flush()
    }

    /// Does `work`, which writes to the terminal, after all the lines so far.
    pub(super) fn between_lines(&self, work: impl FnOnce()) {
        self.flush();
        if (self.may_print)() {
            self.bar.suspend(work);
        }
    }

    /// Prints the lines that wait. Says whether printing still works.
    fn flush(&self) -> bool {
        if !(self.may_print)() {
            return false;
        }
        self.is_under_way.store(true, Relaxed);
        let mut waiting = self.waiting();
        if let Ok(lines) = &mut *waiting
            && !lines.is_empty()
        {
            match self.bar.suspend(|| io::stdout().write_all(lines)) {
                Ok(()) => lines.clear(),
                Err(error) => *waiting = Err(error),
            }
        }
        waiting.is_ok()
    }

    fn waiting(&self) -> MutexGuard<'_, io::Result<Vec<u8>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
