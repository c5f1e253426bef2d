//! `gamesolve solve` on rules files, beside a recursion under `@cache` on the same `moves`.
//!
//! Each file of this folder holds both: Python runs its last part, and gamesolve the rest.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use comfy_table::Table;
use itertools::Itertools;
use rayon::ThreadPool;
use tempfile::NamedTempFile;

use super::{built_program, race, ratio, table, time};

pub(super) fn beside_recursions(pool: &ThreadPool) -> Result<Table> {
    let (program, python) = (built_program()?, env::var_os("PYTHON").unwrap_or("python3".into()));
    let many = format!("20000\n{}", (1..=20_000).map(|case| case * 7919 % 40_000 + 1).join("\n"));
    let workloads = [
        ("heaps.py", "three heaps of 45, plain moves", "45 45 45"),
        ("points.py", "a row of 1,000, moves with points", "1000"),
        ("parts.py", "a strip of 2,000, moves into parts", "2000"),
        ("cases.py", "20,000 cases of a heap up to 40,000", &many),
    ];
    let mut table = table(&["rules", "recursion", "gamesolve", "its share of the time"]);
    for (name, label, text) in workloads {
        let rules = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bench/rules").join(name);
        let mut input = NamedTempFile::new()?;
        writeln!(input, "{text}")?;
        let printed = |command: &mut Command| -> Result<Vec<u8>> {
            let output = command.arg(&rules).stdin(fs::File::open(input.path())?).output()?;
            ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
            Ok(output.stdout)
        };
        let ours = || printed(Command::new(&program).arg("solve"));
        // The recursion needs a far larger stack than a process gets by default.
        let deep = ["-c", r#"ulimit -s 1000000; exec "$0" "$@""#];
        let theirs = || printed(Command::new("sh").args(deep).arg(&python));
        ensure!(ours()? == theirs()?, "the answers to {name} differ");
        let [baseline, own] = race([(pool, &|| drop(theirs())), (pool, &|| drop(ours()))]);
        table.add_row([label.to_owned(), time(baseline), time(own), ratio(own, baseline)]);
    }
    Ok(table)
}
