//! What is written reads back equal, and no text makes a reader panic.

use std::hash::{DefaultHasher, Hasher};
use std::panic;

use itertools::Itertools;

use crate::puzzle::Puzzle;

/// Fragments that mean something to any reader, with `|` between them.
const FRAGMENTS: &str = "[|]|{|}|(|)|,|, |;|:|=| |\n|\r\n|\r|\t|0|1|7|12|500|4294967296|-|+|.|_|\"|'|`|\
    *|**|#|//|\\|>|<|&|!|n|Input:|Output:|输入：|Sample Input\n|vec|int|new|List.of|Vec::from|[]int|，|\
    １|…|\u{a0}|\u{feff}|\u{2028}|\0|é|Example 1|Case #2: |- |1. |/*|*/|sep=";

/// `problems`, written one after another, read back equal with every kind of line end.
#[track_caller]
pub fn reads_back<P: Puzzle>(problems: &[P]) {
    for line_end in ["\n", "\r\n", "\r", " \n", "\n\n"] {
        let text = problems.iter().join("\n").replace('\n', line_end);
        assert_eq!(P::read_all(&text).unwrap().problems(), problems, "{text:?}");
    }
}

/// The reader either accepts `text` as cases that read back equal, or points at a real place in it.
#[track_caller]
pub fn reader_survives<P: Puzzle>(text: &str) {
    let read = panic::catch_unwind(|| P::read_all(text));
    match read.unwrap_or_else(|_| panic!("the reader panicked on {text:?}")) {
        Ok(cases) => {
            assert!(cases.spans().iter().all(|span| text.get(span.clone()).is_some()), "{text:?}");
            let written = cases.problems().iter().join("\n");
            assert_eq!(P::read_all(&written).unwrap().problems(), cases.problems(), "{text:?}");
        }
        Err(error) => {
            assert!(text.get(error.span.clone()).is_some(), "{:?} of {text:?}", error.span);
        }
    }
}

/// The reader [survives](reader_survives) 20,000 jumbles, and 10,000 damaged copies of `problems`.
///
/// The noise is the same in every run. It is made of punctuation, numbers, labels, odd characters
/// and the game's own `words`, such as the names of its arguments. Give a few dozen tiny cases.
#[track_caller]
pub fn reader_survives_noise<P: Puzzle>(problems: &[P], words: &[&str]) {
    let fragments = FRAGMENTS.split('|').chain(words.iter().copied()).collect();
    let mut noise = Noise { fragments, dice: DefaultHasher::new() };
    for _ in 0..20_000 {
        reader_survives::<P>(&noise.jumble());
    }
    for problem in problems.iter().cycle().take(10_000) {
        reader_survives::<P>(&noise.damage(&problem.to_string()));
    }
}

struct Noise<'a> {
    fragments: Vec<&'a str>,
    /// The hashes of an ever longer message serve as seeded random numbers.
    dice: DefaultHasher,
}

impl Noise<'_> {
    fn jumble(&mut self) -> String {
        (0..self.below(16)).map(|_| self.fragment()).collect()
    }

    /// Puts a fragment in place of up to two characters, one to three times.
    fn damage(&mut self, text: &str) -> String {
        let mut text = text.chars().collect_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(text.len() + 1);
            let end = text.len().min(start + self.below(3));
            text.splice(start..end, self.fragment().chars());
        }
        String::from_iter(text)
    }

    /// One time in twenty, this is any character at all.
    fn fragment(&mut self) -> String {
        if self.below(20) == 0 {
            return ('\0'..=char::MAX).nth(self.below(0x11_0000)).into_iter().collect();
        }
        let index = self.below(self.fragments.len());
        self.fragments[index].to_owned()
    }

    fn below(&mut self, limit: usize) -> usize {
        self.dice.write_u8(0);
        usize::try_from(self.dice.finish() % limit as u64).expect("it is below a usize")
    }
}
