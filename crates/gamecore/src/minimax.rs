//! The exact solver for any game.
//!
//! The value of a state is the best, for the mover, of a move's points plus the value of the state
//! it leads to. Written as a recursion this overflows the call stack on a long game, so the
//! unfinished states wait on a stack of our own. The memo has each state valued once, which makes
//! the cost one visit to every move of every reachable state.

use std::fmt;

use crate::{Control, Game, Goal, HashMemo, Memo, Oracle, Step, Stopped, Value};

/// How many states are valued between two reports of progress.
const REPORT_EVERY: u64 = 256;

/// Memoised minimax: the slow truth, for any [`Game`] over any [`Memo`].
pub struct Minimax<'a, G, M> {
    game: &'a G,
    memo: M,
    control: Control,
    states_valued: u64,
}

impl<'a, G: Game> Minimax<'a, G, HashMemo<G::State>> {
    /// A solver that remembers states in a hash table.
    pub fn new(game: &'a G) -> Self {
        Self::with_memo(game, HashMemo::new())
    }
}

impl<'a, G, M> Minimax<'a, G, M> {
    /// A solver that remembers states in `memo`.
    pub fn with_memo(game: &'a G, memo: M) -> Self {
        Self { game, memo, control: Control::new(), states_valued: 0 }
    }

    /// Puts the solver under `control`.
    ///
    /// The number of states is not known in advance, so the memory limit is checked before each
    /// growth of the memo, and progress has no total.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }
}

impl<G: Game, M: Memo<G::State>> Minimax<'_, G, M> {
    /// The value of the whole game.
    ///
    /// # Errors
    /// If the solve is cancelled or runs out of memory.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }

    fn remember(&mut self, state: G::State, value: Value) -> Result<(), Stopped> {
        self.memo.insert(state, value)?;
        self.states_valued += 1;
        if self.states_valued.is_multiple_of(REPORT_EVERY) {
            self.control.report(self.states_valued, None);
        }
        Ok(())
    }
}

impl<G: Game, M: Memo<G::State>> Oracle<G> for Minimax<'_, G, M> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        if let Some(value) = self.memo.get(state) {
            return Ok(value);
        }
        let mut current = Frame::open(self.game, state.clone(), 0);
        let mut waiting = Vec::new();
        let mut stack_bytes = current.bytes();
        loop {
            self.control.admit(self.memo.bytes_needed().saturating_add(stack_bytes))?;
            let Some(step) = current.untried.pop() else {
                let value = current.best.unwrap_or(0);
                stack_bytes -= current.bytes();
                self.remember(current.state, value)?;
                let Some(parent) = waiting.pop() else { return Ok(value) };
                let points = current.points_to_here;
                current = parent;
                current.consider(points, value);
                continue;
            };
            if let Some(value) = self.memo.get(&step.next) {
                current.consider(step.points, value);
                continue;
            }
            let child = Frame::open(self.game, step.next, step.points);
            stack_bytes += child.bytes();
            waiting.try_reserve(1).map_err(|_| Stopped::OutOfMemory { bytes: stack_bytes })?;
            waiting.push(std::mem::replace(&mut current, child));
        }
    }
}

impl<G, M: Clone> Clone for Minimax<'_, G, M> {
    fn clone(&self) -> Self {
        Self { memo: self.memo.clone(), control: self.control.clone(), ..*self }
    }
}

impl<G, M> fmt::Debug for Minimax<'_, G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax")
            .field("states_valued", &self.states_valued)
            .finish_non_exhaustive()
    }
}

/// A state whose moves are being tried.
struct Frame<G: Game> {
    state: G::State,
    goal: Goal,
    points_to_here: Value,
    untried: Vec<Step<G::Move, G::State>>,
    best: Option<Value>,
}

impl<G: Game> Frame<G> {
    fn open(game: &G, state: G::State, points_to_here: Value) -> Self {
        let (goal, untried) = (game.goal(&state), game.steps(&state));
        Self { state, goal, points_to_here, untried, best: None }
    }

    fn consider(&mut self, points: Value, rest: Value) {
        let value = points.saturating_add(rest);
        self.best = Some(self.best.map_or(value, |best| self.goal.better(best, value)));
    }

    fn bytes(&self) -> u64 {
        (size_of::<Self>() + self.untried.capacity() * size_of::<Step<G::Move, G::State>>()) as u64
    }
}
