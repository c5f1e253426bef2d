//! From a file or standard input to checked cases.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use bytesize::ByteSize;
use casetext::{Cases, SyntaxError};
use clap::Args;
use gamecore::{Control, Stopped};

use super::diagnostic::{self, Excerpt};
use super::game::{Chosen, GameArgument};
use crate::case::Case;
use crate::contest::Invalid;
use crate::reading::{Refusal, meant_game};

/// The most bytes in one input. A buffer that doubles as it fills then stops at 64 MiB.
const MAX_BYTES: ByteSize = ByteSize::mib(60);

/// This many bytes at the start of a file are enough to tell that it is not text.
const SAMPLE: usize = 8 << 10;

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

    pub(super) fn read<'a>(&self, game: &'a Chosen<'a>) -> Result<CaseFile<'a>> {
        CaseFile::read(game, self.path(), self.strict)
    }

    pub(super) fn read_unchecked<'a>(&self, game: &'a Chosen<'a>) -> Result<Unchecked<'a>> {
        Unchecked::read(game, self.path(), self.strict)
    }
}

/// `path`, unless it is the dash that stands for standard input.
pub(super) fn unless_stdin(path: &Path) -> Option<&Path> {
    (path != Path::new("-")).then_some(path)
}

/// The cases of a file, or of standard input. Each is kept as its arguments until it is asked for.
pub(super) struct CaseFile<'a> {
    pub(super) game: &'a Chosen<'a>,
    /// What messages call it.
    pub(super) name: String,
    pub(super) found: Cases,
}

/// A file whose text has been read, but whose cases the game has yet to see.
pub(super) struct Unchecked<'a> {
    pub(super) file: CaseFile<'a>,
    bytes: Vec<u8>,
    /// Whether each case must be within the judge's limits.
    is_strict: bool,
}

impl<'a> Unchecked<'a> {
    fn read(game: &'a Chosen<'a>, path: Option<&Path>, is_strict: bool) -> Result<Self> {
        let name = path.map_or("standard input".into(), |path| path.display().to_string());
        let bytes = read_bytes(path).with_context(|| format!("cannot read {name}"))?;
        // Decoding all of a file that is not text would take three times its size.
        let is_binary = decode(&bytes[..bytes.len().min(SAMPLE)]).contains('\0');
        ensure!(!is_binary, "{name}: {}", SyntaxError::NotText);
        let text = decode(&bytes);
        let found =
            game.entry.read_arguments(&text).map_err(|it| excerpt(game, &name, &text, &it))?;
        if let Some(line) = found.unlabelled_line(&text) {
            diagnostic::warn(&format!(
                "{name}: line {line} looks like a case, but is left out: it follows no input label"
            ));
        }
        // A loaded game has not said what it can take past the judge's limits.
        let is_strict = is_strict || game.entry.is_loaded();
        Ok(Self { file: CaseFile { game, name, found }, bytes, is_strict })
    }

    /// Whether a case that has been solved needs no [check](Self::check).
    pub(super) fn is_checked_by_solving(&self) -> bool {
        !self.is_strict && self.file.game.entry.signature().has_judge()
    }

    /// Fails at the first case that the game refuses.
    pub(super) fn check(&self) -> Result<()> {
        (0..self.file.count()).try_for_each(|index| self.check_case(index))
    }

    fn check_case(&self, index: usize) -> Result<()> {
        let CaseFile { game, name, found } = &self.file;
        let refused = |cause: Invalid| {
            let text = decode(&self.bytes);
            excerpt(game, name, &text, &found.refusal(&text, index, cause))
        };
        let case = game.entry.0.case(found.arguments(index), &game.options).map_err(refused)?;
        if self.is_strict {
            case.check_judge_limits().map_err(|cause| match cause.downcast::<Stopped>() {
                Ok(stopped) => Error::new(*stopped),
                Err(cause) => refused(cause).into(),
            })?;
        }
        // A position has no fast method to fall back on.
        let size = if game.entry.signature().has_judge() { Ok(()) } else { case.0.check_size() };
        size.map_err(|why| Error::new(why).context(format!("case {}", index + 1)))
    }

    fn checked(self) -> Result<CaseFile<'a>> {
        self.check().map(|()| self.file)
    }
}

/// The message for a `refusal` of the `text` of the file with this `name`.
fn excerpt(game: &Chosen<'_>, name: &str, text: &str, refusal: &Refusal) -> Excerpt {
    let others = if game.entry.is_loaded() { &[] } else { game.all };
    let other = meant_game(others, text).map(|other| other.about().name);
    let other = other.filter(|&other| other != game.entry.about().name);
    let hint = other.map(|name| format!("this reads as {name}: did you mean that game?"));
    Excerpt::new(name, text, refusal, hint)
}

impl<'a> CaseFile<'a> {
    /// Reads and checks all cases. If `is_strict`, each must be within the judge's limits.
    pub(super) fn read(game: &'a Chosen<'a>, path: Option<&Path>, is_strict: bool) -> Result<Self> {
        Unchecked::read(game, path, is_strict)?.checked()
    }

    pub(super) fn count(&self) -> usize {
        self.found.count()
    }

    /// The case with this index, which must have been checked.
    pub(super) fn case(&self, index: usize) -> Case {
        let case = self.game.entry.0.case(self.found.arguments(index), &self.game.options);
        case.expect("every case has been checked")
    }

    /// The indices of the cases that `--case` selects.
    pub(super) fn select(&self, wanted: Option<usize>) -> Result<Range<usize>> {
        let count = self.count();
        let Some(number) = wanted else { return Ok(0..count) };
        ensure!((1..=count).contains(&number), "--case must be from 1 to {count} for this input");
        Ok(number - 1..number)
    }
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
