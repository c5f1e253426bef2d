//! How a judge calls a solution and writes a case, as data.

use std::cmp::Ordering;
use std::iter;
use std::ops::RangeInclusive;
use std::time::Duration;

use gamecore::Value;
use itertools::{Itertools, chain};

use super::argument::Argument;
use super::parameter::{Kind, LimitError, Parameter};

/// How a judge calls a solution: the method or the layout of the input, the arguments, and the kind
/// of answer.
///
/// ```
/// use contestkit::{Parameter, Returns, Signature};
///
/// const COIN_CHANGE: Signature = Signature::method(
///     "coinChange",
///     &[Parameter::list("coins", 1..=12, 1..=1000), Parameter::number("amount", 0..=10_000)],
/// );
/// assert_eq!(COIN_CHANGE.sizes(), 1..=12);
///
/// // The first line is the number of moves and then K. The second line is the moves.
/// const STONES: Signature = Signature::program(&[
///     Parameter::number("K", 1..=100_000),
///     Parameter::list("moves", 1..=100, 1..=100_000),
/// ])
/// .with_header(&["moves", "K"])
/// .returning(Returns::Word(&["First", "Second"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The name of the `Solution`'s method in camel case. Without one, a solution is a whole
    /// program that reads standard input.
    pub method: Option<&'static str>,
    /// What the judge used to call the method, if it has renamed it.
    pub former_method: Option<&'static str>,
    /// The arguments, in the judge's order.
    pub parameters: &'static [Parameter],
    /// The kind of answer.
    pub returns: Returns,
    /// The most cases in one input, if the input starts with their number.
    pub case_count: Option<usize>,
    /// The judge's time for one input, if it publishes one.
    pub time_limit: Option<Duration>,
    /// The judge's memory in bytes, if it publishes that.
    pub memory_limit: Option<u64>,
    header: &'static [&'static str],
}

/// The kind of answer that a solution gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Returns {
    /// A number that fits in 32 bits. By default it is the game's value.
    #[default]
    Number,
    /// A number that needs 64 bits.
    LongNumber,
    /// `true` or `false`. By default it is `true` if the value is above 0.
    Boolean,
    /// One of a few words. By default they stand for a value above 0, below 0, and of 0. With only
    /// two words, the second stands for 0 too.
    Word(&'static [&'static str]),
    /// Any string, which the game's [`answer`](crate::Contest::answer) writes.
    Text,
}

/// One number of the first line of a case in plain text. Each holds the index of its parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderField {
    /// An argument that is a number.
    Value(usize),
    /// How many items, rows or characters an argument has.
    Length(usize),
    /// The length of each of an argument's rows.
    Width(usize),
}

/// How a case is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// LeetCode's test-case box: one argument a line, in JSON.
    #[default]
    Leetcode,
    /// Bare numbers and text. A list has its length on the line before it, and a row of numbers whose
    /// length can vary starts with its length, unless the [header](Signature::with_header) gives them.
    Plain,
}

/// What follows a parameter's name in a header to mean the length of its rows.
const WIDTH_SUFFIX: &str = "[0]";

impl Signature {
    /// The most arguments that a signature may have.
    pub const MAX_PARAMETERS: usize = 8;

    /// The signature of a game without a judge. A case of it is a position: the moves made so far.
    pub const NONE: Self = Self {
        method: None,
        former_method: None,
        parameters: &[],
        returns: Returns::Text,
        case_count: None,
        time_limit: None,
        memory_limit: None,
        header: &[],
    };

    /// A judge such as LeetCode, which calls a method of a `Solution`.
    ///
    /// # Panics
    /// As [`program`](Self::program).
    pub const fn method(name: &'static str, parameters: &'static [Parameter]) -> Self {
        Self { method: Some(name), ..Self::program(parameters) }
    }

