//! The answer to a problem, and the value of any position, from sweeps.

use gamecore::combinations::Subset;
use gamecore::kernel::Meter;
use gamecore::{Control, Game, Oracle, Player, Stopped, Value};

use super::exact::{ExactTable, best_total};
use super::lanes::LOW_PAWNS;
use super::sweep;
use super::sweep::Shape;
use crate::problem::Problem;
use crate::rules::{Distances, Rules, State};

/// The table of all positions takes about as long to fill as this many sweeps over all pawns.
const SWEEPS_PER_TABLE: u64 = 32;

pub(crate) fn solve(problem: &Problem, control: &Control) -> Result<Value, Stopped> {
    let pawns = problem.pawns().len();
    let meter = Meter::start(control, Solver::memory_needed(problem), 1 << pawns)?;
    let distances = Distances::search(problem, control)?;
    let rests = sweep::rests(&distances, last_mover(pawns), &meter)?;
    Ok(best_total(Player::Alice, distances.from(pawns).iter().copied().zip(rests)))
}

/// Who captures the last pawn of a game with this many `pawns`.
fn last_mover(pawns: usize) -> Player {
    Player::after(pawns).opponent()
}

/// Values any position of one game.
///
/// One sweep values a position and every move from it, and each pawn that is gone halves its time.
/// A whole line of play therefore costs two solves, and no more memory than one.
///
/// A caller who asks for more than that gets a table of all positions, at about 4·n·2ⁿ bytes for n
/// pawns. It is made once the sweeps have taken as long as it will, and only if the memory limit
/// has room for it. From then on each value is a look-up.
#[derive(Debug)]
pub struct Solver<'a> {
    source: Source<'a>,
    control: Control,
    /// The memory of a sweep over all pawns.
    bytes: u64,
    /// The pawns of the latest sweep, and their rests.
    swept: (Subset, Vec<Value>),
    /// The sets that all sweeps so far have visited.
    visited: u64,
    table: Option<ExactTable>,
}

/// The distances, or the problem whose distances have not been searched for yet.
#[derive(Debug)]
enum Source<'a> {
    Problem(&'a Problem),
    Distances(Distances),
}

impl<'a> Solver<'a> {
    /// A solver of `problem` under `control`. It does no work until it is asked.
    ///
    /// # Errors
    /// If `control` is already cancelled.
    pub fn new(problem: &'a Problem, control: &Control) -> Result<Self, Stopped> {
        Self::from_source(Source::Problem(problem), Self::memory_needed(problem), control)
    }

    /// A solver of `rules` under `control`, for a variant made by [`Rules::with_distances`].
    ///
    /// # Errors
    /// If `control` is already cancelled.
    pub fn for_rules(rules: &Rules, control: &Control) -> Result<Self, Stopped> {
        let distances = rules.distances().clone();
        let bytes = Shape::of(distances.pawns()).bytes(distances.longest());
        Self::from_source(Source::Distances(distances), bytes, control)
    }

    fn from_source(source: Source<'a>, bytes: u64, control: &Control) -> Result<Self, Stopped> {
        Meter::start(control, 0, 0)?;
        let (control, swept) = (control.clone(), Default::default());
        Ok(Self { source, control, bytes, swept, visited: 0, table: None })
    }

    /// The bytes that a solver of `problem` needs in the current rayon pool, and so the bytes that
    /// explaining needs. They are the same as for solving.
    pub fn memory_needed(problem: &Problem) -> u64 {
        let (pawns, board) = (problem.pawns().len(), problem.board());
        let sweep = Shape::of(pawns).bytes(board.route_bound());
        sweep + board.grid().distance_table_bytes(pawns + 1)
    }

    /// The knight moves that are still to come from `state` on, under perfect play.
    ///
    /// The value of a state of another problem means nothing.
    ///
    /// # Errors
    /// If the solve is cancelled or runs out of memory.
    pub fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        let pawns = self.distances()?.pawns();
        let Some((stop, left)) = state.within(pawns) else { return Ok(0) };
        if stop < pawns && left != self.swept.0 {
            // A sweep of the set before the last capture also values the other captures from there.
            let before = left.with(stop);
            self.sweep(before)?;
            return Ok(self.swept.1[before.members().take_while(|&pawn| pawn < stop).count()]);
        }
        self.sweep(left)?;
        let row = self.source.distances(&self.control, self.bytes)?.from(stop);
        let captures = left.members().map(|pawn| row[pawn]).zip(self.swept.1.iter().copied());
        Ok(best_total(state.player(), captures))
    }

    pub(crate) fn distances(&mut self) -> Result<&Distances, Stopped> {
        self.source.distances(&self.control, self.bytes)
    }

    /// Makes `swept` hold the rests of `set`.
    fn sweep(&mut self, set: Subset) -> Result<(), Stopped> {
        if set == self.swept.0 {
            return Ok(());
        }
        let distances = self.source.distances(&self.control, self.bytes)?;
        let (pawns, last_mover) = (distances.pawns(), last_mover(distances.pawns()));
        // Progress counts towards one line of play, which sweeps each number of pawns once.
        let meter = Meter::start(&self.control, self.bytes, (1..=pawns).map(work).sum())?;
        let is_table_due = self.visited >= SWEEPS_PER_TABLE * work(pawns)
            && ExactTable::bytes(pawns, pawns) + self.bytes <= self.control.memory_limit();
        if is_table_due && self.table.is_none() {
            // If the system denies the memory, the sweeps go on. A cancelled solver stops below.
            self.table = ExactTable::new(distances, pawns, last_mover, &meter).ok();
        }
        let rests = match &self.table {
            Some(table) => table.rests(set),
            None => {
                meter.advance(self.visited + work(set.len()) - (1 << set.len()))?;
                self.visited += work(set.len());
                sweep::rests(&distances.among(set), last_mover, &meter)?
            }
        };
        self.swept = (set, rests);
        Ok(())
    }
}

/// The sets that a sweep of this many `pawns` counts for. The smallest ones cost a whole step too.
fn work(pawns: usize) -> u64 {
    1 << pawns.max(LOW_PAWNS)
}

impl Source<'_> {
    fn distances(&mut self, control: &Control, bytes: u64) -> Result<&Distances, Stopped> {
        match self {
            Self::Distances(distances) => Ok(distances),
            Self::Problem(problem) => {
                // A refusal must name the whole need, and not only that of the searches.
                let whole_need = |stopped| match stopped {
                    Stopped::MemoryLimit { limit, .. } => {
                        Stopped::MemoryLimit { needed: bytes, limit }
                    }
                    other => other,
                };
                *self = Self::Distances(Distances::search(problem, control).map_err(whole_need)?);
                self.distances(control, bytes)
            }
        }
    }
}

impl<G: Game<State = State>> Oracle<G> for Solver<'_> {
    fn value(&mut self, state: &State) -> Result<Value, Stopped> {
        Self::value(self, state)
    }
}
