//! Nim: CSES 1730.

use contestkit::contest::{Advice, Draw, HeapRules, Method, xor_reason};
use contestkit::gamecore::grundy::Impartial;
use contestkit::{About, Argument, Invalid, Signature};

use super::{HEAPS, sometimes_balance, take_as_in_nim, taking_turns};
use crate::common::Take;

const METHOD: Method = Method {
    hint: "Two equal heaps are lost for the mover, so look for the same balance in the heaps' \
           binary digits.",
    insight: "The mover loses exactly when the xor of the heaps is 0. To xor numbers, add them in \
              binary without carrying: 3 xor 5 = 6. The theory of all other impartial games is \
              built on this one: a heap's Grundy value is its size.",
    formula: "x = x[1] xor x[2] xor … xor x[n]\n\
              Alice wins if x is not 0\n\
              to win, lower a heap h to h xor x, where that is less",
    why: "The end has the xor 0. From a xor of 0, every move changes one heap, and so changes the \
          xor. From any other, some heap h has the highest bit of x. Then h xor x is less than h, \
          and lowering the heap to that makes the xor 0 again.",
    cost: "O(n) time.",
};

#[derive(Clone)]
pub(crate) struct Nim;

impl Impartial for Nim {
    type Heap = usize;
    type Move = Take;
    type Parts = [usize; 1];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (Take, [usize; 1])> {
        (1..=heap).map(move |count| (Take(count), [heap - count]))
    }
}

impl HeapRules for Nim {
    const ABOUT: About = About::new("nim-game-i", "Nim Game I")
        .set_by("CSES", "1730")
        .with_aliases(&["nim"])
        .with_link("https://cses.fi/problemset/task/1730")
        .with_examples(&["3\n4\n5 7 2 5\n2\n4 1\n3\n3 5 6"])
        .with_small_case(3, 7)
        .with_topic("Grundy values")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes any positive number of sticks from \
             one heap. Whoever takes the last stick wins.",
        );

    const SIGNATURE: Signature = HEAPS;

    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid> {
        Ok((Self, arguments[0].get()?))
    }

    fn mover_wins(&self, heaps: &[usize]) -> Option<bool> {
        Some(heaps.iter().fold(0, |xor, heap| xor ^ heap) != 0)
    }

    fn reason(&self, before: &[usize], after: &[usize]) -> Option<String> {
        Some(xor_reason("heaps", before, after))
    }

    fn first_turns(&self, heaps: Vec<usize>, count: usize) -> Option<Vec<Advice>> {
        let choose = |heaps: &[usize]| take_as_in_nim(heaps, heaps);
        Some(taking_turns(heaps, count, choose, |before, after| self.reason(before, after)))
    }

    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        if let [Argument::List(heaps)] = arguments
            && let [others @ .., last] = &mut heaps[..]
        {
            sometimes_balance(last, others.iter().fold(0, |xor, heap| xor ^ heap), 1, draw);
        }
    }
}
