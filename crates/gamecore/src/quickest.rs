//! The quickest win and the slowest loss, with any oracle.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::hash::Hash;
use std::ops::{DerefMut, RangeInclusive};

use crate::alpha_beta::Team;
use crate::control::Control;
use crate::game::{Game, Goal, Step, Value};
use crate::oracle::Oracle;
use crate::stopped::Stopped;

/// Makes analysis prefer, of equally good moves, the quickest win and the slowest loss.
///
/// It wraps a `&mut` or a `Box` of any oracle. The values stay that oracle's, and it adds the
/// [moves to the end](Oracle::moves_to_end). Those are the value of a second game, the *race*: only
/// best moves are allowed, each costs one point, the winner minimises and the loser maximises. The
/// race is solved as by [`AlphaBeta`](crate::AlphaBeta).
///
/// It is meant for games that are won above 0 and lost below. Where moves score on the way, the
/// winner of a state is the side that the points still to come favour, and the race is over when
/// they favour nobody.
pub struct Quickest<'a, G: Game, O> {
    game: &'a G,
    oracle: O,
    team: Team<G::State>,
}

impl<'a, G: Game, O: DerefMut<Target: Oracle<G>>> Quickest<'a, G, O> {
    /// Wraps an `oracle` of `game`.
    pub fn new(game: &'a G, oracle: O) -> Self {
        Self { game, oracle, team: Team::new(Control::new()) }
    }

    /// Puts the race under `control`. The wrapped oracle keeps its own.
    #[must_use]
    pub fn with_control(mut self, control: &Control) -> Self {
        self.team.control = control.clone();
        self
    }
}

impl<G: Game<State: Eq + Hash>, O: DerefMut<Target: Oracle<G>>> Oracle<G> for Quickest<'_, G, O> {
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped> {
        self.oracle.value(state)
    }

    fn moves_to_end(&mut self, state: &G::State) -> Result<Option<u64>, Stopped> {
        let known = self.oracle.moves_to_end(state)?;
        if known.is_some() || matches!(self.oracle.outcome(state)?, None | Some(0)) {
            return Ok(known);
        }
        let oracle = RefCell::new(&mut *self.oracle);
        let race = Race { game: self.game, oracle, failure: Cell::new(None) };
        let moves = self.team.value(&AnyRace(&race), state);
        if let Some(why) = race.failure.get() {
            // After the failure the race listed no moves, so the results in its table are wrong.
            self.team = Team::new(self.team.control.clone());
            return Err(why);
        }
        Ok(Some(moves?.unsigned_abs()))
    }

    fn always_hurries(&self) -> bool {
        self.oracle.always_hurries()
    }

    fn is_same(&self, one: &G::State, other: &G::State) -> bool {
        one == other
    }
}

impl<G: Game, O> fmt::Debug for Quickest<'_, G, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Quickest").finish_non_exhaustive()
    }
}

/// The game of the best moves, whose value is its length.
struct Race<'a, G, O: ?Sized> {
    game: &'a G,
    oracle: RefCell<&'a mut O>,
    /// Why the oracle stopped, if it has. A game's methods cannot return an error.
    failure: Cell<Option<Stopped>>,
}

impl<G: Game, O: Oracle<G> + ?Sized> Race<'_, G, O> {
    fn outcome(&self, state: &G::State) -> Option<Value> {
        if self.failure.get().is_some() {
            return None;
        }
        self.oracle.borrow_mut().outcome(state).map_err(|why| self.failure.set(Some(why))).ok()?
    }
}

impl<G: Game, O: Oracle<G> + ?Sized> Game for Race<'_, G, O> {
    type State = G::State;
    type Move = ();

    fn start(&self) -> G::State {
        self.game.start()
    }

    fn goal(&self, state: &G::State) -> Goal {
        let is_winner = |value| self.game.goal(state).gain(value) > 0;
        if self.outcome(state).is_some_and(is_winner) { Goal::Minimise } else { Goal::Maximise }
    }

    fn steps(&self, state: &G::State) -> Vec<Step<(), G::State>> {
        let Some(value) = self.outcome(state).filter(|&value| value != 0) else {
            return Vec::new();
        };
        let is_best = |step: &Step<_, _>| {
            self.outcome(&step.next).and_then(|rest| rest.checked_add(step.points)) == Some(value)
        };
        let best_steps = self.game.candidates(state).into_iter().filter(is_best);
        best_steps.map(|step| Step { play: (), points: 1, next: step.next }).collect()
    }

    fn canonical(&self, state: G::State) -> G::State {
        self.game.canonical(state)
    }

    fn key(&self, state: &G::State) -> Option<u64> {
        self.game.key(state)
    }
}

/// A race without the type of its game, so that games with one type of state share one copy of the search.
struct AnyRace<'a, S>(&'a dyn Game<State = S, Move = ()>);

impl<S: Clone> Game for AnyRace<'_, S> {
    type State = S;
    type Move = ();

    fn start(&self) -> S {
        self.0.start()
    }

    fn goal(&self, state: &S) -> Goal {
        self.0.goal(state)
    }

    fn steps(&self, state: &S) -> Vec<Step<(), S>> {
        self.0.steps(state)
    }

    fn bounds(&self, _: &S) -> RangeInclusive<Value> {
        0..=Value::MAX
    }

    fn canonical(&self, state: S) -> S {
        self.0.canonical(state)
    }

    fn key(&self, state: &S) -> Option<u64> {
        self.0.key(state)
    }
}
