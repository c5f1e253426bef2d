//! The short cut must find just what the reader would.

use itertools::iproduct;

use super::{Grammar, Tidy};
use crate::cases::Cases;
use crate::error::Span;
use crate::signature::{Argument, Parameter, Signature};

/// A tidy input for each way of laying out a case.
fn samples() -> Vec<(Signature, String)> {
    const STONES: Signature = Signature::program(&[
        Parameter::number("K", 1..=999),
        Parameter::list("a", 1..=9, 1..=999).up_to("K").distinct(),
    ])
    .with_header(&["a", "K"]);
    const HEAPS: Signature =
        Signature::program(&[Parameter::list("x", 1..=9, 0..=999)]).with_case_count(9);
    let method = |fields| Signature::from_notation(fields, Some("f -> int")).unwrap();
    let program = |fields| Signature::from_notation(fields, None).unwrap();
    let long = (0..60).map(|at: i64| (at * at * at % 1999 - 900).to_string()).collect::<Vec<_>>();
    let samples = [
        (method("n: 0..999"), "1\n0\n500\n"),
        (method("a: -9..99, b: 0..9"), "1\r\n2\r\n-3\r\n4"),
        (method("a[0..9]: -9..999"), "[1,500]\n[-2, 3]\n[0]\n"),
        (method("a[1..99]: -1999..1999"), &format!("[{}]\n", long.join(","))),
        (method("x: 0..9, p[1..3][2]: 0..99"), "0\n[[1,2],[3,4]]\n1\n[[5,6]]\n"),
        (method("s[0..9]: \"-+#01\""), "\"+-\"\n\"---\"\n\"#1\"\n\"\"\n"),
        (program("cases: 1..9\nn: 0..99"), "2\n7\n8\n"),
        (program("n: 1..9, k: 0..9\na[n]: 0..999 sorted"), "2 1\n1 500 \n1 0\n3\n"),
        (HEAPS, "3\n2\n1 500\n1\n1\n1\n0\n"),
        (STONES, "2 400\n2 300\n"),
    ];
    samples.into_iter().map(|(signature, text)| (signature, text.to_owned())).collect()
}

/// The arguments and the place of each case.
fn contents(cases: Cases) -> Vec<(Vec<Argument>, Span)> {
    assert!(cases.stated.is_empty() && cases.stray.is_none() && cases.unlabelled.is_none());
    (0..cases.count()).map(|index| (cases.arguments(index), cases.span(index))).collect()
}

#[test]
fn what_the_short_cut_takes_the_reader_reads_in_the_same_way() {
    for (signature, sample) in samples() {
        let grammar = Grammar::new(&signature);
        assert!(grammar.read_tidy(&sample).is_some(), "{sample:?} is tidy");
        let pieces =
            ["", " ", "\n", "\r", ",", "-", "0", "1", "[", "]", "\"", "'", ".", "#", "\n1\n"];
        for (at, cut, piece) in iproduct!(0..=sample.len(), 0..=2, pieces) {
            let text = [&sample[..at], piece, &sample[sample.len().min(at + cut)..]].concat();
            if let Some(cases) = grammar.read_tidy(&text) {
                assert_eq!(Ok(contents(cases)), grammar.read(&text).map(contents), "{text:?}");
            }
        }
    }
}

#[test]
fn an_input_that_is_read_in_parts_gives_the_same_cases() {
    for (signature, sample) in samples().into_iter().filter(|it| it.0.case_count.is_none()) {
        let (grammar, text) =
            (Grammar::new(&signature), (sample.trim_end().to_owned() + "\n").repeat(7));
        for parts in 2..=9 {
            let cases = grammar.read_in_parts(Tidy { text: &text, at: 0 }, parts);
            assert_eq!(
                contents(cases.unwrap()),
                contents(grammar.read(&text).unwrap()),
                "{text:?} in {parts} parts"
            );
        }
    }
}
