//! Known formulas are found from their answers alone, and nothing is found in noise.

use std::hash::{DefaultHasher, Hash, Hasher};

use casetext::{Argument, Signature};
use itertools::Itertools;
use patterns::{Example, Period, guess, period};

type Case = Vec<Argument>;

fn scrambled(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The guess for an `answer` on the `small` cases and on the `further` ones.
fn guessed<T: ToString>(
    input: &'static str,
    [small, further]: [Vec<Case>; 2],
    answer: impl Fn(&[Argument]) -> T,
) -> Option<String> {
    let answered =
        |cases: Vec<Case>| cases.into_iter().map(|it| (answer(&it).to_string(), it)).collect_vec();
    let all = [small, further].map(answered);
    let [small, further] = all.each_ref().map(|cases| {
        cases
            .iter()
            .map(|(answer, arguments)| Example { arguments, answer, grundy: None })
            .collect_vec()
    });
    guess(&Signature::from_notation(input, None).unwrap(), &small, &[further]).map(|it| it.python)
}

fn of_one<T: ToString>(answer: impl Fn(i64) -> T) -> Option<String> {
    let further = (10..20).flat_map(|bits| (1 << bits) - 3..(1 << bits) + 9);
    let cases = [(1..=1000).collect_vec(), further.collect()];
    let cases = cases.map(|all| all.into_iter().map(|n| vec![Argument::Number(n)]).collect());
    guessed("n: 1..1e9", cases, |case| answer(case[0].measure()))
}

fn of_two<T: ToString>(answer: impl Fn(i64, i64) -> T) -> Option<String> {
    let small = (1..=30_i64).cartesian_product(1..=30_i64).sorted_by_key(|&(a, b)| a.max(b));
    let further = (31..300)
        .map(|a| (a, 1 + scrambled(a) as i64 % 300_i64.min(2 * a)))
        .map(|(a, b)| (a, b.abs() + 1));
    let cases = [small.collect_vec(), further.collect()];
    let cases = cases.map(|all| all.into_iter().map(|(a, b)| vec![a.into(), b.into()]).collect());
    guessed("a: 1..1e9, b: 1..1e9", cases, |case| answer(case[0].measure(), case[1].measure()))
}

fn of_list<T: ToString>(answer: impl Fn(&[i64]) -> T) -> Option<String> {
    let all = |(len, most): (usize, i64)| (0..len).map(move |_| 1..=most).multi_cartesian_product();
    let small =
        [(1, 30), (2, 12), (3, 6), (4, 4), (5, 3), (6, 2), (7, 2)].into_iter().flat_map(all);
    let drawn = |seed: u64| {
        (0..2 + seed / 40).map(|at| 1 + (scrambled((seed, at)) % (2 + seed % 9)) as i64).collect()
    };
    let cases = [small.collect_vec(), (0..400).map(drawn).collect()];
    let cases = cases.map(|all| all.into_iter().map(|list| vec![list.into()]).collect());
    guessed("a[1..99]: 1..1e9", cases, |case| answer(&case[0].get::<Vec<i64>>().unwrap()))
}

fn xor(list: &[i64]) -> i64 {
    list.iter().fold(0, |all, it| all ^ it)
}

#[test]
fn formulas_of_one_number() {
    assert_eq!(of_one(|n| n % 4 != 0).unwrap(), "n % 4 != 0");
    assert_eq!(of_one(|n| n & (n - 1) == 0).unwrap(), "n.bit_count() == 1");
    assert_eq!(of_one(|n| [3, 8, 20].contains(&(n % 23))).unwrap(), "n % 23 in (3, 8, 20)");
    assert_eq!(
        of_one(|n| if n == 1 { 0 } else { n / 2 + 3 }).unwrap(),
        "0 if n == 1 else n // 2 + 3"
    );
}

#[test]
fn formulas_of_two_numbers() {
    assert_eq!(of_two(|a, b| a % (b + 1) != 0).unwrap(), "a % (b + 1) != 0");
    assert_eq!(of_two(|a, b| a * b / 2).unwrap(), "a * b // 2");
    let compared =
        of_two(|a, b| ["less", "same", "more"][((a - b).signum() + 1) as usize]).unwrap();
    assert_eq!(compared.matches(" if ").count(), 2, "{compared}");
}

#[test]
fn formulas_of_a_list() {
    assert_eq!(of_list(|a| xor(a) != 0).unwrap(), "reduce(xor, a) != 0");
    assert_eq!(
        of_list(|a| xor(a) == 0 || a.len() % 2 == 0).unwrap(),
        "len(a) % 2 == 0 or reduce(xor, a) == 0"
    );
    assert_eq!(of_list(|a| a.iter().step_by(2).sum::<i64>() > 9).unwrap(), "sum(a[::2]) > 9");
}

#[test]
fn noise_gets_no_guess() {
    for rarity in [2, 30, 300] {
        assert_eq!(of_one(|n| scrambled(n).is_multiple_of(rarity)), None);
        assert_eq!(of_two(|a, b| scrambled((a, b)).is_multiple_of(rarity)), None);
    }
    assert_eq!(of_list(|a| scrambled(a).is_multiple_of(30)), None);
}

#[test]
fn exceptions_that_go_on_get_no_guess() {
    assert_eq!(of_one(|n| n % 2 == 0 && ![2, 6, 42, 906].contains(&n)), None);
    assert_eq!(of_one(|n| [1, 2, 3, 6].contains(&n) || n == 700), None);
}

#[test]
fn a_formula_that_fails_on_the_largest_cases_gets_no_second_chance() {
    assert_eq!(of_one(|n| n % 3 == 0 && n < 500_000), None);
}

#[test]
fn a_period_must_fill_most_of_the_sequence() {
    let with_start =
        |start: usize| (0..100).map(|at| if at < start { 9 } else { at % 3 }).collect_vec();
    assert_eq!(period(&with_start(20)), Some(Period { length: 3, from: 20 }));
    assert_eq!(period(&with_start(21)), None);
    assert_eq!(period(&[1, 2, 3, 1, 2, 3]), None);
    assert_eq!(period::<u8>(&[]), None);
}

#[test]
fn one_answer_is_the_guess_only_if_every_case_has_been_seen() {
    assert_eq!(of_one(|_| "Bob"), None);
    let all = (1..=9).map(|n| vec![Argument::Number(n)]).collect();
    assert_eq!(guessed("n: 1..9", [all, Vec::new()], |_| "Bob").unwrap(), "\"Bob\"");
}
