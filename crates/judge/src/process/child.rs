//! One run of a program, watched against its limits.

use std::io::{self, PipeWriter, Seek, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::group::Group;
use super::{Exit, Interrupted, Limits, Program};

/// A program that prints more than this for one case is stopped.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// Of what comes after that limit, only this many bytes at the end are kept.
const KEPT_TAIL: usize = 64 << 10;

/// The sleep between two looks at the child grows with its age, from the first to the second.
const SHORTEST_SLEEP: Duration = Duration::from_micros(50);
const LONGEST_SLEEP: Duration = Duration::from_millis(5);

/// How long we wait for an output to close once the child has ended.
const CLOSE_TIME: Duration = Duration::from_millis(200);

/// What a child did during one wait.
pub(crate) struct Run {
    pub(crate) exit: Exit,
    /// Its standard output. In a [dialogue](Child::converse), its error output is part of this.
    pub(crate) output: String,
    pub(crate) errors: String,
    pub(crate) time: Duration,
    /// The most bytes that it was seen to hold.
    pub(crate) memory: u64,
}

/// A child with all that it starts. Dropping this ends them.
pub(crate) struct Child {
    group: Group,
    input: Option<Sender<String>>,
    output: Capture,
    errors: Option<Capture>,
}

impl Child {
    /// Starts `program` with `input` as its whole standard input.
    pub(crate) fn on_input(program: &Program, input: &str) -> Result<Self> {
        // Unlike a pipe, a file never blocks its writer, whatever the child does with it.
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(input.as_bytes()).context("cannot write a temporary file")?;
        file.rewind()?;
        let ((output, to_output), (errors, to_errors)) = (Capture::new()?, Capture::new()?);
        let streams = [file.into(), to_output.into(), to_errors.into()];
        let mut child = Self::start(program, streams, output)?;
        child.errors = Some(errors);
        Ok(child)
    }

    /// Starts `program` for a dialogue of [`tell`](Self::tell) and [`wait`](Self::wait).
    pub(crate) fn converse(program: &Program) -> Result<Self> {
        let ((from_us, mut to_child), (output, to_output)) = (io::pipe()?, Capture::new()?);
        let (input, texts) = mpsc::channel::<String>();
        // If the child stops reading, only this thread is held up.
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| to_child.write_all(text.as_bytes())))?;
        let streams = [from_us.into(), to_output.try_clone()?.into(), to_output.into()];
        let mut child = Self::start(program, streams, output)?;
        child.input = Some(input);
        Ok(child)
    }

    fn start(program: &Program, streams: [Stdio; 3], output: Capture) -> Result<Self> {
        Ok(Self { group: Group::start(program, streams)?, input: None, output, errors: None })
    }

    /// Sends `text` to its standard input. If the child has ended, the next wait says so.
    pub(crate) fn tell(&self, text: String) {
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    /// Makes `text` the start of the next wait's output.
    pub(crate) fn put_back(&self, text: &str) {
        self.output.bytes().splice(..0, text.bytes());
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits until its output so far `is_reply`. After any other exit, all its processes are gone.
    pub(crate) fn wait(
        &mut self,
        limits: Limits<'_>,
        mut is_reply: impl FnMut(&[u8]) -> bool,
    ) -> Result<Run> {
        let (started, mut memory) = (Instant::now(), 0);
        let mut exit = loop {
            memory = self.group.memory().max(memory);
            if (limits.is_interrupted)() {
                return Err(Interrupted.into());
            } else if memory > limits.memory {
                break Exit::OutOfMemory;
            } else if self.output.bytes().len() > OUTPUT_LIMIT {
                break Exit::TooMuchOutput;
            } else if is_reply(&self.output.bytes()) {
                break Exit::Replied;
            } else if let Some(status) = self.group.status()? {
                break Exit::Status(status);
            } else if started.elapsed() > limits.time {
                break Exit::TimedOut;
            }
            self.output.wait_for_more((started.elapsed() / 8).clamp(SHORTEST_SLEEP, LONGEST_SLEEP));
        };
        let time = started.elapsed();
        if !matches!(exit, Exit::Replied) {
            self.group.end();
            self.errors.iter().chain([&self.output]).for_each(Capture::wait_for_end);
        }
        if self.output.bytes().len() > OUTPUT_LIMIT {
            exit = Exit::TooMuchOutput;
        }
        let errors = self.errors.as_ref().map(Capture::take).unwrap_or_default();
        Ok(Run { exit, output: self.output.take(), errors, time, memory })
    }
}

/// A child's output, read on a thread of its own so that the child never waits for us.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Gets a message when there are new bytes, and disconnects when the output has closed.
    news: Receiver<()>,
}

impl Capture {
    /// A capture, and the end of its pipe that a child writes to.
    fn new() -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), (notify, news)) = (io::pipe()?, mpsc::sync_channel(1));
        let bytes = Arc::default();
        let mut sink = Sink { bytes: Arc::clone(&bytes), notify };
        thread::Builder::new().spawn(move || io::copy(&mut reader, &mut sink))?;
        Ok((Self { bytes, news }, writer))
    }

    /// What has come so far.
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sleeps for `time`, or until new bytes come.
    fn wait_for_more(&self, time: Duration) {
        if self.news.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep(time);
        }
    }

    /// Waits for the last bytes, but not for long: a process that we missed may hold the pipe open.
    fn wait_for_end(&self) {
        let started = Instant::now();
        while started.elapsed() < CLOSE_TIME && self.news.recv_timeout(CLOSE_TIME).is_ok() {}
    }

    /// Takes what has come so far.
    fn take(&self) -> String {
        encoding_rs::UTF_8.decode(&std::mem::take(&mut *self.bytes())).0.into_owned()
    }
}

/// The reading thread's end of a [`Capture`].
struct Sink {
    bytes: Arc<Mutex<Vec<u8>>>,
    notify: SyncSender<()>,
}

impl Write for Sink {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.extend(new);
        let tail = bytes.len().saturating_sub(KEPT_TAIL);
        if tail > OUTPUT_LIMIT {
            bytes.drain(OUTPUT_LIMIT..tail);
        }
        // If the last message has not been read yet, one is enough.
        let _ = self.notify.try_send(());
        Ok(new.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
