//! What a game supplies that is known only when the program runs.

use std::panic::RefUnwindSafe;

use casetext::{Argument, Signature};
use gamecore::grundy::Nimber;
use gamecore::{Control, Stopped};

use super::About;
use crate::case::Case;

/// A problem that is loaded while the program runs, as from a file of rules.
/// [`Entry::loaded`](crate::Entry::loaded) gives it every command.
///
/// It is taken for a brute force: the tools find out how large a case it can answer, and rely on it
/// to stop when their [`Control`] says so. A mistake in its rules is a [`Stopped::BrokenRules`].
pub trait LoadedGame: Send + Sync + RefUnwindSafe + 'static {
    /// The game's name, and its rules in words.
    fn about(&self) -> &About;

    /// How the judge calls a solution.
    fn signature(&self) -> &Signature;

    /// Whether these `arguments` obey the limits that the signature cannot state.
    ///
    /// # Errors
    /// If the rules cannot be followed.
    fn is_valid(&self, arguments: &[Argument]) -> Result<bool, Stopped>;

    /// Solves each of `cases`.
    ///
    /// # Errors
    /// If any of the solves is stopped.
    fn solve(&self, cases: &[&[Argument]], control: &Control) -> Result<Vec<Solved>, Stopped>;

    /// The game that is played on these `arguments`.
    ///
    /// # Errors
    /// If the solve is stopped, or the problem has no moves.
    fn playable(&self, arguments: &[Argument], control: &Control) -> Result<Playable, Stopped>;

    /// After a solve has run out of time or memory, what in the rules may be to blame.
    fn doubt(&self) -> Option<String>;
}

/// What is known of a case that has been solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Its answer, as the judge writes it.
    pub answer: String,
    /// Its Grundy value, if whoever cannot move loses.
    pub grundy: Option<Nimber>,
}

/// One case of a [`LoadedGame`], ready to be explained or played.
#[derive(Clone, Debug)]
pub struct Playable {
    /// Its rules, as the start of a [`Contest`](super::Contest) without a signature.
    pub game: Case,
    /// How it is shown. This can say what only the moves reveal, such as what decides who wins.
    pub about: About,
    /// Its answer, as the judge writes it.
    pub answer: String,
}
