//! Hands cases to a solution. A whole program gets a new process for each input. A bare solution has
//! one process for all cases, as on LeetCode; the module `languages` describes the dialogue with it.

use std::time::Duration;

use anyhow::{Context, Result};
use itertools::{Itertools, chain};

use super::languages::encode;
use super::process::{Child, Ending, Limits, Program, Run};
use crate::case::Case;
use crate::contest::{Format, Signature};

/// Starts each reply of a driver. No solution prints this by chance.
const MARK: &str = "\u{1}gamesolve\u{1}";

/// The time that a driver gets to start, beyond the limit for one case.
const START_TIME: Duration = Duration::from_secs(10);

/// How long we wait for what a bare solution prints as it exits.
const END_TIME: Duration = Duration::from_secs(1);

/// How a whole program's input is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) format: Format,
    /// Whether it starts with the number of its cases.
    pub(crate) is_counted: bool,
}

impl Layout {
    /// The judge's own layout in this `format`.
    pub(crate) fn new(signature: &Signature, format: Format) -> Self {
        Self { format, is_counted: signature.case_count.is_some() && format == Format::Plain }
    }

    /// The text of `cases`, with a final line end.
    pub(crate) fn write<'a>(self, cases: impl IntoIterator<Item = &'a Case>) -> String {
        let texts = cases.into_iter().map(|case| case.write(self.format) + "\n").collect_vec();
        // Without a count or a blank line, plain cases of one number each would look like a column.
        let gap = if self.format == Format::Plain && !self.is_counted { "\n" } else { "" };
        chain!(self.is_counted.then(|| format!("{}\n", texts.len())), texts).join(gap)
    }
}

/// What a solution did with one input.
pub(crate) struct Attempt {
    pub(crate) ending: Ending,
    pub(crate) answer: String,
    /// All else that it printed.
    pub(crate) printed: String,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

/// How a program is given its cases.
#[derive(Clone, Copy)]
pub(super) enum Channel {
    /// It is a whole program, whose input has this layout.
    Input(Layout),
    /// It is a driver. If it crashes before it is ready, it gets this many starts in all.
    Dialogue { starts: usize },
}

/// Runs one build of a solution. Giving it cases and waiting for its answer are separate steps, so
/// that two builds can work at the same time.
pub(super) struct Runner<'a> {
    program: &'a Program,
    channel: Channel,
    limits: Limits<'a>,
    /// Its process, or what happened in place of its start.
    process: Option<Result<Child, Attempt>>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, channel: Channel, limits: Limits<'a>) -> Self {
        Self { program, channel, limits, process: None }
    }

    /// Sets it to work on `cases`. A driver takes only one at a time.
    pub(super) fn give<'c>(&mut self, cases: impl Iterator<Item = &'c Case>) -> Result<()> {
        match self.channel {
            Channel::Input(layout) => {
                self.process = Some(Ok(Child::on_input(self.program, &layout.write(cases))?));
            }
            Channel::Dialogue { starts } => {
                if self.process.is_none() {
                    self.process = Some(self.start_driver(starts)?);
                }
                if let Some(Ok(driver)) = &self.process {
                    cases.for_each(|case| driver.tell(encode(&case.arguments())));
                }
            }
        }
        Ok(())
    }

    /// Waits for its answer to what it was last [given](Self::give).
    pub(super) fn attempt(&mut self) -> Result<Attempt> {
        let mut child = match self.process.take().context("the solution has no case")? {
            Ok(child) => child,
            Err(failed_start) => return Ok(failed_start),
        };
        if let Channel::Input(_) = self.channel {
            let Run { ending, output, errors, time, memory } =
                child.wait(self.limits, |_| false)?;
            let answer = output.trim().to_owned();
            return Ok(Attempt { ending, answer, printed: errors, time, memory });
        }
        let attempt = with_reply(child.wait(self.limits, reply_finder())?);
        self.process = matches!(attempt.ending, Ending::Replied).then_some(Ok(child));
        Ok(attempt)
    }

    /// Ends its process without waiting for an answer.
    pub(super) fn abandon(&mut self) {
        self.process = None;
    }

    /// Lets a driver end, and returns what the solution prints meanwhile.
    pub(super) fn finish(self) -> Result<String> {
        let Some(Ok(mut driver)) = self.process else { return Ok(String::new()) };
        driver.close_input();
        Ok(driver.wait(Limits { time: END_TIME, ..self.limits }, |_| false)?.output)
    }

    /// The driver once it is ready, or else what happened instead.
    fn start_driver(&self, mut starts_left: usize) -> Result<Result<Child, Attempt>> {
        let program = self.program.clone().env("GAMESOLVE_MARK", MARK);
        let limits = Limits { time: self.limits.time.saturating_add(START_TIME), ..self.limits };
        loop {
            let mut driver = Child::converse(&program)?;
            let start = driver.wait(limits, reply_finder())?;
            starts_left -= 1;
            match start.ending {
                Ending::Replied => {
                    // What comes after the mark may already be the solution's crash.
                    let (_, after) = start.output.split_once(MARK).unwrap_or_default();
                    driver.put_back(after.trim_start());
                    return Ok(Ok(driver));
                }
                _ if starts_left == 0 || start.output.contains(MARK) => {
                    return Ok(Err(with_reply(start)));
                }
                _ => {}
            }
        }
    }
}

/// Tells whether a growing output holds a whole reply, without searching its start again each time.
fn reply_finder() -> impl FnMut(&[u8]) -> bool {
    let mut searched = 0;
    move |bytes| {
        let rest = &bytes[searched..];
        let mark = rest.windows(MARK.len()).position(|window| window == MARK.as_bytes());
        searched += mark.unwrap_or(rest.len().saturating_sub(MARK.len()));
        mark.is_some_and(|mark| rest[mark..].contains(&b'\n'))
    }
}

/// Separates a driver's reply from what the solution printed around it.
fn with_reply(Run { ending, output, time, memory, .. }: Run) -> Attempt {
    let (before, reply) = output.split_once(MARK).unwrap_or((&output, ""));
    let (answer, after) = reply.split_once('\n').unwrap_or_default();
    let (answer, printed) = (answer.trim().to_owned(), [before, after].concat());
    Attempt { ending, answer, printed, time, memory }
}
