#![doc = include_str!("../README.md")]

mod period;

// What a guess is made of.
mod features;
mod formula;
mod python;

// How one is found, and when it is believed.
mod evidence;
mod guess;
mod periodic;
mod pool;
mod search;
mod subset;

pub use guess::{Example, Guess, guess};
pub use period::{Period, period};
