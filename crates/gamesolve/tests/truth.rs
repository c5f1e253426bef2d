//! What a game in progress says is true, for every game: its marks, its reviews and its totals.

use std::fs;
use std::path::Path;

use chacha20::ChaCha8Rng as Random;
use contestkit::contest::Winner;
use contestkit::explain::{Alternative, Outcome, Turn};
use contestkit::gamecore::{Control, Player};
use contestkit::generate::Recipe;
use contestkit::page::Frame;
use contestkit::play::{Match, Side};
use contestkit::{Case, Entry};
use gamesolve::{Options, all_games};
use itertools::{Itertools, iproduct};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

fn game(name: &str) -> &'static Entry {
    all_games().iter().find(|game| game.about().is_called(name)).unwrap()
}

fn case(name: &str, options: &[(&str, &str)], text: &str) -> Case {
    let options = game(name).options(options.iter().copied()).unwrap();
    game(name).read(text, &options).unwrap().cases.remove(0)
}

fn played<'a>(case: &'a Case, side: Side, moves: &[&str]) -> Match<'a> {
    let mut game = Match::new(case.explainer(&Control::new()).unwrap(), side).unwrap();
    moves.iter().for_each(|text| game.play(text).unwrap());
    game
}

/// A case that is quick to play: a random one, or a small board.
fn small_case(game: &Entry, seed: u64) -> Case {
    match game.about().name {
        "connect-four" => case("connect-four", &[("board", "4x4")], "1, 2, 1, 2, 3"),
        "kalah" => case("kalah", &[("holes", "3")], ""),
        "tic-tac-toe" => case("tic-tac-toe", &[], "b2, b1"),
        _ => game.random_case(seed, None, &Options::default()).unwrap(),
    }
}

/// Both sides play at random, but never a move that is marked worse than the mover's last mark. So a
/// player who is told of a win follows winning moves of any length, and must then win.
#[test]
fn following_the_moves_marked_as_winning_does_win() {
    for (game, seed) in iproduct!(all_games(), 0..12) {
        let is_chase = game.about().name.starts_with("cat-and-mouse");
        if seed > 1 && !is_chase {
            continue;
        }
        let (case, random) = (small_case(game, seed), &mut Random::seed_from_u64(seed));
        let mut game = played(&case, Side::Both, &[]);
        let promised = game.report().value;
        for _ in 0..60 {
            let Some(turn) = game.turn() else { break };
            let mark = |it: &&Alternative| {
                it.outcome == turn.best().outcome && (it.outcome.is_some() || it.loss == 0)
            };
            let name =
                turn.options.iter().filter(mark).collect_vec().choose(random).unwrap().name.clone();
            game.play(&name).unwrap();
        }
        game.finish();
        let sign = |value: Option<i64>| value.map(i64::signum);
        assert_eq!(sign(game.report().result), sign(promised), "{case}: {:?}", game.moves());
    }
}

fn marks(turn: &Turn) -> Vec<(&str, Option<Outcome>)> {
    turn.options.iter().map(|it| (&*it.name, it.outcome)).collect()
}

/// Cat can only go to and fro. From node 4, Mouse must come back to node 1, with Cat as it was.
#[test]
fn a_win_that_needs_a_repeated_position_is_no_win() {
    let case = case("913", &[], "[[3],[3,4],[5],[0,1],[1],[2]]");
    let mut game = played(&case, Side::One(Player::Alice), &[]);
    assert_eq!(
        marks(game.turn().unwrap()),
        [("3", Some(Outcome::Win)), ("4", Some(Outcome::Draw))]
    );
    ["4", "1"].iter().for_each(|node| game.play(node).unwrap());
    assert!(game.turn().is_none() && game.history()[0].is_mistake());
    assert_eq!(
        (&game.report().ending, game.report().result),
        (&Some(gamecore::Ending::Repetition { turn: 0 }), Some(0))
    );
}

#[test]
fn the_race_for_food_has_no_draw_and_goes_on_after_a_repetition() {
    let first = case("1728", &[], "[\"####F\",\"#C...\",\"M....\"]\n1\n2");
    let game = played(&first, Side::Both, &["stay", "stay", "stay", "stay"]);
    assert_eq!(game.turn().unwrap().best().outcome, Some(Outcome::Win));

    let walled_in = case("1728", &[], "[\"C#M#F\"]\n1\n1");
    let mut explainer = walled_in.explainer(&Control::new()).unwrap();
    let text =
        explainer.report(&[]).unwrap().to_string() + &explainer.tables().unwrap()[0].to_string();
    assert!(text.contains("Cat wins in 1000 moves") && !text.contains("draw"), "{text}");
}

/// Mouse is next to the food, and its last chance is move 999.
#[test]
fn a_mouse_that_waits_too_long_loses() {
    let case = case("1728", &[], "[\"C#MF\"]\n1\n1");
    let mut explainer = case.explainer(&Control::new()).unwrap();
    let report = explainer.report(&vec!["stay".to_owned(); 1000]).unwrap();
    assert_eq!(report.turns.iter().positions(Turn::is_mistake).collect_vec(), [998]);
    assert_eq!(report.result, Some(-1));
    assert!(explainer.report(&vec!["stay".to_owned(); 1001]).is_err());
}

