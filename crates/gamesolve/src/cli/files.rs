//! The one place that writes the user's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

fn paths(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")))
}

pub(super) fn check_free(folder: &Path, name: &str) -> Result<()> {
    match paths(folder, name).iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(path) => {
            bail!("{} exists, so nothing is written: --force replaces it", path.display())
        }
        None => Ok(()),
    }
}

/// Writes a case and its answer as `NAME.in` and `NAME.out`, and returns the path of the case.
pub(super) fn save(folder: &Path, name: &str, case: &str, answer: &str) -> Result<PathBuf> {
    let [input, output] = paths(folder, name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&input, case))
        .and_then(|()| fs::write(&output, format!("{answer}\n")))
        .with_context(|| format!("cannot write {name} into {}", folder.display()))?;
    Ok(input)
}

pub(super) fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// An output may replace an older one, but neither the input nor another output.
pub(super) fn check_different<'a>(paths: impl IntoIterator<Item = Option<&'a Path>>) -> Result<()> {
    let real = |path: &&Path| fs::canonicalize(path).or(std::path::absolute(path)).ok();
    match paths.into_iter().flatten().duplicates_by(real).next() {
        Some(path) => bail!("{} is named twice, and would be overwritten", path.display()),
        None => Ok(()),
    }
}
