//! Settings of one game that its cases' text does not hold, such as the size of a board.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::argument::Invalid;

/// A setting that a game offers. On the command line it is `--NAME VALUE`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameOption {
    /// Its name, without dashes.
    pub name: &'static str,
    /// What stands for its value in the help.
    pub value_name: &'static str,
    /// What it means, with its default.
    pub help: &'static str,
    pub(crate) check: fn(&str) -> Result<(), Invalid>,
}

impl GameOption {
    /// A setting whose value must parse as a `T`.
    pub const fn new<T: FromStr<Err: Into<Invalid>>>(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
    ) -> Self {
        let check = |value: &str| value.parse::<T>().map(drop).map_err(Into::into);
        Self { name, value_name, help, check }
    }
}

/// The settings that the user gave, each checked by its [`GameOption`].
///
/// [`Entry::options`](crate::Entry::options) makes them, and the default holds none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(pub(crate) BTreeMap<&'static str, String>);

impl Options {
    /// The value of the setting called `name`, if the user gave one.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }
}

/// A setting that a game cannot take.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The game offers no such setting.
    #[error("{game} has no --{name} to set")]
    Unknown {
        /// The game's name.
        game: &'static str,
        /// The name that was given.
        name: String,
    },
    /// The value is not valid.
    #[error("--{name}: {cause}")]
    Value {
        /// The setting's name.
        name: &'static str,
        /// What is wrong with the value.
        cause: Invalid,
    },
}
