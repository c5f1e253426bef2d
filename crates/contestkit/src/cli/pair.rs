//! A case and its answer as `NAME.in` and `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files;

/// The two files of one case, which may or may not exist.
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

    /// Writes both files or neither.
    pub(super) fn save(&self, case: &str, answer: &str) -> Result<()> {
        fs::create_dir_all(self.folder)
            .with_context(|| format!("cannot write into {}", self.folder.display()))?;
        files::write_all(&[(&self.output, format!("{answer}\n")), (&self.input, case.to_owned())])
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
