//! One thread's null-window search, which answers "is this state's value at least the target?".
//!
//! Its steps are marked `#[inline(always)]`, so that they and the game's rules become one loop.

use std::hash::Hash;
use std::mem;

use super::bounds::{Bounds, NullWindow, Packed};
use super::team::{Halt, Round};
use super::transposition::{Maps, Recent, SharedTable, hash};
use crate::game::{Game, Value, end_outcome};
use crate::memory::{Budget, is_full};
use crate::stopped::Stopped;

/// The states searched between two checkpoints.
const CHECKPOINT_EVERY: u64 = 128;

/// A search of this many states is large. Only large ones are worth a trip to the shared table.
const LARGE: u64 = 32;

/// The levels at the top of the path in which threads keep out of each other's way.
const LEVELS: usize = 64;

/// What one thread keeps from search to search.
///
/// It changes with every state, so it has its cache lines to itself. If it shared one with anything that
/// other threads read, they would have to fetch that again and again.
#[repr(align(128))]
pub(super) struct Worker<S> {
    pub(super) recent: Recent<S>,
    pub(super) states_searched: u64,
    /// The entries that it has added to the flat table since its last checkpoint.
    entries_added: u64,
    /// For each level of the path, a moving average of the states that a search there has taken.
    /// Deeper levels wrap around.
    typical_work: [u16; LEVELS],
}

impl<S> Worker<S> {
    pub(super) fn new() -> Self {
        Self {
            recent: Recent::new(),
            states_searched: 0,
            entries_added: 0,
            typical_work: [0; LEVELS],
        }
    }

    /// Whether a search of this much `work` belongs in the shared table.
    #[inline(always)]
    fn is_large(&self, work: u64) -> bool {
        work >= LARGE || !self.recent.is_allocated()
    }
}

/// A state that waits for its search.
#[derive(Clone)]
pub(super) struct Child<S> {
    pub(super) state: S,
    /// The points of the move that leads to it.
    pub(super) points: Value,
    /// What is known of its value already.
    pub(super) known: Bounds,
}

impl<S> Child<S> {
    /// Counts the move if the table's `entry` settles it, and says whether it does.
    #[inline(always)]
    fn is_settled(&mut self, entry: Option<Packed>, window: &mut NullWindow) -> bool {
        let Some(entry) = entry else { return false };
        let Some(bounds) = entry.unpack() else { return true };
        self.known = bounds.intersect(self.known).unwrap_or(bounds);
        window.try_count(window.weigh(self.points, self.known))
    }
}

/// A state whose moves are being tried.
struct Ply<S> {
    state: S,
    points: Value,
    window: NullWindow,
    /// Where its waiting moves start.
    first_waiting: usize,
    /// How many of those have been put off because another thread was searching them.
    deferred: usize,
    /// How many states had been searched before it.
    searched_before: u64,
}

impl<S: Hash> Ply<S> {
    /// What announces this search to the other threads.
    #[inline(always)]
    fn mark(&self) -> u64 {
        hash(&(&self.state, self.window.target_after(0)))
    }
}

/// The points of a move, and the bounds on the state after it, or `None` if that is impossible.
type Finished = (Value, Option<Bounds>);

pub(super) struct Search<'a, G: Game> {
    game: &'a G,
    round: &'a Round<'a>,
    worker: &'a mut Worker<G::State>,
    table: SharedTable<'a, G>,
    pub(super) budget: Budget<'a>,
    is_helper: bool,
    /// The unfinished states, from the root down.
    path: Vec<Ply<G::State>>,
    /// The waiting moves of all of them. The last state's come last, and in reverse.
    waiting: Vec<Child<G::State>>,
    /// The marks with which the states at the top of the path are announced to the other threads.
    marks: Vec<u64>,
}

impl<'a, G: Game<State: Eq + Hash>> Search<'a, G> {
    pub(super) fn new(
        game: &'a G,
        round: &'a Round<'a>,
        worker: &'a mut Worker<G::State>,
        maps: Maps<'a, G::State>,
        is_helper: bool,
    ) -> Self {
        let budget = Budget::new(round.control, worker.recent.bytes());
        let (path, waiting, marks) = (Vec::new(), Vec::new(), Vec::new());
        let table = SharedTable { game, flat: round.flat, maps };
        Self { game, round, worker, table, budget, is_helper, path, waiting, marks }
    }

