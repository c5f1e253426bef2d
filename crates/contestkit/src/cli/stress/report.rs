//! What the user is told about a pass and about a failure.

use std::ffi::OsStr;
use std::time::Duration;
use std::{env, iter};

use bytesize::ByteSize;
use gamecore::{CancelToken, Stopped};
use itertools::{Itertools, chain};
use judge::{Exit, Judge, OUTPUT_LIMIT, TOOL_VARIABLES, Verdict, excerpt, pypy_hint};

use super::Stress;
use super::compare::{Failure, cases_of};
use super::narrow::{Cause, Finding};
use super::plan::{Plan, Stage};
use super::reach::top_value;
use super::reference::Reference;
use super::tally::Tally;
use crate::case::Case;
use crate::cli::diagnostic::printable;
use crate::cli::explain::table_and_answer;
use crate::cli::solving::within;
use crate::entry::Entry;
use crate::explain::ExplainError;
use crate::generate::Recipe;

/// Cases are shown whole, so that they can be pasted, if they have at most these bytes and lines.
const SHOWN_BYTES: usize = 4000;
const SHOWN_LINES: usize = 60;

/// Perfect play is cut short if it has more turns than this, and left out if it takes longer to work out.
const SHOWN_TURNS: usize = 60;
const EXPLAIN_TIME: Duration = Duration::from_secs(5);

/// For an answer longer than this, we say where the first difference is.
const LONG_ANSWER: usize = 20;

/// The message for a solution that has passed every case.
pub(super) fn passed(plan: &Plan<'_>, tally: &Tally, judge: &Judge<'_>) -> String {
    let (game, (time, cases, size)) = (plan.reference.game, tally.slowest);
    let slowest = match cases {
        1 => format!("The slowest case took {time:.1?}, at size {size}."),
        _ => format!("The slowest input took {time:.1?}, with {cases} cases."),
    };
    let late = judge.layout.signature.time_limit.filter(|&limit| time > limit).map(|limit| {
        let pypy = pypy_hint(judge.solution, game.about().judge);
        let pypy = pypy.map(|hint| format!("\nHint: {hint}.")).unwrap_or_default();
        format!("That is over the judge's limit of {limit:?}, so it may be too slow there.{pypy}")
    });
    let lines = [
        Some(coverage(plan, tally)),
        game.is_loaded().then(|| comparison(plan, tally)),
        Some(format!("{slowest} The peak memory was about {}.", ByteSize(tally.peak_memory))),
        late,
        tally.has_leaked.then(|| {
            "Each case fits, but memory builds up from case to case. Clear what you cache.".to_owned()
        }),
        (plan.reference.falls_short && !game.is_loaded()).then(|| {
            "Larger cases were not tried, because the game cannot answer them in time. A `fast_value` \
             would let it."
                .to_owned()
        }),
        (tally.skipped > 0).then(|| {
            let skipped = counted(tally.skipped, "more run");
            format!("To save time, it did not get {skipped}. For all of them, add --runs {}.", plan.runs())
        }),
        (tally.left_out > 0).then(|| {
            let cases = counted(tally.left_out, "more case");
            match game.is_loaded() {
                true => format!("The rules were too slow for {cases}, which were skipped."),
                false => format!("The game could not make or answer {cases}."),
            }
        }),
    ];
    lines.into_iter().flatten().join("\n")
}

