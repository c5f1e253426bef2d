//! What a game's hooks and its fast solver must obey, as checks for the game's own tests. They need
//! the feature `laws`.
//!
//! A check takes one case, and panics as `assert!` does if the case breaks the law. Where the cases
//! come from is the caller's choice: a list, a seeded generator or a property test.
//!
//! ```
//! use gamecore::{Puzzle, laws};
//!
//! fn obeys_the_laws<P: Puzzle>(small: &P) {
//!     laws::equals_minimax(small);
//!     laws::review_is_exact(small, &[3, 1, 4]);
//! }
//! ```

mod control;
mod hooks;
mod values;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rayon::{ThreadPool, ThreadPoolBuilder};

pub(crate) use control::{Lease, Ledger};
pub use control::{
    batches_share_the_limit, cancelling_stops_the_work, is_refused_by_default, limit_is_the_need,
    progress_reaches_its_total,
};
pub use hooks::hooks_are_right;
pub use values::{
    best_line_reaches, equals_minimax, oracle_equals_minimax, review_is_exact, solves_to,
};

/// A law is tried on thousands of cases, so each pool is started once.
static POOLS: Mutex<BTreeMap<usize, Arc<ThreadPool>>> = Mutex::new(BTreeMap::new());

/// Does `work` in a rayon pool of `threads` threads. All callers with that number share the pool.
///
/// # Panics
/// If the threads cannot be started.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let start = || Arc::new(ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let pool = Arc::clone(POOLS.lock().unwrap().entry(threads).or_insert_with(start));
    pool.install(work)
}
