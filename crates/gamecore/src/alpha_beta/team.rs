//! The threads of one solver, and how they share the searches for one value.
//!
//! All threads search the same root, and share the work by the method called ABDADA. A thread
//! *marks* the states whose search is long, or is likely to be. Another thread that comes to a
//! marked state puts it off and tries the other moves first. By the time it returns, the result is
//! usually in the transposition table. A state's first move is never put off, because it often makes
//! the others needless.
//!
//! A search runs in *rounds*. The first thread starts alone, since waking the others costs more
//! than a short search. A round ends early when the search has proved long, or when the table has to
//! grow. The next round starts again from the root, and the table soon brings it back to its place.

use std::hash::Hash;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::bounds::{Bounds, Packed, Targets};
use super::flat_table::FlatTable;
use super::search::{Child, Search, Worker};
use super::transposition::{Maps, Shards, SharedTable};
use crate::control::{Control, Progress};
use crate::game::{Game, Value};
use crate::memory::Budget;
use crate::stopped::Stopped;

/// The first thread calls for help when one search has taken this many states.
const LONG_SEARCH: u64 = 1 << 10;

/// Until this many states have been searched, the whole table fits the caches, so a thread needs no
/// array of recent results.
const SMALL_SOLVE: u64 = 1 << 15;

/// The length of the array of marks.
const MARKS: usize = 1 << 10;

/// Why a round ended without an answer.
pub(super) enum Halt {
    Stopped(Stopped),
    /// The search goes on in another round, or another thread has the answer.
    Interrupted,
}

impl From<Stopped> for Halt {
    fn from(why: Stopped) -> Self {
        Self::Stopped(why)
    }
}

/// What the threads of one round share. Like a [`Worker`], it has its cache lines to itself.
#[repr(align(128))]
pub(super) struct Round<'a> {
    pub(super) control: &'a Control,
    pub(super) flat: &'a FlatTable,
    /// What is known of the root, for the reports of progress.
    known: Bounds,
    states_searched: AtomicU64,
    /// The round is interrupted when `states_searched` reaches this.
    last_state: u64,
    is_over: AtomicBool,
    helpers: u64,
    /// Hashes of states under search. A collision only changes the order of some moves.
    marks: Vec<AtomicU64>,
}

