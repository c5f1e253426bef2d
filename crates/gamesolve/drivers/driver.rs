// Follows a bare `impl Solution`, and calls it on the numbers of standard input. The solution's own
// names take precedence over those imported here.
use gamesolve_prelude::*;

mod gamesolve_prelude {
    pub use std::collections::*;
    pub struct Solution;
}

pub fn gamesolve_main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> =
        input.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
    println!("\n{}", CALL);
}
