//! Names the cause of a failure where that is easy to see.

use anyhow::{Result, bail};
use casetext::Signature;
use itertools::Itertools;

use super::languages::{Language, Source, missing_library, words};
use super::runner::Attempt;
use super::session::Verdict;
use super::solution::{Origin, Solution};

/// What Python 3 says about a program in Python 2.
const PYTHON_2: [&str; 7] = [
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "name 'long' is not defined",
    "has no attribute 'maxint'",
    "has no attribute 'iteritems'",
    "has no attribute 'has_key'",
    "Missing parentheses in call to 'print'",
];

/// The judges that offer PyPy.
const WITH_PYPY: [&str; 3] = ["CSES", "AtCoder", "Codeforces"];

const NO_MODULE: [&str; 3] = ["ModuleNotFoundError", "Cannot find module", "Cannot find package"];
const NO_FILE: [&str; 4] = ["No such file", "no such file", "FileNotFound", "NoSuchFile"];

/// What the compilers and interpreters say about a name that they do not know.
const UNKNOWN_NAME: [&str; 14] = [
    "not declared",
    "not been declared",
    "undeclared",
    "undefined: ",
    "undefined reference",
    "undefined symbol",
    "is not defined",
    "does not name a",
    "is not a namespace",
    "unknown type",
    "no template named",
    "cannot find",
    "Cannot find name",
    "does not exist",
];

/// A line that starts with one of these words brings names into a file.
const IMPORT_WORDS: [&str; 6] = ["include", "import", "from", "use", "using", "define"];

/// We show this many lines at the end of the solution's output, and this many of its imports.
const SHOWN_LINES: usize = 12;
const SHOWN_IMPORTS: usize = 5;

/// Refuses a file that has crashed because it needs Python 2 or a missing module. That says nothing
/// about whether it is right.
///
/// # Errors
/// With a message for the user, if that is why the `attempt` has failed.
pub fn check_runnable(solution: &Solution, attempt: &Attempt, site: &str) -> Result<()> {
    let printed = &attempt.printed;
    if let Some(source) = &solution.source
        && solution.origin != Origin::Command
        && attempt.verdict == Some(Verdict::Crash)
        && (has_any(printed, &PYTHON_2) || has_any(printed, &NO_MODULE))
    {
        if let Some(need) = missing_library(printed, site) {
            bail!("{} {need}", source.path.display());
        }
        let last_lines = printed.trim_end().lines().tail(SHOWN_LINES).join("\n");
        bail!("{} cannot be run here:\n{last_lines}", source.path.display());
    }
    Ok(())
}

/// The likely cause, for a solution that has not passed a single case. `said` is what it or its
/// compiler printed. There is no `solution` if the build has failed.
pub fn hint(solution: Option<&Solution>, signature: &Signature, said: &str) -> Option<String> {
    if let Some(hint) = solution.and_then(|solution| bare_command_hint(solution, signature)) {
        Some(hint)
    } else if has_any(said, &PYTHON_2) {
        Some("this looks like Python 2, and only Python 3 is run".to_owned())
    } else if has_any(said, &NO_MODULE) {
        Some("install the module, put it beside the file, or remove its import".to_owned())
    } else {
        data_file_hint(solution?, said)
    }
}

fn bare_command_hint(solution: &Solution, signature: &Signature) -> Option<String> {
    let source = solution.source.as_ref().filter(|_| solution.origin == Origin::Command)?;
    let is_bare =
        source.mentions(signature.method?) && !Language::of(source).ok()?.reads_input(source);
    let file = source.path.display();
    is_bare.then(|| {
        format!("{file} is a bare solution that reads no input: give it as --source {file}")
    })
}

fn data_file_hint(solution: &Solution, said: &str) -> Option<String> {
    // We define this name when we build, so the file is then probably not opened.
    let is_guarded =
        |it: &&Source| solution.origin != Origin::Command && it.names_the_judges_flag();
    let named = solution.source.iter().filter(|it| !is_guarded(it)).find_map(Source::data_file);
    let file = named
        .or(has_any(said, &NO_FILE).then(|| "a file".into()))
        .filter(|_| !solution.is_bare())?;
    Some(format!("it seems to open {file}, but the judge gives the case on standard input"))
}

/// For a solution that is too slow in CPython, at a `site` that has a faster Python too.
pub fn pypy_hint(solution: &Solution, site: &str) -> Option<String> {
    let is_python = solution.source.as_ref()?.extension().starts_with("py");
    let is_pypy = solution.program.name().to_string_lossy().contains("pypy");
    (is_python && !is_pypy && WITH_PYPY.contains(&site)).then(|| {
        format!(
            "this ran on CPython, and {site} also offers PyPy, which is faster: set PYTHON=pypy3"
        )
    })
}

/// For a file that lacks a name, which may stand outside an editor's marks.
pub fn marks_hint(source: &Source, said: &str) -> Option<String> {
    let error = said.lines().find(|line| has_any(line, &UNKNOWN_NAME))?;
    let is_import = |line: &str| {
        words(line).next().is_some_and(|(word, _)| IMPORT_WORDS.contains(&word))
            || line.contains("require(")
    };
    // The imports that share a word with the message come first.
    let message = error.rsplit(&*source.path.to_string_lossy()).next().unwrap_or(error);
    let is_unrelated =
        |line: &str| words(line).all(|(word, _)| words(message).all(|it| it.0 != word));
    let imports = source.left_out.iter().filter(|(_, line)| is_import(line));
    let imports = imports.sorted_by_key(|(_, line)| is_unrelated(line)).take(SHOWN_IMPORTS);
    let imports =
        imports.map(|(number, line)| format!("\nline {number}: {}", line.trim())).join("");
    (!source.left_out.is_empty()).then(|| {
        format!(
            "your editor submits only what stands between its marks. If the missing name comes from \
             outside them, move it in{}{imports}",
            if imports.is_empty() { "" } else { ":" }
        )
    })
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
