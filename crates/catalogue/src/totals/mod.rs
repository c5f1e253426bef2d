//! Games in which both players add to one total, and that total decides who wins.

pub(crate) mod avoid_threes;
pub(crate) mod reach_the_total;
