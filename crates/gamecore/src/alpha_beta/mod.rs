//! The solver that values only what the answer needs, on one thread or on many.

mod bounds;
mod flat_table;
mod search;
mod team;
mod transposition;

use std::fmt;
use std::hash::Hash;

use crate::control::Control;
use crate::game::{Game, Value};
use crate::oracle::Oracle;
use crate::stopped::Stopped;
pub(crate) use team::Team;
use transposition::Shards;

/// Values only the states that the answer needs, for any [`Game`] without cycles.
///
/// It speeds up plain *negamax*, which gives a state's value as its mover sees it:
///
/// ```
/// /// The mover takes 1, 2 or 3 stones, and wins with the last: 1 is a win, and -1 a loss.
/// fn negamax(stones: u32) -> i32 {
///     // What the opponent gets after a move is what the mover loses by it.
///     (1..=stones.min(3)).map(|taken| -negamax(stones - taken)).max().unwrap_or(-1)
/// }
/// assert_eq!([negamax(7), negamax(8)], [1, -1]);
/// ```
///
/// That values every move, even after it has found one that wins, and so does
/// [`Minimax`](crate::Minimax). This solver
/// asks a question that is easier than the value: *is the value at least this target?* The maximiser
/// shows that it is with one move that reaches the target, and the minimiser shows that it is not
/// with one move that stays below. The other moves of that state are then never searched.
///
/// ```text
///   Is it at least 1?       Alice            Bob's first reply to `a` stays below 1, so his second
///                        a ╱     ╲ b         is not searched. After `b` both of his replies reach
///                       Bob       Bob        1, so the answer is yes.
///                      ╱   ╲     ╱   ╲
///                     0     ?   3     2
/// ```
///
/// This is alpha-beta search with a *null window*. It shows more than yes or no: here it finds a
/// lower bound of 2. A state's bounds start as the game's own [`bounds`](Game::bounds), and the
/// solver tries one target after another until they meet. So a game of win, draw or loss takes at
/// most two searches. A *transposition table* remembers the bounds of the states searched, so each
/// search builds on those before it.
///
/// Before any move of a state is searched, all of them get a quick look. If the game's bounds or the
/// table show that one is good enough, nothing is searched at all.
///
/// # Making it fast
///
/// - List the likeliest moves first. The saving depends on their order more than on anything else.
/// - Give tight [`bounds`](Game::bounds). A game whose values are spread widely takes many searches,
///   and is usually quicker with `Minimax`.
/// - Give a [`key`](Game::key). The table is then a flat array that replaces entries, so the search
///   slows down where it would have run out of memory.
/// - Write [`dead_ends`](Game::dead_ends) only if the game has some. With it, a move that
///   the bounds settle must still be played out to some end, to show that it is possible.
/// - Use every core with [`parallel`](Self::parallel).
///
/// As in `Minimax`, the path is a list of our own and not the call stack, and a cycle on it is an
/// error.
pub struct AlphaBeta<'a, G: Game> {
    game: &'a G,
    team: Team<G::State>,
}

impl<'a, G: Game<State: Eq + Hash>> AlphaBeta<'a, G> {
    /// A solver that searches on the caller's thread.
    pub fn new(game: &'a G) -> Self {
        Self { game, team: Team::new(Control::new()) }
    }

    /// Puts the solver under `control`.
    ///
    /// Progress counts the states searched. It has no total, but gives the
    /// [bounds](crate::Progress::bounds) found so far.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.team.control = control.clone();
        self
    }

    /// Keeps the table of states with a [`key`](Game::key) within `bytes`. It starts small, and
    /// unless this is set it grows to three quarters of the memory limit.
    #[must_use]
    pub fn with_table_limit(mut self, bytes: u64) -> Self {
        self.team.table_limit = bytes;
        self
    }

    /// The same solver on all threads of the rayon pool that its caller is in.
    ///
    /// The threads share one transposition table, and the values are the same on any number of them.
    /// A search starts on the caller's thread, and wakes the others only once it has proved long.
    pub fn parallel(mut self) -> ParallelAlphaBeta<'a, G>
    where
        G: Game<State: Send + Sync> + Sync,
    {
        self.team.shards = Shards::new(64);
        ParallelAlphaBeta(self)
    }

    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if it meets a cycle, a sum that overflows or a value
    /// outside the game's bounds.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }

    /// How many times a state has been searched so far. One state may be searched for several
    /// targets.
    pub fn states_searched(&self) -> u64 {
        self.team.states_searched()
    }
}

impl<G: Game<State: Eq + Hash>> Oracle<G> for AlphaBeta<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        self.team.value(self.game, state)
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> fmt::Debug for AlphaBeta<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AlphaBeta")
            .field("states_searched", &self.team.states_searched())
            .finish_non_exhaustive()
    }
}

/// [`AlphaBeta`] on all threads. [`AlphaBeta::parallel`] makes one.
pub struct ParallelAlphaBeta<'a, G: Game>(AlphaBeta<'a, G>);

impl<G: Game<State: Eq + Hash + Send + Sync> + Sync> ParallelAlphaBeta<'_, G> {
    /// As [`AlphaBeta::with_control`].
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self(self.0.with_control(control))
    }

    /// The value of the whole game.
    ///
    /// # Errors
    /// As [`AlphaBeta::solve`].
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.0.game.start())
    }

    /// How many times a state has been searched so far, on all threads together.
    pub fn states_searched(&self) -> u64 {
        self.0.states_searched()
    }
}

impl<G: Game<State: Eq + Hash + Send + Sync> + Sync> Oracle<G> for ParallelAlphaBeta<'_, G> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        self.0.team.value_together(self.0.game, state)
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game> fmt::Debug for ParallelAlphaBeta<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ParallelAlphaBeta").field(&self.0).finish()
    }
}
