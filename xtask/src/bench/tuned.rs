//! The three games' own solvers, beside the tuned baselines.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, ensure};
use bytesize::ByteSize;
use comfy_table::Table;
use gamecore::grid::{Grid, MoveSet, Square};
use gamecore::{Control, Value, Vectors};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::timing::{race, race_in_turns_of, ratio, table, time};
use crate::games::{self, Random, Task, Tested, chess};

/// The turn where there are many sizes to time.
const SHORT_TURN: Duration = Duration::from_millis(5);

/// The knight and the judge's 15 pawns.
const SEARCHED_SQUARES: usize = 16;

/// The table of single solves beside the baselines.
///
/// # Errors
/// If a solve fails, or its answer is not the baseline's.
pub fn solvers() -> Result<Table> {
    let pools = Pools::new()?;
    let all = format!("{} threads", pools.all.current_num_threads());
    let mut table =
        table(&["game", "size", "baseline", &all, "ratio", "AVX2 ratio", "1 thread", "memory"]);
    for rows in games::each(&pools) {
        table.add_rows(rows?);
    }
    for pieces in chess::SCATTERED_PIECES {
        let problem = chess::scattered(&mut Random::seed_from_u64(pieces as u64), pieces);
        table.add_row(pools.row(format!("{pieces} scattered"), &problem, chess::memoised)?);
    }
    Ok(table)
}

/// The table of each solver's lowest ratio to its baseline, over all sizes that the judge sets.
///
/// # Errors
/// If the threads cannot be started.
pub fn worst_sizes() -> Result<Table> {
    let mut table = table(&["game", "sizes", "lowest ratio", "at size"]);
    table.add_rows(games::each(&EverySize(ThreadPoolBuilder::new().build()?)));
    Ok(table)
}

struct EverySize(ThreadPool);

impl Task for EverySize {
    type Output = [String; 4];

    fn run<P: Tested>(&self) -> Self::Output {
        let (limit, control) = (P::BENCH_SIZES[1], Control::new());
        let time_both = |size: usize| {
            let problem = P::sample(&mut Random::seed_from_u64(size as u64), size);
            let usual = || _ = black_box(black_box(&problem).baseline());
            let ours = || _ = black_box(black_box(&problem).solve_with(&control));
            // In two pools they would run on two cores, and over so many short races the lowest
            // ratio would only show when one core was slower than the other.
            (size, race_in_turns_of(SHORT_TURN, [(&self.0, &usual), (&self.0, &ours)]))
        };
        let per_mille = |(_, [usual, ours]): &(usize, [Duration; 2])| {
            1000 * usual.as_nanos() / ours.as_nanos().max(1)
        };
        let (size, [usual, ours]) =
            (1..=limit).map(time_both).min_by_key(per_mille).unwrap_or_default();
        [P::NAME.to_owned(), format!("1 to {limit}"), ratio(usual, ours), size.to_string()]
    }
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
        let [usual, all, avx2, one] = race([
            (&self.one, &|| _ = black_box(baseline(black_box(problem)))),
            (&self.all, &solve(Vectors::Widest)),
            (&self.all, &solve(Vectors::Avx2)),
            (&self.one, &solve(Vectors::Widest)),
        ]);
        Ok([
            P::NAME.to_owned(),
            size,
            time(usual),
            time(all),
            ratio(usual, all),
            ratio(usual, avx2),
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
            self.row(size.to_string(), &problem, P::baseline)
        };
        P::BENCH_SIZES.into_iter().map(row).collect()
    }
}
