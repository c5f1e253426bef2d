//! stone-game, for the commands.

mod cases;
mod picture;

use contestkit::contest::picture::Picture;
use contestkit::contest::{
    About, Answers, Argument, Caption, Contest, Detail, Family, Invalid, Options, Parameter,
    Signature, StepOf, Table, TurnOf,
};
use gamecore::text::{Cases, ReadError};
use gamecore::{Control, Game, Goal, Oracle, Puzzle, Stopped, Value};
use itertools::Itertools;
use stone_game::{Problem, State, Take};

use crate::games::tuned;

/// A list of piles in a sentence is cut after so many.
const LISTED: usize = 12;

#[derive(Clone)]
pub(super) struct StoneGame(Problem);

impl From<Problem> for StoneGame {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl Game for StoneGame {
    type State = State;
    type Move = Take;

    fn start(&self) -> State {
        self.0.start()
    }

    fn goal(&self, state: &State) -> Goal {
        self.0.rules().goal(state)
    }

    fn steps(&self, state: &State) -> Vec<StepOf<Self>> {
        self.0.rules().steps(state)
    }
}

impl Contest for StoneGame {
    const ABOUT: About = About::new("stone-game", "LeetCode 1140, Stone Game II")
        .with_aliases(&["1140"])
        .with_link("https://leetcode.com/problems/stone-game-ii/")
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

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let piles: Vec<u32> = arguments[0].list().iter().map(|&it| it.try_into()).try_collect()?;
        Ok(Self(Problem::new(piles)?))
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![Argument::list_of(self.0.piles().iter().copied())]
    }

    fn read_all(
        text: &str,
        _: &Options,
    ) -> Result<Cases<impl Into<Self>>, ReadError<impl Into<Invalid>>> {
        Problem::read_all(text)
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Ok(self.0.check_judge_limits()?)
    }

    fn solve_all(cases: Vec<Self>, control: &Control) -> Answers {
        tuned::solve_all(cases.into_iter().map(|case| case.0), control)
    }

    fn oracle(&self, control: &Control) -> Result<Box<dyn Oracle<Self> + '_>, Stopped> {
        Ok(Box::new(stone_game::Solver::new(&self.0, control)?))
    }

    fn families() -> Vec<Family<Self>> {
        cases::families().into_iter().map(|family| family.map(Self)).collect()
    }

    fn notation(take: &Take) -> Option<Argument> {
        Some(Argument::Number(take.0 as i64))
    }

    fn parse_move(&self, text: &str) -> Option<Take> {
        text.parse().map(Take).ok().or_else(|| text.parse().ok())
    }

    fn foul(&self, state: &State, take: &Take) -> Option<Invalid> {
        Some(self.0.play(state, *take).err()?.into())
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
        Caption::new(step.play).with_remark(remark).with_spots([last - 1])
    }

    fn position(&self, state: &State) -> Option<String> {
        let left = &self.0.piles()[state.taken()..];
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
        Some(picture::draw(&self.0, line))
    }

    fn tables(&self, oracle: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(vec![picture::values(&self.0, |state| oracle.value(state))?])
    }
}

impl StoneGame {
    fn taken(&self, state: &State, Take(count): Take) -> &[u32] {
        &self.0.piles()[state.taken()..][..count]
    }
}
