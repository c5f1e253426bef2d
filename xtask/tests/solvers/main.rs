//! Seeded property tests: the laws that every game obeys, and each game's cases to try them on.

mod chess;
mod control;
mod knight;
mod laws;
mod reading;
mod stones;
