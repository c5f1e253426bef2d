// The root of the crate in which a bare `impl Solution` is a module. That module is given a function
// `gamesolve_call`, whose arguments are read by the types that the solution declares.
mod gamesolve_copy;

use std::io::Write;

pub struct Solution;

/// The solution's own names take precedence over these.
mod prelude {
    pub use crate::Solution;
    pub use std::collections::*;
}

pub type Numbers<'a> = std::str::SplitWhitespace<'a>;

pub trait Read {
    fn read(numbers: &mut Numbers) -> Self;
}

impl Read for i64 {
    fn read(numbers: &mut Numbers) -> Self {
        numbers.next().unwrap().parse().unwrap()
    }
}

impl Read for i32 {
    fn read(numbers: &mut Numbers) -> Self {
        i64::read(numbers).try_into().unwrap()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(numbers: &mut Numbers) -> Self {
        (0..i64::read(numbers)).map(|_| T::read(numbers)).collect()
    }
}

fn main() {
    let mark = std::env::var("GAMESOLVE_MARK").unwrap();
    eprintln!("{mark}");
    for line in std::io::stdin().lines() {
        let answer = gamesolve_copy::gamesolve_call(&mut line.unwrap().split_whitespace());
        std::io::stdout().flush().unwrap();
        eprintln!("{mark}{answer}");
    }
}
