//! The third stage: numbers, words, brackets and separators, less all that only dresses them.

mod code;
mod numbers;
pub(crate) mod scanner;
pub(crate) mod token;
