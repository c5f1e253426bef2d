//! Rules files in Python.

mod mistakes;
#[cfg(target_os = "linux")]
mod processes;
mod stress;
mod table;
mod values;

use std::fs;
use std::path::PathBuf;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{gamesolve, workspace};

/// The start of a game on one number, which leaves `moves` to line 4.
const HEAP: &str = "INPUT = 'n: 0..1e9'\ndef start(n):\n    return n\n";

/// A folder with the rules file `game.py`.
struct Folder(TempDir);

impl Folder {
    fn with(rules: impl AsRef<[u8]>) -> Self {
        Self(TempDir::new().unwrap()).and("game.py", rules)
    }

    /// The file of the crate's examples with this `name`.
    fn with_example(name: &str) -> Self {
        let path = workspace().join("crates/rulesfile/examples").join(name);
        Self::with(fs::read(path).unwrap())
    }

    fn and(self, name: &str, text: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &str) -> Command {
        gamesolve(arguments).current_dir(self.0.path())
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} in {text}");
    }
}
