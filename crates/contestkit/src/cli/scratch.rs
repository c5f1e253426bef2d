//! Work that starts other programs and needs a temporary folder. Neither is left behind, even after Ctrl-C.

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{fs, panic};

use anyhow::{Context, Result};
use gamecore::CancelToken;
use tempfile::TempDir;

use super::interrupt::{INTERRUPTED, cancellable};

/// Such work can be part of other such work, and whichever ends the process must clean up for both.
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Does `work` with an empty folder, whose path is absolute, and a token that Ctrl-C cancels.
pub(super) fn with_scratch_folder(
    work: impl FnOnce(&Path, &CancelToken) -> Result<ExitCode>,
) -> Result<ExitCode> {
    static HOOK: Once = Once::new();
    // A panic that does not unwind drops nothing.
    if cfg!(panic = "abort") {
        HOOK.call_once(clean_up_after_a_panic);
    }
    let work = |interrupt: &CancelToken| {
        let made = TempDir::with_prefix("gamesolve-").context("cannot make a temporary folder")?;
        let folder = path::absolute(made.path())?;
        folders().push(folder.clone());
        let outcome = work(&folder, interrupt);
        judge::end_all_children();
        match outcome {
            // Whatever has gone wrong after Ctrl-C is most likely its effect.
            Err(_) if interrupt.is_cancelled() => Ok(ExitCode::from(INTERRUPTED)),
            outcome => outcome,
        }
    };
    cancellable(work, clean_up)?
}

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For when the process must end at once.
fn clean_up() {
    judge::end_all_children();
    for folder in folders().iter() {
        let _ = fs::remove_dir_all(folder);
    }
}

fn clean_up_after_a_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        clean_up();
    }));
}
