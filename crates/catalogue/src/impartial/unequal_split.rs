//! Grundy's game, which splits a heap into two unequal ones: CSES 2207.

use std::fmt;
use std::sync::LazyLock;

use contestkit::contest::{Advice, HeapRules, Method, xor_reason};
use contestkit::gamecore::Control;
use contestkit::gamecore::grundy::{self, Impartial, Nimber};
use contestkit::{About, Argument, Invalid, Parameter, Signature};
use itertools::Itertools;

use super::{FIRST_OR_SECOND, in_heap};
use crate::common::cses;

const METHOD: Method = Method {
    hint: "Compute the first two thousand heaps, and look at where the lost ones are.",
    insight: "A split leaves two games that are played side by side. Give each heap a Grundy value \
              g: the smallest number from 0 up that no move leads to, called the mex. Two heaps \
              together are worth the xor of their values.",
    formula: "g[n] = mex of g[a] xor g[n−a], for 0 < a < n−a\n\
              Alice wins if n > 1222, or g[n] is not 0",
    why: "From a heap of value g you can reach every smaller value, but not g itself, so it plays \
          like a Nim heap of g sticks. The largest lost heap in the table is 1,222, and published \
          computations, which go far past a million, have found no other. The shortcut rests on \
          those computations: nobody has proved it for all heaps.",
    cost: "O(n²) time for the table, which is why it stops at 1,222. Each case then takes O(1).",
};

const LARGEST_LOST_HEAP: usize = 1222;

/// A winning move needs the whole table, which is too slow for a larger heap.
const LARGEST_ADVISED: usize = 10_000;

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
        .with_method(&METHOD)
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

    fn first_turns(&self, mut heaps: Vec<usize>, count: usize) -> Option<Vec<Advice>> {
        if heaps[0] > LARGEST_ADVISED {
            return None;
        }
        let table = grundy::table(self, heaps[0], &Control::new()).ok()?;
        let values =
            |heaps: &[usize]| heaps.iter().map(|&heap| table[heap].0 as usize).collect_vec();
        Some(Advice::in_turn(count, || {
            let (before, xor) =
                (values(&heaps), heaps.iter().map(|&heap| table[heap]).sum::<Nimber>());
            let moves = heaps
                .iter()
                .enumerate()
                .flat_map(|(at, heap)| self.moves(heap).map(move |it| (at, it)));
            let (at, (split, parts)) = moves.min_by_key(|&(at, (_, [less, more]))| {
                (xor ^ table[heaps[at]] ^ table[less] ^ table[more]).mover_wins()
            })?;
            let name = in_heap(&heaps, at, split);
            heaps.splice(at..=at, parts);
            Some((name, xor_reason("Grundy values", &before, &values(&heaps))))
        }))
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
