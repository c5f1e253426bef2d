//! Several heaps as one game, which the Grundy values solve without a search.

use std::ops::RangeInclusive;

use super::{Grundy, Impartial};
use crate::game::{Game, Goal, Player, Step, Value, collect_steps};
use crate::oracle::Oracle;
use crate::stopped::Stopped;

/// The [`Game`] in which Alice and Bob take turns to move in any one of several heaps.
///
/// It is worth 1 if Alice wins and −1 if Bob does. Any solver takes it, and
/// `Grundy::new(sum.rules())` is by far the quickest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum<R: Impartial> {
    rules: R,
    heaps: Vec<R::Heap>,
}

/// A position of a [`Sum`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps<H> {
    /// The heaps in order. The parts that a move leaves stand where their heap stood.
    pub heaps: Vec<H>,
    /// Whose turn it is.
    pub mover: Player,
}

/// A move of a [`Sum`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeapMove<M> {
    /// The index of the heap, counted from 0.
    pub heap: usize,
    /// The move in that heap.
    pub play: M,
}

impl<R: Impartial> Sum<R> {
    /// The game that starts with `heaps`, with Alice to move.
    pub fn new(rules: R, heaps: impl IntoIterator<Item = R::Heap>) -> Self {
        Self { rules, heaps: heaps.into_iter().collect() }
    }

    /// The rules of one heap.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The heaps at the start.
    pub fn heaps(&self) -> &[R::Heap] {
        &self.heaps
    }
}

impl<R: Impartial> Game for Sum<R> {
    type State = Heaps<R::Heap>;
    type Move = HeapMove<R::Move>;

    fn start(&self) -> Self::State {
        Heaps { heaps: self.heaps.clone(), mover: Player::Alice }
    }

    fn goal(&self, state: &Self::State) -> Goal {
        state.mover.goal()
    }

    fn steps(&self, state: &Self::State) -> Vec<Step<Self::Move, Self::State>> {
        collect_steps(self, state)
    }

    fn for_each_step(
        &self,
        state: &Self::State,
        mut visit: impl FnMut(Step<Self::Move, Self::State>),
    ) {
        for (index, heap) in state.heaps.iter().enumerate() {
            for (play, parts) in self.rules.moves(heap) {
                let mut heaps = state.heaps.clone();
                heaps.splice(index..=index, parts);
                let next = Heaps { heaps, mover: state.mover.opponent() };
                visit(Step { play: HeapMove { heap: index, play }, points: 0, next });
            }
        }
    }

    fn end_value(&self, state: &Self::State) -> Value {
        state.mover.opponent().sign()
    }

    fn bounds(&self, _: &Self::State) -> RangeInclusive<Value> {
        -1..=1
    }

    /// The order of the heaps does not matter, and neither does a heap without moves.
    fn canonical(&self, mut state: Self::State) -> Self::State {
        state.heaps.retain(|heap| self.rules.moves(heap).next().is_some());
        state.heaps.sort_unstable();
        state
    }
}

impl<R: Impartial> Oracle<Sum<R>> for Grundy<'_, R> {
    fn value(&mut self, state: &Heaps<R::Heap>) -> Result<Value, Stopped> {
        let mover_wins = self.of_sum(&state.heaps)?.mover_wins();
        Ok(if mover_wins { state.mover } else { state.mover.opponent() }.sign())
    }
}
