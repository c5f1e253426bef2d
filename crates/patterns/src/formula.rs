//! Formulas, and their values on a case. Every operation means what it does in Python.

use std::rc::Rc;

use crate::features::Feature;

/// How long a formula is. Each name, number and operation adds about 1.
pub(crate) type Cost = u32;

/// A whole number that follows from a case.
#[derive(Debug, PartialEq)]
pub(crate) enum Term {
    /// The feature with this index.
    Feature(usize),
    Number(i64),
    Unary(Unary, Rc<Term>),
    Binary(Binary, Rc<Term>, Rc<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    BitCount,
    BitLength,
    LowestBit,
    SquareRoot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Subtract,
    Remainder,
    Add,
    Divide,
    Multiply,
    Distance,
    Min,
    Max,
    Xor,
    And,
    Gcd,
}

/// A question about a term.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    pub(crate) term: Rc<Term>,
    pub(crate) test: Test,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    Among(Vec<i64>),
    Above(i64),
}

/// A way to work out the answer. Where answers are words, each word has a number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Always(i64),
    Term(Rc<Term>),
    If(Condition, Rc<Formula>, Rc<Formula>),
}

/// A formula that fits some cases.
#[derive(Clone)]
pub(crate) struct Fit {
    pub(crate) formula: Formula,
    pub(crate) cost: Cost,
}

impl Unary {
    pub(crate) const ALL: [Self; 4] =
        [Self::BitCount, Self::BitLength, Self::LowestBit, Self::SquareRoot];
    pub(crate) const COST: Cost = 2;

    pub(crate) fn apply(self, number: i64) -> Option<i64> {
        match self {
            Self::BitCount => Some(number.unsigned_abs().count_ones().into()),
            Self::BitLength => Some((u64::BITS - number.unsigned_abs().leading_zeros()).into()),
            Self::LowestBit => Some(number & number.checked_neg()?),
            Self::SquareRoot => number.checked_isqrt(),
        }
    }
}

impl Binary {
    /// The commonest come first, since a search may run out of tries before it comes to the others.
    pub(crate) const ALL: [Self; 11] = {
        use Binary::*;
        [Subtract, Remainder, Add, Divide, Multiply, Distance, Min, Max, Xor, And, Gcd]
    };

    pub(crate) fn cost(self) -> Cost {
        if matches!(self, Self::And | Self::Gcd) { 2 } else { 1 }
    }

    pub(crate) fn is_commutative(self) -> bool {
        !matches!(self, Self::Subtract | Self::Remainder | Self::Divide)
    }

    /// There is no result if it overflows. We divide only by positive numbers.
    #[inline(always)]
    pub(crate) fn apply(self, one: i64, other: i64) -> Option<i64> {
        match self {
            Self::Subtract => one.checked_sub(other),
            Self::Remainder => (other > 0).then(|| one.rem_euclid(other)),
            Self::Add => one.checked_add(other),
            Self::Divide => (other > 0).then(|| one.div_euclid(other)),
            Self::Multiply => one.checked_mul(other),
            Self::Distance => one.abs_diff(other).try_into().ok(),
            Self::Min => Some(one.min(other)),
            Self::Max => Some(one.max(other)),
            Self::Xor => Some(one ^ other),
            Self::And => Some(one & other),
            Self::Gcd => {
                let (mut one, mut other) = (one.checked_abs()?, other.checked_abs()?);
                while other != 0 {
                    (one, other) = (other, one % other);
                }
                Some(one)
            }
        }
    }
}

impl Term {
    /// Its value on the case with this index.
    pub(crate) fn on(&self, features: &[Feature], case: usize) -> Option<i64> {
        match self {
            Self::Feature(index) => Some(features[*index].values[case]),
            Self::Number(number) => Some(*number),
            Self::Unary(operation, inner) => operation.apply(inner.on(features, case)?),
            Self::Binary(operation, one, other) => {
                operation.apply(one.on(features, case)?, other.on(features, case)?)
            }
        }
    }

    /// The remainder of `term` by `modulus`.
    pub(crate) fn modulo(term: &Rc<Self>, modulus: i64) -> Rc<Self> {
        Rc::new(Self::Binary(Binary::Remainder, Rc::clone(term), Rc::new(Self::Number(modulus))))
    }
}

impl Condition {
    pub(crate) fn holds(&self, features: &[Feature], case: usize) -> Option<bool> {
        let value = self.term.on(features, case)?;
        Some(match &self.test {
            Test::Among(numbers) => numbers.contains(&value),
            Test::Above(number) => value > *number,
        })
    }
}

impl Formula {
    pub(crate) fn branch(condition: Condition, then: Self, otherwise: Self) -> Self {
        Self::If(condition, Rc::new(then), Rc::new(otherwise))
    }

    pub(crate) fn on(&self, features: &[Feature], case: usize) -> Option<i64> {
        match self {
            Self::Always(answer) => Some(*answer),
            Self::Term(term) => term.on(features, case),
            Self::If(condition, then, otherwise) => {
                if condition.holds(features, case)? { then } else { otherwise }.on(features, case)
            }
        }
    }
}
