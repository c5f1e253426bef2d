//! Names the cause of a failure where it is plain.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::languages::Language;
use super::solution::Solution;
use super::verdict::{Failure, Verdict};
use crate::contest::Signature;

/// What Python 3 says of a program in Python 2.
const PYTHON_2: [&str; 7] = [
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "name 'long' is not defined",
    "has no attribute 'maxint'",
    "has no attribute 'iteritems'",
    "has no attribute 'has_key'",
    "Missing parentheses in call to 'print'",
];

const NO_MODULE: [&str; 3] = ["ModuleNotFoundError", "Cannot find module", "Cannot find package"];
const NO_FILE: [&str; 4] = ["No such file", "no such file", "FileNotFound", "NoSuchFile"];

/// So many lines at the end of the solution's last words are shown.
const SHOWN_LINES: usize = 12;

/// Refuses a file that has crashed for want of the right language or a module, which is no verdict on
/// its method.
pub(crate) fn check_runnable(solution: &Solution, failure: &Failure) -> Result<()> {
    let printed = &failure.attempt.printed;
    let lacks_something = PYTHON_2.iter().chain(&NO_MODULE).any(|words| printed.contains(words));
    if let (Some(source), Some(_)) = (&solution.source, &solution.folder)
        && failure.verdict == Verdict::Crash
        && lacks_something
    {
        let last_words = printed.trim_end().lines().tail(SHOWN_LINES).join("\n");
        bail!("{} cannot be run here:\n{last_words}", source.path.display());
    }
    Ok(())
}

/// The likely cause, for a solution that has not passed a single case. `said` is what it or its
/// compiler printed, and `solution` is there once it has been built.
pub(crate) fn hint(
    solution: Option<&Solution>,
    signature: &Signature,
    said: &str,
) -> Option<String> {
    let says = |any: &[&str]| any.iter().any(|words| said.contains(words));
    let source = solution.and_then(|solution| solution.source.as_ref());
    let is_command = solution.is_some_and(|solution| solution.folder.is_none());
    if let (Some(source), Some(method)) = (source, signature.method)
        && is_command
        && source.mentions(method)
        && Language::of(source).is_ok_and(|language| !language.reads_input(source))
    {
        let file = source.path.display();
        return Some(format!(
            "{file} is a bare solution that reads no input: give it as --source {file}"
        ));
    }
    if says(&PYTHON_2) {
        return Some("this looks like Python 2, and only Python 3 is run".to_owned());
    }
    if says(&NO_MODULE) {
        return Some("install the module, put it beside the file, or remove its import".to_owned());
    }
    let is_guarded = |text: &str| !is_command && text.contains("ONLINE_JUDGE");
    let source = source.filter(|source| !is_guarded(&source.text));
    let is_whole = solution.is_some_and(|solution| !solution.is_bare);
    let file = source.and_then(|it| it.data_file()).or(says(&NO_FILE).then_some("a file"));
    file.filter(|_| is_whole).map(|file| {
        format!("it seems to open {file}, but the judge gives the case on standard input")
    })
}
