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
use rayon::ThreadPool;

use super::{Pools, race, race_in_turns_of, ratio, table, time};
use crate::baselines::{self, Random, Task, Tested};

/// The length of a turn where there are many sizes to time.
const SHORT_TURN: Duration = Duration::from_millis(5);

/// The knight and the judge's 15 pawns.
const SEARCHED_SQUARES: usize = 16;

/// The table of single solves beside the baselines.
pub(super) fn solvers(pools: &Pools) -> Result<Table> {
    let all = format!("{} threads", pools.all.current_num_threads());
    let mut table =
        table(&["game", "size", "baseline", "1 thread", "ratio", "AVX2", &all, "ratio", "memory"]);
    for rows in baselines::each(pools) {
        table.add_rows(rows?);
    }
    for pieces in baselines::SCATTERED_PIECES {
        let problem = baselines::scattered_board(&mut Random::seed_from_u64(pieces as u64), pieces);
        table.add_row(pools.row(
            format!("{pieces} scattered"),
            &problem,
            baselines::sparse_baseline,
        )?);
    }
    Ok(table)
}

/// The table of each solver's lowest ratio to its baseline, over all sizes that the judge sets.
pub(super) fn worst_sizes(pool: &ThreadPool) -> Table {
    let mut table = table(&["game", "sizes", "lowest ratio", "at size"]);
    table.add_rows(baselines::each(&EverySize(pool)));
    table
}

struct EverySize<'a>(&'a ThreadPool);

impl Task for EverySize<'_> {
    type Output = [String; 4];

    fn run<P: Tested>(&self) -> Self::Output {
        let (limit, control) = (P::BENCH_SIZES[1], Control::new());
        let time_both = |size: usize| {
            let problem = P::sample(&mut Random::seed_from_u64(size as u64), size);
            let usual = || _ = black_box(black_box(&problem).baseline());
            let ours = || _ = black_box(black_box(&problem).solve_with(&control));
            // Both use one pool. On two cores, the lowest of many ratios would show only that one
            // core was slower for a moment.
            (size, race_in_turns_of(SHORT_TURN, [(self.0, &usual), (self.0, &ours)]))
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
pub(super) fn searches(pools: &Pools) -> Result<Table> {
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

impl Pools {
    fn row<P: Tested>(
        &self,
        size: String,
        problem: &P,
        baseline: fn(&P) -> Value,
    ) -> Result<[String; 9]> {
        ensure!(problem.solve()? == baseline(problem), "the answers differ on {problem}");
        let solve = |vectors| {
            let control = Control::new().with_vectors(vectors);
            move || _ = black_box(black_box(problem).solve_with(&control))
        };
        let [usual, all, avx2, one] = race([
            (&self.one, &|| _ = black_box(baseline(black_box(problem)))),
            (&self.all, &solve(Vectors::Widest)),
            (&self.one, &solve(Vectors::Avx2)),
            (&self.one, &solve(Vectors::Widest)),
        ]);
        Ok([
            P::NAME.to_owned(),
            size,
            time(usual),
            time(one),
            ratio(usual, one),
            ratio(usual, avx2),
            time(all),
            ratio(usual, all),
            ByteSize(self.all.install(|| problem.memory_needed())).to_string(),
        ])
    }
}

impl Task for Pools {
    type Output = Result<Vec<[String; 9]>>;

    fn run<P: Tested>(&self) -> Self::Output {
        let row = |size: usize| {
            let problem = P::sample(&mut Random::seed_from_u64(size as u64), size);
            self.row(size.to_string(), &problem, P::baseline)
        };
        P::BENCH_SIZES.into_iter().map(row).collect()
    }
}
