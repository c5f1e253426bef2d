#![doc = include_str!("../README.md")]

mod games;

pub use contestkit::Options;
pub use gamecore;
pub use games::{GAMES, all_games};
