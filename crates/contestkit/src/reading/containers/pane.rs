//! The pane in which an editor shows the judge's result.
//!
//! ```text
//! Testcase
//! [2,7,9,4,4]
//! Answer
//! 9
//! Expected Answer
//! 10
//! ```
//!
//! Its headings are put into the labels of a worked example, which every game's reader knows.

use gamecore::text::{LabelKind, labels};

use crate::reading::excerpt::Excerpt;
use crate::reading::lines::lines;

const INPUT: &str = "Input:";

/// The headings that a pane has only when it has no other label for its input.
const TESTCASE: [&str; 4] = ["testcase", "test case", "测试用例", "測試用例"];

/// Each label, with the other headings that stand for it.
const HEADINGS: [(&str, &[&str]); 4] = [
    (INPUT, &["your input"]),
    ("Output:", &["answer", "your answer", "output", "测试结果"]),
    ("Expected:", &["expected answer", "expected output", "预期结果", "期望结果", "預期結果"]),
    ("Explanation:", &["stdout", "std output", "标准输出"]),
];

/// `text` with a label in the place of each heading.
pub(in crate::reading) fn with_labels(text: &str) -> Option<Excerpt<'_>> {
    let has_input = labels(text).any(|label| label.kind == LabelKind::Input);
    let testcase = (!has_input).then_some((INPUT, &TESTCASE[..]));
    let mut headings = lines(text)
        .filter_map(|line| {
            let (label, rest) = heading(&text[line.clone()], HEADINGS.into_iter().chain(testcase))?;
            Some((label, line.end - rest.len(), line))
        })
        .peekable();
    headings.peek()?;

    let (mut labelled, mut copied) = (Excerpt::new(text), 0);
    for (label, value, line) in headings {
        labelled.copy(copied..line.start);
        labelled.put(label, line.start);
        labelled.copy_with_line_ends(value..line.end);
        copied = line.end;
    }
    labelled.copy(copied..text.len());
    let has =
        |is_input| labels(labelled.text()).any(|it| (it.kind == LabelKind::Input) == is_input);
    (has(true) && has(false)).then_some(labelled)
}

/// The label for the heading that starts `line`, and the rest of the line.
fn heading<'a>(
    line: &'a str,
    headings: impl Iterator<Item = (&'static str, &'a [&'a str])>,
) -> Option<(&'static str, &'a str)> {
    // One `#` starts a comment, and more are Markdown.
    let line = if line.starts_with("##") { line.trim_start_matches('#') } else { line };
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "*\"✘✔×√".contains(c));
    let after = |name: &str| {
        line.get(..name.len()).filter(|start| start.eq_ignore_ascii_case(name))?;
        let rest = line[name.len()..].trim_start();
        // The time that the run took may follow: `Output (4 ms)`.
        let rest =
            rest.strip_prefix('(').and_then(|it| it.split_once("ms)")).map_or(rest, |it| it.1);
        let rest = rest.trim_start_matches([' ', '*']);
        let is_alone = rest.trim_end_matches(['"', ',', ';', '\t']).is_empty();
        rest.strip_prefix([':', '：']).or(is_alone.then_some(""))
    };
    headings
        .into_iter()
        .find_map(|(label, names)| Some((label, names.iter().find_map(|name| after(name))?)))
}
