//! At the judge's limits, the first move on rows and heaps is checked by methods that share no code with the games'.

use std::collections::HashMap;

use contestkit::gamecore::Control;
use contestkit::{Argument, Case, Options};
use itertools::Itertools;

use crate::{first_move, largest_case, problem};

fn list(case: &Case) -> Vec<i64> {
    case.arguments()
        .iter()
        .find_map(|it| matches!(it, Argument::List(_)).then(|| it.get().unwrap()))
        .unwrap()
}

fn sums(row: &[i64]) -> Vec<i64> {
    (0..=row.len())
        .scan(0, |sum, at| Some(std::mem::replace(sum, *sum + row.get(at).unwrap_or(&0))))
        .collect()
}

/// This keeps each mover's own total, where the games keep a lead.
#[test]
fn the_better_end_is_taken() {
    for name in ["486", "877", "1097", "dp_l", "1690"] {
        let case = largest_case(name, 2);
        let (row, sums) = (list(&case), sums(&list(&case)));
        // `totals[from]` is what the mover and the opponent get in the interval that starts there.
        let (mut totals, mut choices) = (vec![[0, 0]; row.len() + 1], [[0, 0]; 2]);
        for len in 1..=row.len() {
            for from in 0..=row.len() - len {
                let all = sums[from + len] - sums[from];
                let take = |end: usize, [theirs, mine]: [i64; 2]| {
                    [mine + if name == "1690" { all - row[end] } else { row[end] }, theirs]
                };
                choices = [take(from, totals[from + 1]), take(from + len - 1, totals[from])];
                totals[from] = choices
                    [usize::from(choices[1][0] - choices[1][1] > choices[0][0] - choices[0][1])];
            }
        }
        let leads = choices.map(|[mine, theirs]| mine - theirs);
        let taken = usize::from(first_move(&case).0 == "right");
        assert!(leads[taken] >= leads[1 - taken], "{name}");
    }
}

#[test]
fn the_best_prefix_is_taken() {
    // 1406: the mover's own total is all that is left, less the opponent's.
    let case = largest_case("1406", 2);
    let (sums, len) = (sums(&list(&case)), case.size());
    let mut own = vec![0; len + 1];
    for from in (0..len).rev() {
        own[from] = sums[len] - sums[from] - own[from + 1..].iter().take(3).min().unwrap();
    }
    assert_eq!(sums[len] - own[first_move(&case).1[0]], own[0]);

    // 1872: what merging up to each stone comes to, with the best of those that follow.
    let case = largest_case("1872", 2);
    let (mut worths, mut best) = (self::sums(&list(&case)), None);
    for worth in worths[2..].iter_mut().rev() {
        *worth -= best.unwrap_or(0);
        best = best.max(Some(*worth));
    }
    assert_eq!(Some(worths[first_move(&case).1[0]]), best);
}

#[test]
fn the_best_cut_is_made() {
    fn best(sums: &[i64], from: usize, to: usize, known: &mut HashMap<[usize; 2], i64>) -> i64 {
        if let Some(&score) = known.get(&[from, to]) {
            return score;
        }
        let parts = (from + 1..to).flat_map(|cut| [[from, cut], [cut, to]]);
        let lighter =
            parts.filter(|&[low, high]| 2 * (sums[high] - sums[low]) <= sums[to] - sums[from]);
        let scores =
            lighter.map(|[low, high]| sums[high] - sums[low] + best(sums, low, high, known));
        let score = scores.max().unwrap_or(0);
        *known.entry([from, to]).or_insert(score)
    }
    let (case, known) = (largest_case("1563", 2), &mut HashMap::new());
    let ((name, kept), sums, len) = (first_move(&case), sums(&list(&case)), case.size());
    let [from, to] = if name.contains("first") { [0, kept[0]] } else { [len - kept[0], len] };
    assert_eq!(sums[to] - sums[from] + best(&sums, from, to, known), best(&sums, 0, len, known));
}

#[test]
fn the_stone_of_the_largest_sum_is_taken() {
    let case = largest_case("1686", 2);
    let [alice, bob]: [Vec<i64>; 2] = [0, 1].map(|at| case.arguments()[at].get().unwrap());
    let sums = alice.iter().zip(&bob).map(|(hers, his)| hers + his).collect_vec();
    assert_eq!(Some(&sums[first_move(&case).1[0] - 1]), sums.iter().max());
}

/// Checks, on several cases of which some are won, that the first move wins where any does. `is_lost`
/// says whether the position is lost after a move with some numbers, or before any move.
fn check_wins(
    name: &str,
    cases: impl IntoIterator<Item = Case>,
    is_lost: impl Fn(&Case, &[usize]) -> bool,
) {
    let won = cases.into_iter().filter(|case| !is_lost(case, &[])).collect_vec();
    assert!(!won.is_empty() && won.iter().all(|case| is_lost(case, &first_move(case).1)), "{name}");
}

fn largest_cases(name: &str) -> impl Iterator<Item = Case> {
    (0..4).map(move |seed| largest_case(name, seed))
}

fn read(name: &str, text: &str) -> Vec<Case> {
    problem(name).read(text, &Options::default()).unwrap().cases
}

