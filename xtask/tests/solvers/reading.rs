//! What is written reads back equal, and no text makes a reader panic.

use gamecore::Puzzle;
use itertools::Itertools;
use knight_pawns::Board;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::laws::for_all;
use crate::{chess, knight, stones};

/// Fragments that mean something to a reader, apart by `|`.
const FRAGMENTS: &str = "[|]|{|}|(|)|,|, |;|:|=| |\n|\r\n|\r|\t|0|1|7|12|500|4294967296|-|+|.|_|\"|'|`|\
    *|**|#|//|\\|>|<|&|!|W|B|w|n|kx|ky|positions|piles|Input:|Output:|输入：|Sample Input\n|vec|int|new|\
    List.of|Vec::from|[]int|，|１|…|\u{a0}|\u{feff}|\u{2028}|\0|é|Example 1|Case #2: |- |1. |/*|*/|sep=";

fn fragment() -> impl Strategy<Value = String> {
    let known = select(FRAGMENTS.split('|').map(String::from).collect_vec());
    prop_oneof![20 => known, 1 => any::<char>().prop_map(String::from)]
}

fn reads_back<P: Puzzle>(problems: impl Strategy<Value = P>) {
    let line_ends = select(["\n", "\r\n", "\r", " \n", "\n\n"].as_slice());
    for_all(300, (prop::collection::vec(problems, 1..4), line_ends), |(problems, line_end)| {
        let text = problems.iter().join("\n").replace('\n', line_end);
        assert_eq!(P::read_all(&text).unwrap().into_problems(), problems);
    });
}

/// Whatever is accepted is a valid problem, and whatever is refused is blamed on a real place.
fn survives<P: Puzzle>(text: &str) {
    match P::read_all(text) {
        Ok(cases) => {
            assert!(cases.spans().iter().all(|span| text.get(span.clone()).is_some()));
            let written = cases.problems().iter().join("\n");
            assert_eq!(P::read_all(&written).unwrap().problems(), cases.problems());
        }
        Err(error) => {
            assert!(text.get(error.span.clone()).is_some(), "{error} at {:?}", error.span)
        }
    }
}

fn survives_anything<P: Puzzle>(problems: impl Strategy<Value = P>) {
    for_all(20_000, prop::collection::vec(fragment(), 0..16), |parts| {
        survives::<P>(&parts.concat())
    });
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, fragment()), 1..4);
    for_all(10_000, (problems, edits), |(problem, edits)| {
        let mut text = problem.to_string().chars().collect_vec();
        for (at, removed, inserted) in edits {
            let start = at.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted.chars());
        }
        survives::<P>(&String::from_iter(text));
    });
}

#[test]
fn knight_reader_is_sound() {
    reads_back(knight::problems(Just(Board::JUDGE), 0..=20));
    survives_anything(knight::problems(Just(Board::JUDGE), 0..=4));
}

#[test]
fn stones_reader_is_sound() {
    reads_back(stones::problems(0..=200));
    survives_anything(stones::problems(0..=8));
}

#[test]
fn chessboard_reader_is_sound() {
    reads_back(chess::problems(1..=14, 0..=60));
    survives_anything(chess::problems(1..=3, 0..=9));
}
