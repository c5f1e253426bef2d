//! Lower and upper bounds on a value, and the null windows that narrow them.

use std::ops::RangeInclusive;

use crate::game::{Goal, Value};
use crate::stopped::Stopped;

/// Stands for no bound. No sum of points along a line that fits in memory comes near it.
pub(super) const INFINITY: i128 = 1 << 120;

/// The value is at least `low` and at most `high`.
///
/// The bounds are wider than a [`Value`], so adding points or changing sides never overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) low: i128,
    pub(super) high: i128,
}

impl Bounds {
    #[inline]
    pub(super) fn exactly(value: Value) -> Self {
        Self { low: value.into(), high: value.into() }
    }

    /// A game's own bounds, in which `MIN` and `MAX` stand for no bound unless both ends are equal.
    #[inline]
    pub(super) fn of(range: RangeInclusive<Value>) -> Self {
        let (low, high) = range.into_inner();
        Self {
            low: if low == Value::MIN && low != high { -INFINITY } else { low.into() },
            high: if high == Value::MAX && low != high { INFINITY } else { high.into() },
        }
    }

    #[inline]
    pub(super) fn plus(self, points: Value) -> Self {
        Self { low: self.low + i128::from(points), high: self.high + i128::from(points) }
    }

    /// The bounds as a mover with `goal` sees them, for whom larger is better. Doing this twice
    /// undoes it.
    #[inline]
    fn seen_by(self, goal: Goal) -> Self {
        match goal {
            Goal::Maximise => self,
            Goal::Minimise => Self { low: -self.high, high: -self.low },
        }
    }

    /// What two bounds on one value say together. They conflict only if the game's hooks are wrong.
    #[inline]
    pub(super) fn intersect(self, other: Self) -> Result<Self, Stopped> {
        let both = Self { low: self.low.max(other.low), high: self.high.min(other.high) };
        if both.low <= both.high { Ok(both) } else { Err(Stopped::WrongBounds) }
    }

    /// Whether the bounds answer the question "is the value at least `target`?".
    #[inline]
    pub(super) fn decide(self, target: i128) -> bool {
        self.low >= target || self.high < target
    }

    /// Both bounds, if both are finite.
    pub(super) fn finite(self) -> Option<(Value, Value)> {
        self.low.try_into().ok().zip(self.high.try_into().ok())
    }
}

/// A target that every move reaches.
const ANYTHING: i128 = -2 * INFINITY;

/// The best of no moves, which reaches no target.
const NOTHING: i128 = -4 * INFINITY;

/// One state's target, and what its moves have shown so far.
///
/// All is as the mover sees it, so larger is better. A move's *weight* is its points plus the bounds
/// on the state after it, seen in that way.
#[derive(Clone, Copy)]
pub(super) struct NullWindow {
    goal: Goal,
    target: i128,
    /// What was known before the search, as the game sees it.
    known: Bounds,
    /// The bounds on the best move so far. The lower comes only from moves known to be possible.
    best: Bounds,
}

impl NullWindow {
    /// If `known` decides the target already, all that remains is to find any possible move.
    #[inline(always)]
    pub(super) fn new(goal: Goal, target: i128, known: Bounds) -> Self {
        let target = if known.decide(target) { ANYTHING } else { target_seen_by(target, goal) };
        Self { goal, target, known, best: Bounds { low: NOTHING, high: NOTHING } }
    }

    #[inline(always)]
    pub(super) fn weigh(&self, points: Value, rest: Bounds) -> Bounds {
        rest.plus(points).seen_by(self.goal)
    }

    /// Whether a move of this `weight` reaches the target, if it is possible.
    #[inline(always)]
    pub(super) fn would_reach(&self, weight: Bounds) -> bool {
        weight.low >= self.target
    }

    /// Whether a move counted so far reaches the target, so that the others need no search.
    #[inline(always)]
    pub(super) fn is_reached(&self) -> bool {
        self.would_reach(self.best)
    }

    /// Counts a move that is known to be possible.
    #[inline(always)]
    pub(super) fn count(&mut self, weight: Bounds) {
        self.best =
            Bounds { low: self.best.low.max(weight.low), high: self.best.high.max(weight.high) };
    }

    /// Counts a possible move if its weight decides the target, and says whether it does.
    #[inline(always)]
    pub(super) fn try_count(&mut self, weight: Bounds) -> bool {
        let decides = weight.decide(self.target);
        if decides {
            self.count(weight);
        }
        decides
    }

    /// Says whether a move that may be impossible needs no search: it falls short in any case, and
    /// another move has shown that the state is possible.
    #[inline(always)]
    pub(super) fn try_skip(&mut self, weight: Bounds) -> bool {
        self.best.low > NOTHING && self.try_count(Bounds { low: NOTHING, ..weight })
    }

