//! Cut a row in two, and keep the lighter part: LeetCode 1563.

use std::fmt;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::{Itertools, izip};

use super::tables::triangle;
use super::{Interval, prefix_sums, too_long};
use crate::common::LARGEST_NUMBER;

const METHOD: Method = Method {
    hint: "After any cut, you face the same problem on a shorter stretch of the row.",
    insight: "What is left is always an interval. Keep best[i][j], the most that can still be \
              scored on the stones from i to j.",
    formula: "best[i][i] = 0\n\
              best[i][j] = max over the cuts of sum(kept part) + best[kept part]\n\
              answer = best[1][n]",
    why: "A cut scores the sum of the lighter part, and the game goes on in that part alone. If \
          both parts weigh the same, either may be kept, so both are tried. Every cut is tried, so \
          none is missed.",
    cost: "O(n³) time with prefix sums, which is 20 million cuts for 500 stones, and O(n²) memory.",
};

#[derive(Clone)]
pub(crate) struct KeepTheLighter {
    stones: Vec<Value>,
}

/// A cut, named by how many stones it keeps, and at which end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    First(usize),
    Last(usize),
}

impl fmt::Display for Keep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::First(count) => write!(f, "keep first {count}"),
            Self::Last(count) => write!(f, "keep last {count}"),
        }
    }
}

impl Game for KeepTheLighter {
    type State = Interval;
    type Move = Keep;

    fn start(&self) -> Interval {
        Interval::whole(&self.stones)
    }

    fn goal(&self, _: &Interval) -> Goal {
        Goal::Maximise
    }

    fn steps(&self, &row: &Interval) -> Vec<StepOf<Self>> {
        let (sums, mut steps) = (prefix_sums(row.of(&self.stones)), Vec::new());
        for count in 1..row.len() {
            let (left, right, cut) = (sums[count], sums[row.len()] - sums[count], row.from + count);
            if left <= right {
                let next = Interval { to: cut, ..row };
                steps.push(Step { play: Keep::First(next.len()), points: left, next });
            }
            if right <= left {
                let next = Interval { from: cut, ..row };
                steps.push(Step { play: Keep::Last(next.len()), points: right, next });
            }
        }
        steps
    }
}

/// Entry `[from][to]` is the best score of the stones `from..to`.
fn best_scores(stones: &[Value]) -> Vec<Vec<Value>> {
    let (sums, len) = (prefix_sums(stones), stones.len());
    // The best score of `from..to` is in both `starting[from][to]` and `ending[to][from]`, so that
    // the cuts of one interval read each table in order.
    let mut starting = vec![vec![0; len + 1]; len + 1];
    let mut ending = starting.clone();
    for from in (0..len).rev() {
        for to in from + 2..=len {
            let cuts = from + 1..to;
            let parts =
                izip!(&sums[cuts.clone()], &starting[from][cuts.clone()], &ending[to][cuts]);
            let best = parts.fold(0, |best, (sum, after_left, after_right)| {
                let (left, right) = (sum - sums[from], sums[to] - sum);
                let keep_left = if left <= right { left + after_left } else { 0 };
                let keep_right = if right <= left { right + after_right } else { 0 };
                keep_left.max(keep_right).max(best)
            });
            (starting[from][to], ending[to][from]) = (best, best);
        }
    }
    starting
}

impl Contest for KeepTheLighter {
    const ABOUT: About = About::new("stone-game-v", "Stone Game V")
        .set_by("LeetCode", "1563")
        .with_link("https://leetcode.com/problems/stone-game-v/")
        .with_examples(&["[6,2,3,4,5,5]", "[7,7,7,7,7,7,7]", "[4]"])
        .with_topic("interval DP")
        .with_method(&METHOD)
        .with_rules(
            "Cut the row in two. The part with the larger sum is thrown away, and you score the sum \
             of the other. If the sums are equal, you choose. The game ends with one stone.",
        )
        .with_meaning("the highest score")
        .with_headings("Score", "Total")
        // The usual solution takes cubic time: half a second at the limit, under the sanitizers.
        .with_percent_at_limit(4)
        .for_one_player();

    const SIGNATURE: Signature =
        Signature::method("stoneGameV", &[Parameter::list("stoneValue", 1..=500, 1..=1_000_000)])
            .accepting(1..=2000, 0..=LARGEST_NUMBER);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { stones: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.stones.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(best_scores(&self.stones)[0][self.stones.len()])
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.stones)
    }

    fn reason(&self, _: &Interval, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let (sum, entry) = (step.points, step.next.entry("best"));
        Some(format!("The score from here is {sum} + {entry} = {sum} + {rest} = {}.", sum + rest))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let best = best_scores(&self.stones);
        Some(Advice::by_values(self, count, |row| best[row.from][row.to]))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "The most that can still be scored on the stones from i to j. It is the largest, over \
                    all cuts, of the kept part's sum plus that part's own entry.";
        let best = best_scores(&self.stones);
        let kept = |row| self.steps(&row).iter().map(|step| step.next).collect();
        Ok(vec![triangle("best", note, self.stones.len(), |row| {
            (best[row.from][row.to], kept(row))
        })])
    }

    fn position(&self, row: &Interval) -> Option<String> {
        Some(format!("[{}]", row.of(&self.stones).iter().format(",")))
    }

    fn board(&self, row: &Interval, _: &[TurnOf<Self>]) -> Option<Picture> {
        Some(row.board(&self.stones).with_instruction("Pick the last stone before the cut."))
    }

    fn caption(&self, row: &Interval, step: &StepOf<Self>) -> Caption {
        let last_before_cut = if step.next.to < row.to { step.next.to } else { step.next.from } - 1;
        Caption::new(step.play).with_spots([last_before_cut])
    }
}
