//! The values that a judge hands to a solution.

use std::{fmt, slice};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Why some arguments are no case of a game. Any error, or a string, converts into it.
pub type Invalid = Box<dyn std::error::Error + Send + Sync>;

/// One argument of a case. It is shown and serialised as LeetCode writes it, which is JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// A whole number.
    Number(i64),
    /// A list of numbers.
    List(Vec<i64>),
    /// A list of lists of numbers.
    Rows(Vec<Vec<i64>>),
}

impl Argument {
    /// The number, or 0 if this is not one.
    pub fn number(&self) -> i64 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    /// The list, or nothing if this is not one.
    pub fn list(&self) -> &[i64] {
        if let Self::List(list) = self { list } else { &[] }
    }

    /// The rows, or none if this is not a list of lists.
    pub fn rows(&self) -> &[Vec<i64>] {
        if let Self::Rows(rows) = self { rows } else { &[] }
    }

    /// A list of anything that converts into numbers.
    pub fn list_of(numbers: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self::List(numbers.into_iter().map_into().collect())
    }

    /// Rows of anything that converts into numbers.
    pub fn rows_of(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<i64>>>,
    ) -> Self {
        Self::Rows(rows.into_iter().map(|row| row.into_iter().map_into().collect()).collect())
    }

    /// All of its numbers, in the order in which they are written.
    pub(crate) fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => slice::from_ref(number).to_vec(),
            Self::List(list) => list.clone(),
            Self::Rows(rows) => rows.concat(),
        }
    }

    /// An argument of the same shape that holds `numbers` in place of its own.
    pub(crate) fn refilled(&self, numbers: Vec<i64>) -> Self {
        match self {
            Self::Number(_) => Self::Number(numbers[0]),
            Self::List(_) => Self::List(numbers),
            Self::Rows(rows) => {
                let mut numbers = numbers.into_iter();
                let refill = |row: &Vec<i64>| numbers.by_ref().take(row.len()).collect();
                Self::Rows(rows.iter().map(refill).collect())
            }
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
