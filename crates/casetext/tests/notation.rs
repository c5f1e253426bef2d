//! A signature as text, and the limits that it states.

use casetext::{Argument, Signature};

fn program(input: &'static str) -> Signature {
    Signature::from_notation(input, None).unwrap()
}

#[test]
fn what_is_read_is_written_back() {
    let programs = [
        "n: 1..2e5, k: 0..n\na[n]: -1e9..1e9 distinct sorted",
        "cases: 1..100\nh: 1..8, w: 1..8\ngrid[h][w]: \".#,\"",
        "n: 2..50\nedges[n-1][2]: 1..n tree",
        "n: 1..9\nword[2*n+1]: \"ab\"",
    ];
    for input in programs {
        assert_eq!(program(input).to_string(), input);
    }
    let (input, method) = ("piles[1..100]: 1..1e4, k: 1..9", "canWin -> bool");
    let signature = Signature::from_notation(input, Some(method)).unwrap();
    assert_eq!(signature.to_string(), input);
    assert_eq!(signature.method_notation().as_deref(), Some(method));
}

#[test]
fn a_bad_field_is_named_with_its_cause() {
    let texts = [
        ("n 1..9", "a colon"),
        ("n: 9..1", "empty"),
        ("a[n]: 1..9", "`n` is not the name of an earlier number"),
        ("n: 1..9, n: 1..9", "a name of its own"),
        ("n: 1..1e19", "64 bits"),
        ("a[3]: 1..9 tree", "rows of two"),
        ("n: 1..9\ncases: 1..9", "first line"),
        ("", "no field"),
    ];
    for (input, cause) in texts {
        let message = Signature::from_notation(input, None).unwrap_err().to_string();
        assert!(message.contains(cause), "{input:?}: {message}");
    }
}

#[test]
fn a_program_is_read_whatever_its_line_breaks() {
    let signature = program("n: 1..9, k: 0..n\na[n]: 0..99");
    let expected = [Argument::Number(3), Argument::Number(2), Argument::List(vec![5, 6, 70])];
    for text in ["3 2\n5 6 70", "3 2 5 6 70", "3\n2\n5\n6\n70\n", "3\n\n2 5\n6 70"] {
        assert_eq!(signature.read(text).unwrap().arguments(0), expected, "{text:?}");
    }
}

#[test]
fn limits_that_depend_on_other_arguments_hold() {
    let cases = [
        ("n: 1..9, k: 0..n", "3 3", "3 4"),
        ("a[3]: 1..9 distinct", "3 1 2", "3 1 3"),
        ("a[3]: 1..9 sorted", "1 1 2", "1 2 1"),
        ("n: 2..9\ne[n-1][2]: 1..n tree", "4 1 2 3 2 4 2", "4 1 2 2 3 3 1"),
        ("n: 2..9\ne[2][2]: 1..n graph", "3 1 2 2 3", "3 1 2 2 1"),
        ("n: 2..9\ne[3][2]: 1..n dag", "3 1 2 2 3 1 3", "3 1 2 2 3 3 1"),
    ];
    for (input, valid, invalid) in cases {
        let signature = program(input);
        let obeys =
            |text| signature.read(text).is_ok_and(|it| signature.check(&it.arguments(0)).is_ok());
        assert_eq!((obeys(valid), obeys(invalid)), (true, false), "{input:?}");
    }
}

#[test]
fn past_the_judges_limits_only_what_is_accepted_is_read() {
    let signature = program("n: 1..2\na[n]: 1..9 distinct").accepting(1..=3, 0..=1 << 40);
    let arguments = signature.read("3\n0 0 1099511627776").unwrap().arguments(0);
    assert_eq!(arguments[1], Argument::List(vec![0, 0, 1 << 40]));
    assert!(signature.check(&arguments).is_err());
    assert!(signature.read("4\n1 2 3 4").is_err() && signature.read("1\n-1").is_err());
}
