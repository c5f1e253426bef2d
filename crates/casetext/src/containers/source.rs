//! A solution's source file. Its comments may quote the statement's examples, or hold the cases that
//! an editor's LeetCode extension keeps there:
//!
//! ```text
//! // @lcpr case=start
//! // [2,7,9,4,4]\n
//! // @lcpr case=end
//! ```

use std::collections::HashMap;

use itertools::Itertools;

use super::excerpt::Excerpt;
use super::{Outcome, refusal};
use crate::answers::Stated;
use crate::cases::Cases;
use crate::characters::lines;
use crate::error::Span;
use crate::labels::{Label, LabelKind, labels};
use crate::reader::Grammar;

const START: &str = "@lcpr case=start";
const END: &str = "@lcpr case=end";

/// The marks of a comment that ends with its line, longest first.
const LINE_COMMENTS: [&str; 5] = ["///", "//!", "//", "--", "#"];

/// The marks that open and close a comment of several lines.
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// The words that start a definition in the languages of the judges.
const DEFINITIONS: [&str; 9] =
    ["class", "struct", "impl", "def", "fn", "pub", "func", "function", "public"];

/// Reads an editor's blocks of cases, if `text` has any. A case that is also among the `examples`
/// quoted from the statement takes its answer from there.
pub(super) fn read_case_blocks(
    grammar: &Grammar<'_>,
    text: &str,
    examples: impl FnOnce() -> Outcome,
) -> Option<Outcome> {
    text.contains(START).then_some(())?;
    let mut found = match read_blocks(grammar, text) {
        Ok(found) if found.count() == 0 => return None,
        Ok(found) => found,
        refused => return Some(refused),
    };
    if let Ok(examples) = examples() {
        let known: HashMap<_, _> =
            examples.stated.iter().rev().map(|it| (examples.arguments(it.index), it)).collect();
        let answer =
            |index| Some(Stated { index, ..(*known.get(&found.arguments(index))?).clone() });
        found.stated = (0..found.count()).filter_map(answer).collect();
    }
    Some(Ok(found))
}

fn read_blocks(grammar: &Grammar<'_>, text: &str) -> Outcome {
    let mut found = Cases::new(grammar.signature.parameters);
    let mut lines = lines(text).map(|line| {
        let content = text[line.clone()].trim_start_matches([' ', '\t', '/', '#', '*', ';', '%']);
        let content = content.strip_prefix("--").unwrap_or(content).trim_start();
        (content.trim_end(), line.end - content.len()..line.end)
    });
    while let Some((_, start)) = lines.find(|(line, _)| *line == START) {
        let mut block = Excerpt::new(text);
        loop {
            match lines.next() {
                Some((END, _)) => break,
                Some((START, _)) | None => {
                    return Err(refusal(&found, text, start, format!("this block has no `{END}`")));
                }
                Some((_, line)) => {
                    block.copy_with_line_ends(line.clone());
                    block.put("\n", line.end);
                }
            }
        }
        // The extension writes an empty block for a case that is yet to be typed.
        if !block.text().trim().is_empty() {
            block.read_into(&mut found, |text| grammar.read(text))?;
        }
    }
    Ok(found)
}

/// The comments that quote examples, without their marks, if `text` is code that has such comments.
pub(super) fn quoted_examples(text: &str) -> Option<Excerpt<'_>> {
    labels(text).find(is_input)?;
    let (comments, code) = comments_and_code(text);
    // A README has code too, but its examples stand outside the comments.
    let starts_example = |line: &&str| {
        let line = line.trim_start_matches(|c: char| !c.is_alphabetic());
        let label = labels(line).next().filter(is_input);
        label.is_some_and(|label| label.span.start == 0) && !line.starts_with("input")
    };
    (code.iter().any(|line| is_definition(line)) && !code.iter().any(starts_example))
        .then_some(())?;

    let mut examples = Excerpt::new(text);
    for comment in comments {
        let words = comment.iter().map(|line| &text[line.clone()]).join("\n");
        let value = labels(&words).find(is_input).map(|label| &words[label.span.end..]);
        if value.is_some_and(|value| value.contains(|c: char| c.is_numeric() || "[\"".contains(c)))
        {
            for line in &comment {
                examples.copy(line.clone());
                examples.put("\n", line.end);
            }
            // An input ends with its comment.
            examples.put("Explanation:\n", comment.last()?.end);
        }
    }
    (!examples.text().is_empty()).then_some(examples)
}

fn is_input(label: &Label) -> bool {
    label.kind == LabelKind::Input
}

fn is_definition(line: &str) -> bool {
    let keyword = line.split_whitespace().next().unwrap_or_default();
    DEFINITIONS.contains(&keyword) && line.contains(['(', '{', ':'])
        || line.trim_end().strip_suffix('{').is_some_and(|it| it.trim_end().ends_with([')', '>']))
        || line.contains(" main(")
}

/// Each run of comment lines as the places of their contents, and all other lines that are not blank.
fn comments_and_code(text: &str) -> (Vec<Vec<Span>>, Vec<&str>) {
    let (mut comments, mut comment, mut code) = (Vec::new(), Vec::new(), Vec::new());
    let mut closer = None;
    for span in lines(text) {
        let mut line = text[span.clone()].trim_start_matches([' ', '\t', '\u{FEFF}']);
        if closer.is_none()
            && let Some((open, close)) = BLOCK_COMMENTS.iter().find(|it| line.starts_with(it.0))
        {
            (line, closer) = (&line[open.len()..], Some(*close));
        }
        let mark = LINE_COMMENTS.iter().find(|mark| line.starts_with(*mark));
        let ends_comment = if let Some(close) = closer {
            let inside = line.split(close).next().unwrap_or(line);
            let start = span.end - line.len();
            let stars = inside.len() - inside.trim_start_matches(['*', '!']).len();
            comment.push(start + stars..start + inside.len());
            closer.take_if(|_| inside.len() < line.len()).is_some()
        } else if let Some(mark) = mark.filter(|_| !line.starts_with("##")) {
            comment.push(span.end - line.len() + mark.len()..span.end);
            false
        } else {
            code.extend((!line.is_empty()).then_some(line));
            !line.is_empty()
        };
        if ends_comment && !comment.is_empty() {
            comments.push(std::mem::take(&mut comment));
        }
    }
    comments.push(comment);
    (comments, code)
}
