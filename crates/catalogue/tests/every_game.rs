//! What must hold for every problem of the catalogue.

use contestkit::gamecore::{Control, Stopped};
use contestkit::generate::{Recipe, Series};
use contestkit::{Case, Entry, Options};
use itertools::Itertools;

fn problems() -> impl Iterator<Item = &'static Entry> {
    catalogue::GAMES.iter().filter(|game| game.signature().has_judge())
}

/// Every case of the smallest sizes, and random ones of up to six small numbers.
fn small_cases(game: &Entry) -> Vec<Case> {
    let mut recipe = Recipe::new(1, 60);
    recipe.max_size = Some(6.min(*game.sizes().end()));
    recipe.max_value = Some(6);
    let series = Series::new(game, recipe.clone()).unwrap();
    let random = (0..recipe.count).map(|index| series.case(index).unwrap());
    recipe.max_size = Some(40.min(*game.sizes().end()));
    let edges = game.edge_cases(&recipe).into_iter();
    let is_short = |case: &Case| case.to_string().len() <= 24;
    edges.filter(is_short).take(200).chain(random).collect()
}

#[test]
fn the_fast_method_agrees_with_the_rules_on_small_cases() {
    let control = Control::new();
    // `graphs.rs` has the games that are solved by their rules.
    for game in problems().filter(|game| !["773", "913", "1728"].contains(&game.about().number)) {
        let (name, mut answers) = (game.about().name, Vec::new());
        for case in small_cases(game) {
            match case.solve_by_rules(&control) {
                Err(Stopped::TooLarge { .. }) => {}
                by_rules => {
                    assert!(case.has_fast_method(), "{name}");
                    assert_eq!(case.solve(&control), by_rules, "{name} on {case}");
                    answers.push(by_rules.unwrap());
                }
            }
        }
        assert!(answers.len() >= 50, "{name} was compared on only {} cases", answers.len());
        // Alice wins every case of LeetCode 877.
        assert_eq!(answers.iter().all_equal(), game.about().number == "877", "{name}");
    }
}

#[test]
fn generated_cases_are_within_the_limits_and_read_back() {
    for game in problems() {
        let (signature, name) = (game.signature(), game.about().name);
        let mut recipe = Recipe::new(2, 20);
        recipe.max_size = Some(500.min(*game.sizes().end()));
        let series = Series::new(game, recipe).unwrap();
        let texts = (0..20).map(|index| series.case(index).unwrap().to_string()).collect_vec();
        let text = signature.input(signature.format(), &texts);
        let input =
            game.read(&text, &Options::default()).unwrap_or_else(|why| panic!("{name}: {why}"));
        input.cases.iter().for_each(|case| case.check_judge_limits().unwrap());
        assert_eq!(input.cases.iter().map(Case::to_string).collect_vec(), texts, "{name}");
    }
}

#[test]
fn a_case_past_the_judges_limits_is_solved_as_the_rules_say() {
    let (control, options) = (Control::new(), Options::default());
    let cases = [
        ("486", "[-4,100000000000,-7]"),
        ("877", "[1,9,1]"),
        ("1690", "[-5,3,-1,4]"),
        ("1690", "[-500000000,73741823,500000000]"),
        ("1690", "[1000000000,1000000000,1000000000,1000000000,1000000000,1000000000,-7]"),
        ("877", "[1,9,9,1]"),
        ("1563", "[0,0,5,0,5]"),
        ("1563", "[0,4,0,0,4,0,0,8,0]"),
        ("1406", "values = [-100000000000,2,3,7]"),
        ("1872", "[100000000000,-20000,5]"),
        ("1686", "[0,-3,500]\n[2,-1,7]"),
        ("2029", "[0,1,20002]"),
        ("464", "4\n301"),
        ("292", "0"),
        ("294", "+++++++++++++++++++++"),
        ("294", &format!("+++++{}++", "-".repeat(60))),
        ("dp_k", "4 6\n3 1 1 9"),
        ("1729", "5 2\n2 3"),
        ("1730", "[0,3,3]"),
        ("2208", "[0,2]"),
    ];
    for (number, text) in cases {
        let game = problems().find(|game| game.about().is_called(number)).unwrap();
        let case = &game.read(text, &options).unwrap().cases[0];
        assert!(case.check_judge_limits().is_err(), "{number}");
        assert_eq!(case.solve(&control), case.solve_by_rules(&control), "{number}");
    }
}

#[test]
fn a_case_to_play_is_explained_with_the_same_answer() {
    let control = Control::new();
    for game in problems() {
        let case = game.random_case(3, None, &Options::default()).unwrap();
        let report = case.explainer(&control).unwrap().report(&[]).unwrap();
        assert_eq!(report.answer, case.solve(&control).unwrap(), "{} on {case}", game.about().name);
        assert_eq!(report.result, report.value);
    }
}

#[test]
fn each_name_belongs_to_one_game() {
    for about in catalogue::GAMES.iter().map(Entry::about) {
        for name in [about.name, about.number].into_iter().filter(|name| !name.is_empty()) {
            let called = catalogue::GAMES.iter().filter(|game| game.about().is_called(name));
            assert_eq!(called.count(), 1, "{name}");
        }
    }
}
