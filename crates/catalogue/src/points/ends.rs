//! Take a number from either end of a row: LeetCode 486 and 877, CSES 1097 and AtCoder's Deque.

use contestkit::contest::{Advice, Draw, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture};
use contestkit::{
    About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature, Variant,
};
use itertools::Itertools;

use super::tables::{Leads, gain_less_lead};
use super::{Interval, too_long};
use crate::common::{LARGEST_NUMBER, atcoder, cses};

const METHOD: Method = Method {
    hint: "Whatever has been taken, the numbers that are left stand side by side.",
    insight: "What is left is always an interval, and the scores so far do not change what is best \
              in it. So keep one number for each interval: lead[i][j], by how much its mover can \
              outscore the opponent on the numbers from i to j.",
    formula: "lead[i][i] = a[i]\n\
              lead[i][j] = max(a[i] − lead[i+1][j], a[j] − lead[i][j−1])\n\
              Alice's lead = lead[1][n]\n\
              Alice's score = (total + lead[1][n]) / 2",
    why: "Taking an end gains that number. Then the opponent is the mover in the rest, and gains \
          its lead, which counts against you. There is no other move, so the better of the two is \
          the best. The two scores add up to the total and differ by the lead, which gives each of \
          them.",
    cost: "O(n²) time, from short intervals to long ones. One row is enough, if it holds the \
           intervals of one length and is overwritten from the left.",
};

const BY_PARITY: Method = Method {
    hint: "Colour the piles black and white in turn, and look at the two ends.",
    insight: "Alice can take all the piles in odd places, or all those in even places, as she \
              likes. To find by how much she can win, and for other rows, keep lead[i][j]: the \
              mover's lead on the piles from i to j.",
    formula: "answer = true\n\
              lead[i][i] = a[i]\n\
              lead[i][j] = max(a[i] − lead[i+1][j], a[j] − lead[i][j−1])",
    why: "The number of piles is even, so one end is in an odd place and the other in an even one. \
          When Alice takes the kind that she wants, both ends are of the other kind, and whichever \
          Bob takes uncovers one of hers. The total is odd, so the two kinds have different sums, \
          and she chooses the larger.",
    cost: "O(1) for the answer, and O(n²) for the table of leads.",
};

#[derive(Clone)]
pub(crate) struct Ends {
    row: Vec<Value>,
}

impl Ends {
    fn of(arguments: &[Argument]) -> Result<Self, Invalid> {
        Ok(Self { row: arguments[0].get()? })
    }

    fn mover(&self, rest: Interval) -> Player {
        Player::after(self.row.len() - rest.len())
    }
}

/// The game's value is Alice's score less Bob's.
impl Game for Ends {
    type State = Interval;
    type Move = &'static str;

    fn start(&self) -> Interval {
        Interval::whole(&self.row)
    }

    fn goal(&self, &rest: &Interval) -> Goal {
        self.mover(rest).goal()
    }

    fn steps(&self, &rest: &Interval) -> Vec<StepOf<Self>> {
        let (Interval { from, to }, sign) = (rest, self.mover(rest).sign());
        let take = |play, at: usize, next| Step { play, points: sign * self.row[at], next };
        if from == to {
            return Vec::new();
        }
        let ends = [
            take("left", from, Interval { from: from + 1, to }),
            take("right", to - 1, Interval { from, to: to - 1 }),
        ];
        // The last number is at both ends, and is only one move.
        ends.into_iter().take(rest.len()).collect()
    }
}

/// The leads of the intervals of the `kept` greatest lengths.
fn leads(row: &[Value], kept: usize) -> Leads {
    Leads::new(
        row.to_vec(),
        kept,
        #[inline(always)]
        |leads, len| {
            let count = leads.len() - 1;
            let (left, right) = (&row[..count], &row[len - 1..][..count]);
            for from in 0..count {
                leads[from] = (left[from] - leads[from + 1]).max(right[from] - leads[from]);
            }
        },
    )
}

/// Past each judge's limits, the method takes rows of up to 100,000 numbers.
const fn far(signature: Signature) -> Signature {
    signature.accepting(1..=100_000, -LARGEST_NUMBER..=LARGEST_NUMBER)
}

