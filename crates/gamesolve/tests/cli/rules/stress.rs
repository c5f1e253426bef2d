//! `gamesolve stress` with a brute force for its reference.

use std::fs;

use super::{Folder, assert_has};
use crate::{failure, inputs, printed};

const STRESS: &str = "stress game.py --source mine.rs --runs 40 --max-size 3000 --time-limit 60";

/// A whole program in which `numbers` holds all the input, and which prints the `answer`.
fn program(answer: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let numbers: Vec<i64> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
            println!(\"{{}}\", {{ {answer} }});
        }}"
    )
}

const BEST_STRETCH: &str = "let mut here = 0;
    numbers[1..].iter().map(|it| { here = it + here.max(0); here }).max().unwrap()";

#[test]
fn a_pass_says_what_was_compared_and_what_was_only_run() {
    let right = BEST_STRETCH.replace("= 0;", "= 0_i64;");
    let folder = Folder::with_example("best_stretch.py").and("mine.rs", program(&right));
    let report = printed(folder.run(STRESS));
    assert_has(
        &report,
        &["Answers were compared up to ", "up to size 3000, were checked only for"],
    );
}

#[test]
fn a_crash_past_the_reach_of_the_rules_is_found_and_saved_without_an_answer() {
    let fragile =
        format!("assert!(numbers[0] < 2500); {}", BEST_STRETCH.replace("= 0;", "= 0_i64;"));
    let folder = Folder::with_example("best_stretch.py").and("mine.rs", program(&fragile));
    let report = failure(folder.run(&format!("{STRESS} --shrink-limit 1 --out found")));
    assert_has(&report, &["Crash", "on large case", "The right answer is not known"]);
    assert!(!inputs(&folder.path("found"))[0].with_extension("out").exists());
}

#[test]
fn a_tree_stays_a_tree_while_it_shrinks() {
    let rules = "INPUT = 'n: 2..1e5\\nedges[n-1][2]: 1..n tree'
def answer(n, edges): return max(sum(node in edge for edge in edges) for node in range(1, n + 1))";
    let capped = "let degree = |node| numbers[1..].iter().filter(|&&it| it == node).count();
        (1..=numbers[0]).map(degree).max().unwrap().min(6)";
    let folder = Folder::with(rules).and("mine.rs", program(capped));
    let report = failure(folder.run(&format!("{STRESS} --out found")));
    assert_has(&report, &["Right answer: 7\nYour answer:  6"]);
    let found = inputs(&folder.path("found")).remove(0);
    assert!(fs::read_to_string(&found).unwrap().starts_with("8\n"));
    assert_eq!(printed(folder.run("solve game.py").arg(found)), "7\n");
}

#[test]
fn a_rare_answer_is_tried() {
    let rules = "INPUT = 'a: 0..1e6, b: 0..1e6'\ndef answer(a, b): return (a, b) == (37, 22)";
    let folder = Folder::with(rules).and("mine.rs", program("numbers.is_empty()"));
    assert_has(&failure(folder.run("stress game.py --source mine.rs")), &["\n37 22\n"]);
}

#[test]
fn an_accepted_solution_can_be_the_reference() {
    let rules = "INPUT = 'a: 1..2e9, b: 1..2e9'\nREFERENCE = 'accepted.rs'";
    let folder = Folder::with(rules).and("accepted.rs", program("numbers[0] + numbers[1]"));
    let folder = folder.and("mine.rs", program("(numbers[0] + numbers[1]) as i32"));
    assert_eq!(printed(folder.run("solve game.py").stdin("2 3")), "5\n");
    assert_has(
        &failure(folder.run("stress game.py --source mine.rs")),
        &["Wrong answer", "Your answer:  -"],
    );
}

#[test]
fn cases_of_a_fixed_size_share_an_input() {
    let rules = "INPUT = 'cases: 1..99\\na[3]: 1..9'\ndef answer(a): return sum(a)";
    let never_reset = "let mut sum = 0;
        numbers[1..].chunks(3).map(|it| { sum += it[0] + it[1] + it[2]; format!(\"{sum} \") }).collect::<String>()";
    let folder = Folder::with(rules).and("mine.rs", program(never_reset));
    assert_has(&failure(folder.run("stress game.py --source mine.rs")), &["State is carried over"]);
}

#[test]
fn numbers_that_start_far_from_zero_are_compared_too() {
    let rules = "INPUT = 'n: 1e10..1e18'\ndef answer(n): return sum(1 for _ in range(10**10, n))";
    let folder = Folder::with(rules).and("mine.rs", program("numbers.len() - 1"));
    assert_has(&failure(folder.run("stress game.py --source mine.rs")), &["\n10000000001\n"]);
}

#[test]
fn a_long_alphabet_gets_texts_in_which_letters_repeat() {
    let rules = "INPUT = 's[1..12]: \"0123456789?\"'\ndef answer(s): return s.count('?') > 2 and s.count('9') > 1";
    let folder = Folder::with(rules).and("mine.rs", "fn main() { println!(\"false\") }");
    assert_has(&failure(folder.run("stress game.py --source mine.rs")), &["Right answer: true"]);
}
