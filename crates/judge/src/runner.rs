//! Hands cases to a solution. A whole program gets a new process for each input. A bare solution has
//! one process for all cases, as on LeetCode; the module `languages` describes the dialogue with it.

use std::time::Duration;

use anyhow::{Context, Result};
use casetext::{Argument, Format, Signature};
use itertools::{Itertools, chain};

use super::languages::encode;
use super::process::{Child, Exit, Limits, Program, Run};
use super::session::Verdict;

/// Starts each reply of a driver. No solution prints this by chance.
const MARK: &str = "\u{1}gamesolve\u{1}";

/// The time that a driver gets to start, beyond the limit for one case.
const START_TIME: Duration = Duration::from_secs(10);

/// How long we wait for what a bare solution prints as it exits.
const END_TIME: Duration = Duration::from_secs(1);

/// How a whole program's input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout<'a> {
    /// What a case is made of.
    pub signature: &'a Signature,
    /// How each case is written.
    pub format: Format,
    /// Whether the input starts with the number of its cases.
    pub is_counted: bool,
}

impl<'a> Layout<'a> {
    /// The judge's own layout in this `format`.
    pub fn new(signature: &'a Signature, format: Format) -> Self {
        Self { signature, format, is_counted: signature.counts_cases(format) }
    }

    /// The text of `cases`, with a final line end.
    pub fn write(self, cases: &[&[Argument]]) -> String {
        let texts = cases.iter().map(|case| self.signature.write(self.format, case) + "\n");
        // Without a count or a blank line, plain cases of one number each would look like a column.
        let gap = if self.format == Format::Plain && !self.is_counted { "\n" } else { "" };
        chain!(self.is_counted.then(|| format!("{}\n", cases.len())), texts).join(gap)
    }
}

/// What a solution did with one input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// How it has failed. Without one, it has answered, rightly or not.
    pub verdict: Option<Verdict>,
    /// How its process ended.
    pub exit: Exit,
    /// What its method returned, or all the standard output of a whole program.
    pub answer: String,
    /// All else that it printed.
    pub printed: String,
    /// Its wall time.
    pub time: Duration,
    /// The most bytes that it was seen to hold.
    pub memory: u64,
    /// The attempt of the build with sanitizers, if both builds have answered.
    pub sanitized: Option<Box<Attempt>>,
}

impl Attempt {
    fn new(Run { exit, time, memory, .. }: &Run, answer: &str, printed: String) -> Self {
        let answer = answer.trim().to_owned();
        Self {
            verdict: None,
            exit: *exit,
            answer,
            printed,
            time: *time,
            memory: *memory,
            sanitized: None,
        }
    }
}

/// How a program is given its cases.
#[derive(Clone, Copy)]
pub(super) enum Channel<'a> {
    /// It is a whole program, whose input has this layout.
    Input(Layout<'a>),
    /// It is a driver. If it crashes before it is ready, it gets this many starts in all.
    Dialogue { starts: usize },
}

/// Runs one build of a solution. Giving it cases and waiting for its answer are separate steps, so
/// that two builds can work at the same time.
pub(super) struct Runner<'a> {
    program: &'a Program,
    channel: Channel<'a>,
    limits: Limits<'a>,
    /// Its process, or what happened in place of its start.
    process: Option<Result<Child, Attempt>>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, channel: Channel<'a>, limits: Limits<'a>) -> Self {
        Self { program, channel, limits, process: None }
    }

    /// Sets it to work on `cases`. A driver takes only one at a time.
    pub(super) fn give(&mut self, cases: &[&[Argument]]) -> Result<()> {
        match self.channel {
            Channel::Input(layout) => {
                self.process = Some(Ok(Child::on_input(self.program, &layout.write(cases))?));
            }
            Channel::Dialogue { starts } => {
                if self.process.is_none() {
                    self.process = Some(self.start_driver(starts)?);
                }
                if let Some(Ok(driver)) = &self.process {
                    cases.iter().for_each(|case| driver.tell(encode(case)));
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
            let run = child.wait(self.limits, |_| false)?;
            return Ok(Attempt::new(&run, &run.output, run.errors.clone()));
        }
        let attempt = with_reply(&child.wait(self.limits, reply_finder())?);
        self.process = matches!(attempt.exit, Exit::Replied).then_some(Ok(child));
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
            match start.exit {
                Exit::Replied => {
                    // What comes after the mark may already be the solution's crash.
                    let (_, after) = start.output.split_once(MARK).unwrap_or_default();
                    driver.put_back(after.trim_start());
                    return Ok(Ok(driver));
                }
                _ if starts_left == 0 || start.output.contains(MARK) => {
                    return Ok(Err(with_reply(&start)));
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
fn with_reply(run: &Run) -> Attempt {
    let (before, reply) = run.output.split_once(MARK).unwrap_or((&run.output, ""));
    let (answer, after) = reply.split_once('\n').unwrap_or_default();
    Attempt::new(run, answer, [before, after].concat())
}
