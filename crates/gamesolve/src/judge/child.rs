//! One run of someone else's program, which can neither hang us nor outlive its run.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gamecore::CancelToken;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

/// So many bytes at the end of each output are kept.
const KEPT: usize = 64 << 10;

/// A program that prints more than this to standard output is stopped.
pub(crate) const FLOOD: u64 = 16 << 20;

/// The longest sleep between two looks at the child.
const LONGEST_NAP: Duration = Duration::from_millis(5);

/// How long an output may stay open once the child's group is gone.
const LINGER: Duration = Duration::from_millis(200);

/// The user pressed Ctrl-C, or we were told to terminate.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub(crate) struct Program {
    /// The program and its arguments. No shell sees them.
    words: Vec<OsString>,
    /// Where it works and keeps its temporary files, if not where we do.
    folder: Option<Rc<TempDir>>,
}

pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Program {
    pub(crate) fn new(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        Self {
            words: words.into_iter().map(|word| word.as_ref().to_owned()).collect(),
            folder: None,
        }
    }

    pub(crate) fn within(self, folder: &Rc<TempDir>) -> Self {
        Self { folder: Some(Rc::clone(folder)), ..self }
    }

    pub(crate) fn run(&self, input: &str, limit: Duration, interrupt: &CancelToken) -> Result<Run> {
        let mut group = self.spawn(input)?;
        let stdout = Tail::follow(group.0.stdout().take())?;
        let stderr = Tail::follow(group.0.stderr().take())?;
        let started = Instant::now();
        let ending = loop {
            if interrupt.is_cancelled() {
                return Err(Interrupted.into());
            } else if let Some(status) = group.0.try_wait()? {
                break Ending::Exited(status);
            } else if stdout.sink.lock().total > FLOOD {
                break Ending::Flooded;
            } else if started.elapsed() > limit {
                break Ending::TimedOut;
            }
            thread::sleep((started.elapsed() / 8).min(LONGEST_NAP));
        };
        drop(group);
        Ok(Run { ending, stdout: stdout.finish(), stderr: stderr.finish() })
    }

    fn spawn(&self, input: &str) -> Result<Group> {
        // Unlike a pipe, a file never blocks its writer, whatever the child does with it.
        let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let (name, arguments) = self.words.split_first().context("there is no command")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path()).env("TMPDIR", folder.path());
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group).with_context(|| format!("cannot run {}", name.display()))
    }
}

/// A child with all that it starts. Dropping this ends them.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only if nothing is left of the group.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// The end of an output, read on a thread of its own so that the child never waits for us.
struct Tail {
    sink: Sink,
    /// Disconnects when the output has closed.
    open: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Kept {
    bytes: VecDeque<u8>,
    total: u64,
}

impl Tail {
    fn follow(pipe: Option<impl Read + Send + 'static>) -> Result<Self> {
        let mut pipe = pipe.context("the child's output is not piped")?;
        let (is_open, open) = mpsc::channel();
        let sink = Sink::default();
        let mut writer = sink.clone();
        thread::Builder::new().spawn(move || {
            let _is_open = is_open;
            io::copy(&mut pipe, &mut writer)
        })?;
        Ok(Self { sink, open })
    }

    fn finish(self) -> String {
        // A process that left the group may hold the pipe open for ever.
        let _ = self.open.recv_timeout(LINGER);
        encoding_rs::UTF_8.decode(self.sink.lock().bytes.make_contiguous()).0.into_owned()
    }
}

#[derive(Clone, Default)]
struct Sink(Arc<Mutex<Kept>>);

impl Sink {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.lock();
        kept.total += bytes.len() as u64;
        kept.bytes.extend(bytes);
        let excess = kept.bytes.len().saturating_sub(KEPT);
        kept.bytes.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
