//! Remove stones, and never make their sum a multiple of 3: LeetCode 2029.

use std::fmt;

use contestkit::contest::{Advice, Draw, Method, StepOf, Table, TurnOf};
use contestkit::gamecore::combinations::Subset;
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::Itertools;

use crate::common::{LARGEST_NUMBER, LONGEST_ROW, mover, so_the_opponent};

const METHOD: Method = Method {
    hint: "Replace each stone by its remainder by 3, and see how little choice is left after the \
           first move.",
    insight: "Only three counts matter: c0, c1 and c2, the stones of each remainder by 3. A stone \
              of remainder 0 just passes the turn. Among the others, the first move forces all the \
              rest: 1, 1, 2, 1, 2, … or 2, 2, 1, 2, 1, ….",
    formula: "c0 even: Alice wins if c1 > 0 and c2 > 0\n\
              c0 odd: Alice wins if |c1 − c2| > 2",
    why: "While the sum has the remainder 1, only a 0 or a 1 is safe, and with 2 only a 0 or a 2. \
          So the counts fix how many safe moves are to come, and whoever is on turn after those is \
          stuck. Two passes cancel. With an even number of them, Alice starts with the rarer kind, \
          and Bob is the first to need a stone that is gone. With an odd number the turns swap. \
          She then starts with the commoner kind, and needs more than two to spare, so that Bob is \
          stuck before the stones run out.",
    cost: "O(n) time to count.",
};

#[derive(Clone)]
pub(crate) struct AvoidThrees {
    stones: Vec<usize>,
}

/// The move that removes a stone of this value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Remove(usize);

impl fmt::Display for Remove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "remove {}", self.0)
    }
}

impl AvoidThrees {
    fn sum(&self, removed: Subset) -> usize {
        removed.members().map(|at| self.stones[at]).sum()
    }

    fn last_mover_has_lost(&self, removed: Subset) -> bool {
        !removed.is_empty() && self.sum(removed).is_multiple_of(3)
    }
}

impl Game for AvoidThrees {
    type State = Subset;
    type Move = Remove;

    fn start(&self) -> Subset {
        Subset::default()
    }

    fn goal(&self, &removed: &Subset) -> Goal {
        mover(removed).goal()
    }

    fn steps(&self, &removed: &Subset) -> Vec<StepOf<Self>> {
        if self.last_mover_has_lost(removed) {
            return Vec::new();
        }
        let remove = |at| Step { play: Remove(self.stones[at]), points: 0, next: removed.with(at) };
        removed
            .complement(self.stones.len())
            .members()
            .unique_by(|&at| self.stones[at])
            .map(remove)
            .collect()
    }

    fn end_value(&self, &removed: &Subset) -> Value {
        if self.last_mover_has_lost(removed) { mover(removed) } else { Player::Bob }.sign()
    }
}

fn count_remainders(stones: impl Iterator<Item = usize>) -> [usize; 3] {
    let mut counts = [0; 3];
    stones.for_each(|stone| counts[stone % 3] += 1);
    counts
}

fn alice_wins(stones: &[usize]) -> bool {
    let [passes, ones, twos] = count_remainders(stones.iter().copied());
    if passes % 2 == 0 { ones > 0 && twos > 0 } else { ones.abs_diff(twos) > 2 }
}

/// Whether the opponent wins after `player` has brought the removed stones to this `sum`, with these
/// stones `left`, and the reason.
fn weigh(player: Player, sum: usize, left: impl Iterator<Item = usize>) -> (bool, String) {
    if sum.is_multiple_of(3) {
        return (true, so_the_opponent(true, format!("It makes the sum {sum}, a multiple of 3")));
    }
    let counts = count_remainders(left);
    // The safe stones alternate, beginning with the sum's own remainder. Every pass is safe too.
    let (same, other) = (counts[sum % 3], counts[3 - sum % 3]);
    let safe: usize = counts[0] + if same > other { 2 * other + 1 } else { 2 * same };
    let (opponent_wins, sequel) = match safe {
        _ if safe == counts.iter().sum::<usize>() => {
            (player == Player::Alice, "The stones will run out, which is a win for Bob".to_owned())
        }
        _ if safe.is_multiple_of(2) => {
            (false, format!("The count of safe moves to come is {safe}, which is even"))
        }
        _ => (true, format!("The count of safe moves to come is {safe}, which is odd")),
    };
    let [c0, c1, c2] = counts;
    let facts =
        format!("The sum's remainder is then {}, with c0 = {c0}, c1 = {c1} and c2 = {c2}", sum % 3);
    (opponent_wins, so_the_opponent(opponent_wins, format!("{facts}. {sequel}")))
}

