//! What follows from a signature and the rules alone, for games that are not the library's own.

use contestkit::contest::Solver;
use contestkit::gamecore::{Control, Game, Goal, Player, Step, Stopped, Value};
use contestkit::gamecore::{DeadEndTest, Ending};
use contestkit::generate::{Recipe, Series, Trial, shrink};
use contestkit::{
    About, Argument, Case, Contest, Entry, Format, Invalid, Options, Parameter, Signature, page,
};

/// A token stands on `start`, and a move adds one of `jumps` to it. It must stay within ±9, and
/// whoever brings it to 0 wins. With two players a mover who is stuck draws. One player pays 1 for
/// each move, and must not get stuck.
#[derive(Clone)]
struct Jumps<const SOLVER: u8> {
    jumps: Vec<i64>,
    start: i64,
}

const ALONE: u8 = 0;
const PRUNED: u8 = 1;
const RECURRING: u8 = 2;

impl<const SOLVER: u8> Game for Jumps<SOLVER> {
    type State = (i64, Player);
    type Move = usize;

    fn start(&self) -> Self::State {
        (self.start, Player::Alice)
    }

    fn goal(&self, (_, mover): &Self::State) -> Goal {
        if SOLVER == ALONE { Goal::Minimise } else { mover.goal() }
    }

    fn steps(&self, &(at, mover): &Self::State) -> Vec<Step<usize, Self::State>> {
        let points = Value::from(SOLVER == ALONE);
        let step = |(play, jump)| Step { play, points, next: (at + jump, mover.opponent()) };
        let steps = self.jumps.iter().enumerate().map(step);
        steps.filter(|step| at != 0 && step.next.0.abs() <= 9).collect()
    }

    fn end_value(&self, &(at, mover): &Self::State) -> Value {
        Value::from(SOLVER != ALONE && at == 0) * if mover == Player::Bob { 1 } else { -1 }
    }

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        (SOLVER == ALONE).then_some(|_, &(at, _)| at != 0)
    }
}

impl<const SOLVER: u8> Contest for Jumps<SOLVER> {
    const ABOUT: About = match About::new("jumps", "Jumps") {
        about if SOLVER == ALONE => about.for_one_player(),
        about => about,
    };
    const SIGNATURE: Signature = Signature::method(
        "jump",
        &[Parameter::list("jumps", 1..=6, -500..=500), Parameter::number("start", -9..=9)],
    );
    const SOLVER: Solver =
        [Solver::Minimax, Solver::AlphaBeta, Solver::Retrograde][SOLVER as usize];

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { jumps: arguments[0].get()?, start: arguments[1].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![Argument::List(self.jumps.clone()), Argument::Number(self.start)]
    }
}

fn case<const SOLVER: u8>(text: &str) -> Case {
    Entry::of::<Jumps<SOLVER>>().read(text, &Options::default()).unwrap().cases.remove(0)
}

#[test]
fn negative_numbers_are_read_in_every_form_and_held_to_their_limits() {
    let forms = [
        "[-3,5]\n-7",
        "start = -7, jumps = [-3, 5]",
        r#"{"jumps": [-3,5], "start": -7}"#,
        "2\n-3 5\n-7",
    ];
    for text in forms {
        assert_eq!(case::<ALONE>(text).to_string(), "[-3,5]\n-7");
    }
    let refusals = [
        ("[1]\n-10", "from -9 to 9"),
        ("[]\n1", "length of jumps"),
        ("[-1,500, 2]\n1", "thousands"),
        ("3\n1 2\n1", "expected 3 numbers"),
    ];
    for (text, cause) in refusals {
        let refusal = Entry::of::<Jumps<ALONE>>().read(text, &Options::default()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn generated_cases_span_the_limits_and_read_back_in_both_formats() {
    let series = Series::new(&Entry::of::<Jumps<ALONE>>(), Recipe::new(1, 100)).unwrap();
    let mut jumps = Vec::new();
    for generated in (0..100).map(|index| series.case(index).unwrap()) {
        for format in [Format::Leetcode, Format::Plain] {
            assert_eq!(case::<ALONE>(&generated.write(format)).arguments(), generated.arguments());
        }
        jumps.extend(generated.arguments()[0].get::<Vec<i64>>().unwrap());
    }
    assert_eq!([jumps.iter().min(), jumps.iter().max()], [Some(&-500), Some(&500)]);
}

#[test]
fn shrinking_moves_towards_0_from_either_side() {
    let fails = |case: &Case| {
        let has_both =
            |jumps: &[i64]| jumps.iter().any(|&it| it < -40) && jumps.iter().any(|&it| it > 6);
        if has_both(&case.arguments()[0].get::<Vec<i64>>().unwrap()) {
            Trial::Fails
        } else {
            Trial::Passes
        }
    };
    let shrunk = shrink(case::<ALONE>("[3,-499,0,250,-2]\n-8"), &Options::default(), fails);
    assert_eq!((shrunk.case.to_string().as_str(), shrunk.is_smallest), ("[-41,7]\n0", true));
}

#[test]
fn a_dead_end_is_an_answer_of_its_own() {
    let control = Control::new();
    assert_eq!(case::<ALONE>("[3,5]\n-6").solve(&control).unwrap(), "2");
    let impossible = case::<ALONE>("[3,5]\n-7");
    assert_eq!(impossible.solve(&control).unwrap(), "impossible");
    assert!(
        page::replay(&mut impossible.explainer(&control).unwrap(), &[])
            .unwrap()
            .contains("dead end")
    );
}

#[test]
fn each_game_is_explained_by_the_solver_that_it_picks() {
    let report = |case: Case| case.explainer(&Control::new()).unwrap().report(&[]).unwrap();
    // Alice also wins by three jumps of 1, but she takes the quickest way.
    let won = report(case::<PRUNED>("[1,3]\n-3"));
    assert_eq!(
        (won.value, won.turns.len(), won.ending),
        (Some(1), 1, Some(Ending::End { value: 1 }))
    );

    // Nobody steps next to 0, so play goes on for ever.
    let drawn = report(case::<RECURRING>("[1,-1]\n2"));
    assert!(drawn.value == Some(0) && matches!(drawn.ending, Some(Ending::Repetition { .. })));
    assert_eq!(case::<ALONE>("[1,-1]\n2").solve(&Control::new()), Err(Stopped::Cycle));
}
