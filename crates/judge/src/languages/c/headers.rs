//! Keeps `<bits/stdc++.h>` compiled from one build to the next. Reading it is three quarters of the time
//! that GCC needs for a contest solution.
//!
//! The compiled header lies in the user's cache folder, under a name that follows from the compiler and
//! its flags. GCC passes it over by itself if a file defines something first that would change it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::Result;

use crate::languages::build::Build;
use crate::process::{Interrupted, Program};

pub(super) const HEADER: &str = "bits/stdc++.h";

/// With one of these set, the header may be the user's own, and may change at any time.
const SEARCH_VARIABLES: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

/// A folder for the include path, in which `compiler` finds the header compiled. There is none for other
/// compilers than GCC, or if nothing can be kept. `variant` names the kind of build, and only the latest
/// header of each kind is kept, since one takes about 140 MB.
pub(super) fn compiled(
    build: &Build<'_>,
    compiler: &Program,
    variant: &str,
) -> Result<Option<PathBuf>> {
    if SEARCH_VARIABLES.into_iter().any(|name| env::var_os(name).is_some()) {
        return Ok(None);
    }
    let version = build.attempt(compiler.clone().arg("--version"))?.unwrap_or_default();
    let cache = dirs::cache_dir().filter(|_| version.contains("Free Software Foundation"));
    let Some(shelf) = cache.map(|it| it.join("gamesolve").join("headers").join(variant)) else {
        return Ok(None);
    };
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((&version, compiler.arguments()));
    let folder = shelf.join(format!("{key:016x}"));
    let is_ready = || folder.join(HEADER).with_extension("h.gch").is_file();
    if !is_ready()
        && let Ok(draft) = fs::create_dir_all(&shelf).and_then(|()| tempfile::tempdir_in(&shelf))
    {
        let header = draft.path().join(HEADER);
        let source =
            build.write(format!("gamesolve_{variant}.hpp"), &format!("#include <{HEADER}>\n"))?;
        let compile = compiler.clone().arg(source).arg("-o").arg(header.with_extension("h.gch"));
        if write_stand_in(&header).is_ok() && succeeds(build, compile)? && !is_ready() {
            clear(&shelf, draft.path());
            // Another test may have got there first, and its header is as good.
            let _ = fs::rename(draft.path(), &folder);
        }
    }
    Ok(is_ready().then_some(folder))
}

/// Whether a `step` succeeds. The build can do without it, so only Ctrl-C is an error.
fn succeeds(build: &Build<'_>, step: Program) -> Result<bool> {
    match build.attempt(step) {
        Err(error) if error.is::<Interrupted>() => Err(error),
        outcome => Ok(matches!(outcome, Ok(Ok(_)))),
    }
}

/// Where GCC cannot use the compiled header, this file beside it leads on to the real one.
fn write_stand_in(header: &Path) -> io::Result<()> {
    fs::create_dir_all(header.parent().unwrap_or(header))?;
    fs::write(header, format!("#include_next <{HEADER}>\n"))
}

/// Removes all from the `shelf` but the folder that is `kept`.
fn clear(shelf: &Path, kept: &Path) {
    for entry in fs::read_dir(shelf).into_iter().flatten().flatten().filter(|it| it.path() != kept)
    {
        let _ = fs::remove_dir_all(entry.path());
    }
}
