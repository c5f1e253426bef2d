//! Take one, two or three numbers from the front of a row: LeetCode 1406.

use std::iter;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::Itertools;

use super::tables::{LONGEST_ARRAY, gain_less_lead};
use super::too_long;
use crate::common::{LARGEST_NUMBER, LONGEST_ROW, Take};

const METHOD: Method = Method {
    hint: "Work from the end of the row, and keep only the difference of the scores.",
    insight: "What is left is always a suffix. Keep one number for each: lead[i], by how much its \
              mover can outscore the opponent on the stones from i on.",
    formula: "lead[n+1] = 0\n\
              lead[i] = max over k = 1, 2, 3 of sum(i..i+k−1) − lead[i+k]\n\
              where i+k is at most n+1\n\
              Alice's lead = lead[1]",
    why: "A move gains the stones that it takes. Then the opponent is the mover in the rest, and \
          gains its lead, which counts against you. Numbers may be negative, so taking three is \
          not always best.",
    cost: "O(n) time, from right to left. Only the last three leads need to be kept.",
};

#[derive(Clone)]
pub(crate) struct TakeUpToThree {
    stones: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Suffix {
    from: usize,
    mover: Player,
}

/// The game's value is Alice's score less Bob's.
impl Game for TakeUpToThree {
    type State = Suffix;
    type Move = Take;

    fn start(&self) -> Suffix {
        Suffix { from: 0, mover: Player::Alice }
    }

    fn goal(&self, suffix: &Suffix) -> Goal {
        suffix.mover.goal()
    }

    fn steps(&self, &Suffix { from, mover }: &Suffix) -> Vec<StepOf<Self>> {
        let left = &self.stones[from..];
        let take = |count| Step {
            play: Take(count),
            points: mover.sign() * left[..count].iter().sum::<Value>(),
            next: Suffix { from: from + count, mover: mover.opponent() },
        };
        (1..=left.len().min(3)).map(take).collect()
    }
}

/// The lead of the mover in each suffix, from the empty one to the whole row.
fn leads_from_the_end(stones: &[Value]) -> impl Iterator<Item = Value> {
    // `after[k]` is the lead that taking `k + 1` stones gives. While fewer are left, it takes them all.
    let leads = stones.iter().rev().scan(([0; 3], 0), |(after, lead), stone| {
        *after = [stone - *lead, stone + after[0], stone + after[1]];
        *lead = after[0].max(after[1]).max(after[2]);
        Some(*lead)
    });
    iter::once(0).chain(leads)
}

/// Entry `from` is the lead of the mover in the suffix that starts there.
fn leads(stones: &[Value]) -> Vec<Value> {
    let mut leads = leads_from_the_end(stones).collect_vec();
    leads.reverse();
    leads
}

impl Contest for TakeUpToThree {
    const ABOUT: About = About::new("stone-game-iii", "Stone Game III")
        .set_by("LeetCode", "1406")
        .with_link("https://leetcode.com/problems/stone-game-iii/")
        .with_examples(&["[1,2,3,7]", "[1,2,3,-9]", "[1,2,3,6]"])
        .with_small_case(14, 9)
        .with_topic("suffix DP")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes the first one, two or three stones \
             of the row, and scores their sum. The higher score wins.",
        )
        .with_headings("Score", "Alice's lead")
        .won_on_points();

    const SIGNATURE: Signature = Signature::method(
        "stoneGameIII",
        &[Parameter::list("stoneValue", 1..=50_000, -1000..=1000).formerly("values")],
    )
    .returning(Returns::Word(&["Alice", "Bob", "Tie"]))
    .accepting(1..=LONGEST_ROW, -LARGEST_NUMBER..=LARGEST_NUMBER);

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

    fn reason(&self, suffix: &Suffix, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let (sign, entry) = (suffix.mover.sign(), format!("lead[{}]", step.next.from + 1));
        Some(gain_less_lead(sign * step.points, &entry, -sign * rest))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let leads = leads(&self.stones);
        Some(Advice::by_values(self, count, |suffix| suffix.mover.sign() * leads[suffix.from]))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        if self.stones.len() > LONGEST_ARRAY {
            return Ok(vec![Table::too_large("lead[i]", format!("{LONGEST_ARRAY} stones"))]);
        }
        let note = "By how much the mover can outscore the opponent on the stones from i on. It is the \
                    largest, for k from 1 to 3, of the next k stones less lead[i+k].";
        let later = |i: usize| (i + 1..=self.stones.len() + 1).take(3).collect();
        let entries = (1..).zip(leads(&self.stones)).map(|(i, lead)| (lead.to_string(), later(i)));
        Ok(vec![Table::of_array("lead", note, 1, entries.collect())])
    }

    fn position(&self, suffix: &Suffix) -> Option<String> {
        Some(format!("[{}]", self.stones[suffix.from..].iter().format(",")))
    }

    fn board(&self, suffix: &Suffix, _: &[TurnOf<Self>]) -> Option<Picture> {
        let row = Row::new(&self.stones).keeping(|index| index >= suffix.from);
        Some(row.draw().with_instruction("Pick a stone to take it and those before it."))
    }

    fn caption(&self, suffix: &Suffix, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_run((suffix.from..step.next.from).rev())
    }
}
