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

    /// Whether its code has the judge's `method`, under that name or as a function of Go or Rust.
    pub(crate) fn mentions(&self, method: &str) -> bool {
        let has_name = code::words(&code::skeleton(&self.text)).any(|(word, _)| word == method);
        has_name || self.function_like(method).is_some()
    }

    /// The name of its function in Go or Rust that is `method` but for letter case and underscores.
    pub(super) fn function_like(&self, method: &str) -> Option<String> {
        let skeleton = code::skeleton(&self.text);
        let names = code::after(&skeleton, "func").chain(code::after(&skeleton, "fn"));
        let names = names
            .map(|(name, _)| name)
            .filter(|it| it.replace('_', "").eq_ignore_ascii_case(method));
        names.min_by_key(|&name| name != method).map(str::to_owned)
    }

    /// The name of a data file that it holds in quotes, as in `freopen("input.txt", ...)`.
    pub(crate) fn data_file(&self) -> Option<&str> {
        let is_data = |name: &&str| [".txt", ".in", ".inp"].iter().any(|it| name.ends_with(it));
        code::quoted(&self.text).find(is_data)
    }
}
