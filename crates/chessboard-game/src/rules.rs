//! The rules as stated, with no insight. This is the specification of the solver.

use std::{fmt, iter};

use gamecore::{Game, Goal, Step, Value};
use itertools::{Itertools, iproduct};

use crate::{Cell, Colour, Foul, Piece, Problem};

/// A move: one piece, or a white and a black one together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Removal {
    first: Cell,
    second: Option<Cell>,
}

impl Removal {
    /// Removes the piece on `cell` alone.
    pub fn single(cell: impl Into<Cell>) -> Self {
        Self { first: cell.into(), second: None }
    }

    /// Removes two pieces together. Their order makes no difference.
    pub fn pair(one: impl Into<Cell>, other: impl Into<Cell>) -> Self {
        let (one, other) = (one.into(), other.into());
        Self { first: one.min(other), second: Some(one.max(other)) }
    }

    /// The one or two cells, the upper one first.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        iter::once(self.first).chain(self.second)
    }
}

impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cells().join("+"))
    }
}

const WORD: usize = u64::BITS as usize;
const MAX_PIECES: usize = (Problem::MAX_LINES / 2).pow(2);

/// A position between two moves. [`Problem::pieces_left`] says what it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    removed: [u64; MAX_PIECES / WORD],
}

impl State {
    /// Whether the piece at `index` of [`Problem::pieces`] has been removed.
    pub(crate) fn is_removed(&self, index: usize) -> bool {
        self.removed.get(index / WORD).is_some_and(|word| word >> (index % WORD) & 1 == 1)
    }

    fn without(mut self, index: usize) -> Self {
        self.removed[index / WORD] |= 1 << (index % WORD);
        self
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let removed = (0..MAX_PIECES).filter(|&index| self.is_removed(index)).collect_vec();
        f.debug_struct("State").field("removed", &removed).finish()
    }
}

/// A piece with its index in the problem.
type Numbered = (usize, Piece);

pub(crate) struct Rules<'a> {
    problem: &'a Problem,
}

impl<'a> Rules<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Self {
        Self { problem }
    }

    /// Why `removal` cannot be made in `state`.
    pub(crate) fn foul(&self, state: &State, removal: Removal) -> Foul {
        if self.problem.numbered_left(state).next().is_none() {
            return Foul::GameOver;
        }
        let mut colour = Colour::White;
        for cell in removal.cells() {
            match self.problem.index_of(cell) {
                None => return Foul::NoPiece(cell),
                Some(index) if state.is_removed(index) => return Foul::AlreadyRemoved(cell),
                Some(index) => colour = self.problem.pieces()[index].colour,
            }
        }
        if removal.second == Some(removal.first) {
            return Foul::SamePiece(removal.first);
        }
        let covered = |cell| Some(Foul::Covered { cell, by: self.cover(state, cell)? });
        removal.cells().find_map(covered).unwrap_or(Foul::SameColour(colour))
    }

    /// A piece that keeps the one on `cell` from being exposed.
    fn cover(&self, state: &State, cell: Cell) -> Option<Cell> {
        self.problem
            .numbered_left(state)
            .map(|(_, piece)| piece.cell)
            .rfind(|other| other.covers(cell))
    }

    fn exposed(&self, state: &State) -> Vec<Numbered> {
        self.problem
            .numbered_left(state)
            .filter(|(_, piece)| self.cover(state, piece.cell).is_none())
            .collect()
    }
}

/// Each pair of a white and a black piece among `exposed`, and then each of `singles` alone.
fn removals(
    state: &State,
    exposed: &[Numbered],
    singles: impl Iterator<Item = Numbered>,
) -> Vec<Step<Removal, State>> {
    let of = |colour| exposed.iter().filter(move |(_, piece)| piece.colour == colour);
    let pairs = iproduct!(of(Colour::White), of(Colour::Black)).map(|(white, black)| Step {
        play: Removal::pair(white.1.cell, black.1.cell),
        points: Value::from(white.1.weight.abs_diff(black.1.weight)),
        next: state.without(white.0).without(black.0),
    });
    let singles = singles.map(|(index, piece)| Step {
        play: Removal::single(piece.cell),
        points: Value::from(piece.weight),
        next: state.without(index),
    });
    pairs.chain(singles).collect()
}

impl Game for Rules<'_> {
    type State = State;
    type Move = Removal;

    fn start(&self) -> State {
        State { removed: Default::default() }
    }

    fn goal(&self, _: &State) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, state: &State) -> Vec<Step<Removal, State>> {
        removals(state, &self.exposed(state), self.problem.numbered_left(state))
    }

    /// A covered piece can wait until it is exposed, at the same price.
    fn candidates(&self, state: &State) -> Vec<Step<Removal, State>> {
        let exposed = self.exposed(state);
        removals(state, &exposed, exposed.iter().copied())
    }
}
