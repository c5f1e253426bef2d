//! Add unused numbers until a total is reached: LeetCode 464.

use std::ops::RangeInclusive;

use contestkit::contest::{Advice, Draw, Method, Solver, StepOf, Table, TurnOf, reachable};
use contestkit::gamecore::combinations::Subset;
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::Itertools;

use crate::common::{mover, so_the_opponent};

const METHOD: Method = Method {
    hint: "The order in which the numbers were chosen makes no difference to the rest of the game.",
    insight: "The set of used numbers gives both the total and whose turn it is, so it is the \
              whole position. With at most 20 numbers, a set fits in the bits of an index. Keep \
              win[used], which is W if the mover wins from there and L if not.",
    formula: "needed = target − sum(used)\n\
              win[used] = W if some unused k has k ≥ needed or win[used with k] = L\n\
              win[used] = L otherwise\n\
              answer: false if 1 + 2 + … + n < target, and else whether win[{}] = W",
    why: "You win at once by reaching the target, or later by leaving the opponent a lost set. If \
          no number does either, you lose. That needs every game to have a winner, so first check \
          that all the numbers together reach the target. A target of 0 is reached by any number.",
    cost: "O(n·2ⁿ) time and 2ⁿ entries. A recursion with a memo stops at the first winning move, \
           and visits far fewer.",
};

#[derive(Clone)]
pub(crate) struct ReachTheTotal {
    largest: usize,
    target: usize,
}

impl ReachTheTotal {
    /// The number with index `i` is `i + 1`.
    fn total(&self, used: Subset) -> usize {
        used.members().map(|index| index + 1).sum()
    }
}

impl Game for ReachTheTotal {
    type State = Subset;
    type Move = usize;

    fn start(&self) -> Subset {
        Subset::default()
    }

    fn goal(&self, &used: &Subset) -> Goal {
        mover(used).goal()
    }

    fn steps(&self, &used: &Subset) -> Vec<StepOf<Self>> {
        let add = |index| Step { play: index + 1, points: 0, next: used.with(index) };
        let is_over = self.total(used) >= self.target;
        if is_over {
            Vec::new()
        } else {
            used.complement(self.largest).members().map(add).collect()
        }
    }

    fn end_value(&self, &used: &Subset) -> Value {
        match self.target {
            0 => Player::Alice.sign(),
            target if self.total(used) < target => 0,
            _ => mover(used).opponent().sign(),
        }
    }

    fn bounds(&self, _: &Subset) -> RangeInclusive<Value> {
        -1..=1
    }
}

/// Whether the mover wins when `needed` is still to be added. `known` has an entry for each set.
fn wins(largest: usize, used: Subset, needed: usize, known: &mut [Option<bool>]) -> bool {
    if let Some(answer) = known[used.bits() as usize] {
        return answer;
    }
    let answer = (0..largest).rev().filter(|&index| !used.contains(index)).any(|index| {
        index + 1 >= needed || !wins(largest, used.with(index), needed - (index + 1), known)
    });
    known[used.bits() as usize] = Some(answer);
    answer
}

fn sum_up_to(largest: usize) -> usize {
    largest * (largest + 1) / 2
}

/// The table is shown for at most this many sets.
const MOST_SETS: usize = 128;

/// The numbers of a set, as in `{2,5}`.
fn written(used: Subset) -> String {
    format!("{{{}}}", used.members().map(|index| index + 1).format(","))
}