    /// Notes that some moves are left unsearched. They may be worth anything.
    #[inline(always)]
    pub(super) fn cut_off(&mut self) {
        self.best.high = INFINITY;
    }

    /// The target for the state after a move that scores `points`, as the game sees it.
    #[inline(always)]
    pub(super) fn target_after(&self, points: Value) -> i128 {
        target_seen_by(self.target, self.goal) - i128::from(points)
    }

    /// The bounds on the state, or `None` if it is impossible.
    #[inline(always)]
    pub(super) fn result(&self) -> Result<Option<Bounds>, Stopped> {
        (self.best.low > NOTHING)
            .then(|| self.best.seen_by(self.goal).intersect(self.known))
            .transpose()
    }

    /// Whether the `result` of another thread's search makes this one needless.
    pub(super) fn is_settled_by(&self, result: Option<Bounds>) -> bool {
        self.target != ANYTHING
            && result.is_none_or(|bounds| self.weigh(0, bounds).decide(self.target))
    }
}

/// A target as a mover with `goal` sees it. The minimiser wants a value below `target`, which is a
/// negated value of at least `1 - target`. Doing this twice undoes it.
#[inline(always)]
fn target_seen_by(target: i128, goal: Goal) -> i128 {
    match goal {
        Goal::Maximise => target,
        Goal::Minimise => 1 - target,
    }
}

/// Chooses the targets of the null-window searches that narrow one state's bounds to a value.
pub(super) struct Targets {
    /// The middle of the game's own bounds, if it has both.
    centre: Option<i128>,
    /// How far to reach into a side that has no bound. It doubles with each search.
    stride: i128,
}

impl Targets {
    pub(super) fn new(own: Bounds) -> Self {
        Self { centre: own.finite().map(|_| (own.low + own.high) / 2), stride: 1 }
    }

    /// The next target, which is above `known.low` and at most `known.high`.
    ///
    /// A target near an end of the game's own bounds is cheap, because only a quick win passes it
    /// and the bounds cut all longer lines short. So while the centre is still possible, the search
    /// halves the longer side of it. After that it halves what is left.
    pub(super) fn next(&mut self, known: Bounds) -> i128 {
        let (Bounds { low, high }, stride) = (known, self.stride);
        self.stride = (2 * stride).min(u64::MAX.into());
        match (low > -INFINITY / 2, high < INFINITY / 2, self.centre) {
            (true, true, Some(centre)) if (low..=high).contains(&centre) && low < high => {
                if high - centre > centre - low {
                    centre + (high - centre) / 2 + 1
                } else {
                    centre - (centre - low) / 2
                }
            }
            (true, true, _) => (low + high + 1).div_euclid(2),
            (true, false, _) => low + stride,
            (false, true, _) => high + 1 - stride,
            (false, false, _) => 0,
        }
    }
}

/// A search's result as the transposition table stores it: one bound in full, and the distance to
/// the other in 24 bits. If that distance is too long, the other bound is forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub(super) struct Packed {
    pub(super) bound: Value,
    pub(super) distance: i32,
}

impl Packed {
    /// Distances up to this one are real. The next few are marks.
    const LONGEST: i32 = 1 << 22;
    const ONLY_LOWER: i32 = Self::LONGEST + 1;
    const ONLY_UPPER: i32 = Self::LONGEST + 2;
    const UNBOUNDED: i32 = Self::LONGEST + 3;
    const IMPOSSIBLE: i32 = Self::LONGEST + 4;

    /// Packs the result of a search for `target`, which is `None` for an impossible state. It fails
    /// if no value within the bounds fits in a [`Value`].
    #[inline]
    pub(super) fn new(result: Option<Bounds>, target: i128) -> Result<Self, Stopped> {
        let Some(Bounds { low, high }) = result else {
            return Ok(Self { bound: 0, distance: Self::IMPOSSIBLE });
        };
        let (bound, distance) = match (Value::try_from(low), Value::try_from(high)) {
            (Ok(bound), _) if high - low <= Self::LONGEST.into() => (bound, (high - low) as i32),
            _ if low > Value::MAX.into() || high < Value::MIN.into() => {
                return Err(Stopped::Overflow);
            }
            (Ok(bound), _) if high >= target => (bound, Self::ONLY_LOWER),
            (_, Ok(bound)) => (bound, Self::ONLY_UPPER),
            _ => (0, Self::UNBOUNDED),
        };
        Ok(Self { bound, distance })
    }

    #[inline]
    pub(super) fn unpack(self) -> Option<Bounds> {
        let bound = i128::from(self.bound);
        let (low, high) = match self.distance {
            distance @ ..=Self::LONGEST => (bound, bound + i128::from(distance)),
            Self::ONLY_LOWER => (bound, INFINITY),
            Self::ONLY_UPPER => (-INFINITY, bound),
            Self::UNBOUNDED => (-INFINITY, INFINITY),
            _ => return None,
        };
        Some(Bounds { low, high })
    }
}
