//! Cases as people paste them: the tokeniser and the grammar parts that the games' readers share.
//!
//! Callers of a reader meet [`Cases`], [`ReadError`] and [`SyntaxError`]. A game writes its grammar
//! for one case over a [`Reader`], and [`read_cases`] does the rest:
//!
//! ```
//! use gamecore::text::{SyntaxError, Vocabulary, read_cases};
//!
//! let text = "Example 1:\nInput: vec![3, 9, 1]\nOutput: 4";
//! let words = Vocabulary::default();
//! let cases = read_cases::<_, SyntaxError>(text, words, |reader| reader.numbers("a coin", 100))?;
//! assert_eq!(cases.problems(), [vec![3, 9, 1]]);
//! # Ok::<(), gamecore::text::ReadError<SyntaxError>>(())
//! ```
//!
//! The rule throughout is never to guess: what cannot change the meaning is passed over, and
//! anything else that is not understood is refused.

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

pub use cases::{Cases, MAX_CASES, read_cases, read_one};
pub use error::{Fault, ReadError, SyntaxError};
pub use reader::{Ahead, Reader};
pub use vocabulary::Vocabulary;

/// A range of bytes in the text that was read.
pub type Span = std::ops::Range<usize>;
