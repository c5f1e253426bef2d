//! The file that the user would submit.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use super::code;

/// A file of source code.
pub(crate) struct Source {
    /// Its path as the user gave it.
    pub(crate) path: PathBuf,
    /// The folder that it and its helper files are in.
    pub(crate) folder: PathBuf,
    pub(crate) text: String,
}

impl Source {
    /// The file at `path` that holds `text`, with any line ends.
    pub(crate) fn new(path: &Path, text: &str) -> io::Result<Self> {
        let folder = path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: path.to_owned(), folder, text })
    }

    /// The file at `path`, if there is one that can be read.
    pub(crate) fn find(path: &Path) -> Option<Self> {
        let bytes = path.is_file().then(|| fs::read(path).ok())??;
        Self::new(path, &encoding_rs::UTF_8.decode(&bytes).0).ok()
    }

    pub(super) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub(super) fn has_word(&self, wanted: &str) -> bool {
        code::words(&self.text).any(|(word, _)| word == wanted)
    }

    /// Whether it has the name of the judge's `method`, in camel case or in snake case.
    pub(crate) fn mentions(&self, method: &str) -> bool {
        code::words(&self.text).any(|(word, _)| word.replace('_', "").eq_ignore_ascii_case(method))
    }

    /// The name of a data file that it holds in quotes, as in `freopen("input.txt", ...)`.
    pub(crate) fn data_file(&self) -> Option<&str> {
        let is_data = |name: &&str| [".txt", ".in", ".inp"].iter().any(|it| name.ends_with(it));
        code::quoted(&self.text).find(is_data)
    }
}
