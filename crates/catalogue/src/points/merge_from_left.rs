//! Merge stones from the left into one, and score it: LeetCode 1872.

use contestkit::contest::{Method, StepOf, TurnOf};
use contestkit::gamecore::{Game, Goal, Player, Step, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

use super::{prefix_sums, too_long};
use crate::common::{LARGEST_NUMBER, LONGEST_ROW, Take};

const METHOD: Method = Method {
    hint: "Write down what each move scores in terms of the original row.",
    insight: "The stone that is put back keeps the sum. So every move scores sum[j], the sum of \
              the first j original stones, with a larger j than the move before. A position is \
              just how many original stones the leftmost one is made of. Keep lead[i], by how \
              much the mover can outscore the opponent once i stones are merged.",
    formula: "lead[n] = 0, and lead[n−1] = sum[n]\n\
              lead[i] = max over j > i of sum[j] − lead[j]\n\
              which for i < n−1 is the same as\n\
              lead[i] = max(sum[i+1] − lead[i+1], lead[i+1])\n\
              answer = lead[1]",
    why: "Merging up to stone j gains sum[j]. Then the opponent is the mover, and gains lead[j], \
          which counts against you. The choices from i are j = i+1 and all the choices from i+1, \
          whose best is lead[i+1] already. So one comparison is enough. From n−1 the only move \
          is to take everything.",
    cost: "O(n) time. One number, carried from right to left, is enough.",
};

#[derive(Clone)]
pub(crate) struct MergeFromLeft {
    stones: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Merged {
    /// How many of the original stones the leftmost one is made of.
    count: usize,
    mover: Player,
}

impl MergeFromLeft {
    fn row(&self, merged: &Merged) -> Vec<Value> {
        let (first, rest) = self.stones.split_at(merged.count);
        [&[first.iter().sum()], rest].concat()
    }
}

/// The game's value is Alice's score less Bob's.
impl Game for MergeFromLeft {
    type State = Merged;
    type Move = Take;

    fn start(&self) -> Merged {
        Merged { count: 1, mover: Player::Alice }
    }

    fn goal(&self, merged: &Merged) -> Goal {
        merged.mover.goal()
    }

    fn steps(&self, merged: &Merged) -> Vec<StepOf<Self>> {
        let row = self.row(merged);
        let take = |count| Step {
            play: Take(count),
            points: merged.mover.sign() * row[..count].iter().sum::<Value>(),
            next: Merged { count: merged.count + count - 1, mover: merged.mover.opponent() },
        };
        (2..=row.len()).map(take).collect()
    }
}

fn lead(stones: &[Value]) -> Option<Value> {
    let prefixes = prefix_sums(stones).into_iter().skip(2);
    prefixes.rev().reduce(|lead, sum| lead.max(sum - lead))
}

impl Contest for MergeFromLeft {
    const ABOUT: About = About::new("stone-game-viii", "Stone Game VIII")
        .set_by("LeetCode", "1872")
        .with_link("https://leetcode.com/problems/stone-game-viii/")
        .with_examples(&["[-1,2,-3,4,-5]", "[7,-6,5,10,5,-2,-6]", "[-10,-12]"])
        .with_topic("suffix DP")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes two or more stones from the left, \
             scores their sum, and puts back on the left one stone of that sum. The game ends with \
             one stone.",
        )
        .with_meaning("Alice's score less Bob's")
        .with_headings("Score", "Alice's lead")
        .won_on_points();

    const SIGNATURE: Signature = Signature::method(
        "stoneGameVIII",
        &[Parameter::list("stones", 2..=100_000, -10_000..=10_000)],
    )
    .accepting(2..=LONGEST_ROW, -LARGEST_NUMBER..=LARGEST_NUMBER);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { stones: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.stones.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        lead(&self.stones)
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.stones)
    }

    fn position(&self, merged: &Merged) -> Option<String> {
        Some(format!("[{}]", self.row(merged).iter().format(",")))
    }

    fn board(&self, merged: &Merged, _: &[TurnOf<Self>]) -> Option<Picture> {
        let gone = &self.stones[..merged.count - 1];
        let row = Row::new([gone, &self.row(merged)].concat()).keeping(|index| index >= gone.len());
        Some(row.draw().with_instruction("Pick a stone to take it and those before it."))
    }

    fn caption(&self, merged: &Merged, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_run((merged.count - 1..step.next.count).rev())
    }
}
