//! One game in a list of games.

use std::fmt;
use std::ops::RangeInclusive;

use gamecore::text::{Cases, ReadError, Span};

use crate::case::Case;
use crate::contest::{
    About, Contest, Family, GameOption, Invalid, OptionError, Options, Signature,
};

/// One game in a list of games: all that the commands need of a [`Contest`], without its types.
#[derive(Clone, Copy)]
pub struct Entry {
    about: About,
    signature: Signature,
    options: &'static [GameOption],
    max_size: Option<usize>,
    pub(crate) percent_at_limit: u8,
    pub(crate) read_all: fn(&str, &Options) -> Result<Cases<Case>, ReadError<Invalid>>,
    pub(crate) families: fn() -> Vec<Family<Case>>,
}

/// Text that could not be read as cases of a game, with the place at fault.
#[derive(Debug, thiserror::Error)]
#[error("case {case}, line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct Refusal {
    /// The case that was being read, counted from 1.
    pub case: usize,
    /// The line of the fault, counted from 1.
    pub line: usize,
    /// The character of that line where it starts, counted from 1.
    pub column: usize,
    /// The bytes at fault.
    pub span: Span,
    /// What is wrong.
    pub cause: Invalid,
}

impl Refusal {
    pub(crate) fn new(error: ReadError<impl Into<Invalid>>) -> Self {
        let ReadError { case, line, column, span, cause, .. } = error;
        Self { case, line, column, span, cause: cause.into() }
    }
}

impl Entry {
    /// The entry of the game `C`.
    pub const fn of<C: Contest>() -> Self {
        Self {
            about: C::ABOUT,
            signature: C::SIGNATURE,
            options: C::OPTIONS,
            max_size: C::MAX_SIZE,
            percent_at_limit: C::PERCENT_AT_LIMIT,
            read_all: read_all::<C>,
            families: || C::families().into_iter().map(|it| it.map(Case::new)).collect(),
        }
    }

    /// The game's name, and its rules in words.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// How the judge calls a solution.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// The sizes that can be generated. They may go past the [judge's](Signature::sizes).
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let (least, most) = self.signature.sizes().into_inner();
        least..=self.max_size.unwrap_or(most)
    }

    /// The names of the game's families of test cases.
    pub fn family_names(&self) -> Vec<&'static str> {
        (self.families)().iter().map(|family| family.name).collect()
    }

    /// The settings that the game offers.
    pub fn offered_options(&self) -> &'static [GameOption] {
        self.options
    }

    /// Checks the settings that a user has given, each as a name and a value.
    ///
    /// # Errors
    /// If the game offers no such setting, or a value is not valid.
    pub fn options<'a>(
        &self,
        given: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Options, OptionError> {
        let check = |(name, value): (&str, &str)| {
            let unknown = || OptionError::Unknown { game: self.about.name, name: name.to_owned() };
            let option =
                self.options.iter().find(|option| option.name == name).ok_or_else(unknown)?;
            (option.check)(value)
                .map_err(|cause| OptionError::Value { name: option.name, cause })?;
            Ok((option.name, value.to_owned()))
        };
        given.into_iter().map(check).collect::<Result<_, _>>().map(Options)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.about.name).finish()
    }
}

fn read_all<C: Contest>(text: &str, options: &Options) -> Result<Cases<Case>, ReadError<Invalid>> {
    let found = C::read_all(text, options).map_err(|error| error.map(Into::into))?;
    Ok(found.map(|case| Case::new(case.into())))
}
