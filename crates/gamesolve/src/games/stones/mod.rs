//! stone-game as a contest problem: its signature, and its moves in words.

mod cases;
mod picture;

use contestkit::contest::{
    About, Argument, Caption, Contest, Detail, Invalid, Options, Parameter, Signature, StepOf,
    Table, TurnOf,
};
use contestkit::picture::Picture;
use gamecore::text::{Cases, ReadError};
use gamecore::{Oracle, Puzzle, Stopped, Value};
use itertools::Itertools;
use stone_game::{Problem, State, Take};

use super::tuned::{Tuned, puzzle_methods};

/// A list of piles in a sentence is cut after this many.
const LISTED: usize = 12;

pub(super) type StoneGame = Tuned<Problem>;

impl Contest for StoneGame {
    const ABOUT: About = About::new("stone-game", "LeetCode 1140, Stone Game II")
        .set_by("LeetCode", "1140")
        .with_aliases(&["1140", "stone-game-ii"])
        .with_topic("suffix DP")
        .with_link("https://leetcode.com/problems/stone-game-ii/")
        .with_examples(&["[2,7,9,4,4]", "[1,2,3,4,5,100]"])
        .with_rules(
            "Piles of stones stand in a row. Alice and Bob take turns, Alice first, and each wants \
             the most stones.\n\
             A turn takes the first X piles that are left, where X is from 1 to 2M. The number M \
             starts at 1, and after each turn it becomes the larger of M and X.",
        )
        .with_meaning("Alice's stones when both play perfectly")
        .with_headings("Stones", "Alice has")
        .with_moves("1,2 of the numbers of piles taken");

    const SIGNATURE: Signature = Signature::method(
        "stoneGameII",
        &[Parameter::list("piles", 1..=Problem::JUDGE_PILES, 1..=Problem::JUDGE_STONES as i64)],
    );
    const MAX_SIZE: Option<usize> = Some(Problem::MAX_PILES);

    puzzle_methods!(stone_game::Solver, cases::families);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let piles: Vec<u32> = arguments[0].list().iter().map(|&it| it.try_into()).try_collect()?;
        Ok(Problem::new(piles)?.into())
    }

    fn edge_cases(_: &Options) -> Vec<Self> {
        cases::edge_cases().into_iter().map_into().collect()
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![Argument::list_of(self.problem.piles().iter().copied())]
    }

    fn read_all(
        text: &str,
        _: &Options,
    ) -> Result<Cases<impl Into<Self>>, ReadError<impl Into<Invalid>>> {
        Problem::read_all(text)
    }

    fn notation(take: &Take) -> Option<Argument> {
        Some(Argument::Number(take.0 as i64))
    }

    fn parse_move(&self, text: &str) -> Option<Take> {
        text.parse().map(Take).ok().or_else(|| text.parse().ok())
    }

    fn scored(&self, state: &State, step: &StepOf<Self>) -> Value {
        self.taken(state, step.play).iter().copied().map(Value::from).sum()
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
        Caption::new(step.play).with_remark(remark).with_run((state.taken()..last).rev())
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

    fn picture(&self, line: &[TurnOf<Self>]) -> Option<Picture> {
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