/// Which cases have passed.
fn coverage(plan: &Plan<'_>, tally: &Tally) -> String {
    let Reference { game, reaches, .. } = &plan.reference;
    let reach = match game.is_loaded() {
        true => String::new(),
        false => {
            format!(", up to {}", reach_in_words(game, &reaches[0], tally.sizes.last().copied()))
        }
    };
    let of_stage = |stage, noun| (tally.count(stage), counted(tally.count(stage), noun));
    let others = [
        of_stage(Stage::Example, "example"),
        (tally.count(Stage::Own), format!("the {} of your file", tally.count(Stage::Own))),
        of_stage(Stage::Edge, "edge case"),
        of_stage(Stage::Short, "short case"),
        (tally.shared_inputs, counted(tally.shared_inputs, "input") + " of several cases"),
    ];
    let others = others.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
    let others = match &others.collect_vec()[..] {
        [] => String::new(),
        [only] => format!(" So did {only}."),
        [first @ .., last] => format!(" So did {} and {last}.", first.join(", ")),
    };
    format!("All {} passed{reach}.{others}", counted(tally.count(Stage::Run), "run"))
}

/// Which cases a loaded game has answered, and which were only run.
fn comparison(plan: &Plan<'_>, tally: &Tally) -> String {
    let Reference { game, recipe, reaches, .. } = &plan.reference;
    let in_words = |reach: &Recipe| reach_in_words(game, reach, reach.max_size);
    let compared = match &reaches[..] {
        [only] => format!("Answers were compared up to {}.", in_words(only)),
        _ => format!(
            "Answers were compared up to each of these:\n  {}",
            reaches.iter().map(in_words).join("\n  ")
        ),
    };
    match tally.count(Stage::Large) {
        0 => compared,
        count => format!(
            "{compared}\nThe rules are too slow past that, so {}, up to {}, were checked only for time, memory \
             and crashes.",
            counted(count, "larger case"),
            in_words(recipe)
        ),
    }
}

