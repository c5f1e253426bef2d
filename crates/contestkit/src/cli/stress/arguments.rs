//! What the user can ask of `stress`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::{ArgGroup, Args, value_parser};

use crate::cli::game::GameArgument;
use crate::contest::Format;

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["source", "command"]))]
pub(in crate::cli) struct Stress {
    #[command(flatten)]
    game: GameArgument,

    /// A program that reads one case from standard input and prints its answer
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,

    /// The file that you would submit, in C++, C, Python, Java, JavaScript, TypeScript, Go or Rust
    #[arg(long, value_name = "FILE")]
    pub(super) source: Option<PathBuf>,

    /// Further flags for the compiler of --source, as in --flags='-O0 -DLOCAL'
    #[arg(long, conflicts_with = "command", allow_hyphen_values = true)]
    pub(super) flags: Option<String>,

    /// Try the cases of this file first, in any form that `solve` reads
    #[arg(long, value_name = "FILE")]
    pub(super) cases: Option<PathBuf>,

    /// How many cases to generate
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) runs: u32,

    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,

    /// The largest size to generate, for a slow solution [default: the judge's limit]
    #[arg(long, value_name = "N")]
    pub(super) max_size: Option<usize>,

    /// Only cases of this kind [default: all]
    #[arg(long, value_name = "NAME")]
    pub(super) family: Option<String>,

    /// The wall time for one case, in seconds or as 500ms
    #[arg(long, value_name = "TIME", default_value = "5", value_parser = parse_time)]
    pub(super) time_limit: Duration,

    /// The most memory that your solution may hold, such as 256MiB
    #[arg(long, value_name = "SIZE", default_value = "1GiB", value_parser = parse_memory)]
    pub(super) memory_limit: ByteSize,

    /// The wall time after which shrinking stops, and the smallest case so far is shown
    #[arg(long, value_name = "TIME", default_value = "60", value_parser = parse_time)]
    pub(super) shrink_limit: Duration,

    /// How cases are written
    #[arg(long, default_value = "leetcode")]
    pub(super) format: Format,

    /// Save the failing case as NAME.in and NAME.out in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.trim().parse::<f64>().ok().map(|number| number / per_second);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a time above zero, such as 2, 0.5 or 500ms")
}

/// A bare `256` would be so many bytes, which nobody means.
fn parse_memory(text: &str) -> Result<ByteSize, &'static str> {
    let size = text.parse().ok().filter(|&size| size >= ByteSize::mib(1));
    size.ok_or("give a size of at least 1MiB with its unit, such as 256MiB")
}
