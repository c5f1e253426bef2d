//! `cargo xtask`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use xtask::bench::Part;
use xtask::ci::{Depth, Half};
use xtask::{ci, golden, long_wins, playground, usual, workspace};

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
    Bench {
        /// The tables to measure [default: all]
        parts: Vec<Part>,
    },
    /// Solve a file by the benchmark's baseline
    #[command(hide = true)]
    Usual { number: String, file: PathBuf },
    /// Build the playground: all games in a browser, as one HTML file
    Playground {
        /// Where to write it [default: target/playground.html]
        file: Option<PathBuf>,
    },
    /// Search for chases that take very long to win, and store them in the catalogue
    LongWins,
    /// Run every check that a change must pass
    Ci {
        /// Run only this half of them
        half: Option<Half>,
        /// Also run the tests that need other languages' toolchains
        #[arg(long)]
        toolchains: bool,
        /// Run those and the slow tests, verify a release build, and build each package alone
        #[arg(long, visible_alias = "ignored")]
        full: bool,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Verify { dir } => {
            let report = golden::verify(&dir.unwrap_or_else(|| workspace().join("testdata")))?;
            println!("{report}");
            ensure!(report.faults.is_empty(), "the golden cases do not all pass");
        }
        Task::Bench { parts } => {
            for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
                println!("{}\n", part.run()?);
            }
        }
        Task::Usual { number, file } => {
            io::stdout().write_all(usual::answers(&number, &fs::read(file)?)?.as_bytes())?;
        }
        Task::Playground { file } => println!("Wrote {}", playground::build(file)?.display()),
        Task::LongWins => println!("{}", long_wins::search()?),
        Task::Ci { full: true, half, .. } => ci::run(Depth::Full, half)?,
        Task::Ci { toolchains: true, half, .. } => ci::run(Depth::Toolchains, half)?,
        Task::Ci { half, .. } => ci::run(Depth::CargoOnly, half)?,
    }
    Ok(())
}
