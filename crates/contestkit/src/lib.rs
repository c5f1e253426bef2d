#![doc = include_str!("../README.md")]

// Floor 1: what a game supplies.
pub mod contest;
pub mod picture;

// Floor 2: what follows from that, for any game, with no files, processes or terminal.
mod case;
mod entry;
pub mod explain;
pub mod generate;
pub mod page;
pub mod play;
mod position;
pub mod reading;
mod report;
mod variant;

// Floor 3: running other people's solutions.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod judge;

// Floor 4: the commands.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;

pub use case::Case;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub use cli::run;
pub use contest::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
pub use entry::Entry;
pub use gamecore;
pub use variant::Variant;
