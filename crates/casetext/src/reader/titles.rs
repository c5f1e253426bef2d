//! What may stand between cases: titles, captions and ruled lines. A line that may hold data is
//! never passed over as one of these.

use itertools::Itertools;

use super::strings::Alphabet;
use super::tokens::Sort;
use super::{Grammar, Reader};
use crate::characters::{
    first, first_line, fold, is_binary, is_ignorable, strip_word, trim, uncommented,
};
use crate::labels::{is_answer_heading, is_label};

/// The words that announce a case.
const CAPTIONS: [&str; 7] = ["example", "sample", "test case", "testcase", "test", "case", "示例"];

impl Reader<'_> {
    /// Passes everything that may stand between two cases.
    pub(super) fn skip_titles(&mut self) {
        // Only a whole line is a title, and the first line of an input counts as whole.
        let mut is_line_start = self.at == self.start;
        loop {
            if is_line_start {
                self.skip_title();
            }
            let token = self.peek();
            match token.sort {
                Sort::LineEnd | Sort::Comma | Sort::Semicolon => self.at = token.span.end,
                _ => return,
            }
            is_line_start = token.sort == Sort::LineEnd;
        }
    }

    /// Passes a caption, and then the rest of the line if it is a title.
    fn skip_title(&mut self) {
        // Most lines are data from their first bytes, and are not worth a closer look.
        let may_be_numbered =
            || trim(&self.text[self.at..], |c| c.is_ascii_digit()).starts_with(['.', ')']);
        match self.ahead() {
            Sort::Number(Ok(_)) if !may_be_numbered() && self.span_ahead().start == self.at => {
                return;
            }
            Sort::Open(']') if self.past_token().ahead() != Sort::Word => return,
            Sort::Text => return,
            _ => {}
        }
        let rest = after_caption(&self.text[self.at..]);
        self.at = self.text.len() - rest.len();
        let line = first_line(rest);
        let mut candidates = [line, uncommented(line)].into_iter().dedup();
        self.at += candidates.find(|words| self.grammar.is_title(words)).map_or(0, str::len);
    }
}

/// Whether `line` is a short title that announces a case, such as `Example 2` or `My tests`.
pub(super) fn is_caption(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let announces =
        |word: &str| CAPTIONS.iter().any(|it| matches!(strip_word(word, it), Some("" | "s")));
    words.clone().count() <= 3 && words.any(announces)
}

impl Grammar<'_> {
    /// Whether `line` can be passed over: a ruled line, a code fence, or words that give no values.
    fn is_title(&self, line: &str) -> bool {
        let alphabet = self.alphabet;
        if alphabet.resembles(line) {
            return false;
        }
        // Excel names a file's separator in its first line.
        if strip_word(line, "sep=").is_some_and(|separator| separator.len() == 1) {
            return true;
        }
        let is_ornament = |c: char| " *#_~>|-=".contains(c) || is_ignorable(c);
        let words = trim(line, is_ornament);
        let words = words.trim_end_matches(|c| is_ornament(fold(c)) && fold(c) != '=');
        let words =
            if line.trim_start().starts_with("==") { words.trim_end_matches('=') } else { words };
        let Some(initial) = words.chars().next() else {
            return line.trim().is_empty() || !is_board_row(line, alphabet);
        };
        // A move may be any words.
        if !self.signature.has_judge() {
            let words = uncommented(words);
            let is_move =
                |word: &str| word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
            let has_moves =
                !initial.is_alphabetic() || gives_values(words) || words.split(' ').any(is_move);
            return is_caption(words) && !has_moves || line.trim_start().starts_with("```");
        }
        let has_digit = || words.chars().any(|c| fold(c).is_ascii_digit());
        let opens_argument =
            self.parameters.iter().filter_map(|it| strip_word(words, it.name)).any(|rest| {
                let is_whole_word = !rest.starts_with(char::is_alphanumeric);
                is_whole_word && (has_digit() || rest.chars().any(|c| fold(c) == ':'))
            });
        if opens_argument || !(initial.is_alphabetic() || initial == '[') {
            return false;
        }
        let prose = without_asides(words, self);
        let is_data = is_board_row(words, alphabet) || gives_values(words) && gives_values(&prose);
        let is_worded = prose.trim_start().starts_with(char::is_alphabetic);
        let is_heading = is_label(words) || is_answer_heading(words);
        is_worded && !is_data && !is_heading && !reorders(words, self)
    }
}