impl Contest for ReachTheTotal {
    const ABOUT: About = About::new("can-i-win", "Can I Win")
        .set_by("LeetCode", "464")
        .with_link("https://leetcode.com/problems/can-i-win/")
        .with_examples(&["10\n11", "10\n0", "10\n1"])
        .with_small_case(7, 24)
        .with_topic("bitmask DP")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn adds an unused number, from 1 up to the \
             largest allowed, to a common total.\n\
             Whoever makes the total reach or pass the target wins. If the numbers run out first, \
             nobody does. A target of 0 counts as a win for Alice.",
        )
        .won_at_end();

    const SIGNATURE: Signature = Signature::method(
        "canIWin",
        &[
            Parameter::number("maxChoosableInteger", 1..=20),
            Parameter::number("desiredTotal", 0..=300),
        ],
    )
    .returning(Returns::Boolean)
    .accepting(1..=1, 0..=1_000_000_000);

    const SOLVER: Solver = Solver::AlphaBeta;

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        match arguments[0].get()? {
            largest @ 1..=24 => Ok(Self { largest, target: arguments[1].get()? }),
            _ => {
                Err("the largest number must be from 1 to 24: each one more doubles the table"
                    .into())
            }
        }
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.largest.into(), self.target.into()]
    }

    fn fast_value(&self) -> Option<Value> {
        let Self { largest, target } = *self;
        if sum_up_to(largest) < target {
            return Some(0);
        }
        let alice_wins = wins(largest, Subset::default(), target, &mut vec![None; 1 << largest]);
        Some(if alice_wins { 1 } else { -1 })
    }

    /// Most targets up to 300 are out of reach, so three in four are brought within it.
    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        if let [Argument::Number(largest), Argument::Number(target)] = arguments
            && draw.number(0..=3) > 0
        {
            *target %= sum_up_to(*largest as usize) as i64 + 2;
        }
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (self.largest > 15).then_some("numbers of up to 15")
    }

    fn reason(&self, &used: &Subset, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let (total, opponent_wins) = (self.total(step.next), rest != mover(used).sign());
        Some(match self.target.saturating_sub(total) {
            0 => so_the_opponent(false, format!("It reaches the target with {total}")),
            _ if rest == 0 => "All the numbers together fall short, so nobody wins.".to_owned(),
            needed => {
                let (set, letter) = (written(step.next), if opponent_wins { 'W' } else { 'L' });
                so_the_opponent(
                    opponent_wins,
                    format!("It leaves {needed} to go, and win[{set}] is {letter}"),
                )
            }
        })
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let mut known = vec![None; 1 << self.largest];
        let value = |&used: &Subset| match self.target.saturating_sub(self.total(used)) {
            0 => self.end_value(&used),
            _ if sum_up_to(self.largest) < self.target => 0,
            needed if wins(self.largest, used, needed, &mut known) => mover(used).sign(),
            _ => mover(used).opponent().sign(),
        };
        Some(Advice::by_values(self, count, value))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        if !(1..=sum_up_to(self.largest)).contains(&self.target) {
            return Ok(Vec::new());
        }
        // The sets that end the game are reached too, but are not shown.
        let mut sets = reachable(self, MOST_SETS * (self.largest + 1)).unwrap_or_default();
        sets.retain(|&used| self.total(used) < self.target);
        if !(1..=MOST_SETS).contains(&sets.len()) {
            return Ok(vec![Table::too_large("win[used]", format!("{MOST_SETS} sets"))]);
        }
        let note = "W if the player who moves after these numbers wins, and L if not. A set is W if an \
                    unused number is at least what is needed, or leads to an L.";
        let mut table = Table::new("win[used]", note, ["Used", "Needed", "win"]);
        let mut known = vec![None; 1 << self.largest];
        for (row, &used) in sets.iter().enumerate() {
            let needed = self.target - self.total(used);
            let letter = if wins(self.largest, used, needed, &mut known) { "W" } else { "L" };
            table.rows.push(vec![written(used), needed.to_string(), letter.to_owned()]);
            let place =
                |step: &StepOf<Self>| Some([sets.iter().position(|it| *it == step.next)?, 2]);
            table.sources.insert([row, 2], self.steps(&used).iter().filter_map(place).collect());
        }
        Ok(vec![table])
    }

    fn position(&self, &used: &Subset) -> Option<String> {
        let unused = used.complement(self.largest).members().map(|index| index + 1).format(",");
        Some(format!("total {} of {}; unused [{unused}]", self.total(used), self.target))
    }

    fn board(&self, &used: &Subset, _: &[TurnOf<Self>]) -> Option<Picture> {
        let row = Row::new(1..=self.largest).with_labels([""; 0]).keeping(|it| !used.contains(it));
        Some(row.draw().with_headline(format!(
            "The total is {} of {}.",
            self.total(used),
            self.target
        )))
    }

    fn caption(&self, _: &Subset, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([step.play - 1])
    }
}
