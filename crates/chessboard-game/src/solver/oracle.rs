//! The answer to a problem, and the value of any position from tables that are filled once.

use std::fmt;

use gamecore::kernel::Meter;
use gamecore::{Control, Game, Oracle, Stopped, Value};
use itertools::Itertools;

use super::plan::{GroupSavings, Plans, groups, lineup, with_cover};
use super::sweep::Keep;
use crate::problem::{Piece, Problem};
use crate::rules::State;

pub(crate) fn memory_needed(pieces: &[Piece]) -> u64 {
    Plans::new(&lineup(pieces), Keep::ThreeLayers).bytes()
}

pub(crate) fn solve(pieces: &[Piece], control: &Control) -> Result<Value, Stopped> {
    let lineup = lineup(pieces);
    let plans = Plans::new(&lineup, Keep::ThreeLayers);
    let meter = plans.admit(control)?;
    let mut saving = 0;
    for plan in plans.each {
        saving += plan.fill(&meter)?.first_saving();
    }
    Ok(cost(pieces.iter().copied(), saving))
}

/// What it costs to remove the pieces that are `left`, if their pairs make this `saving`.
pub(super) fn cost(left: impl Iterator<Item = Piece>, saving: i32) -> Value {
    left.map(|piece| Value::from(piece.weight)).sum::<Value>() - 2 * Value::from(saving)
}

/// Values any position of one problem, so that many values cost one solve.
///
/// ```
/// use chessboard_game::{Control, Problem, Removal, Solver};
///
/// let problem = Problem::from_rows(&["W.", ".B"], &[[5, 0], [0, 7]])?;
/// let mut solver = Solver::new(&problem, &Control::new())?;
/// assert_eq!(solver.value(&problem.start())?, 2);
/// assert_eq!(solver.value(&problem.play(&problem.start(), Removal::single((1, 1)))?)?, 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The tables hold the positions that arise when only exposed pieces are removed. Removing a
/// covered piece leaves a *hole*. A position with a new hole takes a fresh solve, of a board that
/// never had that piece, and the positions that follow it are then quick again.
pub struct Solver<'a> {
    problem: &'a Problem,
    control: Control,
    solved: Option<Solved>,
}

impl<'a> Solver<'a> {
    /// A solver for the positions of `problem`. It solves nothing until it is first asked for a value.
    ///
    /// # Errors
    /// If [`memory_needed`](Self::memory_needed) is over the limit, or `control` is cancelled.
    pub fn new(problem: &'a Problem, control: &Control) -> Result<Self, Stopped> {
        Plans::new(&lineup(problem.pieces()), Keep::AllLayers).admit(control)?;
        Ok(Self::unchecked(problem, control))
    }

    /// A solver that checks the memory limit only when it is first asked for a value.
    pub(crate) fn unchecked(problem: &'a Problem, control: &Control) -> Self {
        Self { problem, control: control.clone(), solved: None }
    }

    /// The bytes that a solver of `problem` needs, and so the bytes that explaining it needs.
    ///
    /// The fresh solve for a hole has its own need, which is checked against the limit again.
    pub fn memory_needed(problem: &Problem) -> u64 {
        Plans::new(&lineup(problem.pieces()), Keep::AllLayers).bytes()
    }

    /// The least cost of removing the pieces that are left in `state`.
    ///
    /// # Errors
    /// If the solve is cancelled or runs out of memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        // A long line makes many calls, and must notice a cancellation between them.
        Meter::start(&self.control, 0, 0)?;
        let problem = self.problem;
        let is_left = |piece: &Piece| problem.is_left(state, piece.cell);
        // Tables that do not serve are dropped before the fresh ones are filled.
        let solved = match self.solved.take().filter(|solved| solved.serves(is_left)) {
            Some(solved) => solved,
            None => Solved::new(problem, is_left, &self.control)?,
        };
        Ok(cost(problem.pieces_left(state), self.solved.insert(solved).saving(is_left)))
    }
}

impl<G: Game<State = State>> Oracle<G> for Solver<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        self.value(state)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("problem", self.problem).finish_non_exhaustive()
    }
}

/// The tables of the problem's board without some of its pieces.
struct Solved {
    lacking: Vec<Piece>,
    /// Each group's lineup, and its table.
    groups: Vec<(Vec<Piece>, GroupSavings)>,
}

impl Solved {
    /// Solves the board without the holes of one position.
    fn new(
        problem: &Problem,
        is_left: impl Fn(&Piece) -> bool + Copy,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let whole = lineup(problem.pieces());
        let lacking = groups(&whole).flat_map(|group| holes(group, is_left)).collect_vec();
        let kept = problem.pieces().iter().copied().filter(|piece| !lacking.contains(piece));
        let lineup = lineup(&kept.collect_vec());
        let plans = Plans::new(&lineup, Keep::AllLayers);
        let meter = plans.admit(control)?;
        let fill = groups(&lineup).zip(plans.each);
        let groups = fill.map(|(group, plan)| Ok((group.to_vec(), plan.fill(&meter)?)));
        Ok(Self { lacking, groups: groups.collect::<Result<_, Stopped>>()? })
    }

    /// Whether the tables hold the position.
    fn serves(&self, is_left: impl Fn(&Piece) -> bool + Copy) -> bool {
        !self.lacking.iter().any(is_left)
            && self.groups.iter().all(|(group, _)| holes(group, is_left).next().is_none())
    }

    fn saving(&self, is_left: impl Fn(&Piece) -> bool + Copy) -> i32 {
        let is_exposed = |&(piece, is_covered): &(Piece, bool)| !is_covered && is_left(&piece);
        let exposed = |group| with_cover(group, is_left).filter(is_exposed).map(|(piece, _)| piece);
        self.groups.iter().map(|(group, table)| table.saving(exposed(group))).sum()
    }
}

/// The pieces of `group` that were removed although another of the group still covers them.
fn holes(group: &[Piece], is_left: impl Fn(&Piece) -> bool + Copy) -> impl Iterator<Item = Piece> {
    with_cover(group, is_left)
        .filter_map(move |(piece, is_covered)| (is_covered && !is_left(&piece)).then_some(piece))
}
