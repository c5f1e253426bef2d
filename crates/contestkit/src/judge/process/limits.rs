//! What a child may use, and the ways in which a wait for it ends.

use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What a child may use for one case.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// The wall time.
    pub(crate) time: Duration,
    /// The resident bytes of the child and of all that it starts.
    pub(crate) memory: u64,
    /// Once this is set, every wait ends with [`Interrupted`].
    pub(crate) interrupt: &'a AtomicBool,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// It has printed what was waited for, and lives on.
    Replied,
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

/// The user pressed Ctrl-C, or we were told to terminate.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;
