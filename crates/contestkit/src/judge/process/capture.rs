//! A child's output, read on a thread of its own so that the child never waits for us.

use std::io::{self, PipeWriter, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A program that prints more than this for one case is stopped. Up to here, all of it is kept.
pub(crate) const FLOOD: usize = 16 << 20;

/// Past that, only so many of the last bytes are.
const TAIL: usize = 64 << 10;

/// How long an output may stay open once the child's group is gone.
const LINGER: Duration = Duration::from_millis(200);

pub(super) struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Rings when there are new bytes, and disconnects when the output has closed.
    bell: Receiver<()>,
}

impl Capture {
    /// A capture, and the end of its pipe that a child writes to.
    pub(super) fn new() -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), (ringer, bell)) = (io::pipe()?, mpsc::sync_channel(1));
        let bytes = Arc::default();
        let mut sink = Sink { bytes: Arc::clone(&bytes), ringer };
        thread::Builder::new().spawn(move || io::copy(&mut reader, &mut sink))?;
        Ok((Self { bytes, bell }, writer))
    }

    /// What has come so far.
    pub(super) fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sleeps for `time`, or until new bytes come.
    pub(super) fn nap(&self, time: Duration) {
        if self.bell.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep(time);
        }
    }

    /// Waits for the last bytes. A process that left the group may hold the pipe open for ever.
    pub(super) fn drain(&self) {
        let started = Instant::now();
        while started.elapsed() < LINGER && self.bell.recv_timeout(LINGER).is_ok() {}
    }

    /// Takes what has come so far.
    pub(super) fn take(&self) -> String {
        encoding_rs::UTF_8.decode(&std::mem::take(&mut *self.bytes())).0.into_owned()
    }
}

struct Sink {
    bytes: Arc<Mutex<Vec<u8>>>,
    ringer: SyncSender<()>,
}

impl Write for Sink {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.extend(new);
        let tail = bytes.len().saturating_sub(TAIL);
        if tail > FLOOD {
            bytes.drain(FLOOD..tail);
        }
        // If the bell has not been answered since it last rang, once is enough.
        let _ = self.ringer.try_send(());
        Ok(new.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
