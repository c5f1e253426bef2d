//! What is known of a value: a range that holds it.

use std::ops::RangeInclusive;

use crate::game::{Goal, Value};
use crate::stopped::Stopped;

/// Stands for no bound. No sum of points along a line that fits in memory comes near it.
pub(super) const ENDLESS: i128 = 1 << 120;

/// The value is at least `low` and at most `high`.
///
/// The ends are wider than a [`Value`], so adding points or changing sides never overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) low: i128,
    pub(super) high: i128,
}

/// A [`Span`] in half the room. As in a game's bounds, `MIN` and `MAX` stand for no bound, unless
/// both ends are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packed(Value, Value);

impl Packed {
    /// The empty range, for a state that has no value.
    pub(super) const IMPOSSIBLE: Self = Self(1, 0);

    #[inline]
    pub(super) fn unpack(self) -> Option<Span> {
        (self != Self::IMPOSSIBLE).then(|| Span::of(self.0..=self.1))
    }
}

impl Span {
    #[inline]
    pub(super) fn exactly(value: Value) -> Self {
        Self { low: value.into(), high: value.into() }
    }

    #[inline]
    pub(super) fn of(bounds: RangeInclusive<Value>) -> Self {
        let (low, high) = bounds.into_inner();
        Self {
            low: if low == Value::MIN && low != high { -ENDLESS } else { low.into() },
            high: if high == Value::MAX && low != high { ENDLESS } else { high.into() },
        }
    }

    /// Fails if no value in the span fits in a [`Value`].
    #[inline]
    pub(super) fn pack(self) -> Result<Packed, Stopped> {
        // A span that reaches past `MAX` must not come back as exactly `MAX`, and so for `MIN`.
        let slack = Value::from(self.low != self.high);
        let low = Value::try_from(self.low.max(Value::MIN.into()));
        let high = Value::try_from(self.high.min(Value::MAX.into()));
        let (Ok(low), Ok(high)) = (low, high) else { return Err(Stopped::Overflow) };
        Ok(Packed(low.min(Value::MAX - slack), high.max(Value::MIN + slack)))
    }

    #[inline]
    pub(super) fn plus(self, points: Value) -> Self {
        Self { low: self.low + i128::from(points), high: self.high + i128::from(points) }
    }

    /// The span as a mover with `goal` sees it, for whom larger is better. Turning twice undoes it.
    #[inline]
    pub(super) fn turned(self, goal: Goal) -> Self {
        match goal {
            Goal::Maximise => self,
            Goal::Minimise => Self { low: -self.high, high: -self.low },
        }
    }

    /// The span of the larger of two values.
    #[inline]
    pub(super) fn max(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// What two spans of one value say together. They conflict only if the game's bounds are wrong.
    #[inline]
    pub(super) fn and(self, other: Self) -> Result<Self, Stopped> {
        let both = Self { low: self.low.max(other.low), high: self.high.min(other.high) };
        if both.low <= both.high { Ok(both) } else { Err(Stopped::WrongBounds) }
    }

    /// Whether the span answers the question "is the value at least `target`?".
    #[inline]
    pub(super) fn decides(self, target: i128) -> bool {
        self.low >= target || self.high < target
    }

    /// The target to ask about next. It halves the span, or else lies `stride` from its only end.
    pub(super) fn next_target(self, stride: i128) -> i128 {
        match (self.low > -ENDLESS / 2, self.high < ENDLESS / 2) {
            (true, true) => (self.low + self.high + 1).div_euclid(2),
            (true, false) => self.low + stride,
            (false, true) => self.high + 1 - stride,
            (false, false) => 0,
        }
    }
}
