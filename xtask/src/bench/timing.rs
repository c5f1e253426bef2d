//! Times contenders, and shows the figures.
//!
//! The contenders take turns in one run, so that the machine's moods fall on all alike.

use std::time::{Duration, Instant};

use comfy_table::{Table, presets};
use rayon::ThreadPool;

/// A figure is the median of this many turns.
const ROUNDS: usize = 7;

/// A turn usually repeats its work for at least this long.
const TURN: Duration = Duration::from_millis(100);

/// Some work, and the pool that it is done in.
type Contender<'a> = (&'a ThreadPool, &'a (dyn Fn() + Sync));

/// The time of one call of each contender, in its pool.
pub(super) fn race<const N: usize>(contenders: [Contender<'_>; N]) -> [Duration; N] {
    race_in_turns_of(TURN, contenders)
}

pub(super) fn race_in_turns_of<const N: usize>(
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

pub(super) fn table(headings: &[&str]) -> Table {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(headings.to_vec());
    table
}

pub(super) fn time(duration: Duration) -> String {
    format!("{duration:.1?}")
}

pub(super) fn ratio(slow: Duration, fast: Duration) -> String {
    format!("{:.1}×", slow.div_duration_f64(fast))
}