/// `line` without the brackets that only hold a few words, as in `My test(s)` or `Stones [hard]`.
///
/// Brackets stay where they look like code, which might change a case: `sort(piles)`, `a.push(x)`.
fn without_asides(line: &str, grammar: &Grammar<'_>) -> String {
    let (mut prose, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(['(', '[']) {
        let (before, inside) = (&rest[..open], &rest[open + 1..]);
        let closer = if rest[open..].starts_with('(') { ')' } else { ']' };
        let after = trim(inside, |c| c.is_alphanumeric() || " -".contains(c));
        let aside = &inside[..inside.len() - after.len()];
        let attached_to = before.rsplit(' ').next().unwrap_or(before);
        let is_code = grammar.index_of(aside).is_some()
            || !attached_to.chars().all(|c| c.is_alphanumeric() && closer == ')')
            || after.get(1..).is_some_and(|after| after.starts_with(';'));
        let is_aside = aside.starts_with(char::is_alphabetic) && !gives_values(aside) && !is_code;
        let Some(after) = after.strip_prefix(closer).filter(|_| is_aside) else {
            prose.push_str(&rest[..=open]);
            rest = inside;
            continue;
        };
        prose.extend([before, " "]);
        rest = after;
    }
    prose + rest
}

/// `text` without the caption that numbers a case or a title: `Example 1:`, `#2:`, `3. `, `4) ` or a bullet.
fn after_caption(text: &str) -> &str {
    let is_ornament = |c| " *#_".contains(c);
    let start = trim(text, is_ornament);
    let after_word = CAPTIONS.iter().find_map(|word| strip_word(start, word));
    let number = trim(after_word.unwrap_or(start), is_ornament);
    let rest = trim(number, |c| c.is_ascii_digit());
    let mark = match first(rest) {
        Some(':') if after_word.is_some() || text.starts_with('#') => ':',
        Some(mark @ ('.' | ')')) if rest.len() < number.len() && rest.get(1..2) == Some(" ") => {
            mark
        }
        _ if text.starts_with("- ") => return leading_to_case(&text[2..]).unwrap_or(text),
        _ => return text,
    };
    leading_to_case(trim(rest, |c| c == mark || " *".contains(c))).unwrap_or(text)
}

/// A bare number after a caption might belong to it, as in `1. 5` or `- 3`.
fn leading_to_case(rest: &str) -> Option<&str> {
    first(rest).is_some_and(|c| c.is_alphabetic() || "[{`\\\"".contains(c)).then_some(rest)
}

/// Whether `line` heads columns with the arguments' names in another order than theirs.
fn reorders(line: &str, grammar: &Grammar<'_>) -> bool {
    !line
        .split(|c: char| !c.is_alphanumeric())
        .filter_map(|word| grammar.index_of(word))
        .is_sorted()
}

/// A row that has strayed from its board must not pass as a word.
fn is_board_row(line: &str, alphabet: Alphabet) -> bool {
    line.chars().map(fold).all(|c| alphabet.contains(c) || " ,;".contains(c))
}

/// Whether there is a bracket, an assignment, a call, a number after a colon, or numbers in a row.
pub(super) fn gives_values(line: &str) -> bool {
    let chars = || line.chars().map(fold);
    let is_gap = |c: char| " ,;*".contains(c) || is_ignorable(c);
    let is_call = |(a, b): (char, char)| b == '(' && (a.is_ascii_alphabetic() || a == '>');
    // A run of gaps becomes one space, so that every pattern is at most three characters long.
    let squeezed = chars().map(|c| if is_gap(c) { ' ' } else { c });
    let squeezed = squeezed.coalesce(|a, b| if (a, b) == (' ', ' ') { Ok(a) } else { Err((a, b)) });
    let is_value = |(a, b, c): (char, char, char)| {
        let follows_number = b == ' ' && (a == ':' || a.is_ascii_digit());
        c.is_ascii_digit() && (follows_number || b == ':' && !a.is_ascii_digit())
    };
    chars().any(|c| "[]{}=".contains(c) || is_binary(c))
        || chars().tuple_windows().any(is_call)
        || squeezed.tuple_windows().any(is_value)
}
