//! Reads what a crashed solution printed: the kind of crash, its error, and the user's own line.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::languages::Source;
use super::process::Exit;
use super::runner::Attempt;

/// What the languages print when they are denied memory.
const NO_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "allocation-size-too-big",
    "out of memory",
    "out-of-memory",
    "OutOfMemoryError",
    "\nMemoryError",
    "memory allocation of ",
];

/// What they print when their stack is full.
const NO_STACK: [&str; 6] = [
    "AddressSanitizer: stack-overflow",
    "has overflowed its stack",
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
    "\nRecursionError",
    "goroutine stack exceeds",
];

/// The exit status with which Windows ends a program whose stack is full.
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// How the reports of the two sanitizers start.
const BAD_ADDRESS: &str = "ERROR: AddressSanitizer: ";
const UNDEFINED_BEHAVIOUR: &str = ": runtime error: ";

/// Debian's clang says this where the LLVM of its own version is not installed.
const NO_SYMBOLIZER: &str = "invalid path to external symbolizer";
const INSTALL_LLVM: &str =
    "To see the line, install your clang's llvm-symbolizer: for clang 19 on Debian, llvm-19.";

/// A line with one of these names an error, in one language or another.
const ERROR_WORDS: [&str; 8] =
    ["panic", "error:", "Error", "Exception", "Traceback", "Sanitizer", "terminate", "overflow"];

/// An output of up to this many lines is shown whole.
const SHORT_OUTPUT: usize = 20;

/// Of a longer one, we show this many lines at each end and this many around its error.
const END_LINES: usize = 5;
const ERROR_LINES: usize = 8;

/// Of a long line, we show this many characters at each end.
const END_CHARACTERS: usize = 120;

pub(super) fn lacked_memory(printed: &str) -> bool {
    NO_MEMORY.iter().any(|words| printed.contains(words))
}

/// Whether `attempt` crashed because it had used up its `stack` bytes. A compiled program says
/// nothing: it is killed by a signal, at a time when it holds about that much.
pub(super) fn is_stack_overflow(attempt: &Attempt, stack: u64) -> bool {
    let Exit::Status(status) = attempt.exit else { return false };
    let is_bad_address = ["SIGSEGV", "SIGBUS"].iter().any(|it| status.to_string().contains(it));
    NO_STACK.iter().any(|words| attempt.printed.contains(words))
        || status.code() == Some(WINDOWS_STACK_OVERFLOW)
        || is_bad_address && attempt.memory > stack / 10 * 9
}

pub(super) fn has_sanitizer_report(printed: &str) -> bool {
    report_heading(printed).is_some()
}

/// Where the first words of a sanitizer's report stand.
fn report_heading(printed: &str) -> Option<usize> {
    // Go says "runtime error" too, but not after a place in a file.
    let is_after_place = |&at: &usize| printed[..at].ends_with(|c: char| c.is_ascii_digit());
    printed.find(BAD_ADDRESS).or(printed.rfind(UNDEFINED_BEHAVIOUR).filter(is_after_place))
}

/// The ends of `output`, and its error wherever that stands.
pub fn excerpt(output: &str, source: Option<&Source>) -> String {
    let lines = output.trim_end().lines().collect_vec();
    let end_lines = if lines.len() <= SHORT_OUTPUT { lines.len() } else { END_LINES };
    let ends = chain!(0..end_lines, lines.len() - end_lines..lines.len());
    let shown: BTreeSet<usize> = chain!(ends, error_lines(&lines, source)).collect();
    let with_gap = |&index: &usize| {
        let follows_gap = index > 0 && !shown.contains(&(index - 1));
        chain!(follows_gap.then(|| "...".to_owned()), [shortened(lines[index])])
    };
    let own = source.and_then(|source| own_line(output, source)).filter(|it| !output.contains(it));
    chain!(shown.iter().flat_map(with_gap), own).join("\n")
}

