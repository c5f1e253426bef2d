//! Holds back Ctrl-C and its relatives, while there is something to finish or to clean up.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// The exit status after Ctrl-C, as shells report it.
pub(super) const INTERRUPTED: u8 = 130;

struct Flags {
    /// While this is set, a signal does what it always does.
    is_free: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

/// Does `work`, and hands it a flag that a signal sets in place of ending the process.
pub(super) fn deferred<T>(work: impl FnOnce(&AtomicBool) -> T) -> T {
    let flags = flags();
    let was_free = flags.is_free.swap(false, SeqCst);
    let outcome = work(&flags.has_come);
    flags.is_free.store(was_free, SeqCst);
    outcome
}

/// Does `work`, which must be brief. If a signal comes meanwhile, the process ends right after it,
/// unless this is part of some [`deferred`] work.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let outcome = deferred(|_| work());
    if flags().is_free.load(SeqCst) && flags().has_come.load(SeqCst) {
        std::process::exit(INTERRUPTED.into());
    }
    outcome
}

fn flags() -> &'static Flags {
    static FLAGS: OnceLock<Flags> = OnceLock::new();
    FLAGS.get_or_init(|| {
        let flags = Flags { is_free: Arc::new(true.into()), has_come: Arc::default() };
        let catch = |signal| -> io::Result<_> {
            flag::register_conditional_default(signal, Arc::clone(&flags.is_free))?;
            flag::register(signal, Arc::clone(&flags.has_come))
        };
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            catch(signal).expect("these signals can be caught");
        }
        flags
    })
}

/// The signal of a closed terminal, unless `nohup` has told us to ignore it.
///
/// Safe Rust cannot ask which signals are ignored. But a child inherits that, so a shell that
/// survives a hang-up shows it.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    (!shell.is_ok_and(|status| status.success())).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
