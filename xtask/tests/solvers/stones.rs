use std::ops::RangeInclusive;

use proptest::prelude::*;
use stone_game::Problem;

use crate::laws::*;

/// Ties, the judge's range, both widths of lane, and rare spikes that drive M high.
pub(crate) fn problems(piles: RangeInclusive<usize>) -> impl Strategy<Value = Problem> {
    let row = |stones: BoxedStrategy<u32>| prop::collection::vec(stones, piles.clone());
    let rows = prop_oneof![
        row((0..3_u32).boxed()),
        row((1..=Problem::JUDGE_STONES).boxed()),
        row((0..=Problem::MAX_STONES).boxed()),
        row(prop_oneof![30 => 0..5_u32, 1 => 0..1_000_000_u32].boxed()),
        row((0..30_u32).prop_map(|power| 1 << power).boxed()),
        row((0..24_u32).prop_map(|power| 1 << power).boxed()).prop_map(|mut piles| {
            piles.sort_unstable();
            piles
        }),
    ];
    rows.prop_map(|piles| Problem::new(piles).unwrap())
}

#[test]
fn solver_equals_minimax() {
    for_all(300, problems(0..=40), equals_minimax);
}

#[test]
fn solver_equals_textbook() {
    for_all(600, problems(30..=140), equals_textbook);
    for_all(100, problems(120..=700), equals_textbook);
}

#[test]
fn solver_is_right_at_every_length() {
    (0..=300).map(sample::<Problem>).for_each(equals_textbook);
}

#[test]
fn reviews_are_exact() {
    for_all(200, (problems(0..=60), openings(8)), review_is_exact);
    for_all(10, (problems(100..=150), openings(8)), review_is_exact);
    best_line_reaches_textbook(sample::<Problem>(700));
}

#[test]
fn totals_around_the_width_of_a_lane_are_exact() {
    for (count, total) in itertools::iproduct!([5, 100, 300], (1 << 32) - 3..=1_u64 << 32) {
        let mut piles = vec![(total / count) as u32; count as usize];
        piles[0] += (total % count) as u32;
        equals_textbook(Problem::new(piles).unwrap());
    }
    equals_textbook(Problem::new(vec![Problem::MAX_STONES; 1000]).unwrap());
}