impl Contest for AvoidThrees {
    const ABOUT: About = About::new("stone-game-ix", "Stone Game IX")
        .set_by("LeetCode", "2029")
        .with_link("https://leetcode.com/problems/stone-game-ix/")
        .with_examples(&["[2,1]", "[2]", "[5,1,2,4,3]"])
        .with_topic("parity")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn removes any stone. Whoever makes the sum \
             of all removed stones a multiple of 3 loses. If the stones run out first, Bob wins.",
        )
        .won_at_end();

    const SIGNATURE: Signature =
        Signature::method("stoneGameIX", &[Parameter::list("stones", 1..=100_000, 1..=10_000)])
            .returning(Returns::Boolean)
            .accepting(1..=LONGEST_ROW, 0..=LARGEST_NUMBER);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { stones: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.stones.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(if alice_wins(&self.stones) { 1 } else { -1 })
    }

    /// By chance the two counts are far apart, and neither is 0. Most cases are moved to where a stone
    /// more or less changes the winner.
    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        let ([Argument::List(stones)], way @ 1..) = (arguments, draw.number(0..=3)) else { return };
        let mut others = stones.iter_mut().filter(|stone| **stone % 3 != 0).collect_vec();
        let half = if way == 1 { 0 } else { others.len() / 2 };
        let rarer = half.saturating_add_signed(draw.number(-2..=1) as isize);
        let (kind, allowed) = (draw.number(1..=2), draw.allowed(1..=10_000));
        draw.shuffle(&mut others);
        for (index, stone) in others.into_iter().enumerate() {
            let changed = *stone - *stone % 3 + if index < rarer { kind } else { 3 - kind };
            *stone = if allowed.contains(&changed) { changed } else { (changed - 3).max(1) };
        }
    }

    /// So many stones of one remainder that a narrow counter comes back to 0, and one of the other.
    fn edge_cases(_: &Options) -> Vec<Self> {
        let case = |(count, many)| Self { stones: [vec![many; count], vec![3 - many]].concat() };
        [1 << 8, 1 << 15, 1 << 16].into_iter().cartesian_product([1, 2]).map(case).collect()
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (self.stones.len() > 15).then_some("at most 15 stones")
    }

    fn reason(&self, &removed: &Subset, step: &StepOf<Self>, _: Value) -> Option<String> {
        let left = step.next.complement(self.stones.len()).members().map(|at| self.stones[at]);
        Some(weigh(mover(removed), self.sum(step.next), left).1)
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let (mut left, mut sum) = (self.stones.clone(), 0_usize);
        Some(Advice::in_turn(count, || {
            let turn = self.stones.len() - left.len();
            if turn > 0 && sum.is_multiple_of(3) {
                return None;
            }
            let weighed = |at: usize| {
                let others = left[..at].iter().chain(&left[at + 1..]).copied();
                (at, weigh(Player::after(turn), sum + left[at], others))
            };
            let kinds = (0..3).filter_map(|kind| left.iter().position(|stone| stone % 3 == kind));
            let badness = |(at, (opponent_wins, _)): &(usize, (bool, String))| {
                (*opponent_wins, (sum + left[*at]).is_multiple_of(3))
            };
            let (at, (_, reason)) = kinds.map(weighed).min_by_key(badness)?;
            sum += left[at];
            Some((Remove(left.remove(at)).to_string(), reason))
        }))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(Vec::new())
    }

    fn position(&self, &removed: &Subset) -> Option<String> {
        let left =
            removed.complement(self.stones.len()).members().map(|at| self.stones[at]).format(",");
        Some(format!("sum {}; left [{left}]", self.sum(removed)))
    }

    fn board(&self, &removed: &Subset, _: &[TurnOf<Self>]) -> Option<Picture> {
        let row = Row::new(&self.stones).keeping(|index| !removed.contains(index));
        Some(
            row.draw()
                .with_headline(format!("The removed stones add up to {}.", self.sum(removed))),
        )
    }

    fn caption(&self, removed: &Subset, step: &StepOf<Self>) -> Caption {
        let left = removed.complement(self.stones.len()).members();
        Caption::new(step.play).with_run(left.filter(|&at| self.stones[at] == step.play.0))
    }
}
