//! Hands cases to a solution: a whole program gets a process for each, and a bare solution has one
//! process for all, as on LeetCode. The module `languages` describes the dialogue with its driver.

use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::process::{Child, Ending, Limits, Run};
use super::solution::Solution;
use crate::case::Case;
use crate::contest::{Argument, Format};

/// Starts each reply of a driver. No solution prints this by chance.
const MARK: &str = "\u{1}gamesolve\u{1}";

/// The time that a driver gets to start, beyond the limit for one case.
const START_TIME: Duration = Duration::from_secs(10);

/// How long a driver's last words are waited for.
const END_TIME: Duration = Duration::from_secs(1);

/// What a solution made of one case.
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
    format: Format,
    limits: Limits<'a>,
    /// A bare solution's process, while it waits for its next case.
    driver: Option<Child>,
}

impl<'a> Session<'a> {
    /// A whole program is given its cases in `format`.
    pub(super) fn new(solution: &'a Solution, format: Format, limits: Limits<'a>) -> Self {
        Self { solution, format, limits, driver: None }
    }

    pub(super) fn attempt(&mut self, case: &Case) -> Result<Attempt> {
        if !self.solution.is_bare {
            let input = format!("{}\n", case.write(self.format));
            let Run { ending, output, errors, time, memory } =
                Child::run(&self.solution.program, &input, self.limits)?;
            let answer = output.trim().to_owned();
            return Ok(Attempt { ending, answer, printed: errors, time, memory });
        }
        let mut driver = match self.driver.take() {
            Some(driver) => driver,
            None => {
                let program = self.solution.program.clone().env("GAMESOLVE_MARK", MARK);
                let mut driver = Child::converse(&program)?;
                let time = self.limits.time.saturating_add(START_TIME);
                let start = reply(&mut driver, Limits { time, ..self.limits })?;
                if !matches!(start.ending, Ending::Replied) {
                    return Ok(start);
                }
                driver
            }
        };
        driver.tell(format!("{}\n", case.arguments().iter().map(counted).format(" ")));
        let attempt = reply(&mut driver, self.limits)?;
        self.driver = matches!(attempt.ending, Ending::Replied).then_some(driver);
        Ok(attempt)
    }

    /// Lets a bare solution's process end, and returns what it prints meanwhile.
    pub(super) fn finish(self) -> Result<String> {
        let Some(mut driver) = self.driver else { return Ok(String::new()) };
        driver.close_input();
        Ok(driver.wait(Limits { time: END_TIME, ..self.limits }, |_| false)?.output)
    }
}

/// Waits for the driver's next reply.
fn reply(driver: &mut Child, limits: Limits<'_>) -> Result<Attempt> {
    let mut searched = 0;
    let is_reply = |bytes: &[u8]| {
        let rest = &bytes[searched..];
        let mark = rest.windows(MARK.len()).position(|window| window == MARK.as_bytes());
        searched += mark.unwrap_or(rest.len().saturating_sub(MARK.len()));
        mark.is_some_and(|mark| rest[mark..].contains(&b'\n'))
    };
    let Run { ending, output, time, memory, .. } = driver.wait(limits, is_reply)?;
    let (before, reply) = output.split_once(MARK).unwrap_or((&output, ""));
    let (answer, after) = reply.split_once('\n').unwrap_or_default();
    let (answer, printed) = (answer.trim().to_owned(), [before, after].concat());
    Ok(Attempt { ending, answer, printed, time, memory })
}

/// The numbers of `argument`, with its length before every list.
fn counted(argument: &Argument) -> String {
    let list = |items: &[i64]| chain!([items.len() as i64], items.iter().copied()).join(" ");
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::List(items) => list(items),
        Argument::Text(_) | Argument::TextRows(_) => argument.to_string(),
        Argument::Rows(rows) => {
            chain!([rows.len().to_string()], rows.iter().map(|it| list(it))).join(" ")
        }
    }
}
