//! Chooses the solver for a graph, and keeps the values for the cases that follow.

use std::collections::HashMap;

use gamecore::grundy::{Grundy, Impartial, Nimber};
use gamecore::{Control, Memo, Minimax, Oracle, Player, Stopped, Value};
use itertools::Itertools;

use crate::cycles;
use crate::graph::{Graph, Move, Parts, Position, Turn};

/// The value of each position so far, for the player whose turn it is there.
pub(crate) struct Values {
    of_mover: Vec<Option<Value>>,
    /// The Grundy values, for as long as the game is seen to be impartial.
    nimbers: Option<Vec<Nimber>>,
    /// Whether some case is a sum of parts, which only Grundy values can solve.
    has_parts: bool,
    /// For each position on a cycle, a number that the winner can always make fall.
    pub(crate) ranks: HashMap<Position, u64>,
}

/// Why a graph has no values.
pub(crate) enum Trouble {
    Stopped(Stopped),
    /// The move with this index scores, and play can come back to its position.
    PointsOnCycle(Position, usize),
    PartsOnCycle,
    /// There are parts, but the game is not simply lost by whoever cannot move.
    PartsOfOtherGame,
}

impl From<Stopped> for Trouble {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl Values {
    pub(crate) fn new() -> Self {
        let (of_mover, ranks) = Default::default();
        Self { of_mover, nimbers: Some(Vec::new()), has_parts: false, ranks }
    }

    /// How many positions have been valued.
    pub(crate) fn len(&self) -> usize {
        self.of_mover.len()
    }

    pub(crate) fn bytes(&self) -> u64 {
        (self.len() * size_of::<(Option<Value>, Nimber)>() + self.ranks.len() * 32) as u64
    }

    pub(crate) fn has_parts(&self) -> bool {
        self.has_parts
    }

    /// What `position` is worth to its mover, if that is known.
    pub(crate) fn get(&self, position: Position) -> Option<Value> {
        self.of_mover[position.index()]
    }

    pub(crate) fn set(&mut self, position: Position, value: Value) {
        self.of_mover[position.index()] = Some(value);
    }

    pub(crate) fn nimber(&self, position: Position) -> Option<Nimber> {
        Some(self.nimbers.as_ref()?[position.index()])
    }

    /// The value for the mover, and the Grundy value, of `parts` that are played side by side.
    pub(crate) fn of_sum(&self, parts: &[Position]) -> (Value, Option<Nimber>) {
        match parts.iter().map(|&part| self.nimber(part)).sum() {
            Some(nimber) => (value_of(nimber), Some(nimber)),
            None => (self.get(parts[0]).expect("every position has been valued"), None),
        }
    }

    /// Values all of `graph`, whose cases begin with the moves `starts`.
    pub(crate) fn extend(
        &mut self,
        graph: &Graph,
        starts: &[Move<'_>],
        control: &Control,
    ) -> Result<(), Trouble> {
        self.has_parts |= graph.has_parts() || starts.iter().any(|start| start.has_parts());
        if let Some(mut nimbers) = self.nimbers.take().filter(|_| graph.is_impartial()) {
            match grundy_values(graph, &nimbers, control) {
                Ok(new) => {
                    self.of_mover.extend(new.iter().map(|&nimber| Some(value_of(nimber))));
                    nimbers.extend(new);
                    self.nimbers = Some(nimbers);
                    return Ok(());
                }
                Err(Stopped::Cycle) if self.has_parts => return Err(Trouble::PartsOnCycle),
                Err(Stopped::Cycle) => {}
                Err(stopped) => return Err(stopped.into()),
            }
        }
        if self.has_parts {
            return Err(Trouble::PartsOfOtherGame);
        }
        self.of_mover.resize(self.len() + graph.len(), None);
        match self.search(graph, graph.positions().rev(), control) {
            Err(Stopped::Cycle) => cycles::value_the_rest(graph, self, control),
            done => Ok(done?),
        }
    }

    /// Values these `positions`, unless they lead to a cycle that has no values yet.
    pub(crate) fn search(
        &mut self,
        graph: &Graph,
        mut positions: impl Iterator<Item = Position>,
        control: &Control,
    ) -> Result<(), Stopped> {
        let mut solver = Minimax::with_memo(graph, self).with_control(control);
        positions
            .try_for_each(|it| solver.value(&Turn { position: it, mover: Player::Alice }).map(drop))
    }
}

fn value_of(nimber: Nimber) -> Value {
    if nimber.mover_wins() { 1 } else { -1 }
}

/// Both players have the same moves, so a position is valued once, whoever comes to it.
impl Memo<Turn> for &mut Values {
    fn get(&self, turn: &Turn) -> Option<Value> {
        Some(Values::get(self, turn.position)? * turn.mover.sign())
    }

    fn insert(&mut self, turn: Turn, value: Value) -> Result<(), Stopped> {
        // Each value must fit for both players.
        value.checked_neg().ok_or(Stopped::Overflow)?;
        self.set(turn.position, value * turn.mover.sign());
        Ok(())
    }

    /// The table has its full size already, and the caller counts it.
    fn bytes_needed(&self) -> u64 {
        0
    }

    fn is_same(&self, one: &Turn, other: &Turn) -> bool {
        one.position == other.position
    }
}

/// The Grundy value of each position of `graph`, given those of all `earlier` ones.
fn grundy_values(
    graph: &Graph,
    earlier: &[Nimber],
    control: &Control,
) -> Result<Vec<Nimber>, Stopped> {
    let heaps = Heaps { graph, earlier };
    let mut solver = Grundy::new(&heaps).with_control(control);
    // Later positions tend to be nearer the end, so this order keeps the search shallow.
    let mut nimbers: Vec<_> =
        graph.positions().rev().map(|it| solver.of_heap(&it)).try_collect()?;
    nimbers.reverse();
    Ok(nimbers)
}

/// The graph as an impartial game, in which each position is a heap.
struct Heaps<'a> {
    graph: &'a Graph,
    earlier: &'a [Nimber],
}

impl<'a> Impartial for Heaps<'a> {
    type Heap = Position;
    type Move = usize;
    type Parts = Parts<'a>;

    fn moves(&self, &position: &Position) -> impl Iterator<Item = (usize, Parts<'a>)> {
        Move::each(self.graph.words(position)).map(Move::parts).enumerate()
    }

    fn known_value(&self, position: &Position) -> Option<Nimber> {
        self.earlier.get(position.index()).copied()
    }
}