impl Round<'_> {
    /// The memory that is set aside for the flat table and for the helpers' lists.
    pub(super) fn other_bytes(&self) -> u64 {
        self.flat.bytes() + if self.has_helpers() { helpers_share(self.control) } else { 0 }
    }

    pub(super) fn has_helpers(&self) -> bool {
        self.helpers > 0
    }

    /// Counts `states` more as searched, and says whether the thread must stop.
    pub(super) fn checkpoint(
        &self,
        states: u64,
        is_helper: bool,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let done = self.states_searched.fetch_add(states, Relaxed) + states;
        if !is_helper {
            self.control.send(Progress { done, total: None, bounds: self.known.finite() });
            budget.check()?;
        }
        // A helper's lists may double before its next checkpoint.
        let lacks_room =
            is_helper && budget.list_bytes() > helpers_share(self.control) / self.helpers / 2;
        let must_stop =
            self.is_over.load(Relaxed) || self.flat.wants_to_grow() || done >= self.last_state;
        if must_stop || lacks_room { Err(Halt::Interrupted) } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn is_busy(&self, mark: impl FnOnce() -> u64) -> bool {
        !self.marks.is_empty() && {
            let mark = mark();
            self.slot(mark).load(Relaxed) == mark
        }
    }

    pub(super) fn mark(&self, mark: u64) -> u64 {
        self.slot(mark).store(mark, Relaxed);
        mark
    }

    pub(super) fn unmark(&self, mark: u64) {
        _ = self.slot(mark).compare_exchange(mark, 0, Relaxed, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, mark: u64) -> &AtomicU64 {
        &self.marks[mark as usize % MARKS]
    }
}

/// The part of the memory limit that all helpers together may take for their own lists.
fn helpers_share(control: &Control) -> u64 {
    control.memory_limit() / 16
}

/// The way to run a round on all threads. Only a game that threads can share has one.
type RunTogether<G> = fn(
    &mut Team<<G as Game>::State>,
    &G,
    &Child<<G as Game>::State>,
    i128,
) -> Result<Option<Bounds>, Halt>;

/// An alpha-beta solver without its game. Every call must give the same game.
pub(crate) struct Team<S> {
    pub(crate) control: Control,
    /// The most bytes for the flat table, if the caller has set that.
    pub(super) table_limit: u64,
    flat: FlatTable,
    pub(super) shards: Shards<S>,
    leader: Worker<S>,
    helpers: Vec<Worker<S>>,
    /// The bytes of the leader's lists at the end of the last round.
    list_bytes: u64,
}

impl<S> Team<S> {
    pub(crate) fn new(control: Control) -> Self {
        let (flat, shards) = (FlatTable::default(), Shards::new(1));
        let (leader, helpers) = (Worker::new(), Vec::new());
        Self { control, table_limit: u64::MAX, flat, shards, leader, helpers, list_bytes: 0 }
    }

    pub(super) fn states_searched(&self) -> u64 {
        self.helpers.iter().chain([&self.leader]).map(|worker| worker.states_searched).sum()
    }
}

impl<S: Clone + Eq + Hash> Team<S> {
    /// The value of `state`, found on the caller's thread.
    pub(crate) fn value(
        &mut self,
        game: &impl Game<State = S>,
        state: &S,
    ) -> Result<Value, Stopped> {
        self.narrow(game, state, None)
    }

    /// The value of `state`, found on all threads of the current pool.
    pub(super) fn value_together<G>(&mut self, game: &G, state: &S) -> Result<Value, Stopped>
    where
        G: Game<State = S> + Sync,
        S: Send + Sync,
    {
        self.narrow(game, state, Some(Self::run_together))
    }

    /// Searches for one target after another, until the bounds on `state` meet.
    fn narrow<G: Game<State = S>>(
        &mut self,
        game: &G,
        state: &S,
        together: Option<RunTogether<G>>,
    ) -> Result<Value, Stopped> {
        let state = game.canonical(state.clone());
        let own = Bounds::of(game.bounds(&state));
        if game.key(&state).is_some() && self.flat.bytes() == 0 {
            self.grow_table()?;
        }
        let mut table =
            SharedTable { game, flat: &self.flat, maps: Maps::Exclusive(&mut self.shards) };
        let stored = table.get(&self.leader.recent, &state, true);
        let (mut is_possible, mut targets) = (stored.is_some(), Targets::new(own));
        let known = stored.map_or(Some(own), Packed::unpack).ok_or(Stopped::Impossible)?;
        let mut root = Child { state, points: 0, known: known.intersect(own)? };
        while !is_possible || root.known.low < root.known.high {
            let found = self.search(game, &root, targets.next(root.known), together)?;
            root.known = found.ok_or(Stopped::Impossible)?.intersect(root.known)?;
            is_possible = true;
        }
        root.known.low.try_into().map_err(|_| Stopped::Overflow)
    }

    /// Runs rounds until one finds bounds on `root` that decide `target`.
    fn search<G: Game<State = S>>(
        &mut self,
        game: &G,
        root: &Child<S>,
        target: i128,
        together: Option<RunTogether<G>>,
    ) -> Result<Option<Bounds>, Stopped> {
        let long_from = self.states_searched() + LONG_SEARCH;
        loop {
            let searched = self.states_searched();
            if searched >= SMALL_SOLVE {
                self.leader.recent.allocate(&root.state, self.control.memory_limit() / 16);
            }
            let outcome = match together {
                Some(run) if searched >= long_from && rayon::current_num_threads() > 1 => {
                    run(self, game, root, target)
                }
                _ => {
                    let pauses =
                        [together.map(|_| long_from), Some(SMALL_SOLVE)].into_iter().flatten();
                    self.run_alone(game, root, target, pauses.filter(|&at| at > searched).min())
                }
            };
            match outcome {
                Ok(found) => return Ok(found),
                Err(Halt::Stopped(why)) => return Err(why),
                Err(Halt::Interrupted) if self.flat.wants_to_grow() => self.grow_table()?,
                Err(Halt::Interrupted) => {}
            }
        }
    }

    /// At its full size the table takes three quarters of the limit. The table before it, which
    /// is a quarter as large, and the helpers' lists fit in the rest.
    fn grow_table(&mut self) -> Result<(), Stopped> {
        let limit = self.control.memory_limit();
        let room = limit.saturating_sub(self.list_bytes + self.shards.bytes());
        self.flat.grow(self.table_limit.min(limit / 4 * 3), room, &self.control)
    }

    fn run_alone(
        &mut self,
        game: &impl Game<State = S>,
        root: &Child<S>,
        target: i128,
        pause_at: Option<u64>,
    ) -> Result<Option<Bounds>, Halt> {
        let mut round = Round::new(&self.control, &self.flat, root.known, self.states_searched());
        round.last_state = pause_at.unwrap_or(u64::MAX);
        let maps = Maps::Exclusive(&mut self.shards);
        let mut search = Search::new(game, &round, &mut self.leader, maps, false);
        let outcome = search.run(root.clone(), target);
        self.list_bytes = search.budget.list_bytes();
        outcome
    }

    /// The first answer counts. A helper that meets an error just stops: the error may lie in a part
    /// of the game that the answer does not need, and otherwise the leader will meet it too.
    fn run_together<G>(
        &mut self,
        game: &G,
        root: &Child<S>,
        target: i128,
    ) -> Result<Option<Bounds>, Halt>
    where
        G: Game<State = S> + Sync,
        S: Send + Sync,
    {
        self.helpers
            .resize_with(self.helpers.len().max(rayon::current_num_threads() - 1), Worker::new);
        let mut round = Round::new(&self.control, &self.flat, root.known, self.states_searched());
        round.helpers = rayon::current_num_threads() as u64 - 1;
        round.marks.resize_with(MARKS, AtomicU64::default);
        let (round, shards, answer) = (&round, &self.shards, &OnceLock::new());
        let outcome = rayon::in_place_scope(|scope| {
            for helper in self.helpers.iter_mut().take(round.helpers as usize) {
                scope.spawn(move |_| {
                    helper
                        .recent
                        .allocate(&root.state, helpers_share(round.control) / round.helpers / 4);
                    let mut search = Search::new(game, round, helper, Maps::Shared(shards), true);
                    if !round.is_over.load(Relaxed)
                        && let Ok(found) = search.run(root.clone(), target)
                    {
                        answer.get_or_init(|| found);
                        round.is_over.store(true, Relaxed);
                    }
                });
            }
            let mut search =
                Search::new(game, round, &mut self.leader, Maps::Shared(shards), false);
            let outcome = search.run(root.clone(), target);
            round.is_over.store(true, Relaxed);
            self.list_bytes = search.budget.list_bytes();
            outcome
        });
        answer.get().map_or(outcome, |&found| Ok(found))
    }
}

impl<'a> Round<'a> {
    fn new(control: &'a Control, flat: &'a FlatTable, known: Bounds, searched: u64) -> Self {
        let (states_searched, is_over) = (AtomicU64::new(searched), AtomicBool::new(false));
        let (last_state, helpers, marks) = (u64::MAX, 0, Vec::new());
        Self { control, flat, known, states_searched, last_state, is_over, helpers, marks }
    }
}
