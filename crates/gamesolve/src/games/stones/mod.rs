//! stone-game as a contest problem: its moves in words.

mod cases;
mod picture;

use contestkit::contest::{Detail, Method, StepOf, Table, TurnOf};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Signature};
use gamecore::{Oracle, Player, Stopped, Value};
use itertools::Itertools;
use stone_game::{Problem, State, Take};

use super::tuned::{Tuned, puzzle_methods};

const METHOD: Method = Method {
    hint: "Whatever your opponent does not get is yours.",
    insight: "The rest of the game depends only on the piles that are left and on M, and not on \
              whose turn it is. Keep V(i, M): the most stones that the mover gets once the first i \
              piles are gone.",
    formula: "V(n, M) = 0\n\
              V(i, M) = left(i) − min over X from 1 to 2M of V(i+X, max(M, X))\n\
              where i+X is at most n\n\
              left(i) = the stones in the piles after the first i\n\
              answer = V(0, 1)",
    why: "All stones are taken in the end. After your move the opponent is the mover, and gets V \
          of what you leave. You get all the others, so the best move is the one that leaves the \
          opponent least.",
    cost: "O(n³) time and O(n²) memory.",
};

/// A list of piles in a sentence is cut after this many.
const LISTED: usize = 12;

/// Moves get a reason in a row of at most this many piles.
const MOST_REASONED: usize = 2000;

pub(super) type StoneGame = Tuned<Problem>;

impl Contest for StoneGame {
    const ABOUT: About = About::new("stone-game", "Stone Game II")
        .set_by("LeetCode", "1140")
        .with_aliases(&["stone-game-ii"])
        .with_topic("suffix DP")
        .with_link("https://leetcode.com/problems/stone-game-ii/")
        .with_examples(&["[2,7,9,4,4]", "[1,2,3,4,5,100]"])
        .with_method(&METHOD)
        .with_rules(
            "Piles of stones stand in a row. Alice and Bob take turns, Alice first, and each wants \
             the most stones.\n\
             A turn takes the first X piles that are left, where X is from 1 to 2M. The number M \
             starts at 1, and after each turn it becomes the larger of M and X.",
        )
        .with_meaning("Alice's stones when both play perfectly")
        .with_headings("Stones", "Alice has")
        .with_moves("1,2 of the numbers of piles taken")
        .with_largest_size(Problem::MAX_PILES);

    const SIGNATURE: Signature = Problem::SIGNATURE;

    puzzle_methods!(stone_game::Solver, cases::families);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Problem::from_arguments(arguments)?.into())
    }

    fn edge_cases(_: &Options) -> Vec<Self> {
        cases::edge_cases().into_iter().map_into().collect()
    }

    fn parse_move(&self, state: &State, text: &str) -> Option<Result<Take, Invalid>> {
        let take = text.parse().ok()?;
        Some(self.problem.play(state, take).map(|_| take).map_err(Into::into))
    }

    fn scored(&self, state: &State, step: &StepOf<Self>) -> Value {
        self.taken(state, step.play).iter().copied().map(Value::from).sum()
    }

    /// The stones that are left are added up anew for each move, which would be slow on a very long row.
    fn reason(&self, state: &State, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let piles = Some(self.problem.piles()).filter(|piles| piles.len() <= MOST_REASONED)?;
        let left =
            |state: &State| piles[state.taken()..].iter().copied().map(Value::from).sum::<Value>();
        let theirs = if state.player() == Player::Bob { rest } else { left(&step.next) - rest };
        let (all, i, m) = (left(state), step.next.taken(), step.next.m());
        Some(format!(
            "The mover's stones from here are {all} − V({i}, {m}) = {all} − {theirs} = {}.",
            all - theirs
        ))
    }

    fn details(&self, state: &State, step: &StepOf<Self>) -> Vec<Detail> {
        let sizes = self.taken(state, step.play).iter().join(" + ");
        vec![Detail::new("M", state.m()), Detail::new("Stones in the piles", sizes)]
    }

    fn caption(&self, state: &State, step: &StepOf<Self>) -> Caption {
        let (first, last) = (state.taken() + 1, step.next.taken());
        let piles =
            if first == last { format!("pile {last}") } else { format!("piles {first} to {last}") };
        let m = if step.next.m() > state.m() { "becomes" } else { "stays" };
        let remark = format!("{piles}; M {m} {}", step.next.m());
        Caption::new(step.play)
            .with_notation(step.play.0)
            .with_remark(remark)
            .with_run((state.taken()..last).rev())
    }

    fn position(&self, state: &State) -> Option<String> {
        let left = &self.problem.piles()[state.taken()..];
        let listed = left.iter().take(LISTED).join(", ");
        let more = if left.len() > LISTED { " and more" } else { "" };
        let (m, reach) = (state.m(), left.len().min(2 * state.m()));
        Some(match left {
            [] => "No pile is left.".to_owned(),
            [only] => format!("One pile is left, of {only}."),
            _ => format!(
                "{} piles are left, of {listed}{more}. M is {m}, so up to {reach} may be taken.",
                left.len()
            ),
        })
    }

    fn board(&self, _: &State, line: &[TurnOf<Self>]) -> Option<Picture> {
        Some(picture::draw(&self.problem, line))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(vec![picture::values(&self.problem)])
    }
}

impl StoneGame {
    fn taken(&self, state: &State, Take(count): Take) -> &[u32] {
        &self.problem.piles()[state.taken()..][..count]
    }
}
