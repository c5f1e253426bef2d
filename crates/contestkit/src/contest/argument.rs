//! The values that a judge hands to a solution.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Why some arguments are not a case of a game. Any error, or a string, converts into it.
pub type Invalid = Box<dyn std::error::Error + Send + Sync>;

/// One argument of a case. It is shown and serialised as LeetCode writes it, which is JSON.
///
/// ```
/// use contestkit::Argument;
///
/// let piles = Argument::from(vec![2_i64, 7, 9]);
/// assert_eq!(piles.get::<Vec<usize>>()?, [2, 7, 9]);
/// assert!(piles.get::<i64>().is_err());
/// # Ok::<(), contestkit::Invalid>(())
/// ```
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
    /// A string.
    Text(String),
    /// A list of strings, such as the rows of a grid.
    TextRows(Vec<String>),
}

/// A Rust type that an [`Argument`] converts to and from: `i64` or `usize`, a `Vec` of those or a
/// `Vec` of such rows, a `String`, or a `Vec<String>`.
pub trait ArgumentType: Sized {
    /// The value of `argument`, if it is of this kind and its numbers fit.
    fn from_argument(argument: &Argument) -> Option<Self>;

    /// The value as an argument.
    fn into_argument(self) -> Argument;
}

impl Argument {
    /// The argument as a plain Rust value.
    ///
    /// # Errors
    /// If it is of another kind, or has a negative number where `usize` is asked for.
    pub fn get<T: ArgumentType>(&self) -> Result<T, Invalid> {
        let wanted = std::any::type_name::<T>();
        T::from_argument(self).ok_or_else(|| {
            format!("the game reads an argument as {wanted}, which its signature does not fit")
                .into()
        })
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

    /// The number, or 0 if this is not one. Prefer [`get`](Self::get), which reports that mistake.
    #[doc(hidden)]
    pub fn number(&self) -> i64 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    /// The list, or nothing if this is not one. Prefer [`get`](Self::get).
    #[doc(hidden)]
    pub fn list(&self) -> &[i64] {
        if let Self::List(list) = self { list } else { &[] }
    }

    /// The rows, or none if this is not a list of lists. Prefer [`get`](Self::get).
    #[doc(hidden)]
    pub fn rows(&self) -> &[Vec<i64>] {
        if let Self::Rows(rows) = self { rows } else { &[] }
    }

    /// How many items, rows or characters it has. A number has no length.
    pub(crate) fn len(&self) -> Option<usize> {
        match self {
            Self::Number(_) => None,
            Self::List(list) => Some(list.len()),
            Self::Rows(rows) => Some(rows.len()),
            Self::Text(text) => Some(text.chars().count()),
            Self::TextRows(rows) => Some(rows.len()),
        }
    }

    /// The length of each of its rows.
    pub(crate) fn widths(&self) -> Vec<usize> {
        match self {
            Self::Rows(rows) => rows.iter().map(Vec::len).collect(),
            Self::TextRows(rows) => rows.iter().map(|row| row.chars().count()).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl<T: ArgumentType> From<T> for Argument {
    fn from(value: T) -> Self {
        value.into_argument()
    }
}

/// Implements [`ArgumentType`] for a type that a variant holds as it is.
macro_rules! held_by {
    ($variant:ident, $type:ty) => {
        impl ArgumentType for $type {
            fn from_argument(argument: &Argument) -> Option<Self> {
                if let Argument::$variant(value) = argument { Some(value.to_owned()) } else { None }
            }

            fn into_argument(self) -> Argument {
                Argument::$variant(self)
            }
        }
    };
}

held_by!(Number, i64);
held_by!(List, Vec<i64>);
held_by!(Rows, Vec<Vec<i64>>);
held_by!(Text, String);
held_by!(TextRows, Vec<String>);

impl ArgumentType for usize {
    fn from_argument(argument: &Argument) -> Option<Self> {
        i64::from_argument(argument)?.try_into().ok()
    }

    fn into_argument(self) -> Argument {
        Argument::Number(self as i64)
    }
}

impl ArgumentType for Vec<usize> {
    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::List(list) = argument { unsigned(list) } else { None }
    }

    fn into_argument(self) -> Argument {
        Argument::List(signed(self))
    }
}

impl ArgumentType for Vec<Vec<usize>> {
    fn from_argument(argument: &Argument) -> Option<Self> {
        let Argument::Rows(rows) = argument else { return None };
        rows.iter().map(|row| unsigned(row)).collect()
    }

    fn into_argument(self) -> Argument {
        Argument::Rows(self.into_iter().map(signed).collect())
    }
}

fn unsigned(numbers: &[i64]) -> Option<Vec<usize>> {
    numbers.iter().map(|&number| number.try_into().ok()).collect()
}

fn signed(numbers: Vec<usize>) -> Vec<i64> {
    numbers.into_iter().map(|number| number as i64).collect()
}
