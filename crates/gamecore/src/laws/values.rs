//! A fast solver's values, lines and reviews are those of the rules.

use std::fmt::Debug;
use std::hash::Hash;

use itertools::iproduct;

use super::hooks::reachable;
use super::on_threads;
use crate::analysis::review;
use crate::control::{Control, Vectors};
use crate::game::{Game, Step, Value};
use crate::minimax::Minimax;
use crate::oracle::Oracle;
use crate::puzzle::Puzzle;

/// The solver answers `expected` at every vector level, on one thread and on three.
#[track_caller]
pub fn solves_to<P: Puzzle>(problem: &P, expected: Value) {
    for (vectors, threads) in iproduct!(Vectors::all(), [1, 3]) {
        let control = Control::new().with_vectors(vectors);
        let value = on_threads(threads, || problem.solve_with(&control));
        assert_eq!(value, Ok(expected), "{vectors:?} on {threads} threads, for\n{problem}");
    }
}

/// The solver [solves to](solves_to) what [`Minimax`] makes of the rules.
#[track_caller]
pub fn equals_minimax<P: Puzzle>(problem: &P) {
    solves_to(problem, Minimax::new(&problem.rules()).solve().unwrap());
}

/// `oracle` equals [`Minimax`] on every state that can be reached from the start of `game`.
#[track_caller]
pub fn oracle_equals_minimax<G>(game: &G, oracle: &mut impl Oracle<G>)
where
    G: Game<State: Debug + Eq + Hash>,
{
    let mut minimax = Minimax::new(game);
    for state in reachable(game) {
        assert_eq!(oracle.value(&state), minimax.value(&state), "at {state:?}");
    }
}

/// The review of an opening replays under the rules, and every value in it is the minimax's.
///
/// Any numbers will do as `picks`. Each chooses one move of the opening: it is an index into the
/// legal moves, which wraps around.
#[track_caller]
pub fn review_is_exact<P: Puzzle>(problem: &P, picks: &[usize]) {
    let rules = problem.rules();
    let opening = opening(&rules, picks);
    let analysis = problem.review(&opening, &Control::new()).unwrap();
    let mut minimax = Minimax::new(&rules);
    assert_eq!(Ok(analysis.value), minimax.solve());

    let (mut state, mut total) = (rules.start(), 0);
    for (index, turn) in analysis.line.iter().enumerate() {
        let best = total + minimax.value(&state).unwrap();
        assert_eq!(turn.state, state);
        assert_eq!(turn.options.len(), rules.candidates(&state).len());
        assert!(turn.options.is_sorted_by_key(|option| option.loss) && turn.options[0].loss == 0);
        for choice in turn.options.iter().chain([&turn.played]) {
            let step = legal_step(&rules, &state, &choice.play);
            assert_eq!(choice.value, total + step.points + minimax.value(&step.next).unwrap());
            assert_eq!(choice.loss, (choice.value - best).abs());
        }
        assert_eq!(&turn.played.play, opening.get(index).unwrap_or(&turn.options[0].play));
        let step = legal_step(&rules, &state, &turn.played.play);
        assert_eq!(turn.points, step.points);
        (state, total) = (step.next, total + step.points);
    }
    assert!(rules.steps(&state).is_empty(), "the line stops before the end");
    assert_eq!(analysis.result, total);
    // The minimax breaks ties in the same way.
    assert_eq!(review(&rules, &mut minimax, &opening).ok(), Some(analysis));
}

/// The best line replays under the rules to `expected`. This suits cases too large for the minimax.
#[track_caller]
pub fn best_line_reaches<P: Puzzle>(problem: &P, expected: Value) {
    let (rules, analysis) = (problem.rules(), problem.explain().unwrap());
    let (mut state, mut total) = (rules.start(), 0);
    for turn in &analysis.line {
        let step = legal_step(&rules, &state, &turn.played.play);
        assert_eq!(turn.played.value, expected);
        (state, total) = (step.next, total + step.points);
    }
    assert!(rules.steps(&state).is_empty(), "the line stops before the end");
    assert_eq!([analysis.value, analysis.result, total], [expected; 3]);
}

#[track_caller]
fn legal_step<G: Game>(rules: &G, state: &G::State, play: &G::Move) -> Step<G::Move, G::State> {
    rules.steps(state).into_iter().find(|step| step.play == *play).expect("a legal move")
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
