//! The file that the user would submit, and just enough reading of code to find its names.

use std::ops::Range;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::Language;
use super::comments::Syntax;

/// An editor's plugin submits only the lines between one of the first marks and one of the second.
const START_MARKS: [&str; 3] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const END_MARKS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// A solution's file.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its path as the user gave it.
    pub(crate) path: PathBuf,
    /// The folder that it and its helper files are in.
    pub(crate) folder: PathBuf,
    pub(crate) text: String,
    /// The lines that stand outside an editor's marks, with their numbers and without their
    /// comments. In `text` they are blank.
    pub(crate) left_out: Vec<(usize, String)>,
}

impl Source {
    /// The file at `path` that holds `text`, with any line ends.
    ///
    /// # Errors
    /// If the working folder is needed for an absolute path, and cannot be found.
    pub fn new(path: &Path, text: &str) -> io::Result<Self> {
        let folder = path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: path.to_owned(), folder, text, left_out: Vec::new() })
    }

    /// The file at `path`, if there is one that can be read.
    pub fn find(path: &Path) -> Option<Self> {
        let bytes = path.is_file().then(|| fs::read(path).ok())??;
        Self::new(path, &encoding_rs::UTF_8.decode(&bytes).0).ok()
    }

    /// The part that an editor's plugin would submit. Without its marks, that is the whole file.
    pub fn submitted(self) -> Self {
        let mut lines = self.text.split('\n').collect_vec();
        let Some(submitted) = between_marks(&lines) else { return self };
        let is_outside = |(index, _): &(usize, &str)| !submitted.contains(index);
        let uncommented = self.without_comments();
        let outside = uncommented.split('\n').enumerate().filter(is_outside);
        let left_out = outside.map(|(index, line)| (index + 1, line.to_owned())).collect();
        lines[..submitted.start].fill("");
        lines[submitted.end..].fill("");
        Self { text: lines.join("\n"), left_out, ..self }
    }

    pub(crate) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    fn syntax(&self) -> Syntax {
        Language::of(self).map_or(Syntax::C, |language| language.syntax)
    }

    /// Its text with spaces in place of its comments and strings.
    pub(super) fn code(&self) -> String {
        self.syntax().code(&self.text)
    }

    /// Its text with spaces in place of its comments.
    pub(super) fn without_comments(&self) -> String {
        self.syntax().without_comments(&self.text)
    }

    /// Whether `name` stands in its code.
    pub(crate) fn has_word(&self, name: &str) -> bool {
        words(&self.code()).any(|(word, _)| word == name)
    }

    /// Whether its code has the judge's `method`, under that name or as a function of Go or Rust.
    pub(crate) fn mentions(&self, method: &str) -> bool {
        self.has_word(method) || self.function_like(method).is_some()
    }

    /// The name of its function in Go or Rust that is `method`, or differs only in its style.
    pub(super) fn function_like(&self, method: &str) -> Option<String> {
        let code = self.code();
        let names = words_after(&code, "func").chain(words_after(&code, "fn"));
        let names = names.map(|(name, _)| name).filter(|name| is_same_name(name, method));
        names.min_by_key(|&name| name != method).map(str::to_owned)
    }

    /// The first place that has a name like `method`, which is usually its declaration: the number
    /// of the line, and the code up to the method's body.
    pub(crate) fn declaration_like(&self, method: &str) -> Option<(usize, String)> {
        let code = self.code();
        let start_of_line = |at: usize| code[..at].rfind('\n').map_or(0, |end| end + 1);
        let (_, name) = words(&code).find(|(word, place)| {
            let is_function = code[place.end..].trim_start().starts_with(['(', '=', ':', '<']);
            is_same_name(word, method) && is_function
        })?;
        let parameters_end = code[name.end..].find(')').map_or(name.end, |len| name.end + len);
        let rest = code[parameters_end..].split(['{', '\n']).next().unwrap_or_default();
        let declaration = &code[start_of_line(name.start)..parameters_end + rest.len()];
        let line = code[..name.start].matches('\n').count() + 1;
        Some((line, declaration.split_whitespace().join(" ")))
    }

    /// The name of a data file that it holds in quotes, as in `freopen("input.txt", ...)`.
    pub(crate) fn data_file(&self) -> Option<String> {
        let is_data = |name: &&str| [".txt", ".in", ".inp"].iter().any(|it| name.ends_with(it));
        quoted(&self.without_comments()).find(is_data).map(str::to_owned)
    }

    /// Whether it asks if it runs at a judge. Java and Python do that with a string.
    pub(crate) fn names_the_judges_flag(&self) -> bool {
        self.without_comments().contains("ONLINE_JUDGE")
    }

    pub(super) fn has_balanced_braces(&self) -> bool {
        let code = self.code();
        code.matches('{').count() == code.matches('}').count()
    }
}

/// The indexes of the lines between an editor's marks.
fn between_marks(lines: &[&str]) -> Option<Range<usize>> {
    let has_mark = |line: &str, marks: &[&str]| {
        let comment = line.trim_start_matches([' ', '\t', '/', '#', '*']);
        marks.iter().any(|mark| comment.starts_with(mark))
    };
    let start = lines.iter().position(|line| has_mark(line, &START_MARKS))? + 1;
    let len = lines[start..].iter().position(|line| has_mark(line, &END_MARKS))?;
    Some(start..start + len)
}

/// Whether two names differ at most in letter case and underscores.
fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('_', "").eq_ignore_ascii_case(&other.replace('_', ""))
}

/// The words of `text`, each with its place.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// Each word of `text` that follows `keyword`, with the place of the two together.
pub(super) fn words_after<'a>(
    text: &'a str,
    keyword: &'a str,
) -> impl Iterator<Item = (&'a str, Range<usize>)> {
    let pairs = words(text).tuple_windows().filter(move |((word, _), _)| *word == keyword);
    pairs.map(|((_, first), (name, second))| (name, first.start..second.end))
}

/// All that stands between a pair of single or double quotes on one line.
pub(super) fn quoted(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().cartesian_product(['"', '\'']);
    lines.flat_map(|(line, quote)| line.split(quote).skip(1).step_by(2))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::Source;

    #[test]
    fn only_a_pair_of_marks_in_comments_cuts_a_file() {
        let submitted = |text| Source::new(Path::new("a"), text).unwrap().submitted().text;
        assert_eq!(submitted("a\n# @lc code=start\nb\n# @lc code=end\nc"), "\n\nb\n\n");
        assert_eq!(submitted("// @lc code=begin\r\nb\r\n/* @lc code=end */"), "\nb\n");
        for whole in ["a\n# @lc code=start\nb", "a = '@lc code=start'\nb\n# @lc code=end"] {
            assert_eq!(submitted(whole), whole);
        }
    }
}
