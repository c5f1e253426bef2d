//! Grundy's game, which splits a heap into two unequal ones: CSES 2207.
//!
//! A split leaves two games that are played side by side, so it is worth the xor of their Grundy
//! values. A table of those takes O(n²) time, which is too slow for a million. But the largest lost
//! heap in it is 1,222, and published computations, which go far past a million, have found no other.
//! The fast method rests on those computations: nobody has proved it for all heaps.

use std::fmt;
use std::sync::LazyLock;

use contestkit::contest::HeapRules;
use contestkit::gamecore::Control;
use contestkit::gamecore::grundy::{self, Impartial, Nimber};
use contestkit::{About, Argument, Invalid, Parameter, Signature};

use super::FIRST_OR_SECOND;
use crate::common::cses;

const LARGEST_LOST_HEAP: usize = 1222;

static VALUES: LazyLock<Vec<Nimber>> = LazyLock::new(|| {
    grundy::table(&UnequalSplit, LARGEST_LOST_HEAP, &Control::new())
        .expect("both parts are smaller")
});

#[derive(Clone)]
pub(crate) struct UnequalSplit;

/// The sizes of the two parts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Split([usize; 2]);

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "split {}+{}", self.0[0], self.0[1])
    }
}

impl Impartial for UnequalSplit {
    type Heap = usize;
    type Move = Split;
    type Parts = [usize; 2];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (Split, [usize; 2])> {
        (1..heap.div_ceil(2))
            .map(move |less| [less, heap - less])
            .map(|parts| (Split(parts), parts))
    }
}

impl HeapRules for UnequalSplit {
    const ABOUT: About = About::new("grundys-game", "Grundy's Game")
        .set_by("CSES", "2207")
        .with_link("https://cses.fi/problemset/task/2207")
        .with_examples(&["3\n6\n7\n8"])
        .with_small_case(7, 7)
        .with_topic("Grundy values")
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn splits any heap into two heaps of \
             different sizes. Whoever cannot move loses.",
        );

    const SIGNATURE: Signature = cses(&[Parameter::number("n", 1..=1_000_000)])
        .with_case_count(100_000)
        .returning(FIRST_OR_SECOND);

    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid> {
        Ok((Self, vec![arguments[0].get()?]))
    }

    fn mover_wins(&self, heaps: &[usize]) -> Option<bool> {
        Some(VALUES.get(heaps[0]).is_none_or(|value| value.mover_wins()))
    }

    /// Every lost heap. They are so rare that random cases miss the larger ones.
    fn edge_cases() -> Vec<Vec<Argument>> {
        let lost = (1..=LARGEST_LOST_HEAP).filter(|&heap| !VALUES[heap].mover_wins());
        lost.map(|heap| vec![Argument::Number(heap as i64)]).collect()
    }

    fn too_large(&self, heaps: &[usize]) -> Option<&'static str> {
        (heaps[0] > 40).then_some("a heap of at most 40")
    }
}
