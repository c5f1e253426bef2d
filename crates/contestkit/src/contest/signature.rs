//! How a judge calls a solution, as data.

use std::ops::RangeInclusive;

use super::argument::Argument;

/// The method that a judge calls, and the names, kinds and limits of its arguments.
///
/// ```
/// use contestkit::{Parameter, Signature};
///
/// const SIGNATURE: Signature = Signature::method(
///     "coinChange",
///     &[Parameter::list("coins", 1..=12, 1..=1000), Parameter::number("amount", 0..=10_000)],
/// );
/// assert_eq!(SIGNATURE.sizes(), 1..=12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The name of the `Solution`'s method in camel case. Without one, a solution is a whole
    /// program that reads standard input.
    pub method: Option<&'static str>,
    /// The arguments, in the judge's order.
    pub parameters: &'static [Parameter],
}

/// The name, kind and limits of one argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name in the statement.
    pub name: &'static str,
    /// Its shape.
    pub kind: Kind,
    /// The limits of each number in it.
    pub values: RangeInclusive<i64>,
}

/// The shape of an [`Argument`], with the lengths that the judge sets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// One number.
    Number,
    /// A list of numbers.
    List {
        /// How many numbers it may have.
        len: RangeInclusive<usize>,
    },
    /// A list of lists of numbers.
    Rows {
        /// How many rows it may have.
        len: RangeInclusive<usize>,
        /// How many numbers a row may have.
        width: RangeInclusive<usize>,
    },
}

/// An argument that is outside the judge's limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {least} to {most}, and is {found}")]
pub(crate) struct LimitError {
    what: String,
    least: i64,
    most: i64,
    found: i64,
}

impl Signature {
    /// The most arguments that a signature may have.
    pub const MAX_PARAMETERS: usize = 8;

    /// A judge such as LeetCode, which calls a method of a `Solution`.
    ///
    /// # Panics
    /// As [`program`](Self::program).
    pub const fn method(name: &'static str, parameters: &'static [Parameter]) -> Self {
        Self { method: Some(name), ..Self::program(parameters) }
    }

    /// A judge such as Codeforces, which runs a whole program.
    ///
    /// # Panics
    /// If there is no parameter, or there are too many. In a constant, that is a compile error.
    pub const fn program(parameters: &'static [Parameter]) -> Self {
        assert!(!parameters.is_empty(), "a signature needs a parameter");
        assert!(parameters.len() <= Self::MAX_PARAMETERS, "a signature has too many parameters");
        Self { method: None, parameters }
    }

    /// The sizes that the judge sets. A case's size is the length of its first list or, if it has
    /// no list, the distance of its first number from 0.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let parameter = &self.parameters[self.sizing()];
        match &parameter.kind {
            Kind::List { len } | Kind::Rows { len, .. } => len.clone(),
            Kind::Number => {
                let (least, most) = parameter.values.clone().into_inner();
                as_size(parameter.simplest())..=as_size(least).max(as_size(most))
            }
        }
    }

    /// The index of the parameter that gives a case its size.
    pub(crate) fn sizing(&self) -> usize {
        self.parameters.iter().position(|parameter| parameter.kind != Kind::Number).unwrap_or(0)
    }

    /// The size of the case with these arguments.
    pub(crate) fn size_of(&self, arguments: &[Argument]) -> usize {
        match arguments.get(self.sizing()) {
            Some(Argument::Number(number)) => as_size(*number),
            Some(Argument::List(list)) => list.len(),
            Some(Argument::Rows(rows)) => rows.len(),
            None => 0,
        }
    }

    /// The parameters' names, followed by empty ones.
    pub(crate) const fn padded_names(&self) -> [&'static str; Self::MAX_PARAMETERS] {
        let (mut names, mut index) = ([""; Self::MAX_PARAMETERS], 0);
        while index < self.parameters.len() {
            names[index] = self.parameters[index].name;
            index += 1;
        }
        names
    }
}

impl Parameter {
    /// One number within `values`.
    ///
    /// # Panics
    /// If a range is empty, as with the other two kinds. In a constant, that is a compile error.
    pub const fn number(name: &'static str, values: RangeInclusive<i64>) -> Self {
        Self::new(name, Kind::Number, values)
    }

    /// A list of `len` numbers, each within `values`.
    pub const fn list(
        name: &'static str,
        len: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        assert!(*len.start() <= *len.end(), "the range of lengths is empty");
        Self::new(name, Kind::List { len }, values)
    }

    /// A list of `len` rows of `width` numbers, each within `values`.
    pub const fn rows(
        name: &'static str,
        len: RangeInclusive<usize>,
        width: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        assert!(*len.start() <= *len.end(), "the range of lengths is empty");
        assert!(*width.start() <= *width.end(), "the range of widths is empty");
        Self::new(name, Kind::Rows { len, width }, values)
    }

    const fn new(name: &'static str, kind: Kind, values: RangeInclusive<i64>) -> Self {
        assert!(*values.start() <= *values.end(), "the range of values is empty");
        Self { name, kind, values }
    }

    /// Checks the lengths and the numbers of `argument`.
    pub(crate) fn check(&self, argument: &Argument) -> Result<(), LimitError> {
        let name = self.name;
        let check_len = |found: usize, limits: &RangeInclusive<usize>, what: &str| {
            let limits = *limits.start() as i64..=*limits.end() as i64;
            within(found as i64, &limits, || format!("{what} {name}"))
        };
        match &self.kind {
            Kind::Number => return within(argument.number(), &self.values, || name.to_owned()),
            Kind::List { len } => check_len(argument.list().len(), len, "the length of")?,
            Kind::Rows { len, width } => {
                check_len(argument.rows().len(), len, "the length of")?;
                for row in argument.rows() {
                    check_len(row.len(), width, "the length of a row of")?;
                }
            }
        }
        let check = |number| within(number, &self.values, || format!("a number in {name}"));
        argument.numbers().into_iter().try_for_each(check)
    }

    /// The allowed value that is nearest to 0, which a shrinker moves towards.
    pub(crate) fn simplest(&self) -> i64 {
        0.clamp(*self.values.start(), *self.values.end())
    }
}

fn within(
    found: i64,
    limits: &RangeInclusive<i64>,
    what: impl Fn() -> String,
) -> Result<(), LimitError> {
    if limits.contains(&found) {
        return Ok(());
    }
    Err(LimitError { what: what(), least: *limits.start(), most: *limits.end(), found })
}

fn as_size(number: i64) -> usize {
    usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX)
}
