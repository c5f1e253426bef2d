//! The rules as stated, with no insight. This is the specification of the solver.

use gamecore::{Game, Goal, Player, Step, Value};

use crate::problem::Problem;
use crate::state::{State, Take};

/// The game's value is Alice's total, so Bob's moves add nothing to it.
pub(crate) struct Rules<'a>(pub(crate) &'a Problem);

impl Game for Rules<'_> {
    type State = State;
    type Move = Take;

    fn start(&self) -> State {
        self.0.start()
    }

    fn goal(&self, state: &State) -> Goal {
        state.player().goal()
    }

    fn steps(&self, state: &State) -> Vec<Step<Take, State>> {
        let mut stones = 0;
        let take = |(count, &pile): (usize, &u32)| {
            stones += Value::from(pile);
            let points = if state.player() == Player::Alice { stones } else { 0 };
            Step { play: Take(count), points, next: state.after(Take(count)) }
        };
        (1..=2 * state.m()).zip(self.0.piles_left(state)).map(take).collect()
    }
}
