//! How a game is solved, in words.

/// A game's method, as `gamesolve about --method` and the pages teach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    /// A nudge of one sentence.
    pub hint: &'static str,
    /// The idea that makes the problem easy.
    pub insight: &'static str,
    /// The recurrence or formula. Its lines are kept, and should fit a phone.
    pub formula: &'static str,
    /// Why that is right.
    pub why: &'static str,
    /// The time and memory that it takes.
    pub cost: &'static str,
}
