//! The searches that one would write by hand, in place of each of gamecore's solvers.

use std::collections::HashMap;
use std::hash::Hash;

use gamecore::{Game, Goal, Value};

/// The best of the moves from `state`, where `rest` values what follows each.
#[inline(always)]
fn best<G: Game>(game: &G, state: &G::State, mut rest: impl FnMut(G::State) -> Value) -> Value {
    let (goal, mut best) = (game.goal(state), None);
    game.for_each_step(state, |step| {
        let total = step.points + rest(step.next);
        best = Some(best.map_or(total, |best| goal.better(best, total)));
    });
    best.unwrap_or_else(|| game.end_value(state))
}

/// Recursion over a `HashMap`.
pub(super) fn hashed<G: Game<State: Eq + Hash>>(
    game: &G,
    state: G::State,
    memo: &mut HashMap<G::State, Value>,
) -> Value {
    if let Some(&value) = memo.get(&state) {
        return value;
    }
    let value = best(game, &state, |next| hashed(game, next, memo));
    memo.insert(state, value);
    value
}

/// Recursion over an array, which starts as all `Value::MIN`.
pub(super) fn dense<G: Game>(
    game: &G,
    state: G::State,
    index: &impl Fn(&G::State) -> usize,
    memo: &mut [Value],
) -> Value {
    let place = index(&state);
    if memo[place] == Value::MIN {
        memo[place] = best(game, &state, |next| dense(game, next, index, memo));
    }
    memo[place]
}

/// Recursion over a `HashMap` that stops at a found win, for a game that ends in −1, 0 or 1.
pub(super) fn until_won<G: Game<State: Eq + Hash>>(
    game: &G,
    state: G::State,
    memo: &mut HashMap<G::State, Value>,
) -> Value {
    if let Some(&value) = memo.get(&state) {
        return value;
    }
    let (win, mut is_won) = (win_of(game.goal(&state)), false);
    let value = best(game, &state, |next| {
        let rest = if is_won { win } else { until_won(game, next, memo) };
        is_won = rest == win;
        rest
    });
    memo.insert(state, value);
    value
}

/// A queue that works back from the ends over `HashMap`s, for a game that ends in −1, 0 or 1.
pub(super) fn backwards<G: Game<State: Eq + Hash>>(game: &G) -> Value {
    let mut earlier = HashMap::from([(game.start(), Vec::new())]);
    let (mut ways_out, mut unopened, mut settled) =
        (HashMap::new(), vec![game.start()], Vec::new());
    while let Some(state) = unopened.pop() {
        let mut moves = 0;
        game.for_each_step(&state, |step| {
            moves += 1;
            let first_met = || {
                unopened.push(step.next.clone());
                Vec::new()
            };
            earlier.entry(step.next.clone()).or_insert_with(first_met).push(state.clone());
        });
        settled.extend((moves == 0).then(|| (state.clone(), game.end_value(&state))));
        ways_out.insert(state, moves);
    }
    while let Some((state, value)) = settled.pop() {
        if state == game.start() {
            return value;
        }
        for before in earlier[&state].iter().filter(|_| value != 0) {
            let Some(left @ 1..) = ways_out.get_mut(before) else { continue };
            *left = if value == win_of(game.goal(before)) { 0 } else { *left - 1 };
            settled.extend((*left == 0).then(|| (before.clone(), value)));
        }
    }
    0
}

fn win_of(goal: Goal) -> Value {
    if goal == Goal::Maximise { 1 } else { -1 }
}
