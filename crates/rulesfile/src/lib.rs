#![doc = include_str!("../README.md")]

// The file, and the processes that run it.
mod load;
mod python;
mod reference;
mod source;

// Its positions, and their values.
mod cycles;
mod engine;
mod graph;
mod values;

// What contestkit is given.
mod played;
mod problem;

use contestkit::GameFiles;

/// Rules files, for [`contestkit::run_with_files`].
pub const FILES: GameFiles =
    GameFiles { extension: "py", template: include_str!("template.py"), load: load::load };
