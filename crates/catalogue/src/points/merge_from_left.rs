//! Merge stones from the left into one, and score it: LeetCode 1872.

use std::iter;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::{Itertools, chain};

use super::tables::{LONGEST_ARRAY, gain_less_lead};
use super::{prefix_sums, too_long};
use crate::common::{LARGEST_NUMBER, LONGEST_ROW, Take};

const METHOD: Method = Method {
    hint: "Write down what each move scores in terms of the original row.",
    insight: "The stone that is put back keeps the sum. So every move scores sum[j], the sum of \
              the first j original stones, with a larger j than the move before. A position is \
              just how many original stones the leftmost one is made of. Keep lead[i], by how much \
              the mover can outscore the opponent once i stones are merged.",
    formula: "lead[n] = 0, and lead[n−1] = sum[n]\n\
              lead[i] = max over j > i of sum[j] − lead[j]\n\
              which for i < n−1 is the same as\n\
              lead[i] = max(sum[i+1] − lead[i+1], lead[i+1])\n\
              answer = lead[1]",
    why: "Merging up to stone j gains sum[j]. Then the opponent is the mover, and gains lead[j], \
          which counts against you. The choices from i are j = i+1 and all the choices from i+1, \
          whose best is lead[i+1] already. So one comparison is enough. From n−1 the only move is \
          to take everything.",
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
        let sums = prefix_sums(&self.row(merged));
        let take = |count| Step {
            play: Take(count),
            points: merged.mover.sign() * sums[count],
            next: Merged { count: merged.count + count - 1, mover: merged.mover.opponent() },
        };
        (2..sums.len()).map(take).collect()
    }
}

/// The lead of the mover once all stones but one are merged, then all but two, and so on to the start.
fn leads_from_the_end(stones: &[Value]) -> impl Iterator<Item = Value> {
    let total: Value = stones.iter().sum();
    let earlier = stones[2..].iter().rev().scan((total, total), |(sum, lead), stone| {
        *sum -= stone;
        *lead = (*lead).max(*sum - *lead);
        Some(*lead)
    });
    iter::once(total).chain(earlier)
}

/// Entry `count` is the lead of the mover once that many stones are merged.
fn leads(stones: &[Value]) -> Vec<Value> {
    let mut leads = chain!([0], leads_from_the_end(stones), [0]).collect_vec();
    leads.reverse();
    leads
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
        leads_from_the_end(&self.stones).last()
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.stones)
    }

    fn reason(&self, merged: &Merged, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let (sign, count) = (merged.mover.sign(), step.next.count);
        let lead = gain_less_lead(sign * step.points, &format!("lead[{count}]"), -sign * rest);
        Some(format!(
            "It scores sum[{count}], the first {count} stones of the original row. {lead}"
        ))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let leads = leads(&self.stones);
        Some(Advice::by_values(self, count, |merged| merged.mover.sign() * leads[merged.count]))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let len = self.stones.len();
        if len > LONGEST_ARRAY {
            return Ok(vec![Table::too_large("lead[i]", format!("{LONGEST_ARRAY} stones"))]);
        }
        let array = |name, note, values: Vec<Value>, source: &dyn Fn(usize) -> usize| {
            let sources = |i| [source(i)].into_iter().filter(|it| (1..=len).contains(it)).collect();
            Table::of_array(
                name,
                note,
                1,
                (1..=len).map(|i| (values[i].to_string(), sources(i))).collect(),
            )
        };
        let of_sums = "The sum of the first i stones of the original row.";
        let of_leads = "By how much the mover can outscore the opponent once the first i stones are merged. \
                        It is the larger of sum[i+1] − lead[i+1], for stopping at the next stone, and \
                        lead[i+1], for going further. For n stones, lead[n] is 0 and lead[n−1] is sum[n].";
        Ok(vec![
            array("sum", of_sums, prefix_sums(&self.stones), &|i| i - 1),
            array("lead", of_leads, leads(&self.stones), &|i| i + 1),
        ])
    }

    fn position(&self, merged: &Merged) -> Option<String> {
        Some(format!("[{}]", self.row(merged).iter().format(",")))
    }

    fn board(&self, merged: &Merged, _: &[TurnOf<Self>]) -> Option<Picture> {
        let gone = &self.stones[..merged.count - 1];
        let row = Row::new([gone, &self.row(merged)].concat()).keeping(|index| index >= gone.len());
        let headline = match merged.count {
            1 => "No stones are merged yet.".to_owned(),
            count => format!("Stone {count} now holds the sum of the first {count}."),
        };
        let instruction = "Pick a stone to merge it with those before it, and score their sum.";
        Some(row.draw().with_headline(headline).with_instruction(instruction))
    }

    fn caption(&self, merged: &Merged, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_run((merged.count - 1..step.next.count).rev())
    }
}
