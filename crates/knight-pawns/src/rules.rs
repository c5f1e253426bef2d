//! The rules as stated, with no insight. This is the specification of the solver.

use gamecore::grid::{MoveSet, Square};
use gamecore::{Game, Goal, Step, Value};
use itertools::{Itertools, iproduct};

use crate::distances::Distances;
use crate::error::Error;
use crate::limits;
use crate::problem::{Problem, check_apart, check_count};
use crate::state::State;

/// The rules as a [`Game`]: those of a [`Problem`], or of a variant with distances of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The pawns, and last the knight's start.
    stops: Vec<Square>,
    distances: Distances,
}

impl Game for Rules {
    type State = State;
    type Move = Square;

    fn start(&self) -> State {
        let pawns = self.distances.pawns();
        State::start(self.stops[pawns], pawns)
    }

    fn goal(&self, state: &State) -> Goal {
        state.player().goal()
    }

    fn steps(&self, state: &State) -> Vec<Step<Square, State>> {
        let Some((stop, left)) = state.within(self.distances.pawns()) else { return Vec::new() };
        let capture = |pawn: usize| Step {
            play: self.stops[pawn],
            points: Value::from(self.distances.from(stop)[pawn]),
            next: state.after(pawn, self.stops[pawn]),
        };
        left.members().map(capture).collect()
    }
}

impl Rules {
    /// The longest distance that [`with_distances`](Self::with_distances) takes.
    pub const MAX_DISTANCE: u32 = limits::MAX_DISTANCE as u32;

    /// The rules of `problem`. The distances are found by plain breadth-first search.
    pub fn new(problem: &Problem) -> Self {
        let row = |stop| {
            let reach = problem.board().grid().distances(&MoveSet::knight(), stop);
            problem.pawns().iter().map(|&pawn| reach.to(pawn)).collect_vec()
        };
        let rows = problem.stops().into_iter().map(row).collect_vec();
        Self::measured(problem.stops(), Distances::found(problem, |stop, pawn| rows[stop][pawn]))
    }

    /// The rules of a variant, such as one with walls or another piece, for
    /// [`Solver::for_rules`](crate::Solver::for_rules).
    ///
    /// The piece starts on the first of `squares`, and the pawns stand on the others.
    /// `distance(from, to)` gives the moves between the squares at those indices, or `None` where
    /// there is no way. It is asked for the way from every square to every other pawn. The two
    /// directions may differ, and a detour may be shorter than the direct way.
    ///
    /// ```
    /// use knight_pawns::{Control, Game, Rules, Solver, Square};
    ///
    /// // A king needs as many moves as the larger of its two differences.
    /// let squares = [(0, 0), (1, 1), (5, 2)].map(Square::from);
    /// let rules = Rules::with_distances(&squares, |from, to| {
    ///     let (from, to) = (squares[from], squares[to]);
    ///     Some(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)))
    /// })?;
    /// assert_eq!(Solver::for_rules(&rules, &Control::new())?.value(&rules.start())?, 5 + 4);
    /// # Ok::<(), knight_pawns::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `squares` is empty, names a square twice or has too many pawns, or if a distance is
    /// missing or past [`MAX_DISTANCE`](Self::MAX_DISTANCE).
    pub fn with_distances(
        squares: &[Square],
        mut distance: impl FnMut(usize, usize) -> Option<u32>,
    ) -> Result<Self, Error> {
        let (&start, pawns) = squares.split_first().ok_or(Error::NoStart)?;
        check_count(pawns)?;
        check_apart(start, pawns)?;
        let checked = |(source, target): (usize, usize)| {
            let (from, to) = (squares[source], squares[target]);
            let moves = if source == target { Some(0) } else { distance(source, target) };
            match moves.ok_or(Error::NoWay { from, to })? {
                moves if moves > Self::MAX_DISTANCE => Err(Error::TooFar { from, to, moves }),
                moves => Ok(moves as u16),
            }
        };
        // The start is the caller's first square, and our last stop.
        let stops = (1..squares.len()).chain([0]);
        let moves = iproduct!(stops.clone(), 1..squares.len()).map(checked).try_collect()?;
        let stops = stops.map(|index| squares[index]).collect();
        Ok(Self::measured(stops, Distances::new(pawns.len(), moves)))
    }

    pub(crate) fn measured(stops: Vec<Square>, distances: Distances) -> Self {
        Self { stops, distances }
    }

    pub(crate) fn distances(&self) -> &Distances {
        &self.distances
    }
}
