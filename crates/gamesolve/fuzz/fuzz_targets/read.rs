//! Reads any text as every game, through the containers and the reader.

#![no_main]

use gamesolve::{Options, all_games};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let options = Options::default();
    for game in all_games() {
                match game.read(&text, &options) {
            Ok(input) => {
                assert!(input.stated.is_sorted_by(|a, b| a.index < b.index));
                assert!(input.stated.iter().all(|stated| stated.index < input.cases.len()));
                // What was read is a case that reads back from the judge's form.
                let written = input.cases[0].to_string();
                let again = game.read(&written, &options).expect("the judge's form is read");
                assert_eq!(again.cases[0].to_string(), written);
            }
            Err(refusal) => assert!(text.get(refusal.span.clone()).is_some(), "{refusal:?}"),
        }
}
});
