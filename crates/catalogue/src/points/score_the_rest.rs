//! Remove a stone from either end, and score the rest: LeetCode 1690.

use std::ops::Sub;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

use super::tables::{Leads, gain_less_lead};
use super::{Interval, prefix_sums, too_long};

const METHOD: Method = Method {
    hint: "The stones that are left always stand side by side, and only the difference of the \
           scores matters.",
    insight: "What is left is always an interval. Keep one number for each: lead[i][j], by how \
              much its mover can outscore the opponent on the stones from i to j.",
    formula: "lead[i][i] = 0\n\
              lead[i][j] = max(sum(i+1..j) − lead[i+1][j], sum(i..j−1) − lead[i][j−1])\n\
              answer = lead[1][n]",
    why: "A move leaves an interval that is one shorter, and gains its sum. Then the opponent is \
          the mover there, and gains its lead, which counts against you. The scores so far do not \
          change what is best.",
    cost: "O(n²) time, because prefix sums make each sum one subtraction. Keeping only the \
           intervals of one length takes O(n) memory.",
};

#[derive(Clone)]
pub(crate) struct ScoreTheRest {
    stones: Vec<Value>,
}

impl ScoreTheRest {
    fn mover(&self, rest: Interval) -> Player {
        Player::after(self.stones.len() - rest.len())
    }
}

/// The game's value is Alice's score less Bob's.
impl Game for ScoreTheRest {
    type State = Interval;
    type Move = &'static str;

    fn start(&self) -> Interval {
        Interval::whole(&self.stones)
    }

    fn goal(&self, &rest: &Interval) -> Goal {
        self.mover(rest).goal()
    }

    fn steps(&self, &rest: &Interval) -> Vec<StepOf<Self>> {
        let (Interval { from, to }, sign) = (rest, self.mover(rest).sign());
        let leave = |play, next: Interval| Step {
            play,
            points: sign * next.of(&self.stones).iter().sum::<Value>(),
            next,
        };
        if from == to {
            return Vec::new();
        }
        let ends = [
            leave("left", Interval { from: from + 1, to }),
            leave("right", Interval { from, to: to - 1 }),
        ];
        // The last number is at both ends, and is only one move.
        ends.into_iter().take(rest.len()).collect()
    }
}

/// The leads of the intervals of the `kept` greatest lengths.
fn leads(stones: &[Value], kept: usize) -> Leads {
    // Each sum of Bob's is Alice's last one less the stone that he removes, so no lead passes the stones'
    // total. If 32 bits are enough, the processor can work on twice as many leads at once.
    let (sums, total) = (prefix_sums(stones), stones.iter().map(|it| it.abs()).sum::<Value>());
    if i32::try_from(2 * total).is_ok() {
        leads_from_sums(&sums.iter().map(|&sum| sum as i32).collect_vec(), kept)
    } else {
        leads_from_sums(&sums, kept)
    }
}

fn leads_from_sums<N>(sums: &[N], kept: usize) -> Leads
where
    N: Copy + Default + Ord + Sub<Output = N> + Into<Value>,
{
    Leads::new(
        vec![N::default(); sums.len() - 1],
        kept,
        #[inline(always)]
        |leads, len| {
            // A move leaves `len - 1` stones, which start at `from` or at the next place.
            let count = leads.len() - 1;
            let (before, after) = (&sums[..=count], &sums[len - 1..][..=count]);
            for from in 0..count {
                let leave = |start: usize| after[start] - before[start] - leads[start];
                leads[from] = leave(from).max(leave(from + 1));
            }
        },
    )
}

impl Contest for ScoreTheRest {
    const ABOUT: About = About::new("stone-game-vii", "Stone Game VII")
        .set_by("LeetCode", "1690")
        .with_link("https://leetcode.com/problems/stone-game-vii/")
        .with_examples(&["[5,3,1,4,2]", "[7,90,5,1,100,10,10,2]"])
        .with_topic("interval DP")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn removes the left or the right stone of \
             the row, and scores the sum of the stones that remain.",
        )
        .with_meaning("Alice's score less Bob's")
        .with_headings("Score", "Alice's lead")
        .won_on_points();

    const SIGNATURE: Signature =
        Signature::method("stoneGameVII", &[Parameter::list("stones", 2..=1000, 1..=1000)])
            .accepting(1..=50_000, -1_000_000_000..=1_000_000_000);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { stones: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.stones.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(leads(&self.stones, 1).of(self.start()))
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.stones)
    }

    fn reason(&self, &left: &Interval, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let sign = self.mover(left).sign();
        Some(gain_less_lead(sign * step.points, &step.next.entry("lead"), -sign * rest))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let leads = leads(&self.stones, count + 1);
        Some(Advice::by_values(self, count, |&left| self.mover(left).sign() * leads.of(left)))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "By how much the mover can outscore the opponent on the stones from i to j. It is the \
                    larger of sum(i+1..j) − lead[i+1][j] and sum(i..j−1) − lead[i][j−1].";
        Ok(vec![leads(&self.stones, self.stones.len()).table(note)])
    }

    fn position(&self, rest: &Interval) -> Option<String> {
        Some(format!("[{}]", rest.of(&self.stones).iter().format(",")))
    }

    fn board(&self, rest: &Interval, _: &[TurnOf<Self>]) -> Option<Picture> {
        Some(rest.board(&self.stones).with_instruction("Remove the stone at either end."))
    }

    fn caption(&self, rest: &Interval, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([rest.end_lost_in(step.next)])
    }
}
