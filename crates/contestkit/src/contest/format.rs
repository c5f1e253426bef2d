//! The two ways to write a case, and the writer that follows from a signature.

use std::iter;

use itertools::Itertools;

use super::argument::Argument;
use super::signature::{Kind, Parameter, Signature};

/// How a case is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// LeetCode's test-case box: one argument a line, in JSON.
    #[default]
    Leetcode,
    /// Bare numbers. A list has its length on the line before it, and a row whose length can vary
    /// starts with its length.
    Plain,
}

impl Format {
    /// The text of a case, without a final line end.
    pub fn write(self, signature: &Signature, arguments: &[Argument]) -> String {
        match self {
            Self::Leetcode => arguments.iter().join("\n"),
            Self::Plain => iter::zip(signature.parameters, arguments).map(plain).join("\n"),
        }
    }
}

/// The length that every row of `parameter` has, if the judge fixes it.
pub(super) fn fixed_width(parameter: &Parameter) -> Option<usize> {
    match &parameter.kind {
        Kind::Rows { width, .. } if width.start() == width.end() => Some(*width.start()),
        _ => None,
    }
}

fn plain((parameter, argument): (&Parameter, &Argument)) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::List(list) => format!("{}\n{}", list.len(), list.iter().format(" ")),
        Argument::Rows(rows) => {
            let line = |row: &Vec<i64>| {
                let len = fixed_width(parameter).is_none().then_some(row.len() as i64);
                len.iter().chain(row).join(" ")
            };
            iter::once(rows.len().to_string()).chain(rows.iter().map(line)).join("\n")
        }
    }
}
