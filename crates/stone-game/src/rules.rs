//! The rules as stated, with no insight. This is the specification of the solver.

use std::fmt;
use std::str::FromStr;

use gamecore::{Game, Goal, Player, Step, Value};

use crate::error::{Error, Foul};
use crate::problem::Problem;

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

/// A move: the number of piles taken from the front of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take(pub usize);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("take {}", self.0))
    }
}

/// Reads `take 2`, in either letter case, or just `2`.
impl FromStr for Take {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = text.trim().to_ascii_lowercase();
        let count = words.strip_prefix("take").unwrap_or(&words).trim_start();
        count.parse().map(Self).map_err(|_| Error::MoveSyntax(text.to_owned()))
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

    pub(crate) fn after(&self, Take(count): Take) -> Self {
        Self { taken: self.taken + count, m: self.m.max(count), player: self.player.opponent() }
    }
}

impl Problem {
    /// The position before the first move.
    pub fn start(&self) -> State {
        State { taken: 0, m: 1, player: Player::Alice }
    }

    /// The position in which `taken` piles are gone, M is `m`, and `player` is to move.
    ///
    /// # Errors
    /// If the row is shorter than `taken`, or `m` is not in `1..=taken / 2 + 1`. Play never leads
    /// to a larger M, because a turn that raises M by d takes at least 2d piles.
    pub fn state(&self, taken: usize, m: usize, player: Player) -> Result<State, Error> {
        let (piles, most) = (self.piles().len(), taken / 2 + 1);
        if taken > piles {
            return Err(Error::TooManyTaken { taken, piles });
        }
        if !(1..=most).contains(&m) {
            return Err(Error::MOutOfReach { m, taken, most });
        }
        Ok(State { taken, m, player })
    }

    /// The position that `take` leads to from `state`.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, state: &State, take: Take) -> Result<State, Foul> {
        let Take(taken) = take;
        match self.piles_left(state).len() {
            0 => Err(Foul::GameOver),
            _ if taken == 0 => Err(Foul::NothingTaken),
            _ if taken > 2 * state.m => Err(Foul::BeyondReach { m: state.m, taken }),
            left if taken > left => Err(Foul::TooFewLeft { left, taken }),
            _ => Ok(state.after(take)),
        }
    }

    /// The piles that are still there in `state`.
    pub(crate) fn piles_left(&self, state: &State) -> &[u32] {
        self.piles().get(state.taken..).unwrap_or_default()
    }
}
