//! From a file or standard input to checked cases.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use clap::{Args, ValueEnum};
use gamecore::Control;
use gamecore::text::{Cases, Fault, ReadError, SyntaxError};
use knight_pawns::Board;

use crate::diagnostic::{self, Refusal};
use crate::games::{GameName, Supported, Task};

/// The most bytes in one input. A buffer that doubles as it fills then stops at 64 MiB.
const MAX_BYTES: ByteSize = ByteSize::mib(60);

/// So many bytes at the start of a file are enough to tell that it is not text.
const SAMPLE: usize = 8 << 10;

/// The cases to solve, and the room to do it in.
#[derive(Args)]
pub(crate) struct Input {
    /// The game, by its name or its problem's number
    #[arg(ignore_case = true)]
    pub(crate) game: GameName,

    /// A file of one case or many [default: standard input]
    file: Option<PathBuf>,

    /// Refuse what the judge's limits forbid
    #[arg(long)]
    strict: bool,

    /// The knight's board [default: 50x50]
    #[arg(long, value_name = "WxH")]
    board: Option<Board>,

    /// The most memory for the solvers' tables, such as 512MiB or 12GiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    memory_limit: ByteSize,
}

impl Input {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub(crate) fn control(&self) -> Control {
        Control::new().with_memory_limit(self.memory_limit.as_u64())
    }

    /// Reads and checks every case.
    pub(crate) fn read<P: Supported>(&self) -> Result<Vec<P>> {
        ensure!(self.board.is_none() || P::TAKES_BOARD, "{} has no --board to set", P::NAME);
        let source = self.path().map_or("standard input".into(), Path::to_string_lossy);
        let bytes = read_bytes(self.path()).with_context(|| format!("cannot read {source}"))?;
        // Decoding all of a file that is not text would take three times its size.
        let is_binary = decode(&bytes[..bytes.len().min(SAMPLE)]).contains('\0');
        ensure!(!is_binary, "{source}: {}", SyntaxError::NotText);
        let text = decode(&bytes);

        let refuse = |error, hint| Refusal::new(&source, &text, &error, hint);
        let cases = P::read(&text, self.board.unwrap_or_default())
            .map_err(|error| refuse(error, self.other_game(&text)))?;
        if self.strict {
            check_judge_limits(&cases, &text).map_err(|error| refuse(error, None))?;
        }
        if let Some(line) = cases.unlabelled_line() {
            let note = format!(
                "{source}: line {line} looks like a case, but is left out: it follows no input label"
            );
            writeln!(anstream::stderr(), "{}", diagnostic::warning(&note))?;
        }
        Ok(cases.into_problems())
    }

    fn other_game(&self, text: &str) -> Option<String> {
        let mut others = GameName::value_variants().iter().filter(|&&game| game != self.game);
        let name = others.find_map(|game| game.run(&NameIfItReads(text)))?;
        Some(format!("this reads as {name}: did you mean that game?"))
    }
}

/// UTF-8, or UTF-16 after a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// All of a file, or of standard input.
pub(crate) fn read_bytes(path: Option<&Path>) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES.as_u64() + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES.as_u64(), "an input holds at most {MAX_BYTES:.0}");
    Ok(bytes)
}

fn check_judge_limits<P: Supported>(
    cases: &Cases<P>,
    text: &str,
) -> Result<(), ReadError<P::Error>> {
    (1..).zip(cases.problems().iter().zip(cases.spans())).try_for_each(|(case, (problem, span))| {
        let checked = problem.check_judge_limits();
        checked.map_err(|error| Fault::new(span.clone(), error).locate(text, case))
    })
}

struct NameIfItReads<'a>(&'a str);

impl Task for NameIfItReads<'_> {
    type Output = Option<&'static str>;

    fn run<P: Supported>(&self) -> Self::Output {
        P::read_all(self.0).is_ok().then_some(P::NAME)
    }
}
