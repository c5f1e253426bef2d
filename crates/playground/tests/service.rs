//! The page's requests, without a browser.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use contestkit::gamecore::Control;
use playground::Service;
use serde_json::{Value, json};

fn service(control: Control) -> impl FnMut(Value) -> Value {
    let mut service = Service::new(gamesolve::all_games(), control);
    move |request| serde_json::from_str(&service.respond(&request.to_string())).unwrap()
}

fn ask(request: Value) -> Value {
    service(Control::new())(request)
}

fn setting(game: &str) -> Value {
    json!({ "game": game, "options": {} })
}

fn act(game: &str, case: &str, moves: &Value, action: &Value) -> Value {
    let position =
        json!({ "setting": setting(game), "case": case, "seat": "alice", "moves": moves });
    json!({ "act": { "position": position, "action": action } })
}

fn deal(game: &str, size: &str) -> Value {
    json!({ "deal": { "setting": setting(game), "seed": 1, "size": size, "seat": "alice" } })
}

fn paste(game: &str, text: &str) -> Value {
    json!({ "paste": { "setting": setting(game), "text": text, "index": 0 } })
}

/// The statement's example: Alice takes one pile, and Bob two.
#[test]
fn a_request_holds_its_whole_position() {
    let act = |moves, action| ask(act("1140", "[2,7,9,4,4]", moves, &action))["view"].take();
    let none = json!([]);
    let played = act(&none, json!({ "play": "1" }));
    let moves = &played["position"]["moves"];
    let expected =
        json!([{ "name": "take 1", "isUsers": true }, { "name": "take 2", "isUsers": false }]);
    assert_eq!(*moves, expected);
    assert_eq!(played["passed"].as_array().unwrap().len(), 1);
    assert_eq!(act(moves, json!("show"))["frame"], played["frame"]);
    let undone = act(moves, json!("undo"));
    assert_eq!([&undone["position"]["moves"], &undone["canUndo"]], [&none, &json!(false)]);
}

#[test]
fn a_game_is_solved_once() {
    let reports = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&reports);
    let mut ask = service(Control::new().with_progress(move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
    }));
    let case = ask(deal("3283", "14"))["dealt"]["case"].as_str().unwrap().to_owned();
    let none = json!([]);
    let line = ask(act("3283", &case, &none, &json!("finish")))["view"]["position"]["moves"].take();
    assert!(reports.swap(0, Ordering::Relaxed) > 0);
    let played = ask(act("3283", &case, &none, &json!({ "play": line[0]["name"] })));
    assert_eq!(played["view"]["position"]["moves"].as_array().unwrap().len(), 2);
    assert_eq!(reports.load(Ordering::Relaxed), 0);
}

/// The statement's example of a draw. However long the user keeps the mouse safe, the game ends.
#[test]
fn a_drawn_chase_ends_when_a_position_comes_back() {
    let (mut ask, graph) = (service(Control::new()), "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]");
    let mut moves = json!([]);
    // There are fewer positions than this.
    for _ in 0..6 * 6 {
        let line =
            ask(act("913", graph, &moves, &json!("finish")))["view"]["position"]["moves"].take();
        let best = &line[moves.as_array().unwrap().len()]["name"];
        let mut view = ask(act("913", graph, &moves, &json!({ "play": best })))["view"].take();
        if view["isOver"] == true {
            return assert!(view["frame"]["facts"].as_str().unwrap().contains("It is a draw"));
        }
        moves = view["position"]["moves"].take();
    }
    panic!("the chase goes on for ever");
}

#[test]
fn a_refused_paste_has_its_place_as_a_text_box_counts() {
    let refusal = &ask(paste("1140", "# 😀é\n[1,2.5]"))["refusal"];
    assert_eq!(refusal["place"], json!([9, 12]));
    assert!(refusal["message"].as_str().unwrap().contains("line 2, column 4"));
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_refused_in_plain_words() {
    let many_pawns = &format!("0\n0\n{:?}", (1..=33).map(|x| [x, 7]).collect::<Vec<_>>());
    let (none, show) = (json!([]), json!("show"));
    let refusals = [
        (act("3283", many_pawns, &none, &show), "too large to play in a browser"),
        (act("1140", &format!("{:?}", [1; 2001]), &none, &show), "too large to play in a browser"),
        (act("1140", "[1,2,3]", &none, &json!({ "play": "3" })), "at most 2 piles"),
        (act("1140", "[1]", &json!([{ "name": "x", "isUsers": true }]), &show), "cannot be played"),
        (act("chess", "[1]", &none, &show), "no game"),
        (deal("1140", "-1"), "The size must be a whole number from 1 to 100."),
        (deal("1140", "2.5"), "The size must be a whole number from 1 to 100."),
        (json!("nonsense"), "makes no sense"),
    ];
    for (request, cause) in refusals {
        let reply = ask(request);
        let message = reply["refusal"]["message"].as_str();
        assert!(message.is_some_and(|it| it.contains(cause)), "{reply}");
    }
}

#[test]
fn the_largest_size_that_is_offered_can_be_played() {
    for game in gamesolve::all_games().iter().filter(|game| game.signature().has_judge()) {
        let name = game.about().name;
        let refusal = ask(deal(name, "0"))["refusal"]["message"].take();
        let most = refusal.as_str().unwrap().trim_end_matches('.').rsplit(' ').next().unwrap();
        let dealt = ask(deal(name, most))["dealt"]["case"].take();
        let input = game.read(dealt.as_str().unwrap(), &contestkit::Options::default()).unwrap();
        assert!(
            input.cases[0].is_playable() && input.cases[0].size().to_string() == most,
            "{name}"
        );
    }
}

#[test]
fn a_dealt_game_of_dynamic_programming_or_of_heaps_has_a_table() {
    let has_table = |topic: &str| topic.ends_with("DP") || topic == "winning positions";
    for about in gamesolve::all_games().iter().map(|it| it.about()).filter(|it| has_table(it.topic))
    {
        let case = ask(deal(about.name, ""))["dealt"]["case"].take();
        let view = ask(act(about.name, case.as_str().unwrap(), &json!([]), &json!("show")));
        assert_eq!(view["view"]["hasTables"], true, "{}", about.name);
    }
}
