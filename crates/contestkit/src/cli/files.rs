//! The one place that writes the user's files.
//!
//! A file is written in full under another name beside its place, and only then moved there. So a
//! write that fails or is interrupted leaves the old file whole. Only in a folder that takes no new
//! file is the old one written over directly.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use same_file::Handle;
use tempfile::{Builder, TempPath};

use super::interrupt::uninterrupted;

/// We take a longer chain of symbolic links for a loop.
const MOST_LINKS: usize = 40;

/// Writes each text to its path. No file is replaced unless all of them could be written.
pub(super) fn write_all(files: &[(&Path, String)]) -> Result<()> {
    let failed = |path: &Path| format!("cannot write {}", path.display());
    if files.is_empty() {
        return Ok(());
    }
    let mut in_place = Vec::new();
    uninterrupted(|| {
        let mut drafts = Vec::new();
        for (path, text) in files {
            match draft(path, text).with_context(|| failed(path))? {
                Some(draft) => drafts.push((path, draft)),
                None => in_place.push((path, text)),
            }
        }
        drafts.into_iter().try_for_each(|(path, draft)| {
            draft.persist(destination(path)).map_err(io::Error::from).with_context(|| failed(path))
        })
    })?;
    // A pipe may wait for its reader, so Ctrl-C must be able to end this part.
    in_place
        .into_iter()
        .try_for_each(|(path, text)| write_in_place(path, text).with_context(|| failed(path)))
}

/// A temporary file with `text` that can take the place of `path`. There is none for a device, a
/// pipe or an open stream, nor for a writable file in a read-only folder.
fn draft(path: &Path, text: &str) -> io::Result<Option<TempPath>> {
    let old = match fs::metadata(path) {
        Ok(old) if !old.is_file() || path.starts_with("/dev/fd") || stream(path).is_some() => {
            return Ok(None);
        }
        // Moving a file into place asks nothing of the old one, which may be read-only.
        Ok(old) => File::options().append(true).open(path).map(|_| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let destination = destination(path);
    let folder = destination.parent().unwrap_or(&destination);
    // Created in the ordinary way, it has the permissions that the user's new files get.
    let mut file = match Builder::new().make_in(folder, |path| File::create_new(path)) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_some() => {
            return Ok(None);
        }
        created => created?,
    };
    if let Some(old) = &old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    if old.is_some() {
        // Some file systems report a full disk only here.
        file.as_file().sync_all()?;
    }
    Ok(Some(file.into_temp_path()))
}

fn write_in_place(path: &Path, text: &str) -> io::Result<()> {
    match stream(path) {
        Some(mut stream) => stream.as_file_mut().write_all(text.as_bytes()),
        None => fs::write(path, text),
    }
}

/// Standard output or error, if it goes to the file at `path`. What is written through it stands in
/// order with what the program prints.
fn stream(path: &Path) -> Option<Handle> {
    let file = regular_file(path)?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)
}

/// Opens only regular files, since opening a pipe would wait for its other end.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// The real path of the file that a write to `path` fills, whether or not it exists.
fn destination(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(std::path::absolute(path).ok(), follow);
    let end = chain.take(MOST_LINKS).last().unwrap_or_else(|| path.to_owned());
    let real = || Some(fs::canonicalize(end.parent()?).ok()?.join(end.file_name()?));
    // `file_name` overlooks the slash by which a path asks for a folder.
    let names_folder = end.to_string_lossy().ends_with(std::path::is_separator);
    real().filter(|_| !names_folder).unwrap_or(end)
}

/// What tells one file from another.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Existing(Handle),
    Future(PathBuf),
    /// A device or a pipe has no content to lose, and a terminal is both input and output.
    Named(PathBuf),
}

/// An output may replace an older one, but neither the input nor another output.
pub(super) fn check_different<'a>(paths: impl IntoIterator<Item = Option<&'a Path>>) -> Result<()> {
    let identity = |path: &&Path| match regular_file(path) {
        Some(file) => Identity::Existing(file),
        None if path.exists() && !path.is_file() => Identity::Named(path.to_path_buf()),
        None => Identity::Future(destination(path)),
    };
    match paths.into_iter().flatten().duplicates_by(identity).next() {
        Some(path) => bail!("{} is named twice, and would be overwritten", path.display()),
        None => Ok(()),
    }
}

/// A case and its answer as `NAME.in` and `NAME.out`, which may or may not exist.
pub(super) struct Pair<'a> {
    folder: &'a Path,
    pub(super) input: PathBuf,
    output: PathBuf,
}

impl<'a> Pair<'a> {
    pub(super) fn new(folder: &'a Path, name: &str) -> Self {
        let [input, output] =
            ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")));
        Self { folder, input, output }
    }

    pub(super) fn is_free(&self) -> bool {
        !is_taken(&self.input) && !is_taken(&self.output)
    }

    pub(super) fn is_whole(&self) -> bool {
        is_taken(&self.input) && is_taken(&self.output)
    }

    /// The first of its files that holds anything but what [`save`](Self::save) would write.
    pub(super) fn foreign(
        &self,
        case: &str,
        answer: impl FnOnce() -> Result<String>,
    ) -> Result<Option<&PathBuf>> {
        if is_taken(&self.input) && !holds(&self.input, case) {
            return Ok(Some(&self.input));
        }
        let differs = is_taken(&self.output) && !holds(&self.output, &format!("{}\n", answer()?));
        Ok(differs.then_some(&self.output))
    }

    /// Writes both files or neither. Without an `answer`, there is only the first.
    pub(super) fn save(&self, case: &str, answer: Option<&str>) -> Result<()> {
        fs::create_dir_all(self.folder)
            .with_context(|| format!("cannot write into {}", self.folder.display()))?;
        let output = answer.map(|answer| (&*self.output, format!("{answer}\n")));
        write_all(&output.into_iter().chain([(&*self.input, case.to_owned())]).collect_vec())
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
