//! The ways in which judges and editors lay out plain text: a whole page, a result pane, and cases
//! with an answer after each.

use itertools::Itertools;

use super::excerpt::Excerpt;
use super::{Game, refusal};
use crate::answers::{Stated, is_integer};
use crate::cases::{Cases, Outcome};
use crate::characters::{first_line, lines, strip_word};
use crate::error::{Fault, ReadError, Span, SyntaxError};
use crate::labels::{
    ANSWER_HEADINGS, EXPECTED_HEADINGS, LabelKind, first_letter, is_answer_heading, labels,
    sections, shown_labels,
};

/// The words by which a heading announces a page's samples.
const SAMPLE_WORDS: [&str; 6] = ["example", "sample", "样例", "樣例", "示例", "入力例"];

/// A line with more words than this is a sentence, and not a heading.
const HEADING_WORDS: usize = 3;

/// The most lines of one case that are tried as its answer, which keeps the reading linear.
const TRIES: usize = 16;

const NO_ANSWER: &str = "no answer follows this case, though one follows each case before it";

/// Reads `text` as a page, as a pane, or else as it stands.
pub(super) fn read<P, E: From<SyntaxError>>(game: Game<'_, P, E>, text: &str) -> Outcome<P, E> {
    if let Some(excerpt) = samples_of_page(game, text).or_else(|| labelled_pane(text)) {
        return excerpt.read(game.grammar);
    }
    match (game.grammar)(text) {
        // An answer after the first case stops the grammar there, or at what it takes for the second.
        Err(error) if error.case <= 2 => read_with_answers(game, text).unwrap_or(Err(error)),
        outcome => outcome,
    }
}

/// A judge's page from its samples' heading on. Its mark is that "Input" first heads the sentences
/// that describe the format.
fn samples_of_page<'a, P, E>(game: Game<'_, P, E>, text: &'a str) -> Option<Excerpt<'a>> {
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
    let describes_format = |body: &str| is_prose(body) && (game.grammar)(body).is_err();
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
    first_letter(text.as_bytes())?;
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

/// Reads cases with the answer on the line after each, as codeforces-go keeps them, if the first
/// case is like that.
///
/// An argument may look just like an answer. So a line is the answer when the lines since the last
/// answer are one whole case, which only the grammar can tell.
fn read_with_answers<P, E: From<SyntaxError>>(
    game: Game<'_, P, E>,
    text: &str,
) -> Option<Outcome<P, E>> {
    if labels(text).any(|label| label.kind == LabelKind::Input) {
        return None;
    }
    let (mut found, mut start, mut tries) = (Cases::new(), 0, 0);
    for (line, answer) in lines(text).filter_map(|line| Some((line.clone(), answer(&text[line])?)))
    {
        let before = &text[start..line.start];
        let last_line = before.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
        let is_headed = is_answer_heading(last_line.trim_matches([' ', '#', '*']));
        let case =
            if is_headed { &before[..before.trim_end().len() - last_line.len()] } else { before };
        match (game.grammar)(case) {
            Ok(one)
                if one.spans.len() == 1
                    && (is_headed || is_closed(&case[one.spans[0].clone()])) =>
            {
                let excerpt = Excerpt::of(text, start..start + case.len());
                let one = Cases { stated: Vec::new(), ..one };
                if let Err(error) = excerpt.read_into(&mut found, |_| Ok(one)) {
                    return Some(Err(error));
                }
                found.stated.push(Stated::new(
                    found.spans.len() - 1,
                    answer.to_owned(),
                    line.start,
                ));
                (start, tries) = (line.end, 0);
            }
            Ok(more) if more.spans.len() > 1 && start > 0 => {
                let span = start + more.spans[0].start..start + more.spans[0].end;
                return Some(Err(refusal(&found, text, span, NO_ANSWER)));
            }
            _ if tries == TRIES => break,
            _ => tries += 1,
        }
    }
    found.problems.first()?;
    read_rest(game, found, text, start)
}

/// Checks that no case is left after the last answer, which ends at `start`.
fn read_rest<P, E: From<SyntaxError>>(
    game: Game<'_, P, E>,
    found: Cases<P>,
    text: &str,
    start: usize,
) -> Option<Outcome<P, E>> {
    let (rest, count) = (&text[start..], found.problems.len());
    let first = rest.len() - rest.trim_start().len();
    let in_text = |span: &Span| start + span.start..start + span.end;
    let ends_with_answer = rest.trim_end().rsplit(['\n', '\r']).next().and_then(answer).is_some();
    match (game.grammar)(rest) {
        // A text with no case in it is blamed at its very start.
        Err(ReadError { span: Span { start: 0, end: 0 }, .. }) => Some(Ok(found)),
        // In both of these, the one number more likely starts a case than answers one.
        Err(error) if count == 1 && error.span.start == first => None,
        _ if count == 1 && rest[first..].starts_with(char::is_numeric) && !ends_with_answer => None,
        Err(ReadError { case, span, cause, .. }) => {
            Some(Err(Fault { span: in_text(&span), cause }.locate(text, count + case)))
        }
        Ok(more) => Some(Err(refusal(&found, text, in_text(&more.spans[0]), NO_ANSWER))),
    }
}

/// The number or boolean that is all of `line`, but for a comment or a spreadsheet's padding.
fn answer(line: &str) -> Option<&str> {
    let uncommented = line.split('#').next()?.split("//").next()?;
    let word = uncommented.trim().trim_end_matches([',', ';']).trim_matches('"');
    (is_integer(word) || ["true", "false"].contains(&word)).then_some(word)
}

/// Whether `case` is more than bare numbers. After those, one more number is as likely to be a part
/// of the case that has strayed onto the next line.
fn is_closed(case: &str) -> bool {
    case.contains(|c: char| c.is_alphabetic() || "]}).\"".contains(c))
}
