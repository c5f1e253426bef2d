//! Holds Ctrl-C back while files are being written.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};

/// The exit status after Ctrl-C, as shells report it.
pub(super) const INTERRUPTED: u8 = 130;

static AT_WORK: Mutex<()> = Mutex::new(());
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Does `work`, which must be brief. If Ctrl-C comes meanwhile, the process ends right after it.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static CATCH: Once = Once::new();
    // This fails where the signals are ignored, or where a command catches them itself. In either
    // case they do not end the process in the middle of the work.
    CATCH.call_once(|| {
        let _ = ctrlc::try_set_handler(|| {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            let _idle = AT_WORK.lock();
            std::process::exit(INTERRUPTED.into());
        });
    });
    let _at_work = AT_WORK.lock();
    let outcome = work();
    // The lock is not fair, so a run of writes could keep the handler waiting.
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        std::process::exit(INTERRUPTED.into());
    }
    outcome
}
