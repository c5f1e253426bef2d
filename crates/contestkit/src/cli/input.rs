//! From a file or standard input to checked cases.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use clap::Args;
use gamecore::Control;
use gamecore::text::SyntaxError;
use itertools::Itertools;

use super::diagnostic::{self, Excerpt};
use super::game::{Chosen, GameArgument};
use crate::case::Case;
use crate::contest::{Kind, Options};
use crate::entry::Entry;
use crate::reading::Input;

/// The most bytes in one input. A buffer that doubles as it fills then stops at 64 MiB.
const MAX_BYTES: ByteSize = ByteSize::mib(60);

/// This many bytes at the start of a file are enough to tell that it is not text.
const SAMPLE: usize = 8 << 10;

/// A longer text is not read again as other games, so that its refusal comes at once.
const LONGEST_HINTED: usize = 64 << 10;

/// The cases to solve, and the room to do it in.
#[derive(Args)]
pub(super) struct InputArguments {
    #[command(flatten)]
    game: GameArgument,

    /// A file of one case or many [default: standard input]
    file: Option<PathBuf>,

    /// Refuse what the judge's limits forbid
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    room: Room,
}

/// The room to solve in.
#[derive(Args)]
pub(super) struct Room {
    /// The most memory for the solvers' tables, such as 512MiB or 12GiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB", value_parser = parse_size)]
    memory_limit: ByteSize,
}

/// A size with its unit. A bare number counts bytes, so a small one cannot be what the user means.
pub(super) fn parse_size(text: &str) -> Result<ByteSize, String> {
    match text.trim().parse::<f64>() {
        Ok(bytes) if bytes < ByteSize::mib(1).as_u64() as f64 => {
            Err(format!("give the size with its unit, such as {}MiB", text.trim()))
        }
        _ => text.parse(),
    }
}

impl Room {
    pub(super) fn control(&self) -> Control {
        Control::new().with_memory_limit(self.memory_limit.as_u64())
    }
}

impl InputArguments {
    /// The file, unless it is standard input.
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_deref().and_then(unless_stdin)
    }

    pub(super) fn control(&self) -> Control {
        self.room.control()
    }

    /// Reads and checks every case.
    pub(super) fn read(&self, game: &Chosen<'_>) -> Result<Vec<Case>> {
        read_cases(game, self.path(), self.strict)
    }

    /// As [`read`](Self::read), with the answers that the input states.
    pub(super) fn read_with_answers(&self, game: &Chosen<'_>) -> Result<Input> {
        read_input(game, self.path(), self.strict)
    }
}

/// `path`, unless it is the dash that stands for standard input.
pub(super) fn unless_stdin(path: &Path) -> Option<&Path> {
    (path != Path::new("-")).then_some(path)
}

/// Every case of a file, or of standard input. If `is_strict`, each is within the judge's limits.
pub(super) fn read_cases(
    game: &Chosen<'_>,
    path: Option<&Path>,
    is_strict: bool,
) -> Result<Vec<Case>> {
    Ok(read_input(game, path, is_strict)?.cases)
}

/// What messages call the file, or standard input.
pub(super) fn name(path: Option<&Path>) -> Cow<'_, str> {
    path.map_or("standard input".into(), Path::to_string_lossy)
}

fn read_input(game: &Chosen<'_>, path: Option<&Path>, is_strict: bool) -> Result<Input> {
    let source = name(path);
    let bytes = read_bytes(path).with_context(|| format!("cannot read {source}"))?;
    // Decoding all of a file that is not text would take three times its size.
    let is_binary = decode(&bytes[..bytes.len().min(SAMPLE)]).contains('\0');
    ensure!(!is_binary, "{source}: {}", SyntaxError::NotText);
    let text = decode(&bytes);

    let refuse = |refusal, hint| Excerpt::new(&source, &text, &refusal, hint);
    let read = game.entry.read(&text, &game.options);
    let input = read.map_err(|refusal| refuse(refusal, other_game(game, &text)))?;
    if is_strict {
        input.check_judge_limits(&text).map_err(|refusal| refuse(refusal, None))?;
    }
    if let Some(line) = input.unlabelled_line {
        diagnostic::warn(&format!(
            "{source}: line {line} looks like a case, but is left out: it follows no input label"
        ));
    }
    Ok(input)
}

/// Names a game with other kinds of argument that `text` is a case of. Games that take only numbers
/// are left out, because almost any text has a few of those. For the same reason the text must show
/// more than numbers or one list: a name, a board or rows.
fn other_game(game: &Chosen<'_>, text: &str) -> Option<String> {
    let is_telling = || text.contains(char::is_alphabetic) || text.contains("[[");
    (text.len() <= LONGEST_HINTED && is_telling()).then_some(())?;
    let kinds = |game: &Entry| {
        game.signature().parameters.iter().map(|it| mem::discriminant(&it.kind)).collect_vec()
    };
    let has_lists =
        |game: &Entry| game.signature().parameters.iter().any(|it| it.kind != Kind::Number);
    let others =
        game.all.iter().filter(|other| has_lists(other) && kinds(other) != kinds(game.entry));
    let mut others = others.unique_by(|other| kinds(other));
    let other = others.find(|other| other.read(text, &Options::default()).is_ok())?;
    Some(format!("this reads as {}: did you mean that game?", other.about().name))
}

/// The cases that `--case` selects, with their numbers.
pub(super) fn select(cases: Vec<Case>, wanted: Option<usize>) -> Result<Vec<(usize, Case)>> {
    let count = cases.len();
    let is_wanted = |&(number, _): &_| wanted.is_none_or(|wanted| wanted == number);
    let cases: Vec<_> = (1..).zip(cases).filter(is_wanted).collect();
    ensure!(!cases.is_empty(), "--case must be from 1 to {count} for this input");
    Ok(cases)
}

/// UTF-8, or UTF-16 after a byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// All of a file, or of standard input.
pub(super) fn read_bytes(path: Option<&Path>) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES.as_u64() + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES.as_u64(), "an input holds at most {MAX_BYTES:.0}");
    Ok(bytes)
}
