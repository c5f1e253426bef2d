//! Tells a file's code from its comments and strings, so that a word in those is not taken for code.

/// How a language writes comments and strings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// C, C++ and Java.
    C,
    /// Go and JavaScript, which are like C but have strings between backticks.
    Backticks,
    Python,
    Rust,
}

/// A stretch of text that is not code, with its length in bytes.
enum Stretch {
    Comment(usize),
    Literal(usize),
}

impl Syntax {
    /// `text` with spaces in place of its comments and strings. Every other byte keeps its place.
    pub(super) fn code(self, text: &str) -> String {
        self.blanked(text, false)
    }

    /// As [`code`](Self::code), but the strings stay.
    pub(super) fn without_comments(self, text: &str) -> String {
        self.blanked(text, true)
    }

    fn blanked(self, text: &str, keeps_literals: bool) -> String {
        let mut kept = String::with_capacity(text.len());
        while let Some(first) = text[kept.len()..].chars().next() {
            let (before, rest) = text.split_at(kept.len());
            match self.stretch(before, rest) {
                None => kept.push(first),
                Some(Stretch::Literal(len)) if keeps_literals => kept.push_str(&rest[..len]),
                Some(Stretch::Comment(len) | Stretch::Literal(len)) => {
                    kept.extend(rest[..len].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' }));
                }
            }
        }
        kept
    }

    /// The comment or literal that starts `rest`, if one does.
    fn stretch(self, before: &str, rest: &str) -> Option<Stretch> {
        use Stretch::{Comment, Literal};
        let line = || rest.lines().next().unwrap_or_default();
        match (self, rest.as_bytes()) {
            (Self::Python, [b'#', ..]) => Some(Comment(line().len())),
            // Such a string is nearly always a docstring, or code that has been switched off.
            (Self::Python, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
                string_len(rest, &rest[..3]).map(Comment)
            }
            (Self::Python, [b'/', ..]) => None,
            (_, [b'/', b'/', ..]) => Some(Comment(line().len())),
            (Self::Rust, [b'/', b'*', ..]) => Some(Comment(nested_comment_len(rest))),
            (_, [b'/', b'*', ..]) => {
                Some(Comment(len_through(rest, 2, "*/").unwrap_or(rest.len())))
            }
            (Self::Backticks, [b'`', ..]) => len_through(rest, 1, "`").map(Literal),
            (Self::C, [b'"', b'"', b'"', ..]) => string_len(rest, &rest[..3]).map(Literal),
            (Self::C, [b'"', ..]) if before.ends_with('R') => {
                let (delimiter, _) = line()[1..].split_once('(')?;
                len_through(rest, 1, &format!("){delimiter}\"")).map(Literal)
            }
            (Self::Rust, [b'"', ..]) => match before.trim_end_matches('#') {
                start if start.ends_with('r') => {
                    len_through(rest, 1, &format!("\"{}", &before[start.len()..])).map(Literal)
                }
                _ => string_len(rest, "\"").map(Literal),
            },
            // Here a single quote may also start a lifetime, or stand between digits.
            (Self::C | Self::Rust, [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..])
            | (Self::Python | Self::Backticks, [b'\'', ..])
            | (_, [b'"', ..]) => string_len(line(), &rest[..1]).map(Literal),
            _ => None,
        }
    }
}

/// The length of `text` up to and with the first `end` after `start`.
fn len_through(text: &str, start: usize, end: &str) -> Option<usize> {
    Some(start + text[start..].find(end)? + end.len())
}

/// The length of the string that starts `text` with this `quote`, if it is closed.
fn string_len(text: &str, quote: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        at += if *bytes.get(at)? == b'\\' { 2 } else { 1 };
    }
    Some(at + quote.len())
}

fn nested_comment_len(text: &str) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        (depth, at) = match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Syntax;

    #[test]
    fn comments_and_strings_are_blanked_in_place() {
        let text = "a /* é\n} */ b('\"', \"x\\\"//\") // \"c\n\"open";
        assert_eq!(Syntax::C.code(text), "a      \n     b(   ,        )      \n\"open");
        let with_strings = "a      \n     b('\"', \"x\\\"//\")      \n\"open";
        assert_eq!(Syntax::C.without_comments(text), with_strings);
    }

    #[test]
    fn each_language_hides_only_its_own_comments_and_strings() {
        let texts = [
            (Syntax::Python, "a // b # no\n'''no\n\"no''' c '#no' d", "a // b c d"),
            (Syntax::Rust, "a<'b> /* /* no */ no */ r#\"no\"no\"# \"no\nno\" c", "a<'b> r# c"),
            (Syntax::Backticks, "a `no\n/* no` b 'no // no' c", "a b c"),
            (Syntax::C, "1'000 R\"x(no\n)\" no)x\" a \"\"\"\nno\"\"\" '\\'' b", "1'000 R a b"),
        ];
        for (syntax, text, code) in texts {
            assert_eq!(syntax.code(text).split_whitespace().join(" "), code);
        }
    }
}
