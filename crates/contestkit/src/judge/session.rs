//! Hands cases to a solution. A whole program gets a new process for each input. A bare solution has
//! one process for all cases, as on LeetCode; the module `languages` describes the dialogue with it.

use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::languages::{SANITIZER_STARTS, encode};
use super::process::{Child, Ending, Limits, Run};
use super::solution::{Origin, Solution};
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

pub(crate) struct Session<'a> {
    solution: &'a Solution,
    layout: Layout,
    limits: Limits<'a>,
    /// A bare solution's process, while it waits for its next case.
    driver: Option<Child>,
}

impl<'a> Session<'a> {
    pub(super) fn new(solution: &'a Solution, layout: Layout, limits: Limits<'a>) -> Self {
        Self { solution, layout, limits, driver: None }
    }

    pub(super) fn attempt(&mut self, case: &Case) -> Result<Attempt> {
        if !self.solution.is_bare() {
            return self.run_whole(&self.layout.write([case]));
        }
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => match self.start_driver()? {
                Ok(driver) => driver,
                Err(failed_start) => return Ok(failed_start),
            },
        };
        driver.tell(encode(&case.arguments()));
        let attempt = next_reply(&mut driver, self.limits)?;
        self.driver = matches!(attempt.ending, Ending::Replied).then_some(driver);
        Ok(attempt)
    }

    /// Runs a whole program on `input`.
    pub(super) fn run_whole(&self, input: &str) -> Result<Attempt> {
        let Run { ending, output, errors, time, memory } =
            Child::run(&self.solution.program, input, self.limits)?;
        Ok(Attempt { ending, answer: output.trim().to_owned(), printed: errors, time, memory })
    }

    /// Lets a bare solution's process end, and returns what it prints meanwhile.
    pub(super) fn finish(self) -> Result<String> {
        let Some(mut driver) = self.driver else { return Ok(String::new()) };
        driver.close_input();
        Ok(driver.wait(Limits { time: END_TIME, ..self.limits }, |_| false)?.output)
    }

    /// The driver once it is ready, or else what happened instead.
    fn start_driver(&self) -> Result<Result<Child, Attempt>> {
        let program = self.solution.program.clone().env("GAMESOLVE_MARK", MARK);
        let limits = Limits { time: self.limits.time.saturating_add(START_TIME), ..self.limits };
        // A sanitized driver is ready before any of the user's code runs, so we may start it again.
        let is_sanitized = self.solution.origin == Origin::Bare { is_sanitized: true };
        let mut starts_left = if is_sanitized { SANITIZER_STARTS } else { 1 };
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

fn next_reply(driver: &mut Child, limits: Limits<'_>) -> Result<Attempt> {
    driver.wait(limits, reply_finder()).map(with_reply)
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
