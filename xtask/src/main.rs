//! `cargo xtask`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use xtask::{bench, ci, golden, workspace};

/// The workspace's own tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check the solvers on every golden case
    Verify {
        /// A folder of GAME/NAME.in and GAME/NAME.out [default: testdata]
        dir: Option<PathBuf>,
    },
    /// Time the solvers beside the usual methods
    Bench,
    /// Run every check that a change must pass
    Ci {
        /// Also run the ignored tests, which need Chromium, Python and g++
        #[arg(long)]
        ignored: bool,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Verify { dir } => {
            let report = golden::verify(&dir.unwrap_or_else(|| workspace().join("testdata")))?;
            println!("{report}");
            ensure!(report.faults.is_empty(), "the golden cases do not all pass");
        }
        Task::Bench => {
            println!("{}\n", bench::solvers()?);
            println!("{}\n", bench::searches()?);
            println!("{}", bench::engines()?);
        }
        Task::Ci { ignored } => ci::run(ignored)?,
    }
    Ok(())
}
