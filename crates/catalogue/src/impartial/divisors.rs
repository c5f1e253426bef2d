//! Subtract a divisor: LeetCode 1025.

use contestkit::contest::{Advice, HeapRules, Method};
use contestkit::gamecore::grundy::Impartial;
use contestkit::{About, Argument, Invalid, Parameter, Returns, Signature};

use super::taking_turns;
use crate::common::{Take, so_the_opponent};

const METHOD: Method = Method {
    hint: "Work out the first six numbers by hand, and ask what the divisors of an odd number look \
           like.",
    insight: "Whoever has an even number can keep having one.",
    formula: "Alice wins if n is even",
    why: "All divisors of an odd number are odd, so every move from it leaves an even number. From \
          an even number, taking 1 leaves an odd one. The game ends at 1, which is odd, so the \
          player with the even numbers is never the one who is stuck.",
    cost: "O(1).",
};

#[derive(Clone)]
pub(crate) struct Divisors;

impl Impartial for Divisors {
    type Heap = usize;
    type Move = Take;
    type Parts = [usize; 1];

    fn moves(&self, &number: &usize) -> impl Iterator<Item = (Take, [usize; 1])> {
        let divisors = (1..number).filter(move |&divisor| number.is_multiple_of(divisor));
        divisors.map(move |divisor| (Take(divisor), [number - divisor]))
    }
}

impl HeapRules for Divisors {
    const ABOUT: About = About::new("divisor-game", "Divisor Game")
        .set_by("LeetCode", "1025")
        .with_link("https://leetcode.com/problems/divisor-game/")
        .with_examples(&["2", "3"])
        .with_small_case(20, 20)
        .with_topic("parity")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes from the number one of its divisors \
             that is less than the number itself. Whoever cannot move loses.",
        );

    const SIGNATURE: Signature =
        Signature::method("divisorGame", &[Parameter::number("n", 1..=1000)])
            .returning(Returns::Boolean)
            .accepting(1..=1, 1..=i64::MAX);

    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid> {
        Ok((Self, vec![arguments[0].get()?]))
    }

    fn mover_wins(&self, heaps: &[usize]) -> Option<bool> {
        Some(heaps[0].is_multiple_of(2))
    }

    fn reason(&self, _: &[usize], after: &[usize]) -> Option<String> {
        let is_even = after[0].is_multiple_of(2);
        let parity = if is_even { "even" } else { "odd" };
        Some(so_the_opponent(is_even, format!("It leaves {}, which is {parity}", after[0])))
    }

    fn first_turns(&self, heaps: Vec<usize>, count: usize) -> Option<Vec<Advice>> {
        let choose = |heaps: &[usize]| (heaps[0] > 1).then_some((0, 1));
        Some(taking_turns(heaps, count, choose, |before, after| self.reason(before, after)))
    }
}
