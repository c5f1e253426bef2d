//! Compares what a solution does with the right answers.

use anyhow::Result;
use casetext::{Argument, Format};
use itertools::Itertools;
use judge::{Attempt, Judge, Layout, Session, Verdict};

use crate::case::Case;

const ONLY_WITH_SANITIZERS: &str = "\nThis is the answer of the build with sanitizers. The plain \
    build is right here, so look for a value that is never set.";

/// A case with its right answer. One without an answer is only run.
#[derive(Clone)]
pub(super) struct Test {
    pub(super) case: Case,
    pub(super) answer: Option<String>,
}

/// The arguments of each of `tests`.
pub(super) fn cases_of(tests: &[Test]) -> Vec<&[Argument]> {
    tests.iter().map(|test| test.case.arguments()).collect()
}

pub(super) struct Failure {
    /// The tests that ran in one process. The last is the one that failed.
    pub(super) tests: Vec<Test>,
    pub(super) verdict: Verdict,
    pub(super) attempt: Attempt,
}

impl Failure {
    pub(super) fn test(&self) -> &Test {
        self.tests.last().expect("a failure has a test")
    }

    /// The right answers, one a line, if all are known.
    pub(super) fn answers(&self) -> Option<String> {
        let answers: Option<Vec<_>> =
            self.tests.iter().map(|test| test.answer.as_deref()).collect();
        Some(answers?.join("\n"))
    }
}

/// What has come of one input.
pub(super) enum Judged {
    Passed(Attempt),
    Failed(Failure),
}

/// Gives `tests` to the solution as the next input of `session`.
pub(super) fn run(session: &mut Session<'_>, tests: &[Test]) -> Result<Judged> {
    let mut attempt = session.run(&cases_of(tests))?;
    let first_wrong =
        |attempt: &Attempt| first_wrong_answer(&session.judge, tests, &attempt.answer);
    let (last, answer) = if attempt.verdict.is_some() {
        // After a crash, output may be lost, so it does not show which test was to blame.
        (tests.len() - 1, String::new())
    } else if let Some(wrong) = first_wrong(&attempt) {
        wrong
    } else if let Some(sanitized) = attempt.sanitized.take()
        && let Some(wrong) = first_wrong(&sanitized)
    {
        attempt = *sanitized;
        attempt.printed += ONLY_WITH_SANITIZERS;
        wrong
    } else {
        return Ok(Judged::Passed(attempt));
    };
    if tests.len() > 1 {
        attempt.answer = answer;
    }
    let verdict = attempt.verdict.unwrap_or(Verdict::WrongAnswer);
    Ok(Judged::Failed(Failure { tests: tests[..=last].to_vec(), verdict, attempt }))
}

/// Runs `tests` in one fresh process, and returns the first failure. There must be only one test,
/// unless the solution is bare or takes several cases.
pub(super) fn run_together(judge: &Judge<'_>, tests: &[Test]) -> Result<Option<Failure>> {
    let mut session = judge.session();
    let in_one_input = if judge.takes_several_cases() { tests.len() } else { 1 };
    for (earlier, input) in tests.chunks(in_one_input).enumerate() {
        if let Judged::Failed(mut failure) = run(&mut session, input)? {
            failure.attempt.printed += &session.finish()?;
            failure.tests.splice(..0, tests[..earlier].iter().cloned());
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// The index of the first test whose share of the `output` is wrong, and that share. The last test
/// takes all that is left.
fn first_wrong_answer(judge: &Judge<'_>, tests: &[Test], output: &str) -> Option<(usize, String)> {
    let mut words = output.split_whitespace();
    let answers = tests.iter().map_while(|test| test.answer.as_ref());
    answers.enumerate().find_map(|(index, answer)| {
        let is_last = index + 1 == tests.len();
        let count = if is_last { usize::MAX } else { answer.split_whitespace().count() };
        let given = words.by_ref().take(count).join(" ");
        (!is_right(judge, &given, answer)).then_some((index, given))
    })
}

/// White space does not count. Where the judge calls a method, it never sees a printed answer, so a
/// whole program may print it as its language does: in quotes, or as `True`.
fn is_right(judge: &Judge<'_>, given: &str, right: &str) -> bool {
    let is_lenient = judge.layout.signature.method.is_some() && !judge.solution.is_bare();
    let is_respelled = match right {
        "true" | "false" => given.eq_ignore_ascii_case(right),
        _ => right.parse::<i64>().is_err() && given == format!("\"{right}\""),
    };
    given.split_whitespace().eq(right.split_whitespace()) || is_lenient && is_respelled
}

/// For a whole program that passes all of `tests` when its input is written in another way.
pub(super) fn layout_hint(judge: &Judge<'_>, tests: &[Test]) -> Result<Option<String>> {
    let formats = [judge.layout.format, Format::Plain, Format::Leetcode].into_iter().unique();
    let layouts = formats.flat_map(|format| {
        [false, true].map(|is_counted| Layout { format, is_counted, ..judge.layout })
    });
    // A game's two formats may be the same text.
    let text = |layout: &Layout<'_>| layout.write(&cases_of(&tests[..1]));
    for layout in layouts.unique_by(text).filter(|layout| text(layout) != text(&judge.layout)) {
        let other = Judge { layout, ..*judge };
        let mut failures =
            tests.chunks(1).filter_map(|test| run_together(&other, test).transpose());
        if failures.next().transpose()?.is_none() {
            return Ok(Some(advice(judge, layout)));
        }
    }
    Ok(None)
}

/// What to change, given that the solution passes with its input in the `wanted` layout.
fn advice(judge: &Judge<'_>, wanted: Layout<'_>) -> String {
    let format = (wanted.format != judge.layout.format).then_some(match wanted.format {
        Format::Plain => "it passes when it is given plain numbers, so add --format plain",
        Format::Leetcode => {
            "it passes when it is given LeetCode's brackets, so add --format leetcode"
        }
    });
    let count = match (
        wanted.is_counted,
        Layout::new(judge.layout.signature, wanted.format).is_counted,
    ) {
        (true, false) => Some(
            "it expects a number of cases first, but the input holds one case and no such number",
        ),
        (false, true) => Some("it expects one case, but the input starts with the number of cases"),
        _ => None,
    };
    [format, count].into_iter().flatten().join("; also ")
}
