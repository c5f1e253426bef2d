//! The walk that values a state and all that it leads to.
//!
//! Its steps are marked `#[inline(always)]`, so that they become one loop that keeps the current
//! state in registers.

use super::memo::Memo;
use crate::budget::{Budget, is_full};
use crate::control::Control;
use crate::game::{Game, Goal, Value, end_outcome};
use crate::stopped::{Stopped, add};

/// A move's points, and the state that it leads to.
type Edge<S> = (Value, S);

/// The work on one question.
pub(super) struct Search<'a, G: Game, M> {
    game: &'a G,
    memo: &'a mut M,
    states_valued: &'a mut u64,
    budget: Budget<'a>,
    /// The unfinished states above the current one.
    path: Vec<Frame<G::State>>,
    /// The waiting moves of all unfinished states. The current state's come last.
    waiting: Vec<Edge<G::State>>,
}

/// A state whose moves are being tried.
struct Frame<S> {
    state: S,
    /// The points of the move that led here.
    points_to_here: Value,
    /// Where its waiting moves start.
    first_waiting: usize,
    best: Best,
}

impl<'a, G: Game, M: Memo<G::State>> Search<'a, G, M> {
    pub(super) fn new(
        game: &'a G,
        memo: &'a mut M,
        control: &'a Control,
        states_valued: &'a mut u64,
    ) -> Self {
        let budget = Budget::new(control, 0);
        Self { game, memo, states_valued, budget, path: Vec::new(), waiting: Vec::new() }
    }

    /// The value of `root`, or `None` if it is impossible.
    #[inline(never)]
    pub(super) fn run(mut self, root: G::State) -> Result<Option<Value>, Stopped> {
        self.budget.admit_table(self.memo.bytes_needed())?;
        let mut edge = (0, root);
        loop {
            let ((points_to_here, state), first_waiting) = (edge, self.waiting.len());
            let best = open(self.game, self.memo, &state, &mut self.waiting, &mut self.budget);
            self.budget.check()?;
            let mut current = Frame { state, points_to_here, first_waiting, best };
            // Climb the path, finishing states, until one has a move that needs a search.
            edge = loop {
                if let Some(edge) = self.next_unknown(&mut current)? {
                    break edge;
                }
                let outcome = current.best.outcome();
                self.remember(current.state, outcome)?;
                let Some(mut parent) = self.path.pop() else { return Ok(outcome) };
                if let Some(rest) = outcome {
                    parent.best.consider(add(current.points_to_here, rest)?);
                }
                current = parent;
            };
            let is_next = |frame: &Frame<_>| self.memo.is_same(&frame.state, &edge.1);
            if is_full(&self.path) && self.path.iter().any(is_next) {
                return Err(Stopped::Cycle);
            }
            self.budget.push(&mut self.path, current)?;
        }
    }

    /// The next waiting move that needs a search. Those before it became known while they waited.
    #[inline(always)]
    fn next_unknown(
        &mut self,
        frame: &mut Frame<G::State>,
    ) -> Result<Option<Edge<G::State>>, Stopped> {
        while self.waiting.len() > frame.first_waiting
            && let Some((points, next)) = self.waiting.pop()
        {
            match self.memo.get(&next) {
                Some(rest) => frame.best.consider(add(points, rest)?),
                None if self.memo.is_impossible(&next) => {}
                None => return Ok(Some((points, next))),
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn remember(&mut self, state: G::State, outcome: Option<Value>) -> Result<(), Stopped> {
        self.budget.admit_table(self.memo.bytes_needed())?;
        match outcome {
            Some(value) => self.memo.insert(state, value)?,
            None => self.memo.insert_impossible(state)?,
        }
        self.budget.count(self.states_valued)
    }
}

/// Counts the moves of `state` that lead to known states, and has the others wait.
///
/// It takes the parts of a [`Search`] one by one, which tells the compiler that they do not overlap.
#[inline]
fn open<G: Game>(
    game: &G,
    memo: &impl Memo<G::State>,
    state: &G::State,
    waiting: &mut Vec<Edge<G::State>>,
    budget: &mut Budget,
) -> Best {
    let (mut best, first_waiting) = (Best::new(game.goal(state)), waiting.len());
    game.for_each_step(
        state,
        #[inline(always)]
        |step| {
            let next = game.canonical(step.next);
            // A sum that overflows waits too, and is refused when its turn comes.
            match memo.get(&next).and_then(|rest| rest.checked_add(step.points)) {
                Some(value) => best.consider(value),
                None => budget.push_or_note(waiting, (step.points, next)),
            }
        },
    );
    let has_moves = best.moves > 0 || waiting.len() > first_waiting;
    if !has_moves && let Some(value) = end_outcome(game, state) {
        best.consider(value);
    }
    best
}

/// The best of the moves counted so far.
#[derive(Clone, Copy)]
struct Best {
    /// All ones for the minimiser, and 0 for the maximiser. Flipping every bit reverses the order
    /// of values, so both want the largest flipped value, and no move has to ask who is moving.
    flip: Value,
    flipped: Value,
    /// How many were counted. A `bool` would leave padding, which makes a frame slow to copy.
    moves: u64,
}

impl Best {
    #[inline(always)]
    fn new(goal: Goal) -> Self {
        Self { flip: -Value::from(goal == Goal::Minimise), flipped: Value::MIN, moves: 0 }
    }

    #[inline(always)]
    fn consider(&mut self, value: Value) {
        self.flipped = self.flipped.max(value ^ self.flip);
        self.moves += 1;
    }

    /// The state's value, or `None` if every move was impossible.
    #[inline(always)]
    fn outcome(self) -> Option<Value> {
        (self.moves > 0).then_some(self.flipped ^ self.flip)
    }
}