/// How far the cases of `recipe` go, if the largest has this `size`.
fn reach_in_words(game: &Entry, recipe: &Recipe, size: Option<usize>) -> String {
    let limit = *game.signature().sizes().end();
    let size = size.unwrap_or(limit);
    match recipe.max_value.filter(|&it| u64::from(it) < top_value(game)) {
        Some(value) if game.is_loaded() && !game.signature().has_lists() => {
            format!("numbers of {value}")
        }
        Some(value) => format!("size {size} and numbers of {value}"),
        None if size != limit => format!("size {size}"),
        None => "the judge's limit".to_owned(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// All that is known about a failure.
pub(super) struct FailureReport<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) plan: &'a Plan<'a>,
    /// What came before it.
    pub(super) tally: &'a Tally,
    pub(super) finding: &'a Finding,
    pub(super) hint: Option<String>,
}

impl FailureReport<'_> {
    pub(super) fn text(&self, stress: &Stress) -> String {
        let failure = &self.finding.failure;
        let printed = excerpt(&failure.attempt.printed, self.judge.solution.source.as_ref());
        let hint = self.hint.as_ref().map(|hint| {
            let full_stop = if hint.contains('\n') { "" } else { "." };
            printable(&format!("Hint: {hint}{full_stop}"))
        });
        let parts = [
            Some(self.heading()),
            Some(self.cases(stress.out.is_some())),
            (self.finding.cause != Cause::ManyCases).then(|| answers(failure)),
            self.next_step(),
            (!printed.trim().is_empty())
                .then(|| printable(&format!("Your other output:\n{printed}"))),
            hint,
            Some(format!(
                "To repeat this run:\n{}",
                command_line(stress.source.is_some(), self.runs_to_fix())
            )),
        ];
        parts.into_iter().flatten().join("\n\n")
    }

    /// The number of runs, if another test might skip other runs than this one has.
    fn runs_to_fix(&self) -> Option<u32> {
        let (stage, index) = self.tally.last;
        (self.tally.skipped > 0 || stage == Stage::Run && self.plan.may_skip(index as u32))
            .then(|| self.plan.runs())
    }

    fn heading(&self) -> String {
        let Finding { failure, cause, is_smallest } = self.finding;
        let cases = if failure.tests.len() == 1 { "this case" } else { "these cases" };
        let shrunk = match is_smallest {
            true => format!("Shrunk to {cases}:"),
            false => format!("Partly shrunk (Ctrl-C or --shrink-limit stopped it) to {cases}:"),
        };
        let (what, place) = (self.what_happened(), self.plan.describe(self.tally.last));
        match cause {
            Cause::Case => format!("{what} on {place}.\n{shrunk}"),
            Cause::State if self.judge.takes_several_cases() => format!(
                "{what} on an input of several cases.\nState is carried over: the last case below \
                 passes alone, and fails after the rest in one input. Look for a variable that is not \
                 reset for each case, or for input that a case leaves unread.\n{shrunk}"
            ),
            Cause::State => format!(
                "{what} on {place}.\nState is carried over: the last case below passes alone, and \
                 fails after the rest in one process, as the judge runs them. Look for something \
                 global, static or cached that is never cleared or freed.\n{shrunk}"
            ),
            Cause::ManyCases => format!(
                "{what} on an input of {} cases.\nEach of them passes alone. Look for work that is \
                 repeated for every case, such as filling or clearing a large table.\nThe input is:",
                failure.tests.len()
            ),
            Cause::Chance => format!(
                "{what} on {place}.\nIt does not repeat when it is tried again. Look for a value \
                 that is never set, for chance, or for a busy machine.\nIt happened on {cases}:"
            ),
        }
    }

    fn what_happened(&self) -> String {
        let (failure, limits) = (&self.finding.failure, self.judge.limits);
        match (failure.verdict, failure.attempt.exit) {
            (Verdict::WrongAnswer, _) => "Wrong answer".to_owned(),
            (Verdict::Crash, Exit::Status(status)) if !status.success() => {
                format!("Crash ({status})")
            }
            (Verdict::Crash, _) => "Crash (it ended the process before it answered)".to_owned(),
            (Verdict::StackOverflow, _) => "Endless or too deep recursion".to_owned(),
            (Verdict::TimeOut, _) => {
                let judges = self.judge.layout.signature.time_limit.filter(|&it| it < limits.time);
                let judges = judges.map(|limit| format!(" (the judge allows {limit:?})"));
                format!("Time-out after {:?}{}", limits.time, judges.unwrap_or_default())
            }
            (Verdict::OutOfMemory, _) => {
                format!("Too much memory (over {})", ByteSize(limits.memory))
            }
            (Verdict::TooMuchOutput, _) => {
                format!("Too much output (over {} MiB)", OUTPUT_LIMIT >> 20)
            }
        }
    }

    /// The failing cases, or their ends if they would fill the screen.
    fn cases(&self, are_saved: bool) -> String {
        let failure = &self.finding.failure;
        let text = self.judge.layout.write(&cases_of(&failure.tests));
        if text.len() <= SHOWN_BYTES && text.lines().count() <= SHOWN_LINES {
            return text.trim_end().to_owned();
        }
        let size = match &failure.tests[..] {
            [test] => format!("This case has size {}, so only", test.case.size()),
            _ => "Only".to_owned(),
        };
        let advice = if are_saved { "" } else { " To save all of it, add --out DIR." };
        format!("{}\n\n{size} the ends are shown.{advice}", excerpt(&text, None))
    }

    /// What helps the user most: how to play the case, or how to get past a time-out.
    fn next_step(&self) -> Option<String> {
        let case = &self.finding.failure.test().case;
        match (self.finding.failure.verdict, self.tally.sizes.range(..case.size()).next_back()) {
            _ if self.finding.cause == Cause::ManyCases => None,
            (Verdict::TimeOut, _) if self.tally.total() == 0 => {
                Some("No case passed before it.".into())
            }
            (Verdict::TimeOut, size) => size.map(|size| {
                format!(
                    "The largest smaller size that passed was {size}. To check only the answers, add \
                     --max-size {size}."
                )
            }),
            (Verdict::StackOverflow | Verdict::OutOfMemory | Verdict::TooMuchOutput, _) => None,
            (Verdict::WrongAnswer | Verdict::Crash, _) => {
                self.finding.failure.test().answer.as_ref()?;
                perfect_play(case, self.plan.reference.interrupt)
            }
        }
    }
}

