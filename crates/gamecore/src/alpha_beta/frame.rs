//! One state under search, and what its moves have shown so far.

use super::span::{ENDLESS, Span};
use crate::game::{Goal, Value};
use crate::stopped::Stopped;

/// A target that every move reaches.
const ANYTHING: i128 = -2 * ENDLESS;

/// The best of no moves, which reaches no target.
const NOTHING: i128 = -4 * ENDLESS;

/// "Is the value of `state` at least `target`?"
pub(super) struct Question<S> {
    pub(super) state: S,
    pub(super) target: i128,
    /// What is known of the value already.
    pub(super) known: Span,
    /// The points of the move that leads to the state.
    pub(super) points_to_here: Value,
}

/// A question whose moves are being tried.
pub(super) struct Frame<S> {
    pub(super) state: S,
    pub(super) points_to_here: Value,
    /// Where its waiting moves start.
    pub(super) first_waiting: usize,
    /// How many states had been searched before it.
    pub(super) searched_before: u64,
    pub(super) tally: Tally,
}

/// The moves of one state against its target. All is as the mover sees it, so larger is better.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    goal: Goal,
    target: i128,
    known: Span,
    /// The span of the best move so far. Its low end comes only from moves known to be possible.
    best: Span,
}

impl Tally {
    /// If what is known answers the question, all that remains is to find any possible move.
    #[inline(always)]
    pub(super) fn new(goal: Goal, target: i128, known: Span) -> Self {
        let target = if known.decides(target) { ANYTHING } else { turned(target, goal) };
        Self { goal, target, known, best: Span { low: NOTHING, high: NOTHING } }
    }

    /// The span of a move that scores `points` and leads to a state whose value is in `rest`.
    #[inline(always)]
    pub(super) fn weigh(&self, points: Value, rest: Span) -> Span {
        rest.plus(points).turned(self.goal)
    }

    /// Whether a move of this `weight` reaches the target, if it is possible.
    #[inline(always)]
    pub(super) fn would_reach(&self, weight: Span) -> bool {
        weight.low >= self.target
    }

    /// Whether a move counted so far reaches the target, so that the others need no search.
    #[inline(always)]
    pub(super) fn is_reached(&self) -> bool {
        self.would_reach(self.best)
    }

    /// Counts a move that is known to be possible.
    #[inline(always)]
    pub(super) fn count(&mut self, weight: Span) {
        self.best = self.best.max(weight);
    }

    /// Counts a possible move if its weight answers the question, and says whether it does.
    #[inline(always)]
    pub(super) fn try_count(&mut self, weight: Span) -> bool {
        let decides = weight.decides(self.target);
        if decides {
            self.count(weight);
        }
        decides
    }

    /// Says whether a move that may be impossible needs no search: it falls short in any case, and
    /// another move has shown that the state is possible.
    #[inline(always)]
    pub(super) fn try_skip(&mut self, weight: Span) -> bool {
        self.best.low > NOTHING && self.try_count(Span { low: NOTHING, ..weight })
    }

    /// Notes that some moves are left unsearched. They may be worth anything.
    #[inline(always)]
    pub(super) fn cut_off(&mut self) {
        self.best.high = ENDLESS;
    }

    /// The target for the state after a move that scores `points`.
    #[inline(always)]
    pub(super) fn target_after(&self, points: Value) -> i128 {
        turned(self.target, self.goal) - i128::from(points)
    }

    /// The span of the state, or `None` if it is impossible.
    #[inline(always)]
    pub(super) fn finish(&self) -> Result<Option<Span>, Stopped> {
        (self.best.low > NOTHING).then(|| self.best.turned(self.goal).and(self.known)).transpose()
    }
}

/// A target as a mover with `goal` sees it. The minimiser wants a value below `target`, which is a
/// negated value of at least `1 - target`. Turning twice undoes it.
#[inline(always)]
fn turned(target: i128, goal: Goal) -> i128 {
    match goal {
        Goal::Maximise => target,
        Goal::Minimise => 1 - target,
    }
}
