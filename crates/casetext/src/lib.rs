#![doc = include_str!("../README.md")]

// What a case is made of, and what can be wrong with its text.
mod error;
mod signature;

// What is known about raw text before any signature is asked.
mod answers;
mod characters;
mod labels;

// The reader, and what it finds.
mod cases;
#[cfg(feature = "containers")]
pub mod containers;
mod pack;
mod reader;

pub use answers::Stated;
pub use cases::Cases;
pub use error::{MAX_CASES, ReadError, Span, SyntaxError};
pub use reader::{read_case, read_cases};
pub use signature::{
    Argument, ArgumentType, Cells, Edges, Format, Kind, LimitError, NotationError, Parameter,
    Returns, Signature,
};
