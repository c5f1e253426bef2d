//! From the text of a file or a paste to the cases that it holds, and the answers that it states.
//!
//! [`casetext`] reads the arguments, led by the game's signature, and the game makes a case of each.

pub use casetext::Stated;
use casetext::{Cases, ReadError};
use itertools::Itertools;

use crate::case::Case;
use crate::contest::{Invalid, Options};
use crate::entry::Entry;

/// A longer text is not read again as other games, so that its refusal comes at once.
const LONGEST_GUESSED: usize = 64 << 10;

/// The cases of one input, in order. There is at least one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Input {
    /// The cases.
    pub cases: Vec<Case>,
    /// The answers that the input states, in order, and at most one for a case.
    pub stated: Vec<Stated>,
    /// The line of something that [reads as a case](Cases::unlabelled_line), but was left out.
    pub unlabelled_line: Option<usize>,
}

/// Text that could not be read as cases of a game, with the place at fault.
pub type Refusal = ReadError<Invalid>;

impl Entry {
    /// Reads every case in `text`, in any form that the manual of [`casetext`] lists.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read(&self, text: &str, options: &Options) -> Result<Input, Refusal> {
        let found = self.read_arguments(text)?;
        let case = |index| {
            let case = self.0.case(found.arguments(index), options);
            case.map_err(|cause| found.refusal(text, index, cause))
        };
        let cases = (0..found.count()).map(case).try_collect()?;
        let (stated, unlabelled_line) = (found.stated().to_vec(), found.unlabelled_line(text));
        Ok(Input { cases, stated, unlabelled_line })
    }

    /// The arguments of every case in `text`. They take little memory until they are made into cases.
    pub(crate) fn read_arguments(&self, text: &str) -> Result<Cases, Refusal> {
        casetext::containers::read(self.signature(), text).map_err(|error| error.map(Into::into))
    }
}

/// The one of `games` that a refused `text` was meant for, if there is no doubt. Its judge could have
/// set the text, and it is the only such game, or the only one whose arguments the text names.
pub fn meant_game<'a>(games: &'a [Entry], text: &str) -> Option<&'a Entry> {
    // Bare numbers and single lists are cases of many games.
    let is_telling = || text.contains(char::is_alphabetic) || text.contains("[[");
    (text.len() <= LONGEST_GUESSED && is_telling()).then_some(())?;
    let reads = |game: &&Entry| {
        let is_valid = |input: Input| input.cases.iter().all(|it| it.check_judge_limits().is_ok());
        game.signature().has_judge() && game.read(text, &Options::default()).is_ok_and(is_valid)
    };
    let words = text.split(|letter: char| !letter.is_alphanumeric()).collect_vec();
    let is_named =
        |game: &&Entry| game.signature().parameters.iter().all(|it| words.contains(&it.name));
    let (named, mut others): (Vec<&Entry>, Vec<_>) = games.iter().filter(reads).partition(is_named);
    // Almost any text has a few numbers.
    others.retain(|game| game.signature().has_lists());
    if named.is_empty() { others } else { named }.into_iter().exactly_one().ok()
}
