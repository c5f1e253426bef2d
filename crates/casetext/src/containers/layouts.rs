//! The ways in which judges lay out plain text: a whole page, and a result pane.

use itertools::Itertools;

use super::Outcome;
use super::excerpt::Excerpt;
use crate::characters::{first_line, lines, strip_word};
use crate::error::Span;
use crate::labels::{
    ANSWER_HEADINGS, EXPECTED_HEADINGS, LabelKind, labels, sections, shown_labels,
};
use crate::reader::Grammar;

/// The words by which a heading announces a page's samples.
const SAMPLE_WORDS: [&str; 6] = ["example", "sample", "样例", "樣例", "示例", "入力例"];

/// A line with more words than this is a sentence, and not a heading.
const HEADING_WORDS: usize = 3;

/// Reads `text` as a page, as a pane, or else as it stands.
pub(super) fn read(grammar: &Grammar<'_>, text: &str) -> Outcome {
    let read = |text: &str| grammar.read(text);
    if let Some(samples) = samples_of_page(grammar, text) {
        // The formulas of a page fall apart into lines of numbers when they are copied.
        let mut cases = samples.read(grammar, read)?;
        cases.stray = None;
        return Ok(cases);
    }
    labelled_pane(text).map_or_else(|| read(text), |pane| pane.read(grammar, read))
}

/// A judge's page from its samples' heading on. Its mark is that "Input" first heads the sentences
/// that describe the format.
fn samples_of_page<'a>(grammar: &Grammar<'_>, text: &'a str) -> Option<Excerpt<'a>> {
    let first_input = labels(text).find(|label| label.kind == LabelKind::Input)?.span;
    let is_heading = |line: &str| {
        line.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
            <= HEADING_WORDS
            && SAMPLE_WORDS.iter().any(|word| line.to_lowercase().contains(word))
    };
    let first = first_line(text[first_input.end..].trim_start());
    (is_prose(first) || is_heading(first)).then_some(())?;
    let heading = lines(text)
        .find(|line| line.start >= first_input.end && is_heading(&text[line.clone()]))?;
    let (statement, samples) = text.split_at(heading.start);
    labels(samples).find(|label| label.kind == LabelKind::Input)?;
    let describes_format = |body: &str| is_prose(body) && grammar.read(body).is_err();
    sections(statement, labels(statement))
        .all(|section| describes_format(&statement[section.body]))
        .then(|| Excerpt::of(text, heading.start..text.len()))
}

/// Whether `body` starts with a sentence, or has no value at all. A faulty case is neither, so it is
/// refused and not passed over.
fn is_prose(body: &str) -> bool {
    let is_word = |word: &str| word.trim_end_matches([',', '.']).chars().all(char::is_alphabetic);
    let first = first_line(body.trim_start()).trim_end();
    let has_words = first.split_whitespace().tuple_windows().any(|(a, b)| is_word(a) && is_word(b))
        || first.chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).count() > 1;
    let is_sentence = has_words && !first.ends_with([']', '}', ';', '"']);
    is_sentence || !body.contains(|c: char| c.is_numeric() || "[=\"+".contains(c))
}

/// What a heading of a result pane stands above.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Input,
    Output,
    Expected,
    /// What the program printed while it ran.
    Printed,
    Unknown,
}

struct Heading {
    part: Part,
    line: Span,
    /// Where the rest of the line starts, with its colon.
    rest: usize,
}

impl Part {
    fn label(self) -> &'static str {
        match self {
            Self::Input => "Input",
            Self::Output => "Output",
            Self::Expected => "Expected",
            Self::Printed | Self::Unknown => "Explanation",
        }
    }
}

/// A result pane, with the labels of a worked example in the place of its headings, and without what
/// the program printed. Its marks are a heading for the input and one for something else.
///
/// ```text
/// Testcase            Input
/// [2,7,9,4,4]         [2,7,9,4,4]
/// Answer          →   Output
/// 9                   9
/// ```
fn labelled_pane(text: &str) -> Option<Excerpt<'_>> {
    let has_input = labels(text).any(|label| label.kind == LabelKind::Input);
    let mut headings = lines(text).filter_map(|line| heading(text, line, has_input)).collect_vec();
    drop_false_headings(text, &mut headings);
    let has = |wanted: fn(Part) -> bool| headings.iter().any(|heading| wanted(heading.part));
    let has_others = has(|part| part != Part::Input)
        || has(|_| true) && shown_labels(text).any(|label| label.kind != LabelKind::Input);
    (has_others && (has_input || has(|part| part == Part::Input))).then_some(())?;

    let (mut labelled, mut copied) = (Excerpt::new(text), 0);
    for (index, Heading { part, line, rest }) in headings.iter().enumerate() {
        labelled.copy(copied..line.start);
        labelled.put(part.label(), line.start);
        copied = if *part == Part::Printed {
            labelled.put("\n", line.end);
            end_of_printed(text, line.end, headings.get(index + 1))
        } else {
            labelled.copy_with_line_ends(*rest..line.end);
            line.end
        };
    }
    labelled.copy(copied..text.len());
    Some(labelled)
}

