//! The generic solvers and the analysis.

#[path = "../../examples/cat_and_mouse.rs"]
mod cat_and_mouse;
#[path = "../../examples/connect_four.rs"]
mod connect_four;

mod control;
mod equivalence;
mod graph;
mod grundy;
mod hooks;
mod parallel;
mod published;
mod shortest_path;
mod tic_tac_toe;
