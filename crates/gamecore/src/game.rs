//! The rules of a game, as the solvers see them.

use std::fmt;

/// A number of points. Every sum of points along a line of play must fit in it.
pub type Value = i64;

/// A finite game without chance or secrets, whose value is the sum of its moves' points.
///
/// The game ends in a state without moves, and no line of play may return to an earlier state.
pub trait Game {
    /// Everything that the rest of the game depends on, including whose turn it is.
    type State: Clone;
    /// The name of a move, different for each move from one state.
    type Move: Clone + PartialEq;

    /// The state before the first move.
    fn start(&self) -> Self::State;

    /// What the mover wants in `state`. A one-player game always minimises.
    fn goal(&self, state: &Self::State) -> Goal;

    /// Every legal move. Of equally good moves, analysis picks the first.
    fn steps(&self, state: &Self::State) -> Vec<Step<Self::Move, Self::State>>;

    /// The moves that analysis lists: all of them, unless some are known never to be better.
    ///
    /// They must include a best move.
    fn candidates(&self, state: &Self::State) -> Vec<Step<Self::Move, Self::State>> {
        self.steps(state)
    }
}

/// A legal move and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step<M, S> {
    /// The move.
    pub play: M,
    /// What it adds to the game's value.
    pub points: Value,
    /// The state that it leads to.
    pub next: S,
}

/// What the mover wants of the game's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// As large as possible.
    Maximise,
    /// As small as possible.
    Minimise,
}

impl Goal {
    /// How much worse `value` is for the mover than `other`: negative if it is better.
    pub fn shortfall(self, value: Value, other: Value) -> Value {
        match self {
            Self::Maximise => other.saturating_sub(value),
            Self::Minimise => value.saturating_sub(other),
        }
    }

    /// The value that the mover prefers.
    pub fn better(self, one: Value, other: Value) -> Value {
        match self {
            Self::Maximise => one.max(other),
            Self::Minimise => one.min(other),
        }
    }
}

/// A side in a two-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Moves first and maximises.
    Alice,
    /// Moves second and minimises.
    Bob,
}

impl Player {
    /// Whose turn it is after `moves` alternating moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::Alice } else { Self::Bob }
    }

    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }

    /// What this side wants.
    pub fn goal(self) -> Goal {
        match self {
            Self::Alice => Goal::Maximise,
            Self::Bob => Goal::Minimise,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}
