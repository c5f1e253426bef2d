//! gamecore's solvers, beside the searches that a competent programmer would write by hand.

use std::collections::HashMap;
use std::hash::Hash;
use std::hint::black_box;

use anyhow::{Result, ensure};
use comfy_table::Table;
use gamecore::{AlphaBeta, DenseMemo, Game, Goal, Minimax, Puzzle, Retrograde, Stopped, Value};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::ThreadPool;
use rustc_hash::FxBuildHasher;

use super::cat_and_mouse::CatAndMouse;
use super::connect_four::ConnectFour;
use super::{race, ratio, table, time};
use crate::baselines::{Random, Tested};
use crate::usual;

/// A hash map with the hasher that gamecore uses too.
type FastMap<K, V> = HashMap<K, V, FxBuildHasher>;

const PILES: usize = 200;

/// The largest graph that LeetCode sets for Cat and Mouse.
const NODES: usize = 50;

/// The table of the generic solvers.
pub(super) fn solvers(pool: &ThreadPool) -> Result<Table> {
    let stones = stone_game::Problem::sample(&mut Random::seed_from_u64(1), PILES);
    let index = |state: &stone_game::State| {
        (state.taken() * (PILES + 1) + state.m()) * 2 + state.player() as usize
    };
    let states = 2 * (PILES + 1).pow(2);
    let chases = (0..20).map(|seed| CatAndMouse(random_graph(seed))).collect_vec();
    let (small, large) = (ConnectFour::<4, 4>, ConnectFour::<6, 4>);

    let mut table = table(&["solver", "game", "by hand", "its time", "our time", "ratio"]);
    table.add_row(row(
        pool,
        ["Minimax", "Connect Four 4×4", "recursion over an Fx hash map"],
        &|| hashed(&small, small.start(), &mut FastMap::default()),
        &|| Minimax::new(&small).solve(),
    )?);
    table.add_row(row(
        pool,
        ["Minimax", "200 piles", "recursion over an Fx hash map"],
        &|| hashed(&stones.rules(), stones.start(), &mut FastMap::default()),
        &|| Minimax::new(&stones.rules()).solve(),
    )?);
    table.add_row(row(
        pool,
        ["Minimax, dense", "200 piles", "recursion over an array"],
        &|| dense(&stones.rules(), stones.start(), &index, &mut vec![Value::MIN; states]),
        &|| Minimax::with_memo(&stones.rules(), DenseMemo::new(states, index)).solve(),
    )?);
    table.add_row(row(
        pool,
        ["AlphaBeta", "Connect Four 6×4", "alpha-beta with an Fx hash map"],
        &|| alpha_beta(&large, large.start(), (-1, 1), &mut FastMap::default()),
        &|| AlphaBeta::new(&large).solve(),
    )?);
    table.add_row(row(
        pool,
        ["Retrograde", "Cat and Mouse, 20 graphs", "a queue over arrays"],
        &|| {
            let winners = chases.iter().filter_map(|it| usual::cat_and_mouse(black_box(&it.0)));
            winners.map(|winner| [1, -1][winner]).sum()
        },
        &|| chases.iter().map(|chase| Retrograde::new(chase).solve()).sum(),
    )?);
    Ok(table)
}

fn row(
    pool: &ThreadPool,
    names: [&str; 3],
    theirs: &(dyn Fn() -> Value + Sync),
    ours: &(dyn Fn() -> Result<Value, Stopped> + Sync),
) -> Result<Vec<String>> {
    ensure!(ours()? == theirs(), "the answers differ on {}", names[1]);
    let [theirs, ours] =
        race([(pool, &|| _ = black_box(theirs())), (pool, &|| _ = black_box(ours()))]);
    let figures = [time(theirs), time(ours), ratio(theirs, ours)];
    Ok(names.map(String::from).into_iter().chain(figures).collect())
}

/// A ring, so that both can always move, with a tenth of all other edges. The edge from the mouse
/// straight to the hole is left out.
fn random_graph(seed: u64) -> Vec<Vec<usize>> {
    let (mut random, mut neighbours) = (Random::seed_from_u64(seed), vec![Vec::new(); NODES]);
    for [one, other] in (0..NODES).array_combinations().skip(1) {
        if [1, NODES - 1].contains(&(other - one)) || random.random_ratio(1, 10) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
    }
    neighbours
}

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

/// Recursion over a hash map.
fn hashed<G: Game<State: Eq + Hash>>(
    game: &G,
    state: G::State,
    memo: &mut FastMap<G::State, Value>,
) -> Value {
    if let Some(&value) = memo.get(&state) {
        return value;
    }
    let value = best(game, &state, |next| hashed(game, next, memo));
    memo.insert(state, value);
    value
}

/// Recursion over an array, which starts as all `Value::MIN`.
fn dense<G: Game>(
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

/// Alpha-beta with a transposition table of lower and upper bounds, for a game whose moves score
/// nothing. It uses the game's own bounds and order of moves, as `AlphaBeta` does.
fn alpha_beta<G: Game<State: Eq + Hash>>(
    game: &G,
    state: G::State,
    (alpha, beta): (Value, Value),
    table: &mut FastMap<G::State, (Value, Value)>,
) -> Value {
    let known = table.get(&state).copied();
    let (lower, upper) = known.unwrap_or_else(|| game.bounds(&state).into_inner());
    if lower >= beta || lower == upper {
        return lower;
    }
    if upper <= alpha {
        return upper;
    }
    let (alpha, beta) = (alpha.max(lower), beta.min(upper));
    let (goal, mut window, mut best) = (game.goal(&state), (alpha, beta), None);
    game.for_each_step(&state, |step| {
        if window.0 < window.1 {
            let value = alpha_beta(game, step.next, window, table);
            best = Some(best.map_or(value, |best| goal.better(best, value)));
            match goal {
                Goal::Maximise => window.0 = window.0.max(value),
                Goal::Minimise => window.1 = window.1.min(value),
            }
        }
    });
    let Some(value) = best else { return game.end_value(&state) };
    let lower = if value > alpha { value } else { lower };
    table.insert(state, (lower, if value < beta { value } else { upper }));
    value
}
