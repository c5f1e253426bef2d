//! The solver that values every state once.

mod memo;

use std::fmt;

use crate::control::Control;
use crate::game::{Game, Goal, Value, end_outcome};
use crate::memory::{Budget, compact, is_full};
use crate::oracle::Oracle;
use crate::stopped::{Stopped, add};
pub use memo::{DenseMemo, HashMemo, Memo};

/// Values every reachable state once, for any [`Game`] without cycles and over any [`Memo`].
///
/// The value of a state is the best, for the mover, of a move's points plus the value of the state
/// that it leads to. Many lines lead to the same state, so each value is kept in a memo. The cost is
/// then one visit to every move of every reachable state.
///
/// Written as a recursion this overflows the call stack on a long game. So the *path*, the
/// unfinished states from the one asked about down to the current one, is a list of our own. When a
/// state is opened, each move to a state that the memo knows is counted on the spot. Most moves are
/// like that. The others *wait*, in one list for the whole path, until their turn comes.
///
/// In a game with a cycle the path grows for ever, and soon holds some state twice. The solver looks
/// for that only when the path has doubled in length, so other games pay next to nothing for it.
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

    /// How many states have been valued so far, the ends and the impossible ones included. After
    /// [`solve`](Self::solve) this is the number of reachable states, up to
    /// [symmetry](Game::canonical).
    pub fn states_valued(&self) -> u64 {
        self.states_valued
    }

    /// The table of those states. [`HashMemo::iter`] lists them with their values.
    pub fn memo(&self) -> &M {
        &self.memo
    }
}

impl<G: Game, M: Memo<G::State>> Minimax<'_, G, M> {
    /// The value of the whole game.
    ///
    /// # Errors
    /// [`Stopped::Impossible`] if every line runs into a dead end. Otherwise if the solve is
    /// cancelled or runs out of memory, or if the game has a cycle or a sum that overflows.
    pub fn solve(&mut self) -> Result<Value, Stopped> {
        self.value(&self.game.start())
    }
}

impl<G: Game, M: Memo<G::State>> Oracle<G> for Minimax<'_, G, M> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        let state = self.game.canonical(state.clone());
        if let Some(value) = self.memo.get(&state) {
            return Ok(value);
        }
        if self.memo.is_impossible(&state) {
            return Err(Stopped::Impossible);
        }
        let search = Search {
            game: self.game,
            memo: &mut self.memo,
            states_valued: &mut self.states_valued,
            budget: Budget::new(&self.control, 0),
            path: Vec::new(),
            waiting: Vec::new(),
        };
        search.run(state)?.ok_or(Stopped::Impossible)
    }
}

impl<G, M> fmt::Debug for Minimax<'_, G, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax")
            .field("states_valued", &self.states_valued)
            .finish_non_exhaustive()
    }
}

/// A move's points, and the state that it leads to.
type Edge<S> = (Value, S);

/// The depth-first search that values a state and all that it leads to.
///
/// Its steps are marked `#[inline(always)]`, so that they become one loop that keeps the current
/// state in registers.
struct Search<'a, G: Game, M> {
    game: &'a G,
    memo: &'a mut M,
    states_valued: &'a mut u64,
    budget: Budget<'a>,
    /// The unfinished states above the current one.
    path: Vec<Ply<G::State>>,
    /// The waiting moves of all unfinished states. The current state's come last.
    waiting: Vec<Edge<G::State>>,
}

/// A state whose moves are being tried.
struct Ply<S> {
    state: S,
    /// The points of the move that led here.
    points_to_here: Value,
    /// Where its waiting moves start.
    first_waiting: usize,
    best: Best,
}

impl<G: Game, M: Memo<G::State>> Search<'_, G, M> {
    /// The value of `root`, or `None` if it is impossible.
    #[inline(never)]
    fn run(mut self, root: G::State) -> Result<Option<Value>, Stopped> {
        self.budget.admit_table(self.memo.bytes_needed())?;
        let mut edge = (0, root);
        loop {
            let ((points_to_here, state), first_waiting) = (edge, self.waiting.len());
            let best = open(self.game, self.memo, &state, &mut self.waiting, &mut self.budget);
            self.budget.check()?;
            let mut current = Ply { state, points_to_here, first_waiting, best };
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
            let is_next = |ply: &Ply<_>| self.memo.is_same(&ply.state, &edge.1);
            if is_full(&self.path) && self.path.iter().any(is_next) {
                return Err(Stopped::Cycle);
            }
            let held = self.path.len() + self.waiting.len();
            self.budget.hold_bytes(held, self.memo.owned_bytes(&current.state))?;
            self.budget.push(&mut self.path, current)?;
        }
    }

    /// The next waiting move that needs a search. Those before it became known while they waited.
    #[inline(always)]
    fn next_unknown(&mut self, ply: &mut Ply<G::State>) -> Result<Option<Edge<G::State>>, Stopped> {
        while self.waiting.len() > ply.first_waiting
            && let Some((points, next)) = self.waiting.pop()
        {
            match self.memo.get(&next) {
                Some(rest) => ply.best.consider(add(points, rest)?),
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
            Some(value) => self.memo.insert(compact(state), value)?,
            None => self.memo.insert_impossible(compact(state))?,
        }
        self.budget.count(self.states_valued)
    }
}

/// Counts the moves of `state` that lead to known states, and adds the others to `waiting`.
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
                None => {
                    if budget.hold_bytes(waiting.len(), memo.owned_bytes(&next)).is_ok() {
                        _ = budget.push(waiting, (step.points, next));
                    }
                }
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
    /// How many were counted. A `bool` would leave padding, which makes a ply slow to copy.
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
