//! Games that have a winner, several problems, heaps or no judge, and their test cases.

use contestkit::contest::{Draw, Family, HeapGame, HeapRules, climb};
use contestkit::explain::{Outcome, Report};
use contestkit::gamecore::grundy::Impartial;
use contestkit::gamecore::{Control, Game, Goal, Player, Step, Stopped, Value};
use contestkit::generate::{Recipe, Series, Trial, shrink};
use contestkit::{
    About, Argument, Case, Contest, Entry, Invalid, Options, Parameter, Returns, Signature, Variant,
};
use itertools::Itertools;

/// Take one or two from a heap. Whoever takes the last wins, so the multiples of 3 are lost.
#[derive(Clone)]
struct OneOrTwo;

impl Impartial for OneOrTwo {
    type Heap = usize;
    type Move = usize;
    type Parts = [usize; 1];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (usize, [usize; 1])> {
        (1..=heap.min(2)).map(move |count| (count, [heap - count]))
    }
}

impl HeapRules for OneOrTwo {
    const ABOUT: About = About::new("one-or-two", "One or Two");
    const SIGNATURE: Signature = Signature::program(&[Parameter::list("heaps", 1..=50, 1..=9000)])
        .returning(Returns::Word(&["first", "second"]));

    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid> {
        Ok((Self, arguments[0].get()?))
    }
}

const HEAPS: Entry = Entry::of::<HeapGame<OneOrTwo>>();

/// The same rules on heaps that must all differ, which few small or extreme numbers can.
const DIFFERENT: Variant<HeapGame<OneOrTwo>> = Variant::new(
    OneOrTwo::ABOUT.renamed("different", "Different Heaps").won_at_end(),
    Signature::method("wins", &[Parameter::list("heaps", 8..=8, 1..=9000)])
        .returning(Returns::Boolean),
    |arguments| match arguments[0].get::<Vec<usize>>()? {
        heaps if heaps.iter().all_unique() => Ok(HeapGame::with_heaps(OneOrTwo, heaps)),
        _ => Err("two heaps are equal".into()),
    },
);

/// The same game on one heap of seven, without a judge. Its first player minimises.
#[derive(Clone)]
struct Seven;

impl Game for Seven {
    type State = (usize, Player);
    type Move = usize;

    fn start(&self) -> Self::State {
        (7, Player::Bob)
    }

    fn goal(&self, (_, mover): &Self::State) -> Goal {
        mover.goal()
    }

    fn steps(&self, &(left, mover): &Self::State) -> Vec<Step<usize, Self::State>> {
        let take = |play| Step { play, points: 0, next: (left - play, mover.opponent()) };
        (1..=left.min(2)).map(take).collect()
    }

    fn end_value(&self, (_, mover): &Self::State) -> Value {
        mover.opponent().sign()
    }
}

impl Contest for Seven {
    const ABOUT: About = About::new("seven", "Seven").with_players("Red", "Blue").won_at_end();

    fn new(_: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self)
    }

    fn position(&self, (left, _): &Self::State) -> Option<String> {
        Some(format!("left:\n{left}"))
    }
}

fn case(game: &Entry, text: &str) -> Case {
    game.read(text, &Options::default()).unwrap().cases.remove(0)
}

fn report(case: &Case, moves: &[&str]) -> Report {
    let moves = moves.iter().map(ToString::to_string).collect_vec();
    case.explainer(&Control::new()).unwrap().report(&moves).unwrap()
}

#[test]
fn heaps_are_explained_by_their_grundy_values() {
    let shown = report(&case(&HEAPS, "2\n4 5"), &[]).to_string();
    assert!(
        shown.contains("1 xor 2 = 3")
            && shown.contains("The answer is first: with perfect play, Alice wins"),
        "{shown}"
    );
    // A move may be given by its numbers alone: this one leaves 4 and 4.
    assert!(!report(&case(&HEAPS, "2\n4 5"), &["2 1"]).turns[0].is_mistake());
}

#[test]
fn a_case_that_is_too_large_to_explain_is_still_solved() {
    let large = case(&HEAPS, "2\n9000 8997");
    assert_eq!(large.solve(&Control::new()).unwrap(), "second");
    assert!(matches!(large.explainer(&Control::new()), Err(Stopped::TooLarge { .. })));
}

