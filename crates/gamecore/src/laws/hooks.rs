//! A game's optional methods agree with its rules.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;
use std::iter;

use itertools::Itertools;

use crate::game::{DeadEndTest, Game, Goal, Step, Value, end_outcome};
use crate::minimax::Minimax;
use crate::oracle::Oracle;
use crate::retrograde::{Retrograde, ShortestPath};
use crate::stopped::Stopped;

/// The game's `bounds`, `canonical`, `candidates`, `key` and `for_each_step` are right in every
/// state that can be reached from its start.
///
/// The solvers trust these hooks, so a mistake in one can give a wrong answer with no error. This
/// solves the game without them and compares, so give it small cases.
#[track_caller]
pub fn hooks_are_right<G: Game<State: Debug + Eq + Hash>>(game: &G) {
    let rules = WithoutHooks(game);
    let mut checker = Checker { game, oracle: any_solver(&rules), keys: HashMap::new() };
    for state in reachable(game) {
        let image = game.canonical(state.clone());
        checker.check_moves(&state);
        checker.check_bounds(&state);
        if image != state {
            checker.check_image(&state, &image);
            checker.check_bounds(&image);
        }
        checker.check_key(image);
    }
}

/// Every state that can be reached from the start of `game`, once.
pub(super) fn reachable<G: Game<State: Eq + Hash>>(game: &G) -> impl Iterator<Item = G::State> {
    let (mut met, mut waiting) = (HashSet::from([game.start()]), vec![game.start()]);
    iter::from_fn(move || {
        let state = waiting.pop()?;
        let next_states = game.steps(&state).into_iter().map(|step| step.next);
        waiting.extend(next_states.filter(|next| met.insert(next.clone())));
        Some(state)
    })
}

struct Checker<'a, G: Game> {
    game: &'a G,
    oracle: Box<dyn Oracle<WithoutHooks<'a, G>> + 'a>,
    keys: HashMap<u64, G::State>,
}

impl<G: Game<State: Debug + Eq + Hash>> Checker<'_, G> {
    #[track_caller]
    fn value(&mut self, state: &G::State) -> Option<Value> {
        self.oracle.outcome(state).expect("the game should be solvable without its hooks")
    }

    /// What each of `steps` is worth, in rising order.
    fn values(&mut self, steps: &[Step<G::Move, G::State>]) -> Vec<Option<Value>> {
        steps.iter().map(|step| self.value(&step.next)?.checked_add(step.points)).sorted().collect()
    }

    #[track_caller]
    fn check_moves(&mut self, state: &G::State) {
        let (steps, mut visited) = (self.game.steps(state), Vec::new());
        self.game.for_each_step(state, |step| visited.push(step));
        assert!(visited == steps, "`for_each_step` differs from `steps` at {state:?}");
        let candidates = self.game.candidates(state);
        let are_legal = candidates.iter().all(|step| steps.contains(step));
        assert!(are_legal, "`candidates` has a move that `steps` lacks at {state:?}");
        let best = self.value(state).filter(|_| !steps.is_empty());
        let has_best = best.is_none() || self.values(&candidates).contains(&best);
        assert!(has_best, "`candidates` leaves out every best move at {state:?}");
    }

    #[track_caller]
    fn check_bounds(&mut self, state: &G::State) {
        let (bounds, Some(value)) = (self.game.bounds(state), self.value(state)) else { return };
        assert!(
            bounds.contains(&value),
            "`bounds` gives {bounds:?} at {state:?}, which is worth {value}"
        );
    }

    #[track_caller]
    fn check_image(&mut self, state: &G::State, image: &G::State) {
        let game = self.game;
        let [own, other] = [state, image]
            .map(|state| (game.goal(state), self.value(state), self.values(&game.steps(state))));
        assert!(
            own == other,
            "`canonical` turns {state:?} into {image:?}, but their goals, values or moves' values \
             differ: {own:?} and {other:?}"
        );
    }

    #[track_caller]
    fn check_key(&mut self, state: G::State) {
        let Some(key) = self.game.key(&state) else { return };
        let owner = self.keys.entry(key).or_insert_with(|| state.clone());
        assert!(*owner == state, "`key` gives {key} to both {owner:?} and {state:?}");
    }
}

/// The first of the solvers that suits `game`.
fn any_solver<G: Game<State: Eq + Hash>>(game: &G) -> Box<dyn Oracle<G> + '_> {
    let mut minimax = Minimax::new(game);
    if minimax.solve() != Err(Stopped::Cycle) {
        return Box::new(minimax);
    }
    let mut retrograde = Retrograde::new(game);
    match retrograde.solve() {
        Err(Stopped::MoveWithPoints { .. }) => Box::new(ShortestPath::new(game)),
        _ => Box::new(retrograde),
    }
}

/// A game's rules alone.
struct WithoutHooks<'a, G>(&'a G);

impl<G: Game> Game for WithoutHooks<'_, G> {
    type State = G::State;
    type Move = G::Move;

    fn start(&self) -> G::State {
        self.0.start()
    }

    fn goal(&self, state: &G::State) -> Goal {
        self.0.goal(state)
    }

    fn steps(&self, state: &G::State) -> Vec<Step<G::Move, G::State>> {
        self.0.steps(state)
    }

    fn end_value(&self, state: &G::State) -> Value {
        self.0.end_value(state)
    }

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        Some(|rules, state| end_outcome(rules.0, state).is_none())
    }
}
