//! Wythoff's game, as the manual's tutorial builds it. A test keeps the two the same.

use contestkit::gamecore::{Game, Goal, Player, Step, Value};
use contestkit::{
    About, Argument, Contest, Entry, Invalid, Options, Parameter, Returns, Signature,
};

/// One case: the heaps at the start.
#[derive(Clone)]
struct Wythoff {
    a: i64,
    b: i64,
}

/// All that the rest of the game depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    a: i64,
    b: i64,
    mover: Player,
}

impl Game for Wythoff {
    type State = Position;
    type Move = String;

    fn start(&self) -> Position {
        Position { a: self.a, b: self.b, mover: Player::Alice }
    }

    fn goal(&self, position: &Position) -> Goal {
        position.mover.goal()
    }

    fn steps(&self, &Position { a, b, mover }: &Position) -> Vec<Step<String, Position>> {
        let take = |from_a, from_b| Step {
            play: format!("take {from_a}+{from_b}"),
            points: 0,
            next: Position { a: a - from_a, b: b - from_b, mover: mover.opponent() },
        };
        let mut steps: Vec<_> = (1..=a).map(|count| take(count, 0)).collect();
        steps.extend((1..=b).map(|count| take(0, count)));
        steps.extend((1..=a.min(b)).map(|count| take(count, count)));
        steps
    }

    /// Whoever has no move has lost.
    fn end_value(&self, position: &Position) -> Value {
        position.mover.opponent().sign()
    }
}

impl Contest for Wythoff {
    const ABOUT: About = About::new("wythoff", "Wythoff's Game")
        .with_rules("Take from one heap, or equally from both. Whoever takes the last stone wins.")
        .won_at_end();

    const SIGNATURE: Signature = Signature::method(
        "canWin",
        &[Parameter::number("a", 0..=1_000_000), Parameter::number("b", 0..=1_000_000)],
    )
    .returning(Returns::Boolean);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { a: arguments[0].get()?, b: arguments[1].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.a.into(), self.b.into()]
    }

    fn position(&self, position: &Position) -> Option<String> {
        Some(format!("{} and {}", position.a, position.b))
    }

    fn fast_value(&self) -> Option<Value> {
        let gap = (self.a - self.b).abs();
        let is_lost = self.a.min(self.b) == (gap + (5 * gap * gap).isqrt()) / 2;
        Some(if is_lost { -1 } else { 1 })
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (self.a.max(self.b) > 50).then_some("heaps of at most 50")
    }

    /// Lost positions, which random cases almost never are.
    fn edge_cases(_: &Options) -> Vec<Self> {
        let smaller = |gap: i64| (gap + (5 * gap * gap).isqrt()) / 2;
        (0..30).map(|gap| Self { a: smaller(gap), b: smaller(gap) + gap }).collect()
    }
}

fn main() -> std::process::ExitCode {
    contestkit::run(&[Entry::of::<Wythoff>()])
}

#[test]
fn the_formula_agrees_with_the_rules() {
    let control = contestkit::gamecore::Control::new();
    for (a, b) in (0..15).flat_map(|a| (0..15).map(move |b| (a, b))) {
        let case = contestkit::Case::new(Wythoff { a, b });
        assert_eq!(case.solve(&control), case.solve_by_rules(&control), "{case}");
    }
}
