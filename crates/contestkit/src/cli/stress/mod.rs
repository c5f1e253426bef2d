//! `gamesolve stress`

mod arguments;
mod quote;
mod report;
mod run;

pub(super) use arguments::Stress;
