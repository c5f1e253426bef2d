#![doc = include_str!("../README.md")]

// What every stage shares.
mod characters;
mod error;
mod span;
mod vocabulary;

// The stages, each of which uses only those before it.
mod comments;

mod labels;
mod sections;

mod tokens;

mod grammar;

// The loop that drives them.
mod cases;
mod input;

pub use cases::Cases;
pub use error::{Fault, MAX_CASES, ReadError, SyntaxError};
pub use grammar::reader::{Ahead, Reader};
pub use input::read_cases;
pub use labels::{Label, LabelKind, labels};
pub use span::Span;
pub use vocabulary::Vocabulary;
