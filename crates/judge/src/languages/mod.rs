//! Turns a file that was written for the judge into a program.
//!
//! A *whole program* reads its input itself. A *bare solution* has only the judge's method, so it
//! needs a *driver* that calls it. Each language has a [`Language`] in a file here, and a driver in
//! the crate's folder `drivers`. All drivers hold the same dialogue with us:
//!
//! - When it is ready, the driver prints the *mark* that `GAMESOLVE_MARK` holds, and a line end.
//! - It reads a case from each line of standard input, as [`encode`] writes it. The solution finds
//!   standard input empty, so it cannot take our cases or wait for them.
//! - After each case it flushes what the solution printed. Then it prints the mark, the answer and a
//!   line end, so nothing that the solution prints can pass for an answer.
//!
//! We build a copy of the user's file. Whatever we add stands after its last line or within an
//! existing one, so every message has the user's own line numbers.
//!
//! The driver's standard output and standard error are one stream, so it may reply on either.

mod build;
mod c;
mod comments;
mod go;
mod java;
mod javascript;
mod method;
mod missing;
mod python;
mod rust;
mod source;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::process::Program;
pub use build::BuildOptions;
pub(crate) use build::{Build, FileNames};
use comments::Syntax;
pub(crate) use method::{Method, encode};
pub(crate) use missing::missing_library;
pub(crate) use python::{USUAL_PYTHON, interpreter};
pub use source::Source;
pub(crate) use source::words;

/// The variables that name another compiler or interpreter than the usual one.
pub const TOOL_VARIABLES: [&str; 3] = ["CC", "CXX", "PYTHON"];

/// How often a sanitized program is started before we believe that it cannot start. On a kernel with
/// much address randomisation, an older sanitizer crashes in about one start of four.
pub(crate) const SANITIZER_STARTS: usize = 12;

const LANGUAGES: [&Language; 8] = [
    &c::CPP,
    &c::C,
    &python::PYTHON,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &javascript::TYPESCRIPT,
    &go::GO,
    &rust::RUST,
];

pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What to install if a tool is missing.
    toolchain: &'static str,
    syntax: Syntax,
    /// A file that has none of these words cannot be a whole program.
    input_words: &'static [&'static str],
    /// The judge's method as LeetCode declares it in this language.
    pub(crate) declare: fn(&Method) -> String,
    pub(crate) build: fn(&mut Build<'_>) -> Result<Program>,
}

impl Language {
    /// The language of `source`, by its extension.
    pub(crate) fn of(source: &Source) -> Result<&'static Self> {
        let fits = |language: &&Self| language.extensions.contains(&source.extension().as_str());
        LANGUAGES.into_iter().find(fits).with_context(|| {
            let known = LANGUAGES.iter().map(|language| language.extensions[0]).join(", .");
            format!("--source takes a file that ends in .{known}; give any other program after --")
        })
    }

    /// Whether `source` may read standard input.
    pub(crate) fn reads_input(&self, source: &Source) -> bool {
        // A bare solution in C or C++ often names `cin` or `stdin` only to make them faster.
        let needs_main = [&c::CPP, &c::C].iter().any(|it| it.extensions == self.extensions);
        let text = source.without_comments();
        let names_input = words(&text).any(|(word, _)| self.input_words.contains(&word));
        names_input && (!needs_main || source.has_word("main"))
    }
}

/// The declaration that a user is told to write is the one that `tests/every_kind.rs` shows to work.
#[test]
fn the_wanted_declaration_is_the_one_that_works() {
    let notation = "overlooked: 0..7, small: 0..9, large: 0..1e15, smallList[9]: 0..9, \
        largeList[9]: 0..1e15, graph[9][9]: 0..9, text[9]: \"a\", grid[9][9]: \"a\"";
    let signature = casetext::Signature::from_notation(notation, Some("asInt -> int")).unwrap();
    let letters = |text: &str| text.split_whitespace().join("");
    for language in LANGUAGES {
        let folder = env!("CARGO_MANIFEST_DIR");
        let path = format!("{folder}/tests/every-kind/checksum.{}", language.extensions[0]);
        let declared = (language.declare)(&Method::of(&signature).unwrap());
        let opening = letters(declared.trim_end_matches([' ', '}', ';']));
        assert!(letters(&std::fs::read_to_string(path).unwrap()).contains(&opening), "{declared}");
    }
}
