//! The values that a judge hands to a solution.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Kind;
use crate::error::SyntaxError;

/// One argument of a case. It is shown and serialised as LeetCode writes it, which is JSON.
///
/// ```
/// use casetext::Argument;
///
/// let piles = Argument::from(vec![2_i64, 7, 9]);
/// assert_eq!(piles.get::<Vec<usize>>(), Ok(vec![2, 7, 9]));
/// assert!(piles.get::<i64>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "containers", derive(serde::Serialize), serde(untagged))]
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

/// A Rust type that an [`Argument`] converts to and from: `i64`, `usize` or `u32`, a `Vec` of those
/// or a `Vec` of such rows, a `String`, or a `Vec<String>`.
pub trait ArgumentType: Sized {
    /// The value of `argument`, if it is of this kind and its numbers fit.
    fn from_argument(argument: &Argument) -> Option<Self>;

    /// The value as an argument.
    fn into_argument(self) -> Argument;
}

impl Argument {
    /// An argument of this `kind` that is yet to be filled.
    pub(crate) fn empty(kind: Kind) -> Self {
        match kind {
            Kind::Number => Self::Number(0),
            Kind::List => Self::List(Vec::new()),
            Kind::Rows => Self::Rows(Vec::new()),
            Kind::Text => Self::Text(String::new()),
            Kind::TextRows => Self::TextRows(Vec::new()),
        }
    }

    /// The argument as a plain Rust value.
    ///
    /// # Errors
    /// If it is of another kind, or has a number that does not fit.
    #[inline]
    pub fn get<T: ArgumentType>(&self) -> Result<T, SyntaxError> {
        T::from_argument(self).ok_or_else(|| SyntaxError::WrongType(std::any::type_name::<T>()))
    }

    /// `arguments` as an array, to be taken apart by a pattern.
    ///
    /// # Errors
    /// If there are not exactly `N`.
    pub fn exactly<const N: usize>(arguments: &[Self]) -> Result<&[Self; N], SyntaxError> {
        arguments.try_into().map_err(|_| SyntaxError::WrongType(std::any::type_name::<[Self; N]>()))
    }

    /// How many items, rows or characters it has. For a number, it is the number itself.
    pub fn measure(&self) -> i64 {
        let len = match self {
            Self::Number(number) => return *number,
            Self::List(list) => list.len(),
            Self::Rows(rows) => rows.len(),
            Self::Text(text) => text.chars().count(),
            Self::TextRows(rows) => rows.len(),
        };
        len as i64
    }

    /// The length of each of its rows.
    pub(crate) fn widths(&self) -> Vec<i64> {
        match self {
            Self::Rows(rows) => rows.iter().map(|row| row.len() as i64).collect(),
            Self::TextRows(rows) => rows.iter().map(|row| row.chars().count() as i64).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |numbers: &Vec<i64>| format!("[{}]", numbers.iter().format(","));
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(numbers) => f.write_str(&list(numbers)),
            Self::Rows(rows) => write!(f, "[{}]", rows.iter().map(list).format(",")),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::TextRows(rows) => write!(f, "[{:?}]", rows.iter().format(",")),
        }
    }
}

impl<T: ArgumentType> From<T> for Argument {
    fn from(value: T) -> Self {
        value.into_argument()
    }
}

/// Implements [`ArgumentType`] for a type that a variant holds, with a conversion each way.
macro_rules! held_by {
    ($variant:ident, $type:ty, $from:expr, $into:expr) => {
        impl ArgumentType for $type {
            #[inline]
            fn from_argument(argument: &Argument) -> Option<Self> {
                if let Argument::$variant(value) = argument { $from(value) } else { None }
            }

            fn into_argument(self) -> Argument {
                Argument::$variant($into(self))
            }
        }
    };
}

/// Implements it for each type of number, for its lists, and for its rows.
macro_rules! numbers {
    ($($number:ty),*) => {$(
        held_by!(Number, $number, |&it: &i64| <$number>::try_from(it).ok(), |it| it as i64);
        held_by!(List, Vec<$number>, |it| narrowed(it, |number| number as $number), widened);
        held_by!(
            Rows,
            Vec<Vec<$number>>,
            |rows: &Vec<_>| rows.iter().map(|it| narrowed(it, |number| number as $number)).collect(),
            |rows: Self| rows.into_iter().map(widened).collect()
        );
    )*};
}

numbers!(i64, usize, u32);
held_by!(Text, String, |it: &String| Some(it.clone()), |it| it);
held_by!(TextRows, Vec<String>, |it: &Vec<String>| Some(it.clone()), |it| it);

/// Checking first and casting afterwards is several times as fast as converting one by one.
#[expect(clippy::ptr_arg, reason = "the macro hands over what the variant holds")]
#[inline]
fn narrowed<T: TryFrom<i64>>(numbers: &Vec<i64>, cast: impl Fn(i64) -> T) -> Option<Vec<T>> {
    let all_fit = are_surely_within(numbers, 0..=u32::MAX.into())
        || numbers.iter().all(|&it| T::try_from(it).is_ok());
    all_fit.then(|| numbers.iter().map(|&number| cast(number)).collect())
}

/// Whether all `numbers` are within `range`. It may say no for a range that is wider than 63 bits.
///
/// A number outside has a negative distance to one end. Every processor can subtract and combine
/// several numbers at once, though not all can compare them.
#[inline]
pub(crate) fn are_surely_within(numbers: &[i64], range: RangeInclusive<i64>) -> bool {
    let (least, most) = range.into_inner();
    numbers.iter().fold(0, |signs, it| signs | it.wrapping_sub(least) | most.wrapping_sub(*it)) >= 0
}

fn widened(numbers: Vec<impl TryInto<i64>>) -> Vec<i64> {
    numbers.into_iter().map(|number| number.try_into().unwrap_or(i64::MAX)).collect()
}
