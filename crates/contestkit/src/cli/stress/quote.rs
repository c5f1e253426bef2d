//! Our own command line as plain text that any POSIX shell runs.

use std::env;
use std::ffi::OsStr;

use itertools::{Itertools, chain};

use crate::judge::TOOL_VARIABLES;

/// The command that repeats this run. Its defaults are fixed, but a file's compiler is not.
pub(super) fn command_line(is_built: bool) -> String {
    let setting =
        |name| Some(format!("{name}={}", quoted(&env::var_os(name).filter(|it| !it.is_empty())?)));
    let settings = TOOL_VARIABLES.into_iter().filter(|_| is_built).filter_map(setting);
    chain!(settings, env::args_os().map(|word| quoted(&word))).join(" ")
}

/// `word` as one word of a shell. What a terminal would obey or alter is spelt out for `printf`.
fn quoted(word: &OsStr) -> String {
    let spelt = |bytes: &[u8]| {
        let octal = bytes.iter().map(|byte| format!("\\{byte:03o}"));
        format!("\"$(printf '{}')\"", octal.format(""))
    };
    let plain = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let mut pieces = Vec::new();
    for chunk in word.as_encoded_bytes().utf8_chunks() {
        // A line end may stand between quotes as it is, and `$( )` would drop it.
        for (is_plain, run) in &chunk.valid().chars().chunk_by(|&c| !c.is_control() || c == '\n') {
            let run: String = run.collect();
            pieces.push(if is_plain { plain(&run) } else { spelt(run.as_bytes()) });
        }
        pieces.extend((!chunk.invalid().is_empty()).then(|| spelt(chunk.invalid())));
    }
    if pieces.is_empty() { plain("") } else { pieces.concat() }
}