/// The best line or its first turns, or why there is neither. A problem without moves needs no word on that.
fn perfect_play(case: &Case, interrupt: &CancelToken) -> Option<String> {
    let explain = |control: &_| -> Result<_, ExplainError> {
        if case.is_playable() {
            let report = case.explainer(control)?.report(&[])?;
            if report.turns.len() <= SHOWN_TURNS {
                return Ok(Some(table_and_answer(&report)));
            }
        }
        Ok(case.sketch(control)?.map(|sketch| sketch.to_string()))
    };
    match within(EXPLAIN_TIME, interrupt, explain) {
        Ok(Some(text)) => Some(text),
        Err(ExplainError::Stopped(Stopped::BrokenRules { .. })) => None,
        _ => Some("This case is too large to show perfect play here.".into()),
    }
}

fn answers(failure: &Failure) -> String {
    let (Some(right), theirs) = (&failure.test().answer, &failure.attempt.answer) else {
        return "The right answer is not known: this case is too large for the rules.".to_owned();
    };
    let shown = printable(&excerpt(theirs, None));
    let shown = match theirs.lines().count() {
        0 => "Your answer:  none".to_owned(),
        1 => {
            format!("Your answer:  {shown}{}", first_difference(right, theirs).unwrap_or_default())
        }
        _ => format!("Your output, which should be the answer alone:\n{shown}"),
    };
    format!("Right answer: {}\n{shown}", excerpt(right, None))
}

/// Where a long answer first goes wrong.
fn first_difference(right: &str, theirs: &str) -> Option<String> {
    if right.len() <= LONG_ANSWER || right == theirs {
        return None;
    }
    let mut pairs = iter::zip(1.., iter::zip(right.chars(), theirs.chars()));
    Some(match pairs.find(|(_, (right, theirs))| right != theirs) {
        Some((place, (right, theirs))) => {
            format!(
                "\nThey first differ at character {place}, which should be {right:?} and is {theirs:?}."
            )
        }
        None => {
            let [right, theirs] = [right, theirs].map(|answer| answer.chars().count());
            format!("\nThe answer should have {right} characters, and yours has {theirs}.")
        }
    })
}

/// The command that repeats this run in any POSIX shell. Its defaults are fixed, but a file's compiler is not.
fn command_line(is_built: bool, runs: Option<u32>) -> String {
    let setting =
        |name| Some(format!("{name}={}", quoted(&env::var_os(name).filter(|it| !it.is_empty())?)));
    let settings = TOOL_VARIABLES.into_iter().filter(|_| is_built).filter_map(setting);
    let mut words = env::args_os().map(|word| quoted(&word)).collect_vec();
    // What follows two dashes belongs to the user's own command.
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(end..end, runs.map(|runs| format!("--runs {runs}")));
    chain!(settings, words).join(" ")
}

/// `word` as one word of a shell. What a terminal would obey or alter is spelt out for `printf`.
fn quoted(word: &OsStr) -> String {
    let spelt = |bytes: &[u8]| {
        let octal = bytes.iter().map(|byte| format!("\\{byte:03o}"));
        format!("\"$(printf '{}')\"", octal.format(""))
    };
    let plain = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let mut pieces = Vec::new();
    for chunk in word.as_encoded_bytes().utf8_chunks() {
        // A line end may stand between quotes as it is, and `$( )` would drop it.
        for (is_plain, run) in &chunk.valid().chars().chunk_by(|&c| !c.is_control() || c == '\n') {
            let run: String = run.collect();
            pieces.push(if is_plain { plain(&run) } else { spelt(run.as_bytes()) });
        }
        pieces.extend((!chunk.invalid().is_empty()).then(|| spelt(chunk.invalid())));
    }
    if pieces.is_empty() { plain("") } else { pieces.concat() }
}
