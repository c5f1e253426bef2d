//! `gamesolve solve` beside a contestant's program on each problem of the catalogue, as whole processes.

use std::env;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use comfy_table::Table;
use contestkit::Entry;
use contestkit::generate::{Recipe, Series};
use rayon::ThreadPool;
use tempfile::NamedTempFile;

use super::{built_program, race, ratio, table, time};
use crate::usual;

/// A file of LeetCode's cases grows until the baseline needs this long, or it has this many.
const LONG_ENOUGH: Duration = Duration::from_millis(30);
const MOST_CASES: u32 = 1 << 18;

/// The table of all problems, with the geometric mean of the ratios in its last row.
pub(super) fn at_limits(pool: &ThreadPool) -> Result<Table> {
    let (program, mut ratios) = (built_program()?, Vec::new());
    let mut table = table(&["problem", "cases", "baseline", "1 thread", "all threads", "ratio"]);
    for game in usual::problems() {
        for (count, input) in inputs(game)? {
            let [theirs, alone, ours] = times(pool, &program, game, &input)?;
            let name = format!("{} {}", game.about().judge, game.about().number);
            let times = [theirs, alone, ours].map(time);
            table
                .add_row([&[name, count.to_string()][..], &times, &[ratio(theirs, ours)]].concat());
            ratios.push(theirs.div_duration_f64(ours));
        }
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    table.add_row(["geometric mean", "", "", "", "", &format!("{mean:.1}×")]);
    Ok(table)
}

/// The inputs to time, each with its number of cases. A whole program gets its judge's largest: one
/// long case, and as many cases as an input may hold.
fn inputs(game: &Entry) -> Result<Vec<(u32, String)>> {
    let (signature, size) = (game.signature(), *game.signature().sizes().end());
    let mut count = 1;
    while signature.method.is_some() && count < MOST_CASES {
        let (input, started) = (random_input(game, size, count)?, Instant::now());
        usual::answers(game.about().number, input.as_bytes())?;
        if started.elapsed() > LONG_ENOUGH {
            break;
        }
        count *= 2;
    }
    let shapes = match signature.case_count {
        None => vec![(count, size)],
        // The judge limits the total length of the lists, but not the total of single numbers.
        Some(most) if signature.has_lists() => vec![(1, size), (most as u32, size / most)],
        Some(most) => vec![(most as u32, size)],
    };
    shapes.into_iter().map(|(count, size)| Ok((count, random_input(game, size, count)?))).collect()
}

/// An input of `count` random cases of this `size`.
fn random_input(game: &Entry, size: usize, count: u32) -> Result<String> {
    let (mut recipe, signature) = (Recipe::new(1, count), game.signature());
    (recipe.size, recipe.family) = (Some(size), Some(game.family_names()[0].to_owned()));
    let series = Series::new(game, recipe)?;
    let texts = (0..count).map(|index| Ok(series.case(index)?.to_string()));
    Ok(signature.input(signature.format(), &texts.collect::<Result<Vec<_>>>()?))
}

/// The time of the baseline, and then ours on one thread and on all.
fn times(pool: &ThreadPool, program: &Path, game: &Entry, input: &str) -> Result<[Duration; 3]> {
    let (file, about, xtask) = (NamedTempFile::new()?, game.about(), env::current_exe()?);
    std::fs::write(&file, input)?;
    let printed = |program: &Path, words: &[&str]| {
        let output = Command::new(program).args(words).arg(file.path()).output();
        output.ok().filter(|output| output.status.success()).map(|output| output.stdout)
    };
    let theirs = || printed(&xtask, &["usual", about.number]);
    let alone = || printed(program, &["--threads=1", "solve", about.name]);
    let ours = || printed(program, &["solve", about.name]);
    ensure!(ours().is_some() && ours() == theirs(), "the answers differ on {}", about.name);
    Ok(race([(pool, &|| _ = theirs()), (pool, &|| _ = alone()), (pool, &|| _ = ours())]))
}