    /// A judge such as Codeforces, which runs a whole program on [plain text](Format::Plain).
    ///
    /// # Panics
    /// If there is no parameter, if there are too many, or if one is to be as long as another that
    /// does not come before it. In a constant, that is a compile error.
    pub const fn program(parameters: &'static [Parameter]) -> Self {
        assert!(!parameters.is_empty(), "a signature needs a parameter");
        assert!(parameters.len() <= Self::MAX_PARAMETERS, "a signature has too many parameters");
        let signature = Self { parameters, returns: Returns::Number, ..Self::NONE };
        let mut index = 0;
        while index < parameters.len() {
            if let Some(other) = parameters[index].as_long_as {
                assert!(signature.index_of(other) < index, "`as_long_as` needs an earlier list");
            }
            index += 1;
        }
        signature
    }

    /// Sets the kind of answer.
    #[must_use]
    pub const fn returning(self, returns: Returns) -> Self {
        Self { returns, ..self }
    }

    /// Sets the method's [former name](Self::former_method). A solution that still has it is tested
    /// with a warning.
    #[must_use]
    pub const fn formerly(self, name: &'static str) -> Self {
        Self { former_method: Some(name), ..self }
    }

    /// Sets the judge's limits on time and memory, which a stress test holds a solution to.
    #[must_use]
    pub const fn with_limits(self, milliseconds: u64, mebibytes: u64) -> Self {
        let time_limit = Some(Duration::from_millis(milliseconds));
        Self { time_limit, memory_limit: Some(mebibytes << 20), ..self }
    }

    /// A case in plain text starts with a line of these numbers. A number's name stands for its
    /// value, any other parameter's name for its length, and `grid[0]` for the length of each row of
    /// `grid`. What the header gives is left out of the lines after it.
    ///
    /// # Panics
    /// If a name is not that of a parameter. In a constant, that is a compile error.
    #[must_use]
    pub const fn with_header(self, names: &'static [&'static str]) -> Self {
        let mut index = 0;
        while index < names.len() {
            self.header_field(names[index]);
            index += 1;
        }
        Self { header: names, ..self }
    }

    /// An input in plain text starts with the number of its cases, which is at most `most`.
    #[must_use]
    pub const fn with_case_count(self, most: usize) -> Self {
        Self { case_count: Some(most), ..self }
    }

    /// Whether a judge sets this game, so that there are solutions to test.
    pub const fn has_judge(&self) -> bool {
        !self.parameters.is_empty()
    }

    /// How the judge writes a case.
    pub const fn format(&self) -> Format {
        if self.method.is_some() { Format::Leetcode } else { Format::Plain }
    }

    /// The sizes that the judge sets. A case's size is the length of its first list or text or, if
    /// it has neither, the distance of its first number from 0.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let Some(parameter) = self.parameters.get(self.sizing()) else { return 0..=0 };
        parameter.kind.lengths().cloned().unwrap_or_else(|| {
            let (least, most) = parameter.values.clone().into_inner();
            as_size(parameter.simplest())..=as_size(least).max(as_size(most))
        })
    }

    /// One whole input that holds these `cases`, each of them already written in `format`. It has no
    /// final line end.
    pub fn input(&self, format: Format, cases: &[String]) -> String {
        let is_counted = self.case_count.is_some() && format == Format::Plain;
        let count = is_counted.then(|| cases.len().to_string());
        chain!(&count, cases).join("\n")
    }

    /// Whether some argument is more than one number, so that a case's size is a length.
    pub(crate) fn has_lists(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.kind != Kind::Number)
    }

    /// The index of the parameter that gives a case its size.
    pub(crate) fn sizing(&self) -> usize {
        self.parameters.iter().position(|parameter| parameter.kind != Kind::Number).unwrap_or(0)
    }

    /// The size of the case with these arguments.
    pub(crate) fn size_of(&self, arguments: &[Argument]) -> usize {
        let size = |it: &Argument| it.len().unwrap_or_else(|| as_size(it.number()));
        arguments.get(self.sizing()).map_or(0, size)
    }

    /// Checks `arguments` against all the limits.
    pub(crate) fn check(&self, arguments: &[Argument]) -> Result<(), LimitError> {
        iter::zip(self.parameters, arguments).try_for_each(|(it, argument)| it.check(argument))?;
        self.check_lengths(arguments)
    }

    /// Checks only that the lists that share a length do so.
    pub(crate) fn check_lengths(&self, arguments: &[Argument]) -> Result<(), LimitError> {
        for (parameter, argument) in iter::zip(self.parameters, arguments) {
            if let Some(other) = parameter.as_long_as
                && arguments[self.index_of(other)].len() != argument.len()
            {
                return Err(LimitError::UnequalLengths(parameter.name, other));
            }
        }
        Ok(())
    }

    /// The numbers of the header, in order.
    pub(crate) fn header(&self) -> impl Iterator<Item = HeaderField> {
        self.header.iter().map(|name| self.header_field(name))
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

    pub(crate) const fn index_of(&self, name: &str) -> usize {
        let mut index = 0;
        while !is_same(self.parameters[index].name, name) {
            index += 1;
            assert!(index < self.parameters.len(), "the signature has no parameter of that name");
        }
        index
    }

    const fn header_field(&self, name: &str) -> HeaderField {
        if let Some((stem, suffix)) =
            name.split_at_checked(name.len().saturating_sub(WIDTH_SUFFIX.len()))
            && is_same(suffix, WIDTH_SUFFIX)
        {
            return HeaderField::Width(self.index_of(stem));
        }
        let index = self.index_of(name);
        match self.parameters[index].kind {
            Kind::Number => HeaderField::Value(index),
            _ => HeaderField::Length(index),
        }
    }
}

