//! Cases as people paste them: all of the [`casetext`] crate, and [`read_one`].

pub use casetext::*;

use crate::puzzle::Puzzle;

/// The only case in `text`: a game's `FromStr`.
///
/// # Errors
/// As [`Puzzle::read_all`], and if there is a second case.
pub fn read_one<P: Puzzle<Error: From<SyntaxError>>>(text: &str) -> Result<P, ReadError<P::Error>> {
    P::read_all(text)?.into_only(text)
}
