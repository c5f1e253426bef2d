#![doc = include_str!("../README.md")]

// Floor 1: what a game supplies.
pub mod contest;
pub mod picture;

// Floor 2: what follows from that, for any game, with no files, processes or terminal.
mod case;
mod entry;
pub mod explain;
mod facts;
pub mod generate;
mod loaded;
mod opening;
pub mod page;
pub mod play;
pub mod reading;
mod report;
mod stretch;
mod variant;

// Floor 3: the commands.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;

pub use case::Case;
pub use casetext::{self, Argument, Format, Parameter, Returns, Signature};
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub use cli::{GameFiles, run, run_with_files};
pub use contest::{About, Contest, Invalid, Options};
pub use entry::Entry;
pub use gamecore;
pub use variant::Variant;
