//! What must hold between a fast solver, the literal rules and the textbook method.

use std::sync::LazyLock;

use gamecore::{Control, Game, Minimax, Oracle, Value, Vectors};
use itertools::iproduct;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::SeedableRng;
use rayon::{ThreadPool, ThreadPoolBuilder};
use xtask::games::{Random, Tested};

static POOLS: LazyLock<[ThreadPool; 2]> = LazyLock::new(|| [1, 3].map(pool));

pub(crate) fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

pub(crate) fn sample<P: Tested>(size: usize) -> P {
    P::sample(&mut Random::seed_from_u64(size as u64), size)
}

/// Tries `law` on so many seeded cases, and shrinks one that breaks it.
#[track_caller]
pub(crate) fn for_all<S: Strategy>(cases: u32, strategy: S, law: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        law(case);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// At every vector level, on one thread and on several.
pub(crate) fn solves_to<P: Tested>(problem: &P, expected: Value) {
    for (vectors, pool) in iproduct!(Vectors::all(), &*POOLS) {
        let value = pool.install(|| problem.solve_with(&Control::new().with_vectors(vectors)));
        assert_eq!(value, Ok(expected), "{vectors:?} on {} threads", pool.current_num_threads());
    }
}

pub(crate) fn equals_minimax<P: Tested>(problem: P) {
    solves_to(&problem, Minimax::new(&problem.rules()).solve().unwrap());
}

pub(crate) fn equals_textbook<P: Tested>(problem: P) {
    solves_to(&problem, problem.textbook());
}

/// Any legal opening of up to `most` moves, as indices into the lists of legal moves.
pub(crate) fn openings(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1000_usize, 0..=most)
}

/// The review of an opening replays under the rules, with every value the minimax's.
pub(crate) fn review_is_exact<P: Tested>((problem, picks): (P, Vec<usize>)) {
    let rules = problem.rules();
    let opening = opening(&rules, &picks);
    let analysis = problem.review(&opening, &Control::new()).unwrap();
    let mut minimax = Minimax::new(&rules);
    assert_eq!(Ok(analysis.value), minimax.solve());

    let (mut state, mut total) = (rules.start(), 0);
    for (index, turn) in analysis.line.iter().enumerate() {
        let (steps, best) = (rules.steps(&state), total + minimax.value(&state).unwrap());
        let step_of =
            |play: &P::Move| steps.iter().find(|step| step.play == *play).expect("a legal move");
        assert_eq!(turn.state, state);
        assert_eq!(turn.options.len(), rules.candidates(&state).len());
        assert!(turn.options.is_sorted_by_key(|option| option.loss) && turn.options[0].loss == 0);
        for choice in turn.options.iter().chain([&turn.played]) {
            let step = step_of(&choice.play);
            assert_eq!(choice.value, total + step.points + minimax.value(&step.next).unwrap());
            assert_eq!(choice.loss, (choice.value - best).abs());
        }
        assert_eq!(&turn.played.play, opening.get(index).unwrap_or(&turn.options[0].play));
        let step = step_of(&turn.played.play);
        assert_eq!(turn.points, step.points);
        (state, total) = (step.next.clone(), total + step.points);
    }
    assert!(rules.steps(&state).is_empty());
    assert_eq!(analysis.result, total);
    // The minimax breaks ties in the same way, whatever the threads.
    assert_eq!(gamecore::review(&rules, &mut minimax, &opening).ok(), Some(analysis));
}

/// Where the minimax is too slow: the best line replays to the textbook's answer.
pub(crate) fn best_line_reaches_textbook<P: Tested>(problem: P) {
    let (rules, analysis) = (problem.rules(), problem.explain().unwrap());
    let (mut state, mut total) = (rules.start(), 0);
    for turn in &analysis.line {
        let step = rules.steps(&state).into_iter().find(|step| step.play == turn.played.play);
        let step = step.expect("a legal move");
        assert_eq!(turn.played.value, analysis.value);
        (state, total) = (step.next, total + step.points);
    }
    assert!(rules.steps(&state).is_empty());
    assert_eq!([analysis.value, analysis.result, total], [problem.textbook(); 3]);
}

fn opening<G: Game>(rules: &G, picks: &[usize]) -> Vec<G::Move> {
    let play = |state: &mut G::State, &pick: &usize| {
        let steps = rules.steps(state);
        let step = steps.get(pick % steps.len().max(1))?;
        *state = step.next.clone();
        Some(step.play.clone())
    };
    picks.iter().scan(rules.start(), play).collect()
}
