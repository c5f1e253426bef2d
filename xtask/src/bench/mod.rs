//! `cargo xtask bench`: times contenders, and shows the figures.
//!
//! The contenders take turns in one run, so that a change in the machine's speed affects all alike.

mod catalogue;
mod generic;
mod rules;
mod tuned;

#[path = "../../../crates/gamecore/examples/cat_and_mouse.rs"]
#[expect(dead_code, reason = "only the example's game is timed, and not its `main`")]
mod cat_and_mouse;
#[path = "../../../crates/gamecore/examples/connect_four.rs"]
#[expect(dead_code, reason = "only the example's game is timed, and not its `main`")]
mod connect_four;

use std::env;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use comfy_table::{Table, presets};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::cargo::{cargo, succeed};

/// One table of the benchmark.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    /// The three tuned solvers, beside the usual dynamic programmes
    Tuned,
    /// The same at every size that the judge sets
    Sizes,
    /// The knight's breadth-first searches, on one thread and on all
    Searches,
    /// gamecore's solvers, beside searches written by hand
    Generic,
    /// `gamesolve solve` on each problem, at its judge's limits, beside a contestant's program
    Catalogue,
    /// `gamesolve solve` on rules files, beside recursions in Python
    Rules,
}

impl Part {
    /// Measures this part.
    ///
    /// # Errors
    /// If a solve fails, or its answer is not the baseline's.
    pub fn run(self) -> Result<Table> {
        let one = ThreadPoolBuilder::new().num_threads(1).build()?;
        let pools = Pools { one, all: ThreadPoolBuilder::new().build()? };
        match self {
            Self::Tuned => tuned::solvers(&pools),
            Self::Sizes => Ok(tuned::worst_sizes(&pools.one)),
            Self::Searches => tuned::searches(&pools),
            Self::Generic => generic::solvers(&pools.one),
            Self::Catalogue => catalogue::at_limits(&pools.one),
            Self::Rules => rules::beside_recursions(&pools.one),
        }
    }
}

/// A pool of one thread, and one with a thread for each core.
struct Pools {
    one: ThreadPool,
    all: ThreadPool,
}

/// A figure is the median of this many turns.
const ROUNDS: usize = 5;

/// A turn usually repeats its work for at least this long.
const TURN: Duration = Duration::from_millis(50);

/// Some work, and the pool that it is done in.
type Contender<'a> = (&'a ThreadPool, &'a (dyn Fn() + Sync));

/// The time of one call of each contender, in its pool.
fn race<const N: usize>(contenders: [Contender<'_>; N]) -> [Duration; N] {
    race_in_turns_of(TURN, contenders)
}

fn race_in_turns_of<const N: usize>(
    length: Duration,
    contenders: [Contender<'_>; N],
) -> [Duration; N] {
    let rounds =
        [(); ROUNDS].map(|()| contenders.map(|(pool, work)| pool.install(|| turn(length, work))));
    std::array::from_fn(|index| {
        let mut times = rounds.map(|round| round[index]);
        *times.select_nth_unstable(ROUNDS / 2).1
    })
}

fn turn(length: Duration, work: &dyn Fn()) -> Duration {
    let (started, mut calls) = (Instant::now(), 0);
    while started.elapsed() < length {
        // The batches grow, so that reading the clock costs nothing beside the quickest work.
        let batch = calls / 4 + 1;
        (0..batch).for_each(|_| work());
        calls += batch;
    }
    started.elapsed() / calls.max(1)
}

/// The path of `gamesolve`, after an optimised build.
fn built_program() -> Result<PathBuf> {
    succeed(&mut cargo("build --quiet --release --bin gamesolve"))?;
    Ok(env::current_exe()?.with_file_name("gamesolve"))
}

fn table(headings: &[&str]) -> Table {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(headings.to_vec());
    table
}

fn time(duration: Duration) -> String {
    format!("{duration:.1?}")
}

fn ratio(slow: Duration, fast: Duration) -> String {
    let ratio = slow.div_duration_f64(fast);
    if ratio < 0.1 { format!("{ratio:.2}×") } else { format!("{ratio:.1}×") }
}
