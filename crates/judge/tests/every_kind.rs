//! Every driver passes every kind of argument, and takes every kind of answer.
//!
//! The test problem takes all kinds at once, and its answer is a checksum of them. Each language has one
//! solution, in `tests/every-kind`. It is right if the first argument is 0, and otherwise overlooks
//! the argument with that number. So one build is a right solution and a wrong one for each kind.

use std::path::Path;
use std::time::Duration;

use casetext::{Argument, Parameter, Returns, Signature};
use itertools::{Itertools, chain};
use judge::{BuildOptions, Judge, Limits, Solution, Source};
use tempfile::TempDir;

/// The largest number that JavaScript holds exactly.
const LONG: i64 = (1 << 53) - 1;
const INT: i64 = i32::MAX as i64;
const ALPHABET: &str = r#"+-.#"\'%aZ"#;

const PARAMETERS: &[Parameter] = &[
    Parameter::number("overlooked", 0..=7),
    Parameter::number("small", -INT - 1..=INT),
    Parameter::number("large", -LONG..=LONG),
    Parameter::list("smallList", 0..=9, -INT - 1..=INT),
    Parameter::list("largeList", 0..=9, -LONG..=LONG).as_long_as("smallList"),
    Parameter::ragged("graph", 0..=9, 0..=9, -9..=9),
    Parameter::text("text", 0..=9, ALPHABET),
    Parameter::text_rows("grid", 0..=9, 0..=9, ALPHABET),
];

const SIGNATURES: [Signature; 4] = [
    Signature::method("asInt", PARAMETERS),
    Signature::method("asLong", PARAMETERS).returning(Returns::LongNumber),
    Signature::method("isIEven", PARAMETERS).returning(Returns::Boolean),
    Signature::method("asTextII", PARAMETERS).returning(Returns::Text),
];

/// All the numbers of an argument, with -1 after each row.
fn numbers(argument: &Argument) -> Vec<i64> {
    let codes = |text: &String| text.bytes().map(i64::from).collect_vec();
    match argument {
        Argument::Number(number) => vec![*number],
        Argument::List(list) => list.clone(),
        Argument::Rows(rows) => rows.iter().flat_map(|row| chain!(row.clone(), [-1])).collect(),
        Argument::Text(text) => codes(text),
        Argument::TextRows(rows) => rows.iter().flat_map(|row| chain!(codes(row), [-1])).collect(),
    }
}

/// The right answer. A text is one word, or is longer than any pipe's buffer.
fn checksum(arguments: &[Argument], returns: Returns) -> String {
    let numbers = arguments[1..].iter().flat_map(numbers);
    let sum = numbers.fold(1, |sum, it| (sum * 31 + it).rem_euclid(999_983));
    match returns {
        Returns::Number => (-sum).to_string(),
        Returns::LongNumber => (sum * 4_000_000_001).to_string(),
        Returns::Boolean => (sum % 2 == 0).to_string(),
        _ if sum % 2 == 0 => "Alice".to_owned(),
        _ => "W".repeat(sum as usize),
    }
}

/// Cases at the limits of each kind, from all empty to all full.
fn cases(overlooked: i64) -> impl Iterator<Item = Vec<Argument>> {
    (0..10).map(move |len: usize| {
        let sign = if len.is_multiple_of(2) { 1 } else { -1 };
        let list =
            |most: i64| Argument::List((0..len as i64).map(|it| sign * (most - it)).collect());
        let text = |from| ALPHABET.chars().cycle().skip(from).take(len).collect::<String>();
        vec![
            Argument::Number(overlooked),
            Argument::Number(if sign > 0 { INT } else { -INT - 1 }),
            Argument::Number(sign * LONG),
            list(INT),
            list(LONG),
            Argument::Rows((0..len as i64).map(|row| (-row..0).collect()).collect()),
            Argument::Text(text(len)),
            Argument::TextRows((0..len).map(text).collect()),
        ]
    })
}

fn check_every_kind(extension: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/every-kind");
    let source = Source::find(&folder.join("checksum").with_extension(extension)).unwrap();
    let flags = &Vec::from_iter((extension == "cpp").then(|| format!("-I{}", folder.display())));
    let limits =
        Limits { time: Duration::from_secs(600), memory: 1 << 30, is_interrupted: &|| false };
    for signature @ Signature { method, returns, .. } in &SIGNATURES {
        let folder = TempDir::new().unwrap();
        let options = BuildOptions { folder: folder.path(), flags, site: "", limits };
        let solution = Solution::build(&source, signature, options).unwrap();
        assert_eq!(solution.warnings, [""; 0]);
        let mut session = Judge::new(&solution, signature, limits).session();
        for (overlooked, Parameter { name, .. }) in (0..).zip(PARAMETERS) {
            let is_wrong = |case: &Vec<Argument>| {
                let attempt = session.run(&[case]).unwrap();
                assert_eq!((attempt.verdict, attempt.printed.as_str()), (None, ""), "{method:?}");
                assert!(attempt.sanitized.is_none_or(|it| it.answer == attempt.answer));
                attempt.answer != checksum(case, *returns)
            };
            let wrong = cases(overlooked).filter(is_wrong).count();
            assert_eq!(wrong > 0, overlooked > 0, "{method:?}, {name}");
        }
    }
}

#[test]
fn rust_has_every_kind() {
    check_every_kind("rs");
}

#[test]
#[ignore = "needs gcc"]
fn c_has_every_kind() {
    check_every_kind("c");
}

#[test]
#[ignore = "needs g++"]
fn cpp_has_every_kind() {
    check_every_kind("cpp");
}

#[test]
#[ignore = "needs python3"]
fn python_has_every_kind() {
    check_every_kind("py");
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_every_kind() {
    check_every_kind("java");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_has_every_kind() {
    check_every_kind("js");
}

#[test]
#[ignore = "needs Node.js and tsc"]
fn typescript_has_every_kind() {
    check_every_kind("ts");
}

#[test]
#[ignore = "needs Go"]
fn go_has_every_kind() {
    check_every_kind("go");
}
