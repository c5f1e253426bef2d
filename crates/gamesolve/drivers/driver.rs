// Follows a bare `impl Solution`, and calls it on the arguments of standard input. The solution's own
// names take precedence over those imported here.
use gamesolve_prelude::*;

mod gamesolve_prelude {
    pub use std::collections::*;
    pub struct Solution;
}

type GamesolveWords<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

trait GamesolveRead {
    fn read(words: &mut GamesolveWords) -> Self;
}

impl GamesolveRead for i32 {
    fn read(words: &mut GamesolveWords) -> Self {
        words.next().unwrap().parse().unwrap()
    }
}

impl<T: GamesolveRead> GamesolveRead for Vec<T> {
    fn read(words: &mut GamesolveWords) -> Self {
        words.next();
        std::iter::from_fn(|| words.next_if_eq(&"]").is_none().then(|| T::read(words))).collect()
    }
}

pub fn gamesolve_main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let input = input.replace(',', " ").replace('[', " [ ").replace(']', " ] ");
    let mut words = input.split_whitespace().peekable();
    println!("\n{}", CALL);
}