#[test]
fn a_game_without_a_judge_reads_the_moves_so_far() {
    let game = Entry::of::<Seven>();
    let solve = |text| case(&game, text).solve(&Control::new()).unwrap();
    assert_eq!(solve(""), "Red wins in 5 moves");
    for five_left in ["11", "1 1", "1, 1", "[1,1]", "\r\n1 1 # a comment\r\n"] {
        assert_eq!(solve(five_left), "Red wins in 3 moves", "{five_left:?}");
    }
    assert_eq!(solve("2"), "Blue wins in 3 moves");
    let refusal = game.read("1\n1 3", &Options::default()).unwrap_err();
    assert!(refusal.line == 2 && refusal.to_string().contains("move 2 is illegal"), "{refusal}");
}

#[test]
fn the_first_player_keeps_the_first_name_when_minimising() {
    let line = report(&case(&Entry::of::<Seven>(), "start"), &["2"]);
    let (turn, shown) = (&line.turns[0], line.to_string());
    assert_eq!((turn.player, turn.played.outcome), (Some(Player::Alice), Some(Outcome::Loss)));
    assert_eq!((turn.best().outcome, turn.best().moves_to_end), (Some(Outcome::Win), Some(5)));
    assert!(shown.contains("With the moves given, Blue wins in 4 moves."), "{shown}");
    assert!(shown.contains("The last position:\nleft:\n0"), "{shown}");
}

#[test]
fn a_family_without_a_valid_case_is_skipped_unless_it_is_asked_for() {
    let (game, mut recipe) = (DIFFERENT.entry(), Recipe::new(1, 5));
    let series = Series::new(&game, recipe.clone()).unwrap();
    assert!((0..5).all(|index| series.case(index).is_ok()));
    recipe.family = Some("small".to_owned());
    let refusal = Series::new(&game, recipe).unwrap().case(0).unwrap_err();
    assert!(refusal.to_string().contains("two heaps are equal"), "{refusal}");
}

#[test]
fn a_variant_has_its_own_answer_and_shrinks_to_its_own_valid_cases() {
    let start = case(&DIFFERENT.entry(), "[3,6,9,12,15,18,21,100]");
    assert_eq!(start.solve(&Control::new()).unwrap(), "true");
    let smallest = shrink(start, &Options::default(), |_| Trial::Fails).case;
    assert_eq!(smallest.to_string(), "[1,2,3,4,5,6,7,8]");
}

#[test]
fn edge_cases_begin_with_the_smallest_and_reach_the_limits() {
    let cases = HEAPS.edge_cases(&Recipe::new(1, 1)).iter().map(Case::to_string).collect_vec();
    for case in ["1\n1", "1\n2", "1\n3", "2\n1 1", "2\n1 2", "2\n2 1", "2\n2 2"] {
        assert!(cases[..8].contains(&case.to_owned()), "{case}");
    }
    for value in ["8999", "9000"] {
        assert!(cases.contains(&format!("50\n{}", [value; 50].join(" "))));
    }
}

/// A game whose families use all that a `Draw` offers.
#[derive(Clone)]
struct Drawn(Vec<i64>);

impl Game for Drawn {
    type State = ();
    type Move = u8;

    fn start(&self) {}

    fn goal(&self, (): &()) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, (): &()) -> Vec<Step<u8, ()>> {
        Vec::new()
    }
}

impl Contest for Drawn {
    const ABOUT: About = About::new("drawn", "Drawn").for_one_player();
    const SIGNATURE: Signature = Signature::method("f", &[Parameter::list("row", 2..=9, 1..=99)]);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self(arguments[0].get()?))
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.0.clone().into()]
    }

    fn families() -> Vec<Family<Self>> {
        let any = |draw: &mut Draw<'_>| draw.number(draw.allowed(1..=99));
        let even =
            Family::new("even", move |draw| Ok((0..draw.size()).map(|_| any(draw)).collect()));
        let highest = Family::new("highest", move |draw| {
            Ok(vec![climb(draw, (1, 2000), |draw, _| Some(any(draw)), |&it, _| it); draw.size()])
        });
        vec![even.with_sizes(|size| size & !1).map(Self), highest.hard().map(Self)]
    }
}

#[test]
fn own_families_keep_to_their_sizes_and_to_what_the_user_asks() {
    let rows = |is_hard| {
        let mut recipe = Recipe::new(1, 20);
        (recipe.max_value, recipe.is_hard) = (Some(30), is_hard);
        let series = Series::new(&Entry::of::<Drawn>(), recipe).unwrap();
        (0..20)
            .map(move |index| series.case(index).unwrap().arguments()[0].get::<Vec<i64>>().unwrap())
    };
    assert!(
        rows(false).all(|row| row.len() % 2 == 0 && row.iter().all(|it| (1..=30).contains(it)))
    );
    assert!(rows(false).all_unique());
    assert!(rows(true).contains(&vec![30; 9]));
}
