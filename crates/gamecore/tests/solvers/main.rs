//! The three generic solvers and the analysis.

mod equivalence;
mod graph;
