//! `cargo xtask`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use xtask::{bench, ci, golden, playground, workspace};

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
    /// Build the playground: all games in a browser, as one HTML file
    Playground {
        /// Where to write it [default: target/playground.html]
        file: Option<PathBuf>,
    },
    /// Run every check that a change must pass
    Ci {
        /// Also run the ignored tests, which are slow or need other languages' toolchains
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
            println!("{}\n", bench::worst_sizes()?);
            println!("{}\n", bench::searches()?);
            println!("{}", bench::engines()?);
        }
        Task::Playground { file } => println!("Wrote {}", playground::build(file)?.display()),
        Task::Ci { ignored } => ci::run(ignored)?,
    }
    Ok(())
}
