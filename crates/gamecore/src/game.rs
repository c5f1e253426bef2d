//! The rules of a game, as the solvers see them.

use std::fmt;
use std::ops::RangeInclusive;

/// A number of points. A solver refuses a game in which a sum that it needs does not fit.
pub type Value = i64;

/// A finite game without chance or secrets.
///
/// The game ends in a state without moves. Its value is the sum of the points of the moves made,
/// plus the [`end_value`](Self::end_value). If play can return to an earlier state, use
/// [`Retrograde`](crate::Retrograde) or [`ShortestPath`](crate::ShortestPath).
///
/// Three methods are required. The others have defaults that suit a plain game of points.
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

    /// What a state without moves adds to the game's value: for example 1 if Alice has won, and −1
    /// if Bob has. It is 0 by default.
    fn end_value(&self, _state: &Self::State) -> Value {
        0
    }

    /// The test for *dead ends*, if the game has any. By default it has none. A dead end is a state
    /// without moves that is a failure and no proper end, as when an amount is still owed and no coin
    /// fits.
    ///
    /// No player may steer into a dead end, so a move from which every line runs into one is never
    /// chosen. Such a state has no value: asking for it gives
    /// [`Stopped::Impossible`](crate::Stopped::Impossible).
    fn dead_ends(&self) -> Option<DeadEndTest<Self>>
    where
        Self: Sized,
    {
        None
    }

    /// A range that holds the value of all that is still to come from `state`, the end's included.
    ///
    /// [`AlphaBeta`](crate::AlphaBeta) stops looking once it finds a move that is as good as the
    /// range allows. So `-1..=1` makes it stop at the first win, and a range of one value for a
    /// finished game lets it see a win one move ahead. [`Retrograde`](crate::Retrograde) and
    /// [`ShortestPath`](crate::ShortestPath) use the range to stop early too. `Value::MIN` and
    /// `Value::MAX` stand for no bound, which is the default.
    ///
    /// **A range that misses the value can make the answer wrong, with no error.** The solver trusts
    /// the range in order to skip work, so it seldom notices. Test it on small cases with
    /// `laws::hooks_are_right`, which checks `canonical`, `candidates` and `key` too.
    fn bounds(&self, _state: &Self::State) -> RangeInclusive<Value> {
        Value::MIN..=Value::MAX
    }

    /// The one state that stands for `state` and all its mirror images, such as the least of them.
    ///
    /// The solvers remember only these, and analysis still reports moves on the real state. The two
    /// must have the same goal, and moves that match one for one. By default each state stands for
    /// itself.
    fn canonical(&self, state: Self::State) -> Self::State {
        state
    }

    /// A number that no other state has, or `None`, which is the default.
    ///
    /// With keys, [`AlphaBeta`](crate::AlphaBeta) keeps its transposition table in a flat array that
    /// replaces entries. That is faster, and it slows down where it would have run out of memory.
    /// Only [`canonical`](Self::canonical) states are asked, and some may do without a key.
    ///
    /// **This is not a hash.** If two states share a key, the answer can be wrong with no error.
    fn key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// Calls `visit` with each of the [`steps`](Self::steps), in the same order.
    ///
    /// The solvers get their moves from here. Writing it out saves them a `Vec` for every state,
    /// and `steps` can then call [`collect_steps`].
    fn for_each_step(&self, state: &Self::State, visit: impl FnMut(Step<Self::Move, Self::State>))
    where
        Self: Sized,
    {
        self.steps(state).into_iter().for_each(visit);
    }
}

/// The [`steps`](Game::steps) of a game that writes out [`for_each_step`](Game::for_each_step).
pub fn collect_steps<G: Game>(game: &G, state: &G::State) -> Vec<Step<G::Move, G::State>> {
    let mut steps = Vec::new();
    game.for_each_step(state, |step| steps.push(step));
    steps
}

/// Tells whether a state without moves is a [dead end](Game::dead_ends) of the game `G`.
pub type DeadEndTest<G> = fn(&G, &<G as Game>::State) -> bool;

/// What a state without moves is worth, or `None` for a dead end.
pub(crate) fn end_outcome<G: Game>(game: &G, state: &G::State) -> Option<Value> {
    game.dead_ends().is_none_or(|is_dead| !is_dead(game, state)).then(|| game.end_value(state))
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

    /// `value` as the mover sees it: larger is better, and above 0 is a win.
    #[inline]
    pub(crate) fn gain(self, value: Value) -> i128 {
        match self {
            Self::Maximise => value.into(),
            Self::Minimise => -i128::from(value),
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

    /// 1 for Alice and −1 for Bob. It is the value of a win for this side, and it turns this side's
    /// score into points.
    pub fn sign(self) -> Value {
        match self {
            Self::Alice => 1,
            Self::Bob => -1,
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
