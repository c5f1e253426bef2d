//! The rules as stated, with no insight. This is the specification of the solver.

use std::fmt;

use gamecore::{Game, Goal, Player, Step, Value};

use crate::{Foul, Problem};

/// A move: the number of piles taken from the front of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take(pub usize);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("take {}", self.0))
    }
}

/// A position between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    taken: usize,
    m: usize,
    player: Player,
}

impl State {
    /// How many piles are gone, which is the index of the first that is left.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// The statement's M: the mover may take up to 2M piles.
    pub fn m(&self) -> usize {
        self.m
    }

    /// Who takes next.
    pub fn player(&self) -> Player {
        self.player
    }
}

/// The game's value is Alice's total, so Bob's moves add nothing to it.
pub(crate) struct Rules<'a> {
    piles: &'a [u32],
}

impl<'a> Rules<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Self {
        Self { piles: problem.piles() }
    }

    /// Why so many piles cannot be taken in `state`.
    pub(crate) fn foul(&self, state: &State, Take(taken): Take) -> Foul {
        match self.piles.len() - state.taken {
            0 => Foul::GameOver,
            _ if taken == 0 => Foul::NothingTaken,
            _ if taken > 2 * state.m => Foul::BeyondReach { m: state.m, taken },
            left => Foul::TooFewLeft { left, taken },
        }
    }
}

impl Game for Rules<'_> {
    type State = State;
    type Move = Take;

    fn start(&self) -> State {
        State { taken: 0, m: 1, player: Player::Alice }
    }

    fn goal(&self, state: &State) -> Goal {
        state.player.goal()
    }

    fn steps(&self, state: &State) -> Vec<Step<Take, State>> {
        let mut stones = 0;
        let take = |(count, &pile): (usize, &u32)| {
            stones += Value::from(pile);
            let points = if state.player == Player::Alice { stones } else { 0 };
            let (taken, m) = (state.taken + count, state.m.max(count));
            let next = State { taken, m, player: state.player.opponent() };
            Step { play: Take(count), points, next }
        };
        (1..=2 * state.m).zip(self.piles.iter().skip(state.taken)).map(take).collect()
    }
}
