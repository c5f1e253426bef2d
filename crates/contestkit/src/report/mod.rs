//! A line of play as plain data, and as a table and JSON.

mod json;
mod line;
pub(crate) mod text;
pub(crate) mod words;

pub use line::{Alternative, Ending, Report, Turn};
