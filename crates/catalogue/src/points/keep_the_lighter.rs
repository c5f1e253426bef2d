//! Cut a row in two, and keep the lighter part: LeetCode 1563.

use std::fmt;

use contestkit::contest::{Advice, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

use super::tables::triangle;
use super::{Interval, prefix_sums, too_long};
use crate::common::LARGEST_NUMBER;

const METHOD: Method = Method {
    hint: "After any cut, you face the same problem on a shorter stretch of the row.",
    insight: "What is left is always an interval. Keep best[i][j], the most that can still be \
              scored on the stones from i to j. The cuts before its middle by weight keep the left \
              part, and those after it the right, so a running maximum serves each side.",
    formula: "best[i][i] = 0\n\
              kept(i..j) = sum(i..j) + best[i][j]\n\
              left[i][j] = max(left[i][j−1], kept(i..j))\n\
              right[i][j] = max(right[i+1][j], kept(i..j))\n\
              best[i][j] = max(left[i][p], right[q][j])\n\
              where i..p and q..j are the longest parts of at most half the sum\n\
              answer = best[1][n]",
    why: "A cut scores the sum of the lighter part, and the game goes on in that part alone. A part \
          may be kept if it weighs at most half of the whole. No stone is negative, so every shorter \
          part at the same end may be kept too, and left and right hold the best of them. If both \
          parts weigh the same, each is tried.",
    cost: "O(n²) time and memory, because p and q only move right as j grows. Trying every cut takes \
           O(n³), which is 20 million cuts for 500 stones, and passes too.",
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

/// Works out the best score of every interval of two stones or more, and shows each to `record`. The whole
/// row comes last.
fn for_each_best(stones: &[Value], mut record: impl FnMut(Interval, Value)) {
    let (sums, width) = (prefix_sums(stones), stones.len() + 1);
    // `left[to]` is the most that keeping `from..to` or a shorter start of it can bring. `right` has a
    // row for each `from`, and likewise holds the most for `from..to` or a shorter end of it.
    let (mut left, mut right) = (vec![0; width], vec![0; width * width]);
    for from in (0..stones.len()).rev() {
        (left[from + 1], right[from * width + from + 1]) = (stones[from], stones[from]);
        // The last cut that may keep the left part, and the first that may keep the right.
        let (mut last, mut first) = (from, from + 1);
        for to in from + 2..width {
            let twice_the_middle = sums[from] + sums[to];
            while last + 1 < to && 2 * sums[last + 1] <= twice_the_middle {
                last += 1;
            }
            while 2 * sums[first] < twice_the_middle {
                first += 1;
            }
            let best = left[last].max(right[first * width + to]);
            let kept = sums[to] - sums[from] + best;
            left[to] = left[to - 1].max(kept);
            right[from * width + to] = right[(from + 1) * width + to].max(kept);
            record(Interval { from, to }, best);
        }
    }
}

/// Entry `[from][to]` is the best score of the stones `from..to`.
fn best_scores(stones: &[Value]) -> Vec<Vec<Value>> {
    let mut scores = vec![vec![0; stones.len() + 1]; stones.len() + 1];
    for_each_best(stones, |row, best| scores[row.from][row.to] = best);
    scores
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
        let mut score = 0;
        for_each_best(&self.stones, |_, best| score = best);
        Some(score)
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
