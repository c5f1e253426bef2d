//! A case and its answer as `NAME.in` and `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gamecore::Value;

fn paths(folder: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| folder.join(format!("{name}.{extension}")))
}

pub(crate) fn check_free(folder: &Path, name: &str) -> Result<()> {
    match paths(folder, name).iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(path) => {
            bail!("{} exists, so nothing is written: --force replaces it", path.display())
        }
        None => Ok(()),
    }
}

/// Writes both files, and returns the path of the case.
pub(crate) fn save(folder: &Path, name: &str, case: &str, answer: Value) -> Result<PathBuf> {
    let [input, output] = paths(folder, name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&input, case))
        .and_then(|()| fs::write(&output, format!("{answer}\n")))
        .with_context(|| format!("cannot write {name} into {}", folder.display()))?;
    Ok(input)
}
