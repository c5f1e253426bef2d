//! Settings of one game that its cases' text does not hold, such as the size of a board.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::Invalid;

/// A setting that a game offers. On the command line it is `--NAME VALUE`, or `--NAME` alone
/// for a [flag](Self::flag).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameOption {
    /// Its name, without dashes.
    pub name: &'static str,
    /// What stands for its value in the help. A flag has nothing here.
    pub value_name: &'static str,
    /// What it means, with its default.
    pub help: &'static str,
    /// Whether it is a flag that was always on before the game offered it. It is then on for a link
    /// to the playground that does not name it.
    pub was_always_on: bool,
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
        Self { name, value_name, help, was_always_on: false, check }
    }

    /// A setting that is off unless it is given. Its value is a `bool`.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::new::<bool>(name, "", help)
    }

    /// Sets [`was_always_on`](Self::was_always_on), for a flag.
    #[must_use]
    pub const fn formerly_on(self) -> Self {
        Self { was_always_on: true, ..self }
    }

    /// Whether it is a [flag](Self::flag).
    pub const fn is_flag(&self) -> bool {
        self.value_name.is_empty()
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
