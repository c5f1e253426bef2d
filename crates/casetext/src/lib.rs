#![doc = include_str!("../README.md")]

// What every stage shares.
mod characters;
mod error;

// The stages, in their order.
mod labels;
mod tokens;

mod lists;
mod reader;
mod strings;
mod titles;

mod answers;

// The loop that drives them, and what it finds.
mod cases;
mod input;

#[cfg(feature = "containers")]
pub mod containers;

pub use answers::Stated;
pub use cases::Cases;
pub use error::{Fault, MAX_CASES, ReadError, Span, SyntaxError};
pub use input::read_cases;
pub use labels::{Label, LabelKind, labels};
pub use reader::{Ahead, Reader, Vocabulary};
