//! `cargo xtask long-wins`: searches for chases that take very long to win.
//!
//! Many solutions of LeetCode 913 and 1728 give up after some number of moves. In a random case the
//! winner needs only a few, so those solutions pass. This search changes a case a little at a time,
//! and keeps a change unless it makes the win much shorter. What it finds is stored in the
//! catalogue, and every stress test tries it.

mod chase;
mod graph;
mod maze;

use std::fs;

use anyhow::Result;
use chacha20::ChaCha8Rng as Random;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::workspace;
use chase::{Animal, Chase, Win};
use graph::Graph;
use maze::Maze;

/// Where the cases are stored, from the workspace's root.
const FOLDER: &str = "crates/catalogue/src/graphs";

/// Each search is made with this many seeds, and the best result is kept.
const GRAPH_SEEDS: u64 = 6;
const MAZE_SEEDS: u64 = 16;

/// How many changes are tried on a graph of each size, and on a maze.
const GRAPH_CHANGES: usize = 30_000;
const MAZE_CHANGES: usize = 150_000;

/// A graph of each of these sizes is kept, because solutions often give up after some multiple of it.
const GRAPH_SIZES: [usize; 5] = [10, 20, 30, 40, 50];

/// A maze is kept for each of these longest jumps of Cat and Mouse.
const JUMPS: [(usize, usize); 3] = [(1, 1), (2, 1), (1, 2)];

/// Where a chase takes place. The animals start wherever the win takes longest.
trait Arena: Clone {
    /// The arena after one small random change, if that leaves it valid.
    fn changed(&self, random: &mut Random) -> Option<Self>;

    fn chase(&self) -> Chase;

    /// The case in which `win` starts, as the judge writes it.
    fn case(&self, win: Win) -> String;
}

/// Runs the searches and stores their cases. Returns a line for each.
///
/// # Errors
/// If a file cannot be written.
pub fn search() -> Result<String> {
    let graphs = [Animal::Cat, Animal::Mouse].into_iter().flat_map(longest_graphs).collect_vec();
    let mazes = JUMPS.map(longest_maze);
    let mut report = Vec::new();
    for (name, found) in [("long_wins_913.txt", &graphs[..]), ("long_wins_1728.txt", &mazes)] {
        let cases = found.iter().map(|(win, case)| format!("# {win}\n{case}\n")).join("\n");
        let heading = "# Found by `cargo xtask long-wins`. The moves of both animals count.";
        fs::write(workspace().join(FOLDER).join(name), format!("{heading}\n\n{cases}"))?;
        report.extend(found.iter().map(|(win, _)| format!("{name}: {win}")));
    }
    Ok(report.join("\n"))
}

/// A long win on a small graph is the best start for a larger one, so the graph grows node by node.
fn longest_graphs(winner: Animal) -> Vec<(Win, String)> {
    let grow = |seed| {
        let (random, mut graph) = (&mut Random::seed_from_u64(seed), Graph::triangle());
        let mut found = Vec::new();
        while found.len() < GRAPH_SIZES.len() {
            let (larger, win) =
                climb(graph.with_another_node(random), winner, GRAPH_CHANGES, random);
            found.extend(GRAPH_SIZES.contains(&larger.len()).then(|| (win, larger.case(win))));
            graph = larger;
        }
        found
    };
    let by_seed: Vec<_> = (0..GRAPH_SEEDS).into_par_iter().map(grow).collect();
    let best =
        |size: usize| by_seed.iter().map(|found| &found[size]).max_by_key(|(win, _)| win.moves);
    (0..GRAPH_SIZES.len()).filter_map(best).cloned().collect()
}

/// A solution that gives up says that Mouse cannot win, so only Mouse's wins expose it.
fn longest_maze((cat_jump, mouse_jump): (usize, usize)) -> (Win, String) {
    let search = |seed| {
        let (maze, random) = (Maze::open(cat_jump, mouse_jump), &mut Random::seed_from_u64(seed));
        let (maze, win) = climb(maze, Animal::Mouse, MAZE_CHANGES, random);
        (win, maze.case(win))
    };
    let found = (0..MAZE_SEEDS).into_par_iter().map(search);
    found.max_by_key(|(win, _)| win.moves).expect("there is a seed")
}

/// Hill climbing on the length of the win. To get off a low hill, it also takes steps down: at first
/// of a few percent, and at the end of nothing.
fn climb<A: Arena>(mut arena: A, winner: Animal, changes: usize, random: &mut Random) -> (A, Win) {
    const FIRST_TOLERANCE: f64 = 0.025;
    let mut win = arena.chase().longest_win(winner);
    let mut best = (arena.clone(), win);
    for left in (0..changes).rev() {
        let Some(changed) = arena.changed(random) else { continue };
        let reached = changed.chase().longest_win(winner);
        let tolerance = FIRST_TOLERANCE * left as f64 / changes as f64;
        let allowed_loss = -random.random::<f64>().ln() * tolerance * (win.moves + 20) as f64;
        if reached.moves as f64 >= win.moves as f64 - allowed_loss {
            (arena, win) = (changed, reached);
        }
        if win.moves > best.1.moves {
            best = (arena.clone(), win);
        }
    }
    best
}
