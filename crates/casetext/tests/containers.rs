//! No jumble of the containers' marks makes the reading panic or lose its place.
//!
//! What each container gives is tested through real games, in the `gamesolve` crate.

use std::hash::{DefaultHasher, Hasher};

use casetext::containers::Game;
use casetext::{Ahead, SyntaxError, Vocabulary, read_cases};

/// The pieces of the jumbles, with `|` between them.
const FRAGMENTS: &str = "[1,2]|[3]\n|7|7\n|\n|\n|\r\n|\r| |Input|Input: |Input\n|Output\n|Output: |Expected\n|\
    Stdout\n|Stdout: |Answer\n|Testcase|Console log\n|Example\n|Some words here.\n|true|(4 ms)|✘ |输入：|é|\
    ：|\"|'|\"#.\"|##|----|{\"|\"input\": |\"tests\": [|\"output\": |\"row\": |}|]|,|\\n|\\u00e9|<b>|</b>|<br>|\
    <i|&nbsp;|&#91;|// |# |/*|*/|\"\"\"|```|class S {\n|@lcpr case=start\n|@lcpr case=end\n|row = |\u{2028}";

#[test]
fn any_jumble_is_read_or_refused_at_a_place_in_it() {
    let fragments: Vec<_> = FRAGMENTS.split('|').collect();
    // The hashes of an ever longer message serve as seeded random numbers.
    let mut dice = DefaultHasher::new();
    let mut below = |limit: usize| {
        dice.write_u8(0);
        (dice.finish() % limit as u64) as usize
    };
    let plain = Vocabulary::new(&["row"]);
    let mut accepted = 0;
    for vocabulary in [plain, plain.with_text("#.-"), plain.with_case_count()] {
        let grammar = |text: &str| {
            read_cases::<_, SyntaxError>(text, vocabulary, |reader| match reader.ahead() {
                Ahead::Text => reader.text("a row"),
                Ahead::Number => Ok(reader.number("a size")?.to_string()),
                _ => Ok(format!("{:?}", reader.numbers("a coin", 9)?)),
            })
        };
        let game = Game { grammar: &grammar, names: &["row"], depths: &[1] };
        for _ in 0..15_000 {
            let text: String = (0..below(14)).map(|_| fragments[below(fragments.len())]).collect();
            match game.read(&text) {
                Ok(cases) => {
                    accepted += 1;
                    assert!(
                        cases.spans().iter().all(|it| text.get(it.clone()).is_some()),
                        "{text:?}"
                    );
                    assert!(cases.stated().is_sorted_by(|a, b| a.index < b.index), "{text:?}");
                    assert!(
                        cases.stated().iter().all(|it| it.index < cases.spans().len()),
                        "{text:?}"
                    );
                }
                Err(error) => assert!(text.get(error.span).is_some(), "{text:?}"),
            }
        }
    }
    assert!(accepted > 1000, "only {accepted} jumbles held a case");
}
