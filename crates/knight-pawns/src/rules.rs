//! The rules as stated, with no insight. This is the specification of the solver.

use gamecore::combinations::Subset;
use gamecore::grid::{MoveSet, Square};
use gamecore::{Control, Game, Goal, Player, Step, Stopped, Value};
use itertools::{Itertools, iproduct};

use crate::error::{Error, Foul};
use crate::problem::{Problem, check_count, check_distinct};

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
    /// The longest distance that [`with_distances`](Self::with_distances) takes. It is what the
    /// solver's 16-bit lanes allow.
    pub const MAX_DISTANCE: u32 = 9362;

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
    /// use knight_pawns::gamecore::Game;
    /// use knight_pawns::{Control, Rules, Solver, Square};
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
        check_distinct(start, pawns)?;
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

/// A position between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    knight: Square,
    player: Player,
    /// The index of the pawn captured last, or the number of pawns while none is.
    stop: usize,
    /// The indices of the pawns that are left.
    left: Subset,
}

impl State {
    /// Where the knight stands.
    pub fn knight(&self) -> Square {
        self.knight
    }

    /// Who picks the next pawn.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The position before the first move, with the knight on `knight` and this many `pawns`.
    pub(crate) fn start(knight: Square, pawns: usize) -> Self {
        Self { knight, player: Player::Alice, stop: pawns, left: Subset::first(pawns) }
    }

    /// The knight's stop and the pawns left, in a game of this many `pawns`.
    ///
    /// A state of a larger problem has indices that mean nothing here, and gives `None`.
    pub(crate) fn within(&self, pawns: usize) -> Option<(usize, Subset)> {
        let fits = self.stop <= pawns && self.left <= Subset::first(pawns);
        fits.then_some((self.stop, self.left))
    }

    /// The position after the capture of the pawn that has the index `stop` and stands on `square`.
    pub(crate) fn after(&self, stop: usize, square: Square) -> Self {
        Self { knight: square, player: self.player.opponent(), stop, left: self.left.without(stop) }
    }
}

impl Problem {
    /// The position before the first move.
    pub fn start(&self) -> State {
        State::start(self.knight(), self.pawns().len())
    }

    /// The position with the knight on `knight` and only `pawns_left` on the board. The number of
    /// pawns that are gone says whose turn it is.
    ///
    /// # Errors
    /// If a pawn is not one of this problem's or is named twice, or if no order of captures leaves
    /// the knight on that square.
    pub fn state(
        &self,
        knight: impl Into<Square>,
        pawns_left: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<State, Error> {
        let (knight, mut left) = (knight.into(), Subset::default());
        for pawn in pawns_left.into_iter().map(Into::into) {
            let index = self.index_of(pawn).ok_or(Error::UnknownPawn(pawn))?;
            if left.contains(index) {
                return Err(Error::SameSquare(pawn));
            }
            left = left.with(index);
        }
        let player = Player::after(self.pawns().len() - left.len());
        match self.index_of(knight) {
            Some(stop) if left.contains(stop) => Err(Error::PawnUnderKnight(knight)),
            Some(stop) => Ok(State { knight, player, stop, left }),
            None if knight == self.knight() && left == self.start().left => Ok(self.start()),
            None => Err(Error::KnightAstray(knight)),
        }
    }

    /// The position that the capture of `pawn` leads to from `state`.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, state: &State, pawn: Square) -> Result<State, Foul> {
        match self.index_of(pawn) {
            _ if state.left.is_empty() => Err(Foul::GameOver),
            Some(stop) if state.left.contains(stop) => Ok(state.after(stop, pawn)),
            Some(_) => Err(Foul::AlreadyCaptured(pawn)),
            None => Err(Foul::NoPawn(pawn)),
        }
    }

    /// The pawns that are still on the board in `state`.
    pub fn pawns_left(&self, state: &State) -> impl Iterator<Item = Square> {
        state.left.members().filter_map(|index| self.pawns().get(index).copied())
    }

    fn index_of(&self, square: Square) -> Option<usize> {
        self.pawns().iter().position(|&pawn| pawn == square)
    }
}

/// The moves from each stop to each pawn. A stop is a square where the knight can rest: the pawns
/// are the stops `0..pawns`, and the knight's start, where there is one, comes after them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Distances {
    pawns: usize,
    /// A row for each stop.
    moves: Vec<u16>,
}

impl Distances {
    /// From `moves`, which has a row for each stop, with an entry for each of this many `pawns`.
    pub(crate) fn new(pawns: usize, moves: Vec<u16>) -> Self {
        assert!([pawns, pawns + 1].map(|stops| stops * pawns).contains(&moves.len()));
        Self { pawns, moves }
    }

    /// The distances of a problem, for which `between(stop, pawn)` has the result of a search.
    pub(crate) fn found(problem: &Problem, between: impl Fn(usize, usize) -> Option<u32>) -> Self {
        let pawns = problem.pawns().len();
        let moves = |(stop, pawn)| between(stop, pawn).expect("the pawns are in reach") as u16;
        Self::new(pawns, iproduct!(0..=pawns, 0..pawns).map(moves).collect())
    }

    /// Finds the distances of a problem by the fast search, on all threads.
    pub(crate) fn search(problem: &Problem, control: &Control) -> Result<Self, Stopped> {
        let grid = problem.board().grid();
        let table = grid.distance_table(&MoveSet::knight(), &problem.stops(), control)?;
        Ok(Self::found(problem, |stop, pawn| table.get(stop, pawn)))
    }

    pub(crate) fn pawns(&self) -> usize {
        self.pawns
    }

    /// The moves from `stop` to each pawn.
    pub(crate) fn from(&self, stop: usize) -> &[u16] {
        &self.moves[stop * self.pawns..][..self.pawns]
    }

    /// The longest distance from one pawn to another.
    pub(crate) fn longest(&self) -> u16 {
        self.moves[..self.pawns * self.pawns].iter().copied().max().unwrap_or(0)
    }

    /// The distances among some of the pawns, which are numbered from 0 again.
    pub(crate) fn among(&self, pawns: Subset) -> Self {
        let pairs = iproduct!(pawns.members(), pawns.members());
        Self::new(pawns.len(), pairs.map(|(from, to)| self.from(from)[to]).collect_vec())
    }
}
