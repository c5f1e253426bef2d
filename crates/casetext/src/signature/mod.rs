//! How a judge calls a solution and writes a case, as data.

mod argument;
mod formula;
mod layout;
mod limits;
mod notation;
mod parameter;

use std::ops::RangeInclusive;
use std::time::Duration;

pub(crate) use argument::are_surely_within;
pub use argument::{Argument, ArgumentType};
pub(crate) use formula::Limit;
pub use layout::Format;
pub(crate) use layout::Slot;
pub use limits::LimitError;
pub use notation::NotationError;
pub use parameter::{Cells, Edges, Kind, Parameter};

/// How a judge calls a solution: the method or the layout of the input, the arguments with their
/// limits, and the kind of answer. Build one as a constant, or [read](Self::from_notation) one.
///
/// ```
/// use casetext::{Parameter, Returns, Signature};
///
/// // The first line is the number of moves and then K. The second line is the moves.
/// const STONES: Signature = Signature::program(&[
///     Parameter::number("K", 1..=100_000),
///     Parameter::list("moves", 1..=100, 1..=100_000).up_to("K").distinct(),
/// ])
/// .with_header(&["moves", "K"])
/// .returning(Returns::Word(&["First", "Second"]));
///
/// assert_eq!(STONES.to_string(), "n: 1..100, K: 1..1e5\nmoves[n]: 1..K distinct");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Whether a whole program is told each length that does not follow from another argument.
    pub(crate) states_lengths: bool,
    /// The lengths and the numbers that are read past the judge's limits.
    accepted: Option<[Limit; 2]>,
}

/// The kind of answer that a solution gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// A number that fits in 32 bits.
    Number,
    /// A number that needs 64 bits.
    LongNumber,
    /// `true` or `false`.
    Boolean,
    /// One of a few words: those for a win, a loss and a draw. With only two, a draw is a loss.
    Word(&'static [&'static str]),
    /// Any string.
    Text,
}

impl Signature {
    /// The signature of a game without a judge. A case is then one line of text: the moves so far.
    pub const NONE: Self = Self {
        method: None,
        former_method: None,
        parameters: &[],
        returns: Returns::Text,
        case_count: None,
        time_limit: None,
        memory_limit: None,
        header: &[],
        states_lengths: true,
        accepted: None,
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
    /// If there is no parameter, or if one depends on another that does not come before it. In a
    /// constant, that is a compile error.
    pub const fn program(parameters: &'static [Parameter]) -> Self {
        assert!(!parameters.is_empty(), "a signature needs a parameter");
        let mut rest = parameters;
        while let [earlier @ .., Parameter { len, width, values, .. }] = rest {
            let mut formulas: &[_] = &[len.formulas[1], width.formulas[1], values.formulas[1]];
            while let [formula, others @ ..] = formulas {
                assert!(formula.is_none() || place_of(earlier, formula.unwrap().0).is_some());
                formulas = others;
            }
            rest = earlier;
        }
        Self { parameters, returns: Returns::Number, ..Self::NONE }
    }

    /// Sets the kind of answer. It is [`Returns::Number`] unless set.
    #[must_use]
    pub const fn returning(self, returns: Returns) -> Self {
        Self { returns, ..self }
    }

    /// Sets the method's [former name](Self::former_method).
    #[must_use]
    pub const fn formerly(self, name: &'static str) -> Self {
        Self { former_method: Some(name), ..self }
    }

    /// Sets the judge's limits on time and memory.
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
        let mut rest = names;
        while let [name, others @ ..] = rest {
            self.slot_called(name);
            rest = others;
        }
        Self { header: names, ..self }
    }

    /// An input in plain text starts with the number of its cases, which is at most `most`.
    #[must_use]
    pub const fn with_case_count(self, most: usize) -> Self {
        Self { case_count: Some(most), ..self }
    }

    /// Lets the reader go past the judge's limits, as far as these `lengths` and `values`. It then
    /// also takes lists that are not distinct or sorted, and numbers past their
    /// [`up_to`](Parameter::up_to). Give only what cannot overflow, and what your method covers.
    #[must_use]
    pub const fn accepting(
        self,
        lengths: RangeInclusive<usize>,
        values: RangeInclusive<i64>,
    ) -> Self {
        let values = Limit::new(*values.start(), *values.end());
        Self { accepted: Some([parameter::limit(lengths), values]), ..self }
    }

    /// Whether a judge sets this game, so that there are solutions to test.
    pub const fn has_judge(&self) -> bool {
        !self.parameters.is_empty()
    }

    /// Whether some argument is more than one number, so that a case's size is a length.
    pub fn has_lists(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.kind != Kind::Number)
    }

    /// The index of the parameter that gives a case its size: the first list or text whose length
    /// can vary, or else the first list or text, or else the first number.
    pub fn sizing(&self) -> usize {
        let varying = self.parameters.iter().position(|it| it.len.least < it.len.most);
        varying.or(self.parameters.iter().position(|it| it.kind != Kind::Number)).unwrap_or(0)
    }

    /// The size of a case: the length of its [sizing](Self::sizing) argument or, if that is a number,
    /// its distance from 0.
    pub fn size_of(&self, arguments: &[Argument]) -> usize {
        arguments.get(self.sizing()).map_or(0, |argument| as_size(argument.measure()))
    }

    /// The [sizes](Self::size_of) that the judge sets.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        match self.parameters.get(self.sizing()) {
            None => 0..=0,
            Some(&Parameter { kind: Kind::Number, values: Limit { least, most, .. }, .. }) => {
                as_size(0.clamp(least, most))..=as_size(least).max(as_size(most))
            }
            Some(list) => list.lengths(),
        }
    }
}

/// The index of the one of `parameters` that is called `name`. A constant cannot compare strings
/// with `==`.
const fn place_of(parameters: &[Parameter], name: &str) -> Option<usize> {
    let mut index = 0;
    while index < parameters.len() {
        let (mut own, mut wanted) = (parameters[index].name.as_bytes(), name.as_bytes());
        while let ([one, own_rest @ ..], [other, wanted_rest @ ..]) = (own, wanted)
            && *one == *other
        {
            (own, wanted) = (own_rest, wanted_rest);
        }
        if own.is_empty() && wanted.is_empty() {
            return Some(index);
        }
        index += 1;
    }
    None
}

fn as_size(number: i64) -> usize {
    usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX)
}
