//! Holds back Ctrl-C and similar signals while there is something to finish or to clean up. At all
//! other times they end the process at once, as they do any program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{io, process, thread};

use gamecore::CancelToken;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// The exit status after Ctrl-C, as shells report it.
pub(super) const INTERRUPTED: u8 = 130;

/// How often we look whether a signal has come.
const POLL_TIME: Duration = Duration::from_millis(10);

/// How long cancelled work gets to end by itself.
const GRACE_TIME: Duration = Duration::from_millis(600);

/// Locked during [`uninterrupted`] work.
static BUSY: Mutex<()> = Mutex::new(());

/// Does `work` with a token that a signal cancels.
///
/// Not all work can be cancelled: it may be waiting for a pipe, or be in a game's own code. So if it
/// has not ended soon after the signal, `clean_up` is called and the process exits.
pub(super) fn cancellable<T>(
    work: impl FnOnce(&CancelToken) -> T,
    clean_up: impl FnOnce() + Send,
) -> io::Result<T> {
    let token = &CancelToken::new();
    holding_signals(|| {
        thread::scope(|scope| {
            // The channel closes when the work ends.
            let (_working, ended) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || watch(&ended, token, clean_up))?;
            Ok(work(token))
        })
    })
}

fn watch(ended: &Receiver<()>, token: &CancelToken, clean_up: impl FnOnce()) {
    let ends_within = |time| ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout);
    while !signals().has_come.load(SeqCst) {
        if ends_within(POLL_TIME) {
            return;
        }
    }
    token.cancel();
    if !ends_within(GRACE_TIME) {
        let _busy = BUSY.lock();
        clean_up();
        process::exit(INTERRUPTED.into());
    }
}

/// Does `work`, which must be brief. If a signal comes meanwhile, the process ends right after it,
/// unless this is part of some [`cancellable`] work.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _busy = BUSY.lock();
    let outcome = holding_signals(work);
    if signals().are_fatal.load(SeqCst) && signals().has_come.load(SeqCst) {
        process::exit(INTERRUPTED.into());
    }
    outcome
}

fn holding_signals<T>(work: impl FnOnce() -> T) -> T {
    let were_fatal = signals().are_fatal.swap(false, SeqCst);
    let outcome = work();
    signals().are_fatal.store(were_fatal, SeqCst);
    outcome
}

struct Signals {
    /// While this is set, a signal ends the process.
    are_fatal: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

/// The first call installs the handlers.
fn signals() -> &'static Signals {
    static SIGNALS: OnceLock<Signals> = OnceLock::new();
    SIGNALS.get_or_init(|| {
        let signals = Signals { are_fatal: Arc::new(true.into()), has_come: Arc::default() };
        let catch = |signal| -> io::Result<_> {
            flag::register_conditional_default(signal, Arc::clone(&signals.are_fatal))?;
            flag::register(signal, Arc::clone(&signals.has_come))
        };
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            catch(signal).expect("these signals can be caught");
        }
        // A write past the limit on file sizes then fails like any other, and we can clean up.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).expect("it can be caught");
        signals
    })
}

/// The signal of a closed terminal, unless `nohup` has told us to ignore it.
///
/// Safe Rust cannot ask which signals are ignored. But a child inherits that, so we see whether a
/// shell survives a hang-up.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let shell = process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    (!shell.is_ok_and(|status| status.success())).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
