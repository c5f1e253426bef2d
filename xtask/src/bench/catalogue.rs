//! The time of a whole `gamesolve solve` process on each problem, at its judge's limits.

use std::io::Write;
use std::iter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use comfy_table::Table;
use contestkit::generate::{Recipe, Series};
use contestkit::{Case, Entry};
use itertools::Itertools;
use tempfile::NamedTempFile;

use super::{built_program, table, time};

/// The cases that are drawn from each family.
const CASES_PER_FAMILY: u32 = 2;

/// An input's time is the median of this many runs.
const RUNS: usize = 3;

/// The table of each problem's slowest input.
pub(super) fn at_limits() -> Result<Table> {
    let program = built_program()?;
    let mut table = table(&["problem", "size", "slowest input", "time"]);
    for game in gamesolve::all_games().iter().filter(|game| game.signature().has_judge()) {
        let (name, size) = (game.about().name, *game.signature().sizes().end());
        let mut slowest = (Duration::ZERO, "");
        for (label, cases) in inputs(game, size)? {
            slowest = slowest.max((time_to_solve(&program, game, &cases)?, label));
        }
        table.add_row([name.to_owned(), size.to_string(), slowest.1.to_owned(), time(slowest.0)]);
    }
    Ok(table)
}

/// Cases of the largest `size` from each family, one to an input. Where an input can hold many
/// cases, one more holds as many as it may.
fn inputs(game: &Entry, size: usize) -> Result<Vec<(&'static str, Vec<Case>)>> {
    let series = |size, count, family: Option<&str>| {
        let mut recipe = Recipe::new(1, count);
        (recipe.size, recipe.family) = (Some(size), family.map(String::from));
        let series = Series::new(game, recipe)?;
        (0..count).map(|index| series.case(index)).collect::<Result<Vec<_>, _>>()
    };
    // A family need not have a case of every size.
    let of_family = |name| iter::repeat(name).zip(series(size, CASES_PER_FAMILY, Some(name)).ok());
    let drawn = game.family_names().into_iter().flat_map(of_family);
    let alone = drawn.flat_map(|(name, cases)| cases.into_iter().map(move |it| (name, vec![it])));
    let mut inputs = alone.collect_vec();
    ensure!(!inputs.is_empty(), "{} has no case at its limit", game.about().name);
    if let Some(most) = game.signature().case_count {
        // The judge limits the total length of the lists, but not the total of single numbers.
        let size = if game.signature().has_lists() { (size / most).max(1) } else { size };
        inputs.push(("the most cases", series(size, most as u32, None)?));
    }
    Ok(inputs)
}

fn time_to_solve(program: &Path, game: &Entry, cases: &[Case]) -> Result<Duration> {
    let (signature, name) = (game.signature(), game.about().name);
    let texts = cases.iter().map(|case| case.write(signature.format())).collect_vec();
    let mut input = NamedTempFile::new()?;
    input.write_all(signature.input(signature.format(), &texts).as_bytes())?;
    let mut solve = Command::new(program);
    solve.args(["solve", name]).arg(input.path()).stdout(Stdio::null());
    let mut times = [Duration::ZERO; RUNS];
    for time in &mut times {
        let started = Instant::now();
        let status = solve.status().with_context(|| format!("cannot run {}", program.display()))?;
        *time = started.elapsed();
        ensure!(status.success(), "{name} is not solved");
    }
    Ok(*times.select_nth_unstable(RUNS / 2).1)
}
