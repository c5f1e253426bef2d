//! The catalogue's problems as a strong contestant would submit them: the best usual method, flat arrays,
//! and a reader that trusts its input. They are the benchmark's baselines, and share no code with the games.

mod graphs;
mod heaps;
mod rows;

use std::fmt::{Display, Write};

use anyhow::{Result, bail};
use contestkit::Entry;
pub(crate) use graphs::cat_and_mouse;

/// The problems that have a baseline here. The three with tuned solvers have their own.
pub fn problems() -> impl Iterator<Item = &'static Entry> {
    let is_tuned =
        |game: &Entry| gamesolve::GAMES.iter().any(|it| it.about().name == game.about().name);
    gamesolve::all_games()
        .iter()
        .filter(move |game| game.signature().has_judge() && !is_tuned(game))
}

/// The answers to the judge's `input` for the problem with this `number`, one a line.
///
/// # Errors
/// If the catalogue has no such problem.
///
/// # Panics
/// If the input is not one that the judge could set.
pub fn answers(number: &str, input: &[u8]) -> Result<String> {
    let mut io = Io { input, at: 0, output: String::new() };
    if !(io.games_on_rows(number) || io.games_on_heaps(number) || io.games_on_graphs(number)) {
        bail!("there is no baseline for {number}");
    }
    Ok(io.output)
}

struct Io<'a> {
    input: &'a [u8],
    at: usize,
    output: String,
}

impl<'a> Io<'a> {
    /// Prints the `answer` of each case that is left.
    fn each<T: Display>(&mut self, mut answer: impl FnMut(&mut Self) -> T) {
        while self.input[self.at..].iter().any(|byte| !byte.is_ascii_whitespace()) {
            let answer = answer(self);
            writeln!(self.output, "{answer}").expect("a string takes any text");
        }
    }

    /// As [`each`](Self::each), for an answer that needs no formatting.
    fn each_word(&mut self, [win, loss]: [&str; 2], mut wins: impl FnMut(&mut Self) -> bool) {
        while self.input[self.at..].iter().any(|byte| !byte.is_ascii_whitespace()) {
            let word = if wins(self) { win } else { loss };
            self.output.push_str(word);
            self.output.push('\n');
        }
    }

    fn each_truth(&mut self, is_true: impl FnMut(&mut Self) -> bool) {
        self.each_word(["true", "false"], is_true);
    }

    /// Goes on to the first byte that `is_wanted`.
    #[inline]
    fn seek(&mut self, is_wanted: impl Fn(u8) -> bool) {
        while !is_wanted(self.input[self.at]) {
            self.at += 1;
        }
    }

    #[inline]
    fn number(&mut self) -> i64 {
        self.seek(|byte| byte == b'-' || byte.is_ascii_digit());
        let is_negative = self.input[self.at] == b'-';
        let (mut at, mut number) = (self.at + usize::from(is_negative), 0);
        while let Some(digit @ b'0'..=b'9') = self.input.get(at) {
            (at, number) = (at + 1, 10 * number + i64::from(digit - b'0'));
        }
        self.at = at;
        if is_negative { -number } else { number }
    }

    fn size(&mut self) -> usize {
        self.number() as usize
    }

    /// A count, and then that many numbers.
    fn counted(&mut self) -> Vec<i64> {
        (0..self.size()).map(|_| self.number()).collect()
    }

    /// A list in brackets that is not empty.
    fn list_of<T>(&mut self, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        self.seek(|byte| byte == b'[');
        let mut items = Vec::new();
        while self.input[self.at] != b']' {
            self.at += 1;
            items.push(item(self));
        }
        self.at += 1;
        items
    }

    fn list(&mut self) -> Vec<i64> {
        self.list_of(Self::number)
    }

    fn string(&mut self) -> &'a [u8] {
        self.seek(|byte| byte == b'"');
        self.at += 1;
        let start = self.at;
        self.seek(|byte| byte == b'"');
        self.at += 1;
        &self.input[start..self.at - 1]
    }
}
