//! The text of a rules file, and messages that point into it.

use std::path::PathBuf;

use gamecore::Stopped;
use itertools::{Itertools, chain};

pub(crate) struct Source {
    /// Its path as the user gave it.
    pub(crate) path: PathBuf,
    /// Every line ends in `\n` alone, so that Python counts the lines as we do.
    pub(crate) text: String,
}

impl Source {
    /// A message about the `line` with this number, or about the whole file. It quotes that line.
    pub(crate) fn message(&self, line: Option<usize>, cause: &str) -> String {
        let place = chain!([self.path.display().to_string()], line.map(|it| format!("line {it}")));
        let quoted = line.and_then(|line| self.text.lines().nth(line.checked_sub(1)?));
        let quoted = quoted.map(|text| format!("\n    {:.200}", text.trim()));
        format!("{}: {cause}{}", place.format(", "), quoted.unwrap_or_default())
    }

    /// The same message as the reason why a solve has stopped.
    pub(crate) fn mistake(&self, line: Option<usize>, cause: &str) -> Stopped {
        broken(self.message(line, cause))
    }

    /// The number of the first line that holds `part`, from the line `first` on.
    pub(crate) fn line_with(&self, part: &str, first: Option<usize>) -> Option<usize> {
        let mut lines = (1..).zip(self.text.lines()).skip(first?.saturating_sub(1));
        lines.find(|(_, text)| text.contains(part)).map(|(line, _)| line).or(first)
    }
}

/// A mistake ends the command, so it does no harm that its `message` is never freed.
pub(crate) fn broken(message: String) -> Stopped {
    Stopped::BrokenRules { cause: message.leak() }
}
