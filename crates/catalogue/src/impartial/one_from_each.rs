//! Take one coin from each of any heaps: CSES 2208.

use std::fmt;

use contestkit::contest::{Advice, Draw, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::grundy::Heaps;
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{self, Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Signature};
use itertools::Itertools;

use super::HEAPS;
use crate::common::so_the_opponent;

const METHOD: Method = Method {
    hint: "Ask from which positions you could simply copy your opponent's moves.",
    insight: "One move may touch many heaps, so this is not a sum of games, and xor does not help. \
              Only each heap's parity matters.",
    formula: "Alice wins if any heap is odd\n\
              to win, take from exactly the odd heaps",
    why: "The end has only even heaps. When all are even, every move makes some heap odd, and the \
          opponent can take from exactly the odd ones to make them all even again.",
    cost: "O(n) time.",
};

#[derive(Clone)]
pub(crate) struct OneFromEach {
    heaps: Vec<usize>,
}

/// The move that takes a coin from each of the heaps with these indices.
#[derive(Clone, PartialEq)]
pub(crate) struct Chosen(Vec<usize>);

impl fmt::Display for Chosen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {}", self.0.iter().map(|index| index + 1).format("+"))
    }
}

impl Game for OneFromEach {
    type State = Heaps<usize>;
    type Move = Chosen;

    fn start(&self) -> Heaps<usize> {
        Heaps { heaps: self.heaps.clone(), mover: Player::Alice }
    }

    fn goal(&self, state: &Heaps<usize>) -> Goal {
        state.mover.goal()
    }

    fn steps(&self, Heaps { heaps, mover }: &Heaps<usize>) -> Vec<StepOf<Self>> {
        let take = |chosen: Vec<usize>| {
            let mut heaps = heaps.clone();
            chosen.iter().for_each(|&index| heaps[index] -= 1);
            Step { play: Chosen(chosen), points: 0, next: Heaps { heaps, mover: mover.opponent() } }
        };
        heaps.iter().positions(|&heap| heap > 0).powerset().skip(1).map(take).collect()
    }

    fn end_value(&self, state: &Heaps<usize>) -> Value {
        state.mover.opponent().sign()
    }

    /// The order of the heaps does not matter.
    fn canonical(&self, mut state: Heaps<usize>) -> Heaps<usize> {
        state.heaps.sort_unstable();
        state
    }
}

/// The reason of a move that leaves these `heaps`.
fn reason(heaps: &[usize]) -> String {
    match heaps.iter().position(|heap| heap % 2 == 1) {
        Some(index) => so_the_opponent(true, format!("It leaves heap {} odd", index + 1)),
        None => so_the_opponent(false, "It leaves every heap even"),
    }
}

impl Contest for OneFromEach {
    const ABOUT: About = About::new("another-game", "Another Game")
        .set_by("CSES", "2208")
        .with_link("https://cses.fi/problemset/task/2208")
        .with_examples(&["3\n3\n1 2 3\n2\n2 2\n4\n5 5 4 5"])
        .with_small_case(3, 5)
        .with_topic("parity")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn chooses one or more heaps, and takes one \
             coin from each. Whoever takes the last coin wins.",
        )
        .won_at_end();

    const SIGNATURE: Signature = HEAPS;

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { heaps: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.heaps.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(if self.heaps.iter().any(|heap| heap % 2 == 1) { 1 } else { -1 })
    }

    /// A random case nearly always has an odd heap. A third of them get none, and a third only one.
    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        if let ([Argument::List(heaps)], odd @ (0 | 1)) = (arguments, draw.number(0..=2)) {
            heaps.iter_mut().for_each(|heap| *heap = (*heap - *heap % 2).max(2));
            let chosen = draw.number(0..=heaps.len() as i64 - 1) as usize;
            heaps[chosen] -= odd;
        }
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        let is_large = self.heaps.len() > 6 || self.heaps.iter().any(|&heap| heap > 9);
        is_large.then_some("at most 6 heaps of up to 9")
    }

    fn reason(&self, _: &Heaps<usize>, step: &StepOf<Self>, _: Value) -> Option<String> {
        Some(reason(&step.next.heaps))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let mut heaps = self.heaps.clone();
        Some(Advice::in_turn(count, || {
            let mut chosen = heaps.iter().positions(|heap| heap % 2 == 1).collect_vec();
            if chosen.is_empty() {
                chosen.push(heaps.iter().position(|&heap| heap > 0)?);
            }
            chosen.iter().for_each(|&index| heaps[index] -= 1);
            Some((Chosen(chosen).to_string(), reason(&heaps)))
        }))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(Vec::new())
    }

    fn position(&self, state: &Heaps<usize>) -> Option<String> {
        Some(format!("Heaps: {}", state.heaps.iter().format(" ")))
    }

    fn board(&self, state: &Heaps<usize>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let board = picture::Heaps::new(state.heaps.iter().copied()).draw();
        Some(board.with_instruction("Pick the last coin of each heap that you take from."))
    }

    fn caption(&self, state: &Heaps<usize>, step: &StepOf<Self>) -> Caption {
        let last =
            |&heap: &usize| picture::Heaps::stones(heap, step.next.heaps[heap]..state.heaps[heap]);
        Caption::new(&step.play).with_spots(step.play.0.iter().flat_map(last))
    }
}
