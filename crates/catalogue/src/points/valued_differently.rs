//! Take any stone, where each player values it differently: LeetCode 1686.

use std::cmp::Reverse;
use std::fmt;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::combinations::Subset;
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

use crate::common::{LARGEST_NUMBER, LONGEST_ROW, mover};

const METHOD: Method = Method {
    hint: "Taking a stone also keeps your opponent from having it.",
    insight: "A stone is worth the sum of its two values to whoever takes it. So both players \
              always take the stone with the largest sum.",
    formula: "sort the stones by alice[i] + bob[i], largest first\n\
              Alice takes the 1st, 3rd, 5th, and so on",
    why: "Suppose that Bob starts with all the stones. Each one that Alice gets then changes her \
          lead by both values together: she gains hers, and he loses his. So both fight over the \
          same numbers, and leaving the largest to the opponent can never be better than taking \
          it.",
    cost: "O(n) time: a sum is at most 200, so count the stones of each sum, and Alice gets every \
           other one. Larger values need a sort, in O(n log n).",
};

#[derive(Clone)]
pub(crate) struct ValuedDifferently {
    alice: Vec<Value>,
    bob: Vec<Value>,
}

/// A stone, by its index.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stone(usize);

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "stone {}", self.0 + 1)
    }
}

/// A state is the stones that have been taken. The game's value is Alice's score less Bob's.
impl Game for ValuedDifferently {
    type State = Subset;
    type Move = Stone;

    fn start(&self) -> Subset {
        Subset::default()
    }

    fn goal(&self, &taken: &Subset) -> Goal {
        mover(taken).goal()
    }

    fn steps(&self, &taken: &Subset) -> Vec<StepOf<Self>> {
        let take = |at: usize| {
            let points = if mover(taken) == Player::Alice { self.alice[at] } else { -self.bob[at] };
            Step { play: Stone(at), points, next: taken.with(at) }
        };
        taken.complement(self.alice.len()).members().map(take).collect()
    }
}

/// The largest sum of a stone's two values that the judge sets.
const LARGEST_SUM: usize = 200;

/// The total of the sums that Alice gets, unless a sum is one that the judge does not set.
fn share_by_counting(sums: impl Iterator<Item = Value>) -> Option<Value> {
    let mut counts = [0; LARGEST_SUM + 1];
    for sum in sums {
        *counts.get_mut(usize::try_from(sum).ok()?)? += 1;
    }
    let (mut share, mut taken) = (0, 0);
    for (sum, count) in counts.into_iter().enumerate().rev() {
        let is_alices_turn = taken % 2 == 0;
        share += sum as Value * ((count + Value::from(is_alices_turn)) / 2);
        taken += count;
    }
    Some(share)
}

fn lead(alice: &[Value], bob: &[Value]) -> Value {
    let sums = || alice.iter().zip(bob).map(|(hers, his)| hers + his);
    let by_sorting = || sums().sorted_unstable().rev().step_by(2).sum();
    share_by_counting(sums()).unwrap_or_else(by_sorting) - bob.iter().sum::<Value>()
}

impl ValuedDifferently {
    fn sum(&self, at: usize) -> Value {
        self.alice[at] + self.bob[at]
    }

    /// The `count` stones that are taken first.
    fn in_order(&self, count: usize) -> impl Iterator<Item = usize> {
        (0..self.alice.len()).k_smallest_by_key(count, |&at| (Reverse(self.sum(at)), at))
    }

    /// The reason for taking the stone `at`, when the `largest` sum is this.
    fn compared(&self, at: usize, largest: Value) -> String {
        let sum = format!(
            "Its values add up to {} + {} = {}",
            self.alice[at],
            self.bob[at],
            self.sum(at)
        );
        match self.sum(at) == largest {
            true => format!("{sum}, the largest sum that is left."),
            false => format!("{sum}, and the largest sum that is left is {largest}."),
        }
    }
}

impl Contest for ValuedDifferently {
    const ABOUT: About = About::new("stone-game-vi", "Stone Game VI")
        .set_by("LeetCode", "1686")
        .with_link("https://leetcode.com/problems/stone-game-vi/")
        .with_examples(&["[1,3]\n[2,1]", "[1,2]\n[3,1]", "[2,4,3]\n[1,6,7]"])
        .with_small_case(6, 9)
        .with_topic("greedy")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes any stone, and scores the mover's \
             own value for it. A stone is shown as its number, then Alice's value and Bob's.",
        )
        .with_meaning("who scores more (1 for Alice, -1 for Bob, and 0 for a tie)")
        .with_headings("Score", "Alice's lead")
        .won_on_points();

    const SIGNATURE: Signature = Signature::method(
        "stoneGameVI",
        &[
            Parameter::list("aliceValues", 1..=100_000, 1..=100),
            Parameter::list("bobValues", 1..=100_000, 1..=100).as_long_as("aliceValues"),
        ],
    )
    .accepting(1..=LONGEST_ROW, -LARGEST_NUMBER..=LARGEST_NUMBER);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { alice: arguments[0].get()?, bob: arguments[1].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.alice.clone().into(), self.bob.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(lead(&self.alice, &self.bob))
    }

    fn answer(&self, lead: Option<Value>) -> String {
        lead.unwrap_or(0).signum().to_string()
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (self.alice.len() > 16).then_some("at most 16 stones")
    }

    fn reason(&self, taken: &Subset, step: &StepOf<Self>, _: Value) -> Option<String> {
        let largest = taken.complement(self.alice.len()).members().map(|at| self.sum(at)).max()?;
        Some(self.compared(step.play.0, largest))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let order = self.in_order(count).collect_vec();
        let mut moves =
            order.iter().map(|&at| (Stone(at).to_string(), self.compared(at, self.sum(at))));
        let mut turns = Advice::in_turn(count, || moves.next());
        for (turn, &at) in turns.iter_mut().zip(&order) {
            turn.scored = if turn.player == Player::Alice { self.alice[at] } else { self.bob[at] };
        }
        Some(turns)
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "The stones by the sum of their two values, largest first. The players take them in turn.";
        let mut table =
            Table::new("The order of taking", note, ["Stone", "Alice", "Bob", "Sum", "Taken by"]);
        for (turn, at) in self.in_order(self.alice.len()).enumerate() {
            let numbers = [at as Value + 1, self.alice[at], self.bob[at], self.sum(at)];
            let taker = Player::after(turn).to_string();
            table.rows.push(numbers.iter().map(Value::to_string).chain([taker]).collect());
        }
        Ok(vec![table])
    }

    fn position(&self, taken: &Subset) -> Option<String> {
        let stone = |at: usize| format!("{}:{}/{}", at + 1, self.alice[at], self.bob[at]);
        Some(format!("[{}]", taken.complement(self.alice.len()).members().map(stone).format(" ")))
    }

    fn board(&self, taken: &Subset, _: &[TurnOf<Self>]) -> Option<Picture> {
        let stones = self.alice.iter().zip(&self.bob).map(|(hers, his)| format!("{hers}\n{his}"));
        let row = Row::new(stones).keeping(|index| !taken.contains(index));
        Some(row.draw().with_headline("Alice's value is above Bob's."))
    }

    fn caption(&self, _: &Subset, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([step.play.0])
    }
}
