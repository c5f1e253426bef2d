//! The fourth stage: a cursor over the tokens, and the parts from which a game builds its grammar.

mod arguments;
mod between;
mod lists;
pub(crate) mod reader;
mod rows;
mod tight;
pub(crate) mod titles;
