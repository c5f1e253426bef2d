//! Every driver passes every kind of argument, and takes every kind of answer.
//!
//! The test game takes all kinds at once, and its answer is a checksum of them. Each language has one
//! solution, in `tests/every-kind`. It is right if the first argument is 0, and otherwise overlooks
//! the argument with that number. So one build is a right solution and a wrong one for each kind.

use std::path::Path;
use std::time::Duration;

use gamecore::{CancelToken, Control, Game, Goal, Step, Value};
use itertools::{Itertools, chain};
use tempfile::TempDir;

use super::languages::{Language, Method};
use super::{BuildOptions, Judge, Layout, Limits, Outcome, Solution, Source, Test, Verdict};
use crate::case::Case;
use crate::contest::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};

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

#[derive(Clone)]
struct Checksum<const ANSWER: usize>(Vec<Argument>);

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

impl<const ANSWER: usize> Game for Checksum<ANSWER> {
    type State = ();
    type Move = u8;

    fn start(&self) {}

    fn goal(&self, (): &()) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, (): &()) -> Vec<Step<u8, ()>> {
        Vec::new()
    }

    fn end_value(&self, (): &()) -> Value {
        self.0[1..].iter().flat_map(numbers).fold(1, |sum, it| (sum * 31 + it).rem_euclid(999_983))
    }
}

impl<const ANSWER: usize> Contest for Checksum<ANSWER> {
    const ABOUT: About = About::new("checksum", "Checksum");
    const SIGNATURE: Signature = SIGNATURES[ANSWER];

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self(arguments.to_vec()))
    }

    fn arguments(&self) -> Vec<Argument> {
        self.0.clone()
    }

    /// A text is one word, or is longer than any pipe's buffer.
    fn answer(&self, value: Option<Value>) -> String {
        let sum = value.unwrap();
        match Self::SIGNATURE.returns {
            Returns::Number => (-sum).to_string(),
            Returns::LongNumber => (sum * 4_000_000_001).to_string(),
            Returns::Boolean => (sum % 2 == 0).to_string(),
            _ if sum % 2 == 0 => "Alice".to_owned(),
            _ => "W".repeat(sum as usize),
        }
    }
}

/// Cases at the limits of each kind, from all empty to all full.
fn cases<const ANSWER: usize>(overlooked: i64) -> impl Iterator<Item = Case> {
    (0..10).map(move |len: usize| {
        let sign = if len.is_multiple_of(2) { 1 } else { -1 };
        let list =
            |most: i64| Argument::List((0..len as i64).map(|it| sign * (most - it)).collect());
        let text = |from| ALPHABET.chars().cycle().skip(from).take(len).collect::<String>();
        Case::new(Checksum::<ANSWER>(vec![
            Argument::Number(overlooked),
            Argument::Number(if sign > 0 { INT } else { -INT - 1 }),
            Argument::Number(sign * LONG),
            list(INT),
            list(LONG),
            Argument::Rows((0..len as i64).map(|row| (-row..0).collect()).collect()),
            Argument::Text(text(len)),
            Argument::TextRows((0..len).map(text).collect()),
        ]))
    })
}

fn solution_in(extension: &str) -> Source {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/every-kind");
    Source::find(&folder.join("checksum").with_extension(extension)).unwrap()
}

fn check_answer_kind<const ANSWER: usize>(extension: &str) {
    let (signature, folder) = (&SIGNATURES[ANSWER], TempDir::new().unwrap());
    let (interrupt, memory) = (&CancelToken::new(), 1 << 30);
    let source = solution_in(extension);
    let flags =
        &Vec::from_iter((extension == "cpp").then(|| format!("-I{}", source.folder.display())));
    let options = BuildOptions { folder: folder.path(), flags, judge: "", memory, interrupt };
    let solution = &Solution::build(&source, signature, options).unwrap();
    assert_eq!(solution.warnings, [""; 0]);
    let limits = Limits { time: Duration::from_secs(600), memory, interrupt };
    let layout = Layout::new(signature, signature.format());
    let judge = Judge { solution, signature, layout, limits, uses_sanitizers: true };
    let mut session = judge.session();
    for (overlooked, parameter) in PARAMETERS.iter().enumerate() {
        let tests = cases::<ANSWER>(overlooked as i64)
            .map(|case| Test { answer: case.solve(&Control::new()).unwrap(), case });
        let failures = tests.filter_map(|test| match judge.test(&mut session, &[test]).unwrap() {
            Outcome::Passed(_) => None,
            Outcome::Failed(failure) => Some((failure.verdict, failure.attempt.printed)),
        });
        let expected = (overlooked > 0).then_some((Verdict::WrongAnswer, String::new()));
        let (method, name) = (signature.method, parameter.name);
        assert_eq!(failures.dedup().collect_vec(), Vec::from_iter(expected), "{method:?}, {name}");
    }
}

fn check_every_kind(extension: &str) {
    check_answer_kind::<0>(extension);
    check_answer_kind::<1>(extension);
    check_answer_kind::<2>(extension);
    check_answer_kind::<3>(extension);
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

/// The declaration that a user is told to write is the one that the tests above show to work.
#[test]
fn the_wanted_declaration_is_the_one_that_works() {
    let letters = |text: &str| text.split_whitespace().join("");
    for extension in ["c", "cpp", "py", "java", "js", "ts", "go", "rs"] {
        let source = solution_in(extension);
        let declare = Language::of(&source).unwrap().declare;
        let declared = declare(&Method::of(&SIGNATURES[0]).unwrap());
        let opening = letters(declared.trim_end_matches([' ', '}', ';']));
        assert!(letters(&source.text).contains(&opening), "{declared}");
    }
}
