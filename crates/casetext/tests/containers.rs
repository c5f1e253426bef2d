//! No jumble of the containers' marks makes the reading panic or lose its place.
//!
//! What each container gives is tested through real games, in the `gamesolve` crate.

use std::hash::{DefaultHasher, Hasher};

use casetext::{Signature, containers};

/// The pieces of the jumbles, with `|` between them.
const FRAGMENTS: &str = "[1,2]|[3]\n|7|7\n|\n|\n|\r\n|\r| |Input|Input: |Input\n|Output\n|Output: |Expected\n|\
    Stdout\n|Stdout: |Answer\n|Testcase|Console log\n|Example\n|Some words here.\n|true|(4 ms)|✘ |输入：|é|\
    ：|\"|'|\"#.\"|##|----|{\"|\"input\": |\"tests\": [|\"output\": |\"row\": |}|]|,|\\n|\\u00e9|<b>|</b>|<br>|\
    <i|&nbsp;|&#91;|// |# |/*|*/|\"\"\"|```|class S {\n|@lcpr case=start\n|@lcpr case=end\n|row = |\u{2028}|\
    0|-|(|)|;|:|=|\t|vec|int|new|，|１|\u{a0}|\u{feff}|\0|Case #2: |- |1. |W|B|n|kx|4294967296";

const SIGNATURES: [(&str, Option<&str>); 6] = [
    ("row[0..9]: 0..9", Some("f -> int")),
    ("row[1..9]: \"#.-\"", Some("f -> bool")),
    ("n: 0..99", Some("f -> int")),
    ("kx: 0..9, row[0..9][2]: 0..9", Some("f -> int")),
    ("cases: 1..9\nn: 0..9\nrow[n]: 0..9", None),
    ("n: 0..9\nrow[n][n]: \".WB\"", None),
];

#[test]
fn any_jumble_is_read_or_refused_at_a_place_in_it() {
    let fragments: Vec<_> = FRAGMENTS.split('|').collect();
    // The hashes of an ever longer message serve as seeded random numbers.
    let mut dice = DefaultHasher::new();
    let mut below = |limit: usize| {
        dice.write_u8(0);
        (dice.finish() % limit as u64) as usize
    };
    let mut accepted = 0;
    for (input, method) in SIGNATURES {
        let signature = Signature::from_notation(input, method).unwrap();
        for _ in 0..15_000 {
            let text: String = (0..below(14)).map(|_| fragments[below(fragments.len())]).collect();
            match containers::read(&signature, &text) {
                Ok(cases) => {
                    accepted += 1;
                    let stated = cases.stated().iter().map(|it| it.index).chain([cases.count()]);
                    assert!(stated.is_sorted_by(|one, next| one < next), "{text:?}");
                    let last = cases.count() - 1;
                    assert!(text.get(cases.refusal(&text, last, ()).span).is_some(), "{text:?}");
                    let (arguments, format) = (cases.arguments(last), signature.format());
                    let written = signature.input(format, &[signature.write(format, &arguments)]);
                    assert_eq!(
                        signature.read(&written).unwrap().arguments(0),
                        arguments,
                        "{text:?}"
                    );
                }
                Err(error) => assert!(text.get(error.span).is_some(), "{text:?}"),
            }
        }
    }
    assert!(accepted > 500, "only {accepted} jumbles held a case");
}
