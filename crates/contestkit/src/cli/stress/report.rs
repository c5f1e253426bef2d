//! What the user is told of a pass and of a failure.

use std::collections::VecDeque;
use std::time::Duration;

use bytesize::ByteSize;
use gamecore::Control;
use itertools::{Itertools, chain};

use super::arguments::Stress;
use super::quote::command_line;
use crate::case::Case;
use crate::cli::diagnostic::printable;
use crate::cli::table;
use crate::contest::{Format, Signature};
use crate::judge::{Cause, Ending, FLOOD, Failure, Finding, Verdict};

/// So many lines at each end of a program's output are shown, of so many characters each.
const SHOWN_LINES: usize = 10;
const SHOWN_CHARACTERS: usize = 200;

/// So many cases are kept, for a failure that needs those before it.
const KEPT_CASES: usize = 10_000;

/// The cases that have passed.
#[derive(Default)]
pub(super) struct Passed {
    pub(super) count: usize,
    pub(super) latest: VecDeque<Case>,
    largest_size: Option<usize>,
    /// The longest time, and the size of the case that took it.
    slowest: (Duration, usize),
    memory: u64,
}

impl Passed {
    pub(super) fn add(&mut self, case: Case, time: Duration, memory: u64) {
        self.count += 1;
        self.largest_size = self.largest_size.max(Some(case.size()));
        self.slowest = self.slowest.max((time, case.size()));
        self.memory = self.memory.max(memory);
        if self.latest.len() == KEPT_CASES {
            self.latest.pop_front();
        }
        self.latest.push_back(case);
    }
}

/// All that is known of a failure.
pub(super) struct Stumble<'a> {
    /// What came before it.
    pub(super) passed: &'a Passed,
    /// How many cases the user gave.
    pub(super) own_cases: usize,
    pub(super) finding: &'a Finding,
    pub(super) hint: Option<String>,
}

impl Stress {
    pub(super) fn praise(
        &self,
        passed: &Passed,
        own_cases: usize,
        signature: &Signature,
    ) -> String {
        let reach = match passed.largest_size {
            Some(size) if size != *signature.sizes().end() => format!("size {size}"),
            _ => "the judge's limit".to_owned(),
        };
        let own = if own_cases > 0 {
            format!(" So did the {own_cases} of your file.")
        } else {
            String::new()
        };
        let (time, size) = passed.slowest;
        format!(
            "All {} runs passed, up to {reach}.{own}\nThe slowest case took {time:.1?}, at size \
             {size}. The peak memory was about {}.",
            self.runs,
            ByteSize(passed.memory)
        )
    }

    pub(super) fn report(&self, stumble: &Stumble<'_>) -> String {
        let Stumble { passed, finding, hint, .. } = stumble;
        let Failure { case, verdict, attempt, .. } = &finding.failure;
        let mut parts = vec![self.heading(stumble), self.text_of(finding).trim_end().to_owned()];
        parts.push(answers(&finding.failure));
        parts.push(match (verdict, passed.largest_size) {
            (Verdict::TimeOut, Some(size)) => format!(
                "The largest size that passed was {size}. To check only the answers, add --max-size {}.",
                size.min(case.size().saturating_sub(1)).max(1)
            ),
            (Verdict::TimeOut, None) => "No case passed before it.".to_owned(),
            (Verdict::OutOfMemory | Verdict::Flood, _) => String::new(),
            _ => perfect_play(case).unwrap_or_default(),
        });
        if !attempt.printed.trim().is_empty() {
            parts.push(format!("Your other output:\n{}", excerpt(&attempt.printed)));
        }
        parts.extend(hint.iter().map(|hint| printable(&format!("Hint: {hint}."))));
        parts.push(format!("To repeat this run:\n{}", command_line(self.source.is_some())));
        parts.iter().filter(|part| !part.is_empty()).join("\n\n")
    }

    /// The cases of `finding`, as they are shown and saved.
    pub(super) fn text_of(&self, finding: &Finding) -> String {
        let cases = finding.earlier.iter().chain([&finding.failure.case]);
        // Without a blank line, plain cases of one number each would look like a column.
        let gap = if self.format == Format::Plain { "\n" } else { "" };
        cases.map(|case| case.write(self.format) + "\n").join(gap)
    }

    fn heading(&self, &Stumble { passed, own_cases, finding, .. }: &Stumble<'_>) -> String {
        let place = match passed.count.checked_sub(own_cases) {
            Some(index) => format!("run {} of {}", index + 1, self.runs),
            None => format!("case {} of your file", passed.count + 1),
        };
        let cases = if finding.earlier.is_empty() { "this case" } else { "these cases" };
        let shrunk = match finding.is_smallest {
            true => format!("Shrunk to {cases}:"),
            false => format!("Partly shrunk (Ctrl-C or --shrink-limit stopped it) to {cases}:"),
        };
        let what = self.what_happened(&finding.failure);
        match finding.cause {
            Cause::Case => format!("{what} on {place}.\n{shrunk}"),
            Cause::State => format!(
                "{what} on {place}.\nState is carried over: the last case below passes alone, and \
                 fails after the rest in one process, as the judge runs them. Look for something \
                 global, static or cached that is never cleared or freed.\n{shrunk}"
            ),
            Cause::Chance => format!(
                "{what} on {place}.\nIt does not repeat when it is tried again. Look for a value \
                 that is never set, for chance, or for a busy machine.\nIt happened on {cases}:"
            ),
        }
    }

    fn what_happened(&self, failure: &Failure) -> String {
        match (failure.verdict, failure.attempt.ending) {
            (Verdict::WrongAnswer, _) => "Wrong answer".to_owned(),
            (Verdict::Crash, Ending::Exited(status)) if !status.success() => {
                format!("Crash ({status})")
            }
            (Verdict::Crash, _) => "Crash (it ended the process before it answered)".to_owned(),
            (Verdict::TimeOut, _) => format!("Time-out after {:?}", self.time_limit),
            (Verdict::OutOfMemory, _) => format!("Too much memory (over {})", self.memory_limit),
            (Verdict::Flood, _) => format!("Too much output (over {} MiB)", FLOOD >> 20),
        }
    }
}

/// The table of the best line, unless the case is too large to explain.
fn perfect_play(case: &Case) -> Option<String> {
    Some(table::with_conclusion(&case.explainer(&Control::new()).ok()?.report(&[]).ok()?))
}

fn answers(Failure { expected, attempt, .. }: &Failure) -> String {
    let theirs = excerpt(&attempt.answer);
    let theirs = match attempt.answer.lines().count() {
        0 => "Your answer:  none".to_owned(),
        1 => format!("Your answer:  {theirs}"),
        _ => format!("Your output, which should be the answer alone:\n{theirs}"),
    };
    format!("Right answer: {expected}\n{theirs}")
}

/// Both ends of `output`. An error names its cause at one or the other, depending on the language.
fn excerpt(output: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines = output.trim_end().lines();
    let first = lines.by_ref().take(SHOWN_LINES).collect_vec();
    let last = lines.by_ref().rev().take(SHOWN_LINES).collect_vec();
    let gap = lines.next().map(|_| "...");
    printable(&chain!(first, gap, last.into_iter().rev()).map(cut).join("\n"))
}
