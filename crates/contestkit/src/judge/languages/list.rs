//! The one list of languages.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::source::Source;
use super::workshop::Workshop;
use super::{c, go, java, javascript, python, rust};
use crate::judge::process::Program;

/// The variables that name another compiler or interpreter than the usual one.
pub(crate) const TOOL_VARIABLES: [&str; 3] = ["CC", "CXX", "PYTHON"];

pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What to install if a tool is missing.
    pub(crate) toolchain: &'static str,
    /// A file that has none of these cannot be a whole program.
    reads_input: &'static [&'static str],
    pub(crate) build: fn(&mut Workshop<'_>) -> Result<Program>,
}

const C_INPUT: &[&str] = &["cin", "scanf", "stdin", "getchar"];
const NODE_INPUT: &[&str] = &["stdin", "readFileSync"];

const LANGUAGES: [Language; 8] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
        toolchain: "g++, or name another compiler in CXX",
        reads_input: C_INPUT,
        build: c::build_cpp,
    },
    Language {
        extensions: &["c"],
        toolchain: "gcc, or name another compiler in CC",
        reads_input: C_INPUT,
        build: c::build_c,
    },
    Language {
        extensions: &["py", "py3"],
        toolchain: "Python 3.10 or later, or name it in PYTHON",
        reads_input: &["input", "stdin", "open"],
        build: python::build,
    },
    Language {
        extensions: &["java"],
        toolchain: "a JDK of Java 11 or later",
        reads_input: &["in"],
        build: java::build,
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        toolchain: "Node.js 20 or later",
        reads_input: NODE_INPUT,
        build: javascript::build_javascript,
    },
    Language {
        extensions: &["ts"],
        toolchain: "Node.js 20 or later, and then run `npm install --global typescript`",
        reads_input: NODE_INPUT,
        build: javascript::build_typescript,
    },
    Language {
        extensions: &["go"],
        toolchain: "Go 1.21 or later",
        reads_input: &["Stdin", "Scan", "Scanf", "Scanln"],
        build: go::build,
    },
    Language {
        extensions: &["rs"],
        toolchain: "Rust, with rustup",
        reads_input: &["stdin"],
        build: rust::build,
    },
];

impl Language {
    /// The language of `source`, by its extension.
    pub(crate) fn of(source: &Source) -> Result<&'static Self> {
        let is_its = |language: &&Self| language.extensions.contains(&source.extension().as_str());
        LANGUAGES.iter().find(is_its).with_context(|| {
            let known = LANGUAGES.iter().map(|language| language.extensions[0]).join(", .");
            format!("--source takes a file that ends in .{known}; give any other program after --")
        })
    }

    /// Whether `source` may read standard input.
    pub(crate) fn reads_input(&self, source: &Source) -> bool {
        self.reads_input.iter().any(|word| source.has_word(word))
    }
}
