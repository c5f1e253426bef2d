//! Take one, two or three numbers from the front of a row: LeetCode 1406.
//!
//! What is left is a suffix, so keep the mover's lead for each suffix. A move gains the numbers that
//! it takes, and gives the opponent the lead of the rest. From right to left that is O(n). Numbers may
//! be negative, so taking three is not always best.

use contestkit::contest::{StepOf, TurnOf};
use contestkit::gamecore::{Game, Goal, Player, Step, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::Itertools;

use super::too_long;
use crate::common::{LARGEST_NUMBER, LONGEST_ROW, Take};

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

fn lead(stones: &[Value]) -> Value {
    let mut leads = vec![0; stones.len() + 1];
    for from in (0..stones.len()).rev() {
        let up_to = |to: usize| stones[from..to].iter().sum::<Value>() - leads[to];
        leads[from] = (from + 1..=stones.len()).take(3).map(up_to).max().unwrap_or(0);
    }
    leads[0]
}

impl Contest for TakeUpToThree {
    const ABOUT: About = About::new("stone-game-iii", "Stone Game III")
        .set_by("LeetCode", "1406")
        .with_link("https://leetcode.com/problems/stone-game-iii/")
        .with_examples(&["[1,2,3,7]", "[1,2,3,-9]", "[1,2,3,6]"])
        .with_small_case(14, 9)
        .with_topic("suffix DP")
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
        Some(lead(&self.stones))
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.stones)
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
