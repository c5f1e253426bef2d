//! The rules as stated, with no insight. This is the specification of the solver.

use std::{fmt, iter};

use gamecore::{Game, Goal, Step, Value};
use itertools::{Itertools, iproduct};

use crate::error::Foul;
use crate::problem::{Cell, Colour, Piece, Problem};

/// A piece with its index in the problem.
type Numbered = (usize, Piece);

/// The game that is played on a problem's board.
pub(crate) struct Rules<'a>(pub(crate) &'a Problem);

impl Game for Rules<'_> {
    type State = State;
    type Move = Removal;

    fn start(&self) -> State {
        State::START
    }

    fn goal(&self, _: &State) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, state: &State) -> Vec<Step<Removal, State>> {
        removals(state, &self.0.numbered_exposed(state), self.0.numbered_left(state))
    }

    /// A covered piece can wait until it is exposed, at the same price.
    fn candidates(&self, state: &State) -> Vec<Step<Removal, State>> {
        let exposed = self.0.numbered_exposed(state);
        removals(state, &exposed, exposed.iter().copied())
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

/// One of the pieces `left` that keeps the one on `cell` from being exposed.
fn cover(left: &[Numbered], cell: Cell) -> Option<Cell> {
    left.iter().map(|(_, piece)| piece.cell).rfind(|other| other.covers(cell))
}

impl Problem {
    /// The position before the first move.
    pub fn start(&self) -> State {
        State::START
    }

    /// The position in which just the pieces on the cells `left` remain. Any set of pieces can
    /// arise in play, because any piece may be removed alone.
    ///
    /// # Errors
    /// If one of the cells has no piece.
    pub fn state(&self, left: impl IntoIterator<Item = impl Into<Cell>>) -> Result<State, Foul> {
        let mut is_left = vec![false; self.pieces().len()];
        for cell in left.into_iter().map(Into::into) {
            is_left[self.index_of(cell).ok_or(Foul::NoPiece(cell))?] = true;
        }
        Ok(is_left.iter().positions(|is_left| !is_left).fold(State::START, State::without))
    }

    /// The position after `removal` is made in `state`.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, state: &State, removal: Removal) -> Result<State, Foul> {
        let step = Rules(self).steps(state).into_iter().find(|step| step.play == removal);
        step.map(|step| step.next).ok_or_else(|| self.foul(state, removal))
    }

    /// The pieces that may pair in `state`, from the top left to the bottom right.
    pub fn exposed(&self, state: &State) -> impl Iterator<Item = Piece> + use<> {
        self.numbered_exposed(state).into_iter().map(|(_, piece)| piece)
    }

    fn numbered_exposed(&self, state: &State) -> Vec<Numbered> {
        let left = self.numbered_left(state).collect_vec();
        left.iter().copied().filter(|(_, piece)| cover(&left, piece.cell).is_none()).collect()
    }

    /// Why `removal`, which is not legal in `state`, cannot be made.
    pub(crate) fn foul(&self, state: &State, removal: Removal) -> Foul {
        let left = self.numbered_left(state).collect_vec();
        if left.is_empty() {
            return Foul::GameOver;
        }
        let mut colour = Colour::White;
        for cell in removal.cells() {
            match self.index_of(cell) {
                None => return Foul::NoPiece(cell),
                Some(index) if state.is_removed(index) => return Foul::AlreadyRemoved(cell),
                Some(index) => colour = self.pieces()[index].colour,
            }
        }
        if let Some(twice) = removal.cells().duplicates().next() {
            return Foul::SamePiece(twice);
        }
        let covered = |cell| Some(Foul::Covered { cell, by: cover(&left, cell)? });
        removal.cells().find_map(covered).unwrap_or(Foul::SameColour(colour))
    }
}

const WORD: usize = u64::BITS as usize;

/// A position between two moves. [`Problem::pieces_left`](crate::Problem::pieces_left) says what
/// it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// A bit for each of the problem's pieces, in their order.
    removed: [u64; Problem::MAX_PIECES / WORD],
}

impl State {
    /// Nothing has been removed.
    pub(crate) const START: Self = Self { removed: [0; Problem::MAX_PIECES / WORD] };

    /// Whether the problem's piece at `index` has been removed.
    pub(crate) fn is_removed(&self, index: usize) -> bool {
        self.removed[index / WORD] >> (index % WORD) & 1 == 1
    }

    /// This position without the problem's piece at `index`.
    pub(crate) fn without(mut self, index: usize) -> Self {
        self.removed[index / WORD] |= 1 << (index % WORD);
        self
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let removed =
            (0..Problem::MAX_PIECES).filter(|&index| self.is_removed(index)).collect_vec();
        f.debug_struct("State").field("removed", &removed).finish()
    }
}

/// A move: one piece, or a white and a black one together.
///
/// It is written and read as `(1,2)`, or as `(1,1)+(2,2)` for a pair.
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
