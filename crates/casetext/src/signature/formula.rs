//! Sizes and limits that depend on earlier arguments, as in `edges[n-1][2]: 1..n`.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// Whole numbers and names, joined by `+`, `-` and `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula(pub(crate) &'static str);

impl Formula {
    /// The least and the most that it can be, if each name is within the range that `range_of` gives.
    /// It has none if a name is unknown, a part is missing, or a result does not fit in 64 bits.
    pub(crate) fn range(
        self,
        range_of: impl Fn(&str) -> Option<RangeInclusive<i64>>,
    ) -> Option<RangeInclusive<i64>> {
        let (mut least, mut most) = (0_i64, 0_i64);
        for (sign, term) in self.terms() {
            let (mut low, mut high) = (sign, sign);
            for factor in term.split('*').map(str::trim) {
                let range = whole_number(factor).map(|it| it..=it).or_else(|| range_of(factor))?;
                let [start, end] = [*range.start(), *range.end()];
                let products = [(low, start), (low, end), (high, start), (high, end)];
                let products: Option<Vec<_>> =
                    products.iter().map(|(one, other)| one.checked_mul(*other)).collect();
                (low, high) = products?.into_iter().minmax().into_option()?;
            }
            (least, most) = (least.checked_add(low)?, most.checked_add(high)?);
        }
        Some(least..=most)
    }

    /// The names in it.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        let factors = self.0.split(['+', '-', '*']).map(str::trim);
        factors.filter(|factor| factor.starts_with(|c: char| !c.is_ascii_digit()))
    }

    /// Each product that is added or subtracted, with 1 or -1 for its sign.
    fn terms(self) -> impl Iterator<Item = (i64, &'static str)> {
        let text = self.0.trim();
        let (first_sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let signs = text.matches(['+', '-']).map(|sign| if sign == "+" { 1 } else { -1 });
        [first_sign].into_iter().chain(signs).zip(text.split(['+', '-']))
    }
}

/// Reads `200000` or `2e5`.
fn whole_number(text: &str) -> Option<i64> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    digits.parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(exponent.parse().ok()?)?)
}

/// What a length or a number may be. Either end may follow from earlier arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    /// The ends at their widest, whatever the other arguments are.
    pub(crate) least: i64,
    pub(crate) most: i64,
    pub(crate) formulas: [Option<Formula>; 2],
}

impl Limit {
    pub(crate) const fn new(least: i64, most: i64) -> Self {
        assert!(least <= most, "a range is empty");
        Self { least, most, formulas: [None; 2] }
    }

    pub(crate) fn range(self) -> RangeInclusive<i64> {
        self.least..=self.most
    }

    /// Its range as lengths. A formula may come out below 0.
    pub(crate) fn lengths(self) -> RangeInclusive<usize> {
        self.least.max(0) as usize..=self.most.max(0) as usize
    }

    /// The one length that it allows, if there is only one.
    pub(crate) fn known(self) -> Option<usize> {
        (self.least == self.most).then_some(self.least.max(0) as usize)
    }

    /// Whether it leaves no choice once the earlier arguments are known.
    pub(crate) fn is_exact(self) -> bool {
        self.least == self.most
            || self.formulas[0].is_some() && self.formulas[0] == self.formulas[1]
    }

    /// The limit where each name has the value that `value_of` gives.
    pub(crate) fn given(self, value_of: impl Fn(&str) -> Option<i64>) -> Self {
        let value = |end: usize| {
            Some(*self.formulas[end]?.range(|name| value_of(name).map(|it| it..=it))?.start())
        };
        Self { least: value(0).unwrap_or(self.least), most: value(1).unwrap_or(self.most), ..self }
    }

    /// The limit that also takes all of `other`, unless it is one fixed number.
    pub(crate) fn widened(self, other: Self) -> Self {
        if self.least == self.most {
            return self;
        }
        Self { least: self.least.min(other.least), most: self.most.max(other.most), ..self }
    }
}

/// Writes it in the notation, as `1..2e5` or as `n-1`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |end: usize, number: i64| {
            let digits = number.to_string();
            let stem = digits.trim_end_matches('0');
            match (self.formulas[end], digits.len() - stem.len()) {
                (Some(Formula(text)), _) => text.to_owned(),
                (None, zeros @ 4..) => format!("{stem}e{zeros}"),
                (None, _) => digits,
            }
        };
        f.write_str(&[end(0, self.least), end(1, self.most)].iter().dedup().join(".."))
    }
}