#[test]
fn only_the_best_move_is_called_best() {
    let review = |case: Case, play: &str| {
        case.explainer(&Control::new()).unwrap().report(&[play.to_owned()]).unwrap().to_string()
    };
    let hasty = review(case("2029", &[], "[5,1,2,4,3]"), "3");
    assert!(hasty.contains("loses in 1  loses sooner: remove 5 loses in 5"), "{hasty}");
    // Taking all nine wins at once. Taking four leaves five, which is lost too.
    let slow = review(case("1510", &[], "9"), "4");
    assert!(slow.contains("wins, but more slowly: take 9 wins in 1"), "{slow}");
}

/// The numbers that follow `label` in `text`.
fn numbers_after<const N: usize>(text: &str, label: &str) -> [i64; N] {
    let words = text.split_once(label).expect(text).1.split([' ', ',', '.']);
    words.flat_map(str::parse).next_array().unwrap()
}

#[test]
fn the_totals_of_kalah_are_its_stores() {
    for (seed, set_up) in iproduct!(0..8, ["", "3, 4, 1"]) {
        let (case, random) =
            (case("kalah", &[("holes", "4")], set_up), &mut Random::seed_from_u64(seed));
        let mut game = played(&case, Side::Both, &[]);
        loop {
            let board = game.turn().map_or(&game.report().last_position, |it| &it.position);
            let pits = board.as_ref().unwrap().split(['[', ']']).collect_vec();
            let stores = [pits[3], pits[1]].map(|store| store.trim().parse::<i64>().unwrap());
            assert_eq!(
                numbers_after(&Frame::since(&mut game, usize::MAX).1.announcement, "Stored:"),
                stores
            );
            let Some(turn) = game.turn() else { break };
            game.play(&turn.options.choose(random).unwrap().name.clone()).unwrap();
        }
    }
}

#[test]
fn the_totals_of_every_game_on_points_differ_by_its_result() {
    let on_points = |game: &&Entry| game.about().winner == Winner::OnPoints;
    for entry in all_games().iter().filter(on_points) {
        let case = small_case(entry, 1);
        let mut game = played(&case, Side::Both, &[]);
        game.finish();
        let said = Frame::since(&mut game, usize::MAX).1.announcement;
        let [alice, bob] = numbers_after(&said, &format!("{}:", entry.about().points));
        assert_eq!(Some(alice - bob), game.report().result, "{said}");
    }
}

#[test]
fn after_a_change_of_sides_undo_goes_back_one_turn_of_the_new_side() {
    let case = case("1140", &[], &format!("{:?}", [1; 30]));
    let mut game = played(&case, Side::One(Player::Alice), &["1", "1"]);
    game.resume(Side::One(Player::Bob), &game.moves()).unwrap();
    let mut lengths = vec![game.history().len()];
    while game.can_undo() {
        game.undo().unwrap();
        lengths.push(game.history().len());
    }
    assert_eq!(lengths, [5, 3, 1]);
}

#[test]
fn every_problem_has_the_examples_of_its_golden_cases() {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata");
    for game in all_games().iter().filter(|game| game.signature().has_judge()) {
        let files =
            testdata.join(game.about().name).read_dir().unwrap().map(|it| it.unwrap().path());
        let is_example = |name: &str| name.contains("ample") && name.ends_with(".in");
        let files =
            files.filter(|it| is_example(&it.file_name().unwrap().to_string_lossy())).sorted();
        let read =
            |file| game.read(&fs::read_to_string(file).unwrap(), &Options::default()).unwrap();
        let golden = files.flat_map(|file| read(file).cases).map(|case| case.to_string());
        let examples =
            game.examples(&Options::default()).unwrap().iter().map(Case::to_string).collect_vec();
        assert!(!examples.is_empty());
        assert_eq!(examples, golden.collect_vec());
    }
}

#[test]
fn the_edge_cases_are_all_cases_where_those_are_few() {
    for (name, count) in [("773", 720), ("1025", 1000), ("375", 200)] {
        assert_eq!(game(name).edge_cases(&Recipe::new(1, 300)).len(), count);
    }
}

/// The lengths in the files come from a solver of their own, in xtask.
#[test]
fn the_edge_cases_of_a_chase_have_very_long_wins() {
    for (name, at_least) in [("913", 500), ("1728", 79)] {
        let path =
            format!("{}/../catalogue/src/graphs/long_wins_{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let (file, edges) =
            (fs::read_to_string(path).unwrap(), game(name).edge_cases(&Recipe::new(1, 1)));
        let stored = file.split("\n\n").skip(1).map(|block| block.split_once('\n').unwrap());
        let (title, text) =
            stored.max_by_key(|(title, _)| numbers_after::<1>(title, "wins in")).unwrap();
        assert!(numbers_after(title, "wins in") >= [at_least]);
        let case = edges.iter().find(|case| case.to_string() == text.trim()).unwrap();
        let answer =
            case.explainer(&Control::new()).unwrap().report(&[]).unwrap().answer_in_words();
        assert!(answer.contains(&title[2..]), "{answer}");
    }
}