#[test]
fn a_win_on_many_heaps_leaves_a_lost_position() {
    let xor = |values: &mut dyn Iterator<Item = i64>| values.fold(0, |xor, value| xor ^ value);
    for name in ["1730", "1098", "1099", "2208"] {
        check_wins(name, largest_cases(name), |case, numbers| {
            let mut heaps = list(case);
            match numbers {
                _ if name == "2208" => numbers.iter().for_each(|heap| heaps[heap - 1] -= 1),
                &[heap, count] => {
                    assert!(
                        (1..=heaps[heap - 1]).contains(&(count as i64))
                            && (name != "1098" || count <= 3)
                    );
                    heaps[heap - 1] -= count as i64;
                }
                _ => {}
            }
            match name {
                "1730" => xor(&mut heaps.into_iter()) == 0,
                "1098" => xor(&mut heaps.into_iter().map(|heap| heap % 4)) == 0,
                "1099" => xor(&mut heaps.into_iter().skip(1).step_by(2)) == 0,
                _ => heaps.iter().all(|heap| heap % 2 == 0),
            }
        });
    }
}

#[test]
fn a_win_on_one_heap_leaves_a_lost_one() {
    let left = |case: &Case, taken: &[usize]| {
        case.arguments()[0].get::<usize>().unwrap() - taken.iter().sum::<usize>()
    };
    check_wins("292", largest_cases("292"), |case, taken| left(case, taken).is_multiple_of(4));
    check_wins("1025", largest_cases("1025"), |case, taken| {
        assert!(taken.iter().all(|&count| case.size().is_multiple_of(count)));
        let mut lost = vec![true];
        for number in 1..=left(case, taken) {
            lost.push(
                (1..number).all(|count| !number.is_multiple_of(count) || !lost[number - count]),
            );
        }
        lost[lost.len() - 1]
    });
    for (name, text) in
        [("1510", "99999"), ("dp_k", "3 100000\n2 5 9000"), ("1729", "999999 3\n1 4 77")]
    {
        check_wins(name, read(name, text), |case, taken| {
            let allowed = match name {
                "1510" => (1..317).map(|root| root * root).collect(),
                _ => list(case).into_iter().map(|count| count as usize).collect_vec(),
            };
            assert!(taken.iter().all(|count| allowed.contains(count)));
            let mut lost: Vec<bool> = Vec::new();
            for heap in 0..=left(case, taken) {
                lost.push(allowed.iter().all(|&count| count > heap || !lost[heap - count]));
            }
            lost[lost.len() - 1]
        });
    }
}

/// The Grundy values up to `largest`, where a heap falls into the two `parts` of any of its moves.
fn grundy_values(largest: usize, parts: impl Fn(usize) -> Vec<[usize; 2]>) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..=largest {
        let reached =
            parts(heap).iter().map(|&[one, other]| values[one] ^ values[other]).collect_vec();
        values.push((0..=reached.len()).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn a_winning_split_or_flip_leaves_a_xor_of_zero() {
    let values = grundy_values(1300, |heap| {
        (1..heap).filter(|it| 2 * it < heap).map(|it| [it, heap - it]).collect()
    });
    check_wins("2207", read("2207", "3\n1221\n1222\n1300"), |case, parts| match parts {
        &[less, more] => less + more == case.size() && values[less] == values[more],
        _ => values[case.size()] == 0,
    });
    let million = read("2207", "1\n1000000")[0].sketch(&Control::new()).unwrap().unwrap();
    assert!(million.to_string().starts_with("The answer is first") && million.turns.is_empty());

    let values = grundy_values(20, |len| (2..=len).map(|end| [end - 2, len - end]).collect());
    let signs = [20, 19, 19].map(|len| "+".repeat(len)).join("-");
    check_wins("294", read("294", &signs), |_, places| {
        let mut signs = signs.clone();
        places.iter().for_each(|&at| signs.replace_range(at - 1..=at, "--"));
        signs.split('-').fold(0, |xor, run| xor ^ values[run.len()]) == 0
    });
}

#[test]
fn a_winning_number_leaves_a_lost_set() {
    fn is_lost(unused: u32, needed: usize, known: &mut HashMap<u32, bool>) -> bool {
        known.get(&unused).copied().unwrap_or_else(|| {
            let mut numbers = (1..=20).rev().filter(|number| unused >> number & 1 == 1);
            let lost =
                numbers.all(|it| it < needed && !is_lost(unused ^ 1 << it, needed - it, known));
            *known.entry(unused).or_insert(lost)
        })
    }
    check_wins("464", read("464", "20\n60"), |_, chosen| {
        let unused = (1..=20).filter(|it| !chosen.contains(it)).map(|it| 1 << it).sum();
        is_lost(unused, 60 - chosen.iter().sum::<usize>(), &mut HashMap::new())
    });
}

/// After the first stone, it makes no difference which safe stone is taken, so the game is played out.
#[test]
fn the_first_stone_of_the_ninth_game_wins() {
    for counts in [[33_334, 33_000, 33_666], [33_333, 33_000, 33_667], [2, 99_997, 1]] {
        let stones =
            [3, 1, 2].into_iter().zip(counts).flat_map(|(stone, count)| vec![stone; count]);
        let case = &read("2029", &format!("{:?}", stones.collect_vec()))[0];
        let (mut left, mut sum, mut turns) = (counts, first_move(case).1[0] % 3, 1);
        left[sum] -= 1;
        while let Some(kind) = (0..3).find(|&kind| left[kind] > 0 && (sum + kind) % 3 != 0) {
            (left[kind], sum, turns) = (left[kind] - 1, sum + kind, turns + 1);
        }
        assert!(sum % 3 != 0 && turns % 2 == 1 && left != [0; 3], "Bob must be stuck");
    }
}