    /// Bounds on `root` that decide `target`, or `None` if it is impossible.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        root: Child<G::State>,
        target: i128,
    ) -> Result<Option<Bounds>, Halt> {
        self.budget
            .admit_table(self.round.other_bytes().saturating_add(self.table.maps.bytes()))?;
        let (mut child, mut target) = (root, target);
        loop {
            let mut finished = self.open(child, target)?;
            if self.round.has_helpers() && finished.is_none() {
                self.mark_if_long();
            }
            if self.worker.states_searched.is_multiple_of(CHECKPOINT_EVERY) {
                finished = self.checkpoint()?.or(finished);
            }
            // Climb the path, finishing states, until one has a move that needs a search.
            (child, target) = loop {
                let Some(ply) = self.path.last_mut() else {
                    return Ok(finished.and_then(|(_, bounds)| bounds));
                };
                if let Some((points, Some(rest))) = finished {
                    ply.window.count(ply.window.weigh(points, rest));
                }
                match self.next_child() {
                    Some(next) => break next,
                    None => finished = self.close()?,
                }
            };
        }
    }

    /// Looks at every move of a state before any of them is searched. If the rules settle the state,
    /// it is quicker to find again than to remember. Otherwise the state goes on the path.
    #[inline(always)]
    fn open(&mut self, child: Child<G::State>, target: i128) -> Result<Option<Finished>, Stopped> {
        let Child { state, points, known, .. } = child;
        let (first_waiting, searched_before) = (self.waiting.len(), self.worker.states_searched);
        self.worker.states_searched += 1;
        let mut window = NullWindow::new(self.game.goal(&state), target, known);
        if !self.list_moves(&state, &mut window) {
            self.count_end(&state, &mut window);
        }
        self.budget.check()?;
        if window.is_reached() || self.waiting.len() == first_waiting {
            self.cut_off(first_waiting, &mut window);
            return Ok(Some((points, window.result()?)));
        }
        self.count_remembered(first_waiting, &mut window);
        // Looking only when the path has doubled costs a game without cycles next to nothing.
        if is_full(&self.path) && self.path.iter().any(|ply| ply.state == state) {
            return Err(Stopped::Cycle);
        }
        self.budget.push(
            &mut self.path,
            Ply { state, points, window, first_waiting, deferred: 0, searched_before },
        )?;
        Ok(None)
    }

    /// Counts the moves that the game's bounds settle, and adds the others to the waiting ones.
    /// Says whether there was any move.
    #[inline(always)]
    fn list_moves(&mut self, state: &G::State, window: &mut NullWindow) -> bool {
        let (game, first_waiting) = (self.game, self.waiting.len());
        let (mut has_moves, mut has_favourite) = (false, false);
        game.for_each_step(
            state,
            #[inline(always)]
            |step| {
                has_moves = true;
                if window.is_reached() {
                    return window.cut_off();
                }
                let known = Bounds::of(game.bounds(&step.next));
                let weight = window.weigh(step.points, known);
                // Where there are dead ends, it takes a search to show that a move is possible at all.
                if game.dead_ends().is_none() && window.try_count(weight) {
                    return;
                }
                let state = game.canonical(step.next);
                let child = Child { state, points: step.points, known };
                // An error is kept in the budget.
                let is_held = self.budget.hold(self.path.len() + self.waiting.len(), &child.state);
                let is_listed = is_held.and_then(|()| self.budget.push(&mut self.waiting, child));
                // The first move that is good enough, unless it is impossible, goes to the front.
                if window.would_reach(weight) && is_listed.is_ok() && !has_favourite {
                    has_favourite = true;
                    self.waiting[first_waiting..].rotate_right(1);
                }
            },
        );
        has_moves
    }

    #[inline(always)]
    fn count_end(&mut self, state: &G::State, window: &mut NullWindow) {
        if let Some(value) = end_outcome(self.game, state) {
            window.count(window.weigh(0, Bounds::exactly(value)));
        }
    }

    /// Counts each waiting move that an earlier search has settled. This is known as the enhanced
    /// transposition cutoff. The other moves go on waiting.
    #[inline(always)]
    fn count_remembered(&mut self, first_waiting: usize, window: &mut NullWindow) {
        let is_large =
            self.worker.is_large(self.worker.typical_work[self.path.len() % LEVELS].into());
        let children = &mut self.waiting[first_waiting..];
        if is_large {
            self.table.prefetch(children.iter().map(|child| &child.state));
        }
        let mut unsettled = 0;
        for index in 0..children.len() {
            let child = &mut children[index];
            if !child
                .is_settled(self.table.get(&self.worker.recent, &child.state, is_large), window)
            {
                if unsettled < index {
                    children.swap(unsettled, index);
                }
                unsettled += 1;
            }
        }
        children[..unsettled].reverse();
        self.waiting.truncate(first_waiting + unsettled);
    }

    /// The next move of the last state that needs a search, with its target.
    #[inline(always)]
    fn next_child(&mut self) -> Option<(Child<G::State>, i128)> {
        let ply = self.path.last_mut()?;
        let work = self.worker.states_searched - ply.searched_before;
        while !ply.window.is_reached() && self.waiting.len() > ply.first_waiting {
            let may_defer = self.waiting.len() > ply.first_waiting + ply.deferred;
            let mut child = self.waiting.pop()?;
            // Once a move has been searched, the table may know more than at the first look.
            let (is_first, is_large) = (work == 1, self.worker.is_large(work));
            let window = &mut ply.window;
            if !is_first
                && child
                    .is_settled(self.table.get(&self.worker.recent, &child.state, is_large), window)
                || self.game.dead_ends().is_some()
                    && window.try_skip(window.weigh(child.points, child.known))
            {
                continue;
            }
            let target = window.target_after(child.points);
            if is_first
                || !is_large
                || !may_defer
                || !self.round.is_busy(|| hash(&(&child.state, target)))
            {
                return Some((child, target));
            }
            self.waiting.insert(ply.first_waiting, child);
            ply.deferred += 1;
        }
        None
    }

    /// Takes the last state off the path, and remembers what its search has shown.
    #[inline(always)]
    fn close(&mut self) -> Result<Option<Finished>, Stopped> {
        // Taking the whole ply off the path would copy it twice, so each part is read where it stands.
        let Some(&Ply { points, mut window, first_waiting, searched_before, .. }) =
            self.path.last()
        else {
            return Ok(None);
        };
        let Some(Ply { state, .. }) = self.path.pop() else { return Ok(None) };
        self.cut_off(first_waiting, &mut window);
        let result = window.result()?;
        let entry = Packed::new(result, window.target_after(0))?;
        let work = self.worker.states_searched - searched_before;
        if self.worker.is_large(work) {
            match self.game.key(&state) {
                Some(key) => {
                    self.worker.entries_added += u64::from(self.round.flat.put(key, entry, work))
                }
                None => self.table.maps.put(
                    &mut self.budget,
                    self.round.other_bytes(),
                    &state,
                    entry,
                )?,
            }
        }
        let typical = &mut self.worker.typical_work[self.path.len() % LEVELS];
        *typical = (3 * *typical + work.min(8 * LARGE) as u16) / 4;
        self.worker.recent.put(state, entry);
        self.unmark_below_path();
        Ok(Some((points, result)))
    }

    /// Drops the moves that still wait.
    #[inline(always)]
    fn cut_off(&mut self, first_waiting: usize, window: &mut NullWindow) {
        if self.waiting.len() > first_waiting {
            window.cut_off();
            self.waiting.truncate(first_waiting);
        }
    }

    /// Marks the state that has just been opened, if its elder siblings have taken long. A thread that is
    /// following this one arrives well before the next checkpoint, and would search it too.
    #[inline(always)]
    fn mark_if_long(&mut self) {
        if let [.., parent, _] = &self.path[..]
            && self.worker.states_searched - parent.searched_before >= LARGE
        {
            for ply in self.path.iter().take(LEVELS).skip(self.marks.len()) {
                self.marks.push(self.round.mark(ply.mark()));
            }
        }
    }

    #[inline(always)]
    fn unmark_below_path(&mut self) {
        while self.marks.len() > self.path.len()
            && let Some(mark) = self.marks.pop()
        {
            self.round.unmark(mark);
        }
    }

    /// Reports to the round. If another thread has settled a state on the path, this abandons all
    /// below that state and returns its result.
    #[cold]
    #[inline(never)]
    fn checkpoint(&mut self) -> Result<Option<Finished>, Halt> {
        self.round.flat.add_used(mem::take(&mut self.worker.entries_added));
        self.round.checkpoint(CHECKPOINT_EVERY, self.is_helper, &self.budget)?;
        if !self.round.has_helpers() {
            return Ok(None);
        }
        for (depth, ply) in self.path.iter().enumerate().take(LEVELS) {
            if self.worker.states_searched - ply.searched_before < LARGE {
                break;
            }
            let result = self.table.shared(&ply.state).map(Packed::unpack);
            if let Some(result) = result.filter(|result| ply.window.is_settled_by(*result)) {
                let points = ply.points;
                self.waiting.truncate(ply.first_waiting);
                self.path.truncate(depth);
                self.unmark_below_path();
                return Ok(Some((points, result)));
            }
            // Another thread may have left the state, and taken its mark away.
            match self.marks.get(depth) {
                Some(&mark) if self.round.is_busy(|| mark) => {}
                Some(&mark) => _ = self.round.mark(mark),
                None => self.marks.push(self.round.mark(ply.mark())),
            }
        }
        Ok(None)
    }
}