/// The indexes of the error's message, and of the first lines of its stack that name the user's file.
fn error_lines(lines: &[&str], source: Option<&Source>) -> Vec<usize> {
    let first_own =
        source.and_then(|it| lines.iter().position(|line| line_number(line, it).is_some()));
    // The solution's own output may have these words too, but the error comes after that.
    let before_stack = &lines[..first_own.map_or(lines.len(), |index| index + 1)];
    let is_error = |line: &&str| {
        let is_stack_frame = line.starts_with(['\t', ' ']) || line.starts_with("panic(");
        !is_stack_frame && ERROR_WORDS.iter().any(|word| line.contains(word))
    };
    let messages = before_stack.iter().positions(is_error).rev().take(2).flat_map(|at| at..at + 2);
    let stack = first_own.into_iter().flat_map(|at| at.saturating_sub(1)..at + ERROR_LINES / 2);
    chain!(messages, stack).filter(|&index| index < lines.len()).collect()
}

/// Both ends of a long line. An error may follow on the line of an unfinished print.
fn shortened(line: &str) -> String {
    let mut starts = line.char_indices().map(|(at, _)| at);
    match (starts.nth(END_CHARACTERS), starts.nth_back(END_CHARACTERS - 1)) {
        (Some(end), Some(start)) => format!("{} ... {}", &line[..end], &line[start..]),
        _ => line.to_owned(),
    }
}

/// The first line of `source` that `text` names as `FILE:NUMBER`, with its code. Python names lines in
/// another way, and shows their code itself.
fn own_line(text: &str, source: &Source) -> Option<String> {
    let number = line_number(text, source)?;
    let code = source.text.lines().nth(number - 1)?.trim();
    Some(format!("{}:{number}: {}", source.path.display(), shortened(code)))
}

fn line_number(text: &str, source: &Source) -> Option<usize> {
    text.split(&format!("{}:", source.path.display())).skip(1).find_map(|rest| {
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&number| number > 0)
    })
}

/// `printed`, in which a sanitizer's report of some sixty lines is cut down to its finding and the
/// user's own line.
pub(super) fn with_short_report(printed: &str, source: Option<&Source>) -> String {
    let Some(heading) = report_heading(printed) else { return printed.to_owned() };
    let start_of_line = printed[..heading].rfind('\n').map_or(0, |end| end + 1);
    let (before, report) = printed.split_at(start_of_line);

    let is_ruling = |line: &&str| line.contains("====") || line.starts_with("AddressSanitizer:");
    let own_output = before.lines().map(|line| line.trim_end_matches('='));
    let own_output = own_output.filter(|line| !line.is_empty() && !is_ruling(line));
    let first_stack = report.split("\n\n").next().unwrap_or_default();
    let line = source.and_then(|source| own_line(first_stack, source));
    let line = line.or_else(|| printed.contains(NO_SYMBOLIZER).then(|| INSTALL_LLVM.to_owned()));
    chain!(own_output.map_into(), finding(report), line, place_of_address(report)).join("\n")
}

/// What the sanitizer found, unless it only reports that the program aborted.
fn finding(report: &str) -> Option<String> {
    let heading = report.lines().next()?;
    let Some((_, fault)) = heading.split_once(BAD_ADDRESS) else {
        let (_, fault) = heading.rsplit_once(UNDEFINED_BEHAVIOUR)?;
        return Some(format!("UndefinedBehaviorSanitizer found: {fault}."));
    };
    let fault = fault.split(" on ").next().filter(|&fault| fault != "ABRT")?;
    let access =
        report.lines().find(|line| line.starts_with("READ ") || line.starts_with("WRITE "));
    let access = access.and_then(|line| line.split(" at ").next());
    Some(format!("AddressSanitizer found: {}.", chain!([fault], access).join(", by a ")))
}

fn place_of_address(report: &str) -> Option<String> {
    let (_, place) = report.lines().find_map(|line| line.split_once(" is located "))?;
    let place = place.split([',', '[']).next()?.split(" defined in").next()?;
    Some(format!("The address is {}.", place.trim()))
}