impl Returns {
    /// The answer of a game that has this `value`, or none because every line runs into a dead end.
    pub(crate) fn answer(self, value: Option<Value>) -> String {
        let Some(value) = value else { return "impossible".to_owned() };
        match (self, value.cmp(&0)) {
            (Self::Boolean, _) => (value > 0).to_string(),
            (Self::Word([word, ..]), Ordering::Greater)
            | (Self::Word([_, _, word, ..]), Ordering::Equal)
            | (Self::Word([_, word, ..]), _) => (*word).to_owned(),
            _ => value.to_string(),
        }
    }
}

impl Format {
    /// The text of a case with these `arguments`, without a final line end.
    pub fn write(self, signature: &Signature, arguments: &[Argument]) -> String {
        if self == Self::Leetcode {
            return arguments.iter().join("\n");
        }
        let header = signature.header().collect_vec();
        let number = |&field: &HeaderField| match field {
            HeaderField::Value(index) => arguments[index].number(),
            HeaderField::Length(index) => arguments[index].len().unwrap_or(0) as i64,
            HeaderField::Width(index) => arguments[index].widths().pop().unwrap_or(0) as i64,
        };
        let first = (!header.is_empty()).then(|| header.iter().map(number).join(" "));
        let each = iter::zip(signature.parameters, arguments).enumerate();
        let rest = each.flat_map(|(index, (it, argument))| plain(index, it, argument, &header));
        chain!(first, rest).join("\n")
    }
}

/// The lines of the argument with this `index`, less what the `header` gives.
fn plain(
    index: usize,
    parameter: &Parameter,
    argument: &Argument,
    header: &[HeaderField],
) -> Vec<String> {
    let knows_len = header.contains(&HeaderField::Length(index)) || parameter.as_long_as.is_some();
    let knows_width =
        header.contains(&HeaderField::Width(index)) || parameter.fixed_width().is_some();
    let count = argument.len().filter(|_| !knows_len).map(|len| len.to_string());
    let row = |row: &Vec<i64>| {
        chain!((!knows_width).then_some(row.len() as i64), row.iter().copied()).join(" ")
    };
    match argument {
        Argument::Number(_) if header.contains(&HeaderField::Value(index)) => Vec::new(),
        Argument::Number(number) => vec![number.to_string()],
        Argument::Text(text) => vec![text.clone()],
        Argument::List(list) => chain!(count, [list.iter().join(" ")]).collect(),
        Argument::Rows(rows) => chain!(count, rows.iter().map(row)).collect(),
        Argument::TextRows(rows) => chain!(count, rows.iter().cloned()).collect(),
    }
}

/// `one == other`, which a constant cannot call.
const fn is_same(one: &str, other: &str) -> bool {
    let (one, other, mut index) = (one.as_bytes(), other.as_bytes(), 0);
    while index < one.len() && index < other.len() && one[index] == other[index] {
        index += 1;
    }
    index == one.len() && index == other.len()
}

fn as_size(number: i64) -> usize {
    usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX)
}