/// The heading that starts `line`. "Testcase" is one only in a text that has no input label.
fn heading(text: &str, line: Span, has_input: bool) -> Option<Heading> {
    let testcase: &[&str] = &["testcase", "test case", "测试用例", "測試用例"];
    let names: [(Part, &[&str]); 7] = [
        (Part::Input, &["input", "your input"]),
        (Part::Input, if has_input { &[] } else { testcase }),
        (Part::Output, &["output"]),
        (Part::Output, ANSWER_HEADINGS),
        (Part::Expected, &["expected"]),
        (Part::Expected, EXPECTED_HEADINGS),
        (Part::Printed, &["stdout", "std output", "stderr", "标准输出"]),
    ];
    // One `#` starts a comment, and more are Markdown.
    let words = &text[line.clone()];
    let words = if words.starts_with("##") { words.trim_start_matches('#') } else { words };
    let words = words.trim_start_matches(|c: char| c.is_whitespace() || "*\"✘✔×√".contains(c));
    words.starts_with(char::is_alphabetic).then_some(())?;
    let after = |name: &&str| {
        let rest = strip_word(words, name)?.trim_start();
        // The time that the run took may follow: `Output (4 ms)`.
        let time = rest.strip_prefix('(').and_then(|it| it.split_once("ms)"));
        let rest = time.map_or(rest, |it| it.1).trim_start_matches([' ', '*']);
        let is_alone = rest.trim_end_matches(['"', ',', ';', '\t']).is_empty();
        if is_alone { Some("") } else { rest.starts_with([':', '：']).then_some(rest) }
    };
    let known = names.iter().find_map(|(part, names)| Some((*part, names.iter().find_map(after)?)));
    let (part, rest) = known.or_else(|| {
        let is_word =
            |word: &str| word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic());
        let mut each = words.trim_end().trim_end_matches(':').split(' ');
        let is_heading = each.clone().count() <= HEADING_WORDS && each.all(is_word);
        let is_capitalised = matches!(words.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        (is_heading && is_capitalised).then_some((Part::Unknown, ""))
    })?;
    Some(Heading { part, rest: line.end - rest.len(), line })
}

/// Between a pane's input and its output, any short line of words heads something that is not input,
/// and a line such as `input: [1]` under "Stdout" was printed. Elsewhere words are only a title.
fn drop_false_headings(text: &str, headings: &mut Vec<Heading>) {
    let is_alone =
        |heading: &Heading, part| heading.part == part && heading.rest == heading.line.end;
    let mut keep = headings.iter().map(|heading| heading.part != Part::Unknown).collect_vec();
    let alone = |index: &usize| {
        [Part::Input, Part::Output, Part::Expected]
            .iter()
            .any(|&it| is_alone(&headings[*index], it))
    };
    for (input, output, expected) in (0..headings.len()).filter(alone).tuple_windows() {
        let parts = [input, output, expected].map(|index| headings[index].part);
        if parts != [Part::Input, Part::Output, Part::Expected] {
            continue;
        }
        let mut is_printed = false;
        for index in input + 1..output {
            let Heading { part, line, .. } = &headings[index];
            // A title or a "Copy" button right under "Input" still belongs to it.
            let follows_case = || !text[headings[index - 1].line.end..line.start].trim().is_empty();
            keep[index] = !is_printed && (*part != Part::Unknown || follows_case());
            is_printed |= *part == Part::Printed;
        }
    }
    let mut keep = keep.into_iter();
    headings.retain(|_| keep.next() == Some(true));
}

/// What a program printed goes on up to the pane's output. If that does not come `next`, it ends at
/// a blank line or a label, after which another example may start.
fn end_of_printed(text: &str, start: usize, next: Option<&Heading>) -> usize {
    let end = next.map_or(text.len(), |next| next.line.start);
    if next.is_some_and(|next| next.part == Part::Output) {
        return end;
    }
    let printed = &text[start..end];
    let ends = |line: &str| line.trim().is_empty() || labels(line).next().is_some();
    let last = lines(printed).skip(1).find(|line| ends(&printed[line.clone()]));
    last.map_or(end, |line| start + line.start)
}
