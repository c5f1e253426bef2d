//! Running other people's solutions: child processes, and a driver for each language.

pub(crate) mod child;
pub(crate) mod source;
pub(crate) mod verdict;
