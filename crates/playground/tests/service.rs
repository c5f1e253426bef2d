//! The page's requests, without a browser.

use gamesolve::gamecore::Control;
use playground::Service;
use serde_json::{Value, json};

fn ask(request: &Value) -> Value {
    serde_json::from_str(&Service::new(Control::new()).respond(&request.to_string())).unwrap()
}

fn setting(game: &str) -> Value {
    json!({ "game": game, "options": {} })
}

fn act(game: &str, case: &str, moves: &Value, action: &Value) -> Value {
    let position =
        json!({ "setting": setting(game), "case": case, "seat": "alice", "moves": moves });
    ask(&json!({ "act": { "position": position, "action": action } }))
}

/// The statement's example: Alice takes one pile, and Bob two.
#[test]
fn a_request_holds_its_whole_position() {
    let played = act("1140", "[2,7,9,4,4]", &json!([]), &json!({ "play": "1" }));
    let moves = &played["view"]["position"]["moves"];
    let expected =
        json!([{ "name": "take 1", "isUsers": true }, { "name": "take 2", "isUsers": false }]);
    assert_eq!(*moves, expected);
    assert_eq!(act("1140", "[2,7,9,4,4]", moves, &json!("show")), played);
    let undone = &act("1140", "[2,7,9,4,4]", moves, &json!("undo"))["view"];
    assert_eq!([&undone["position"]["moves"], &undone["canUndo"]], [&json!([]), &json!(false)]);
}

#[test]
fn a_refused_paste_has_its_place_as_a_text_box_counts() {
    let refusal = &ask(
        &json!({ "read": { "setting": setting("1140"), "text": "# 😀é\n[1,2.5]" } }),
    )["refusal"];
    assert_eq!(refusal["place"], json!([9, 12]));
    assert!(refusal["message"].as_str().unwrap().contains("line 2, column 4"));
}

#[test]
fn what_is_too_large_or_makes_no_sense_is_refused() {
    let drawn = ask(&json!({ "draw": { "setting": setting("3283"), "seed": 1, "size": 33 } }));
    let many_pawns = drawn["cases"]["texts"][0].as_str().unwrap();
    let (none, show) = (json!([]), json!("show"));
    let refusals = [
        (act("3283", many_pawns, &none, &show), "too large for a browser"),
        (act("1140", &format!("{:?}", [1; 2001]), &none, &show), "too large for a browser"),
        (act("1140", "[1,2,3]", &none, &json!({ "play": "3" })), "at most 2 piles"),
        (act("1140", "[1]", &json!([{ "name": "x", "isUsers": true }]), &show), "cannot be played"),
        (act("chess", "[1]", &none, &show), "no game"),
        (ask(&json!("nonsense")), "unknown variant"),
    ];
    for (reply, cause) in refusals {
        assert!(
            reply["refusal"]["message"].as_str().is_some_and(|it| it.contains(cause)),
            "{reply}"
        );
    }
}
