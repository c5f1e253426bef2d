//! `cargo xtask bench`
//!
//! The contenders take turns in one run, so that the machine's moods fall on all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bytesize::ByteSize;
use comfy_table::{Table, presets};
use gamecore::grid::{Grid, MoveSet, Square};
use gamecore::{Control, Value, Vectors};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::games::{self, Random, Task, Tested, chess};

/// A figure is the median of this many turns.
const ROUNDS: usize = 7;

/// A turn repeats its work for at least this long.
const TURN: Duration = Duration::from_millis(100);

/// The knight and the judge's 15 pawns.
const SEARCHED_SQUARES: usize = 16;

/// The table of single solves beside the textbook methods.
///
/// # Errors
/// If a solve fails, or its answer is not the textbook's.
pub fn solvers() -> Result<Table> {
    let pools = Pools::new()?;
    let all = format!("{} threads", pools.all.current_num_threads());
    let mut table =
        table(&["game", "size", "textbook", &all, "ratio", "AVX2 ratio", "1 thread", "memory"]);
    for rows in games::each(&pools) {
        table.add_rows(rows?);
    }
    for pieces in chess::SCATTERED_PIECES {
        let problem = chess::scattered(&mut Random::seed_from_u64(pieces as u64), pieces);
        table.add_row(pools.row(format!("{pieces} scattered"), &problem, chess::memoised)?);
    }
    Ok(table)
}

/// The table of what rayon does for the knight's breadth-first searches.
///
/// # Errors
/// If the threads cannot be started.
pub fn searches() -> Result<Table> {
    let pools = Pools::new()?;
    let all = format!("{} threads", pools.all.current_num_threads());
    let mut table = table(&["15 searches on", "1 thread", &all, "gain"]);
    for side in [50, 1024] {
        let mut random = Random::seed_from_u64(side.into());
        let square = |_| Square::new(random.random_range(0..side), random.random_range(0..side));
        let squares = (0..SEARCHED_SQUARES).map(square).collect_vec();
        let (grid, moves) = (Grid::new(side, side)?, MoveSet::knight());
        let search = || drop(black_box(grid.distance_table(&moves, &squares, &Control::new())));
        let [one, all] = race([(&pools.one, &search), (&pools.all, &search)]);
        table.add_row([format!("{side}×{side}"), time(one), time(all), ratio(one, all)]);
    }
    Ok(table)
}

struct Pools {
    one: ThreadPool,
    all: ThreadPool,
}

impl Pools {
    fn new() -> Result<Self> {
        let one = ThreadPoolBuilder::new().num_threads(1).build()?;
        Ok(Self { one, all: ThreadPoolBuilder::new().build()? })
    }

    fn row<P: Tested>(
        &self,
        size: String,
        problem: &P,
        baseline: fn(&P) -> Value,
    ) -> Result<[String; 8]> {
        ensure!(problem.solve()? == baseline(problem), "the answers differ on {problem}");
        let solve = |vectors| {
            let control = Control::new().with_vectors(vectors);
            move || _ = black_box(black_box(problem).solve_with(&control))
        };
        let [textbook, all, avx2, one] = race([
            (&self.one, &|| _ = black_box(baseline(black_box(problem)))),
            (&self.all, &solve(Vectors::Widest)),
            (&self.all, &solve(Vectors::Avx2)),
            (&self.one, &solve(Vectors::Widest)),
        ]);
        Ok([
            P::NAME.to_owned(),
            size,
            time(textbook),
            time(all),
            ratio(textbook, all),
            ratio(textbook, avx2),
            time(one),
            ByteSize(self.all.install(|| problem.memory_needed())).to_string(),
        ])
    }
}

impl Task for Pools {
    type Output = Result<Vec<[String; 8]>>;

    fn run<P: Tested>(&self) -> Self::Output {
        let row = |size: usize| {
            let problem = P::sample(&mut Random::seed_from_u64(size as u64), size);
            self.row(size.to_string(), &problem, P::textbook)
        };
        P::BENCH_SIZES.into_iter().map(row).collect()
    }
}

/// The time of one call of each contender, in its pool.
fn race<const N: usize>(contenders: [(&ThreadPool, &(dyn Fn() + Sync)); N]) -> [Duration; N] {
    let rounds = [(); ROUNDS].map(|()| contenders.map(|(pool, work)| pool.install(|| turn(work))));
    std::array::from_fn(|index| {
        let mut times = rounds.map(|round| round[index]);
        *times.select_nth_unstable(ROUNDS / 2).1
    })
}

fn turn(work: &dyn Fn()) -> Duration {
    let (started, mut calls) = (Instant::now(), 0);
    while started.elapsed() < TURN {
        // The batches grow, so that reading the clock costs nothing beside the quickest work.
        let batch = calls / 4 + 1;
        (0..batch).for_each(|_| work());
        calls += batch;
    }
    started.elapsed() / calls.max(1)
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
    format!("{:.1}×", slow.div_duration_f64(fast))
}
