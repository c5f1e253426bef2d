#![doc = include_str!("../README.md")]

mod arguments;
mod cases;
mod characters;
mod code;
mod error;
mod labels;
mod lists;
mod reader;
mod spreadsheet;
mod tight;
mod titles;
mod tokens;
mod vocabulary;

pub use cases::{Cases, MAX_CASES, read_cases};
pub use error::{Fault, ReadError, SyntaxError};
pub use reader::{Ahead, Reader};
pub use vocabulary::Vocabulary;

/// A range of bytes in the text that was read.
pub type Span = std::ops::Range<usize>;
