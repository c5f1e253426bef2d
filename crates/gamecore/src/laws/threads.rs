//! Rayon pools of a chosen size.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A law is tried on thousands of cases, so each pool is started once.
static POOLS: Mutex<BTreeMap<usize, Arc<ThreadPool>>> = Mutex::new(BTreeMap::new());

/// Does `work` in a rayon pool of so many `threads`, which all callers with that number share.
///
/// # Panics
/// If the threads cannot be started.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let start = || Arc::new(ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let pool = Arc::clone(POOLS.lock().unwrap().entry(threads).or_insert_with(start));
    pool.install(work)
}