impl Contest for Ends {
    const ABOUT: About = About::new("predict-the-winner", "Predict the Winner")
        .set_by("LeetCode", "486")
        .with_link("https://leetcode.com/problems/predict-the-winner/")
        .with_examples(&["[1,5,2]", "[1,5,233,7]"])
        .with_small_case(6, 20)
        .with_topic("interval DP")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes the number at the left or the right \
             end of the row, and scores it.",
        )
        .with_meaning("whether Alice scores at least as much as Bob")
        .with_headings("Score", "Alice's lead")
        .won_on_points();

    const SIGNATURE: Signature = far(Signature::method(
        "predictTheWinner",
        &[Parameter::list("nums", 1..=20, 0..=10_000_000)],
    ))
    .formerly("PredictTheWinner")
    .returning(Returns::Boolean);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Self::of(arguments)
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.row.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(leads(&self.row, 1).of(self.start()))
    }

    fn answer(&self, lead: Option<Value>) -> String {
        // A tie counts for Alice here, unlike in the default answer.
        lead.is_some_and(|lead| lead >= 0).to_string()
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        too_long(&self.row)
    }

    fn reason(&self, &left: &Interval, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let sign = self.mover(left).sign();
        Some(gain_less_lead(sign * step.points, &step.next.entry("lead"), -sign * rest))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let leads = leads(&self.row, count + 1);
        Some(Advice::by_values(self, count, |&left| self.mover(left).sign() * leads.of(left)))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let note = "By how much the mover can outscore the opponent on the numbers from i to j. It is \
                    the larger of a[i] − lead[i+1][j] and a[j] − lead[i][j−1].";
        Ok(vec![leads(&self.row, self.row.len()).table(note)])
    }

    fn position(&self, rest: &Interval) -> Option<String> {
        Some(format!("[{}]", rest.of(&self.row).iter().format(",")))
    }

    fn board(&self, rest: &Interval, _: &[TurnOf<Self>]) -> Option<Picture> {
        Some(rest.board(&self.row).with_instruction("Pick the number at either end."))
    }

    fn caption(&self, rest: &Interval, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([rest.end_lost_in(step.next)])
    }
}

/// Alice always wins this one: she can take all the even places or all the odd ones, and their sums
/// differ.
pub(crate) const STONE_GAME: Variant<Ends> = Variant::new(
    Ends::ABOUT
        .renamed("stone-game-i", "Stone Game")
        .set_by("LeetCode", "877")
        .with_method(&BY_PARITY)
        .with_link("https://leetcode.com/problems/stone-game/")
        .with_examples(&["[5,3,4,5]", "[3,7,2,3]"])
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes the pile at the left or the right end \
             of the row. The number of piles is even, and their total is odd.",
        )
        .with_meaning("whether Alice scores more than Bob"),
    far(Signature::method("stoneGame", &[Parameter::list("piles", 2..=500, 1..=500)]))
        .returning(Returns::Boolean),
    Ends::of,
)
.with_judge_limits(|ends| Ok(check_parities(ends)?))
.with_fast_answer(|ends| check_parities(ends).is_ok().then(|| "true".to_owned()))
.with_adjust(make_total_odd);

/// Checks what the judge promises. Any other row needs the table of leads.
fn check_parities(Ends { row }: &Ends) -> Result<(), &'static str> {
    match (row.len() % 2, row.iter().sum::<Value>() % 2) {
        (1, _) => Err("the number of piles must be even"),
        (_, 0) => Err("the total must be odd"),
        _ => Ok(()),
    }
}

fn make_total_odd(arguments: &mut [Argument], _: &mut Draw<'_>) {
    if let [Argument::List(piles)] = arguments
        && piles.iter().sum::<Value>() % 2 == 0
    {
        piles[0] += if piles[0] > 1 { -1 } else { 1 };
    }
}

const BILLION: Value = 1_000_000_000;

pub(crate) const REMOVAL_GAME: Variant<Ends> = Variant::new(
    Ends::ABOUT
        .renamed("removal-game", "Removal Game")
        .set_by("CSES", "1097")
        .with_link("https://cses.fi/problemset/task/1097")
        .with_examples(&["4\n4 5 1 3"])
        .with_meaning("Alice's score"),
    far(cses(&[Parameter::list("x", 1..=5000, -BILLION..=BILLION)])).returning(Returns::LongNumber),
    Ends::of,
)
.with_answer(|ends, lead| ((ends.row.iter().sum::<Value>() + lead) / 2).to_string());

pub(crate) const DEQUE: Variant<Ends> = Variant::new(
    Ends::ABOUT
        .renamed("deque", "Deque")
        .set_by("AtCoder", "dp_l")
        .with_link("https://atcoder.jp/contests/dp/tasks/dp_l")
        .with_examples(&["4\n10 80 90 30", "3\n10 100 10", "1\n10", "6\n4 2 9 7 1 5"])
        .with_meaning("Alice's score less Bob's"),
    far(atcoder(&[Parameter::list("a", 1..=3000, 1..=BILLION)])).returning(Returns::LongNumber),
    Ends::of,
);
