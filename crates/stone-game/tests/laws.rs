//! The solver against the rules and the textbook method, on seeded cases.

use chacha20::ChaCha8Rng as Random;
use gamecore::{Minimax, Oracle, Player, laws};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use stone_game::{Control, Problem, Puzzle, Solver, textbook};

/// Rows of this many `piles`: with ties, as the judge's, with totals past 32 bits, and with rare or
/// rising spikes, which drive M high.
fn rows(piles: usize, seed: u64) -> [Problem; 6] {
    let mut random = Random::seed_from_u64(seed << 32 | piles as u64);
    let mut row =
        |pile: fn(&mut Random) -> u32| (0..piles).map(|_| pile(&mut random)).collect_vec();
    [
        row(|random| random.random_range(1..=Problem::JUDGE_STONES)),
        row(|random| random.random_range(0..3)),
        row(|random| random.random_range(0..=Problem::MAX_STONES)),
        row(|random| {
            let most = if random.random_ratio(1, 30) { 1_000_000 } else { 4 };
            random.random_range(0..=most)
        }),
        row(|random| 1 << random.random_range(0..30)),
        row(|random| 1 << random.random_range(0..24)).into_iter().sorted().collect(),
    ]
    .map(|piles| Problem::new(piles).unwrap())
}

fn sample(piles: usize) -> Problem {
    let [as_the_judges, ..] = rows(piles, 0);
    as_the_judges
}

#[track_caller]
fn equals_textbook(problem: &Problem) {
    laws::solves_to(problem, textbook::answer(problem).unwrap());
}

#[test]
fn solver_and_textbook_equal_minimax() {
    for problem in (0..=40).flat_map(|piles| rows(piles, 1)) {
        laws::equals_minimax(&problem);
        assert_eq!(textbook::answer(&problem), problem.solve(), "{problem}");
    }
}

#[test]
fn solver_equals_textbook_at_every_length() {
    let lengths = (30..=270).chain((271..=700).step_by(39));
    lengths.flat_map(|piles| rows(piles, 2)).for_each(|problem| equals_textbook(&problem));
}

#[test]
fn totals_around_the_width_of_a_lane_are_exact() {
    for (count, total) in iproduct!([5, 100, 300], (1 << 32) - 3..=1_u64 << 32) {
        let mut piles = vec![(total / count) as u32; count as usize];
        piles[0] += (total % count) as u32;
        equals_textbook(&Problem::new(piles).unwrap());
    }
    equals_textbook(&Problem::new(vec![Problem::MAX_STONES; 600]).unwrap());
}

#[test]
fn reviews_are_exact() {
    let mut random = Random::seed_from_u64(1);
    for problem in (0..=30).chain([60, 140]).flat_map(|piles| rows(piles, 3)) {
        let picks =
            (0..random.random_range(0..9)).map(|_| random.random_range(0..99)).collect_vec();
        laws::review_is_exact(&problem, &picks);
    }
    laws::best_line_reaches(&sample(700), textbook::answer(&sample(700)).unwrap());
}

/// These are more than play can reach.
#[test]
fn every_position_that_can_be_built_is_exact() {
    for problem in (0..=20).chain([67, 150]).flat_map(|piles| rows(piles, 4)) {
        let (rules, piles) = (problem.rules(), problem.piles().len());
        let mut minimax = Minimax::new(&rules);
        let mut solver = Solver::new(&problem, &Control::new()).unwrap();
        let states = iproduct!(0..=piles, 1..=piles + 1, [Player::Alice, Player::Bob]);
        for state in states.flat_map(|(taken, m, player)| problem.state(taken, m, player)) {
            assert_eq!(solver.value(&state), minimax.value(&state), "{state:?} of {problem}");
        }
    }
}

#[test]
fn control_is_honoured() {
    laws::limit_is_the_need(&sample(5));
    laws::limit_is_the_need(&sample(500));
    laws::progress_reaches_its_total(&sample(500));
    laws::cancelling_stops_the_work(&sample(500));
    laws::batches_share_the_limit(&[500, 2, 499, 250, 498].map(sample));
    laws::is_refused_by_default(&sample(300_000), &sample(3));
}
