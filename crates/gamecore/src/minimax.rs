//! The solver that values every state once. Its essay is the documentation of [`Minimax`].

use std::{fmt, mem};

use crate::budget::{Budget, is_full};
use crate::control::Control;
use crate::game::{Game, Goal, Value, end_outcome};
use crate::memo::{HashMemo, Memo};
use crate::oracle::Oracle;
use crate::stopped::Stopped;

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

struct Search<'a, G: Game, M> {
    game: &'a G,
    memo: &'a mut M,
    states_valued: &'a mut u64,
    budget: Budget<'a>,
    path: Vec<Frame<G::State>>,
    waiting: Vec<(Value, G::State)>,
}

/// A state whose moves are being tried.
struct Frame<S> {
    state: S,
    points_to_here: Value,
    first_waiting: usize,
    goal: Goal,
    best: Option<Value>,
}

impl<S> Frame<S> {
    #[inline(always)]
    fn consider(&mut self, points: Value, rest: Value) -> Result<(), Stopped> {
        let value = points.checked_add(rest).ok_or(Stopped::Overflow)?;
        self.best = Some(self.best.map_or(value, |best| self.goal.better(best, value)));
        Ok(())
    }
}

impl<G: Game, M: Memo<G::State>> Search<'_, G, M> {
    fn run(mut self, state: G::State) -> Result<Option<Value>, Stopped> {
        self.budget.admit_table(self.memo.bytes_needed())?;
        let mut current = self.open(0, state)?;
        loop {
            if self.waiting.len() > current.first_waiting
                && let Some((points, next)) = self.waiting.pop()
            {
                if let Some(rest) = self.memo.get(&next) {
                    current.consider(points, rest)?;
                } else if !self.memo.is_impossible(&next) {
                    if is_full(&self.path)
                        && self.path.iter().any(|frame| self.memo.is_same(&frame.state, &next))
                    {
                        return Err(Stopped::Cycle);
                    }
                    let child = self.open(points, next)?;
                    self.budget.push(&mut self.path, mem::replace(&mut current, child))?;
                }
                continue;
            }
            let Frame { state, points_to_here, best, .. } = current;
            self.budget.admit_table(self.memo.bytes_needed())?;
            match best {
                Some(value) => self.memo.insert(state, value)?,
                None => self.memo.insert_impossible(state)?,
            }
            self.budget.count(self.states_valued)?;
            let Some(parent) = self.path.pop() else { return Ok(best) };
            current = parent;
            if let Some(rest) = best {
                current.consider(points_to_here, rest)?;
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, points_to_here: Value, state: G::State) -> Result<Frame<G::State>, Stopped> {
        self.budget.check()?;
        let (goal, first_waiting) = (self.game.goal(&state), self.waiting.len());
        let (mut best, mut failure) = (None, Ok(()));
        self.game.for_each_step(&state, |step| {
            let next = self.game.canonical(step.next);
            match self.memo.get(&next).map(|rest| step.points.checked_add(rest)) {
                Some(Some(value)) => {
                    best = Some(best.map_or(value, |best| goal.better(best, value)))
                }
                Some(None) => failure = Err(Stopped::Overflow),
                None => {
                    if let Err(why) = self.budget.push(&mut self.waiting, (step.points, next)) {
                        failure = Err(why)
                    }
                }
            }
        });
        failure?;
        if best.is_none() && self.waiting.len() == first_waiting {
            best = end_outcome(self.game, &state);
        }
        Ok(Frame { state, points_to_here, first_waiting, goal, best })
    }
}
