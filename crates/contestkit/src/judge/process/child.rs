//! A running program, watched against its limits.

use std::io::{self, Seek, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::ChildWrapper;

use super::capture::{Capture, FLOOD};
use super::gauge::Gauge;
use super::limits::{Ending, Interrupted, Limits};
use super::program::Program;

/// The sleep between two looks at the child grows with its age, between these two.
const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(5);

/// What a child did during one wait.
pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// Its standard output. In a [dialogue](Child::converse), its error output is part of this.
    pub(crate) output: String,
    pub(crate) errors: String,
    pub(crate) time: Duration,
    /// The most bytes that it was seen to hold.
    pub(crate) memory: u64,
}

/// A child with all that it starts. Dropping this ends them.
pub(crate) struct Child {
    /// It is `None` once the group has been ended.
    group: Option<Box<dyn ChildWrapper>>,
    gauge: Gauge,
    input: Option<Sender<String>>,
    output: Capture,
    errors: Option<Capture>,
}

impl Child {
    /// Runs `program` to its end, with `input` as its standard input.
    pub(crate) fn run(program: &Program, input: &str, limits: Limits<'_>) -> Result<Run> {
        // Unlike a pipe, a file never blocks its writer, whatever the child does with it.
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let ((output, to_output), (errors, to_errors)) = (Capture::new()?, Capture::new()?);
        let group = program.spawn([file.into(), to_output.into(), to_errors.into()])?;
        Self::new(group, None, output, Some(errors)).wait(limits, |_| false)
    }

    /// Starts `program` for a dialogue of [`tell`](Self::tell) and [`wait`](Self::wait).
    pub(crate) fn converse(program: &Program) -> Result<Self> {
        let ((from_us, mut to_child), (output, to_output)) = (io::pipe()?, Capture::new()?);
        let (input, texts) = mpsc::channel::<String>();
        // A child that has stopped reading then holds up only this thread.
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| to_child.write_all(text.as_bytes())))?;
        let group =
            program.spawn([from_us.into(), to_output.try_clone()?.into(), to_output.into()])?;
        Ok(Self::new(group, Some(input), output, None))
    }

    fn new(
        group: Box<dyn ChildWrapper>,
        input: Option<Sender<String>>,
        output: Capture,
        errors: Option<Capture>,
    ) -> Self {
        Self { gauge: Gauge::new(group.id()), group: Some(group), input, output, errors }
    }

    /// Sends `text` to its standard input. If the child is gone, the next wait says so.
    pub(crate) fn tell(&self, text: String) {
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits until its output `is_reply`. After any other ending, the group is gone.
    pub(crate) fn wait(
        &mut self,
        limits: Limits<'_>,
        mut is_reply: impl FnMut(&[u8]) -> bool,
    ) -> Result<Run> {
        let (started, mut memory) = (Instant::now(), 0);
        let mut ending = loop {
            memory = self.gauge.read().max(memory);
            let leader = self.group.as_mut().context("the child has ended")?.inner_mut();
            if limits.interrupt.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            } else if memory > limits.memory {
                break Ending::OutOfMemory;
            } else if self.output.bytes().len() > FLOOD {
                break Ending::Flooded;
            } else if is_reply(&self.output.bytes()) {
                break Ending::Replied;
            } else if let Some(status) = leader.try_wait()? {
                break Ending::Exited(status);
            } else if started.elapsed() > limits.time {
                break Ending::TimedOut;
            }
            self.output.nap((started.elapsed() / 8).clamp(SHORTEST_NAP, LONGEST_NAP));
        };
        let time = started.elapsed();
        if !matches!(ending, Ending::Replied) {
            self.end();
            self.errors.iter().chain([&self.output]).for_each(Capture::drain);
        }
        if self.output.bytes().len() > FLOOD {
            ending = Ending::Flooded;
        }
        let errors = self.errors.as_ref().map(Capture::take).unwrap_or_default();
        Ok(Run { ending, output: self.output.take(), errors, time, memory })
    }

    /// Only the leader is ever asked for its status, and directly. The group's own `try_wait` loses
    /// that status if we have inherited orphans, and on Windows it uses up the one message that the
    /// group's `wait` would then wait for.
    fn end(&mut self) {
        let Some(mut group) = self.group.take() else { return };
        // These fail only if nothing is left of the group.
        let _ = group.start_kill();
        let _ = group.inner_mut().wait();
        if cfg!(unix) {
            // This collects any members that we have inherited.
            let _ = group.wait();
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}
