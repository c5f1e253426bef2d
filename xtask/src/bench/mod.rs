//! `cargo xtask bench`

mod by_hand;
mod generic;
mod timing;
mod tuned;

#[path = "../../../crates/gamecore/examples/cat_and_mouse.rs"]
#[expect(dead_code, reason = "only the example's game is timed, and not its `main`")]
mod cat_and_mouse;
#[path = "../../../crates/gamecore/examples/connect_four.rs"]
#[expect(dead_code, reason = "only the example's game is timed, and not its `main`")]
mod connect_four;

pub use generic::engines;
pub use tuned::{searches, solvers, worst_sizes};
