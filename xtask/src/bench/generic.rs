//! gamecore's solvers, beside the searches that one would write by hand over the same rules.

use std::collections::HashMap;
use std::hint::black_box;

use anyhow::{Result, ensure};
use comfy_table::Table;
use gamecore::{AlphaBeta, DenseMemo, Game, Minimax, Puzzle, Retrograde, Stopped, Value};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::ThreadPoolBuilder;

use super::by_hand;
use super::cat_and_mouse::CatAndMouse;
use super::connect_four::ConnectFour;
use super::timing::{race, ratio, table, time};
use crate::games::{Random, Tested};

const PILES: usize = 200;

/// The largest graph that LeetCode sets for Cat and Mouse.
const NODES: usize = 50;

/// The table of the generic solvers.
///
/// # Errors
/// If a solve fails, or its answer is not that of the search by hand.
pub fn engines() -> Result<Table> {
    let stones = stone_game::Problem::sample(&mut Random::seed_from_u64(1), PILES);
    let index = |state: &stone_game::State| {
        (state.taken() * (PILES + 1) + state.m()) * 2 + state.player() as usize
    };
    let (states, chase) = (2 * (PILES + 1).pow(2), CatAndMouse(random_graph()));
    let (small, large) = (ConnectFour::<4, 4>, ConnectFour::<5, 4>);

    let mut table = table(&["solver", "game", "by hand", "its time", "our time", "ratio"]);
    table.add_row(row(
        ["Minimax", "Connect Four 4×4", "recursion over a HashMap"],
        &|| by_hand::hashed(&small, small.start(), &mut HashMap::new()),
        &|| Minimax::new(&small).solve(),
    )?);
    table.add_row(row(
        ["Minimax", "200 piles", "recursion over a HashMap"],
        &|| by_hand::hashed(&stones.rules(), stones.start(), &mut HashMap::new()),
        &|| Minimax::new(&stones.rules()).solve(),
    )?);
    table.add_row(row(
        ["Minimax, dense", "200 piles", "recursion over an array"],
        &|| by_hand::dense(&stones.rules(), stones.start(), &index, &mut vec![Value::MIN; states]),
        &|| Minimax::with_memo(&stones.rules(), DenseMemo::new(states, index)).solve(),
    )?);
    table.add_row(row(
        ["AlphaBeta", "Connect Four 5×4", "recursion that stops at a win"],
        &|| by_hand::until_won(&large, large.start(), &mut HashMap::new()),
        &|| AlphaBeta::new(&large).solve(),
    )?);
    table.add_row(row(
        ["Retrograde", "Cat and Mouse, 50 nodes", "a queue over HashMaps"],
        &|| by_hand::backwards(&chase),
        &|| Retrograde::new(&chase).solve(),
    )?);
    Ok(table)
}

fn row(
    names: [&str; 3],
    theirs: &(dyn Fn() -> Value + Sync),
    ours: &(dyn Fn() -> Result<Value, Stopped> + Sync),
) -> Result<Vec<String>> {
    ensure!(ours()? == theirs(), "the answers differ on {}", names[1]);
    let pool = ThreadPoolBuilder::new().num_threads(1).build()?;
    let [theirs, ours] =
        race([(&pool, &|| _ = black_box(theirs())), (&pool, &|| _ = black_box(ours()))]);
    let figures = [time(theirs), time(ours), ratio(theirs, ours)];
    Ok(names.map(String::from).into_iter().chain(figures).collect())
}

/// A ring, so that both can always move, with a tenth of all other edges.
fn random_graph() -> Vec<Vec<usize>> {
    let (mut random, mut neighbours) = (Random::seed_from_u64(1), vec![Vec::new(); NODES]);
    for [one, other] in (0..NODES).array_combinations() {
        if [1, NODES - 1].contains(&(other - one)) || random.random_ratio(1, 10) {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
    }
    neighbours
}
