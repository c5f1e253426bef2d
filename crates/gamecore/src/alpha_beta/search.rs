//! The search that answers "is this state's value at least the target?".

use std::hash::Hash;
use std::mem;

use super::findings::Findings;
use super::frame::{Frame, Question, Tally};
use super::span::{Packed, Span};
use crate::budget::{Budget, is_full};
use crate::control::Control;
use crate::game::{Game, Value, end_outcome};
use crate::stopped::Stopped;

/// An alpha-beta solver without its game, which every call must give, and always the same.
#[derive(Clone)]
pub(crate) struct Searcher<S> {
    pub(crate) control: Control,
    pub(super) states_searched: u64,
    findings: Findings<S>,
}

impl<S> Searcher<S> {
    pub(crate) fn new(control: Control) -> Self {
        Self { control, states_searched: 0, findings: Findings::new() }
    }
}

impl<S: Clone + Eq + Hash> Searcher<S> {
    /// Asks about one target after another, until the span of `state` is a single value.
    pub(crate) fn value(
        &mut self,
        game: &impl Game<State = S>,
        state: &S,
    ) -> Result<Value, Stopped> {
        let state = game.canonical(state.clone());
        let found = self.findings.get(&state);
        let mut known = match found {
            Some(packed) => packed.unpack().ok_or(Stopped::Impossible)?,
            None => Span::of(game.bounds(&state)),
        };
        let mut search = Search {
            game,
            budget: Budget::new(&self.control, self.findings.list_bytes()),
            findings: &mut self.findings,
            states_searched: &mut self.states_searched,
            path: Vec::new(),
            waiting: Vec::new(),
        };
        let (mut is_possible, mut stride) = (found.is_some(), 1);
        while !is_possible || known.low < known.high {
            let (state, target) = (state.clone(), known.next_target(stride));
            let span = search.run(Question { state, target, known, points_to_here: 0 })?;
            known = span.ok_or(Stopped::Impossible)?;
            is_possible = true;
            stride = (2 * stride).min(u64::MAX.into());
        }
        known.low.try_into().map_err(|_| Stopped::Overflow)
    }
}

/// The work on the value of one state.
struct Search<'a, G: Game> {
    game: &'a G,
    budget: Budget<'a>,
    findings: &'a mut Findings<G::State>,
    states_searched: &'a mut u64,
    /// The unfinished states above the current one.
    path: Vec<Frame<G::State>>,
    /// The points and the next state of each move that waits for its search. The current state's
    /// come last, in reverse, so that its first move is taken first.
    waiting: Vec<(Value, G::State)>,
}

/// What came of a first look at a state.
enum Opened<S> {
    /// It ends the game, or its mover can end it well enough. Such a span is quicker to find again
    /// than to remember. It is `None` for a dead end.
    Answered(Option<Span>),
    /// Its moves wait for their searches.
    Pending(Frame<S>),
}

impl<G: Game<State: Eq + Hash>> Search<'_, G> {
    /// A span that answers `root`, or `None` if its state is impossible.
    fn run(&mut self, root: Question<G::State>) -> Result<Option<Span>, Stopped> {
        let mut current = match self.open(root)? {
            Opened::Answered(span) => return Ok(span),
            Opened::Pending(frame) => frame,
        };
        loop {
            let (points, span) = if let Some(question) = self.next_question(&mut current) {
                let points = question.points_to_here;
                match self.open(question)? {
                    Opened::Answered(span) => (points, span),
                    Opened::Pending(child) => {
                        self.check_for_cycle(&child.state)?;
                        self.budget.push(&mut self.path, mem::replace(&mut current, child))?;
                        continue;
                    }
                }
            } else {
                let finished = (current.points_to_here, self.close(current)?);
                let Some(parent) = self.path.pop() else { return Ok(finished.1) };
                current = parent;
                finished
            };
            if let Some(rest) = span {
                current.tally.count(current.tally.weigh(points, rest));
            }
        }
    }

    /// Looks only when the path has doubled, so that games without cycles pay next to nothing.
    #[inline(always)]
    fn check_for_cycle(&self, state: &G::State) -> Result<(), Stopped> {
        let recurs = is_full(&self.path) && self.path.iter().any(|frame| frame.state == *state);
        if recurs { Err(Stopped::Cycle) } else { Ok(()) }
    }

    /// Looks at every move of a state, before any of them is searched.
    #[inline(always)]
    fn open(&mut self, question: Question<G::State>) -> Result<Opened<G::State>, Stopped> {
        let Question { state, target, known, points_to_here } = question;
        let (first_waiting, searched_before) = (self.waiting.len(), *self.states_searched);
        let mut tally = Tally::new(self.game.goal(&state), target, known);
        let promising = self.list_moves(&state, &tally)?;
        if self.waiting.len() == first_waiting {
            if let Some(value) = end_outcome(self.game, &state) {
                tally.count(tally.weigh(0, Span::exactly(value)));
            }
            return tally.finish().map(Opened::Answered);
        }
        if let Some(index) = promising {
            let (points, next) = &self.waiting[index];
            if let Some(end) = self.span_if_over(next)? {
                tally.count(tally.weigh(*points, end));
                tally.cut_off();
                self.waiting.truncate(first_waiting);
                return tally.finish().map(Opened::Answered);
            }
            self.waiting[first_waiting..=index].rotate_right(1);
        }
        self.count_remembered(first_waiting, &mut tally);
        Ok(Opened::Pending(Frame { state, points_to_here, first_waiting, searched_before, tally }))
    }

    /// Has every move of `state` wait. Returns the place of the first whose bounds reach the target.
    #[inline(always)]
    fn list_moves(&mut self, state: &G::State, tally: &Tally) -> Result<Option<usize>, Stopped> {
        let mut promising = None;
        self.game.for_each_step(
            state,
            #[inline(always)]
            |step| {
                let bounds = Span::of(self.game.bounds(&step.next));
                if tally.would_reach(tally.weigh(step.points, bounds)) {
                    promising.get_or_insert(self.waiting.len());
                }
                if self.budget.hold(self.path.len() + self.waiting.len(), &step.next).is_ok() {
                    _ = self.budget.push(&mut self.waiting, (step.points, step.next));
                }
            },
        );
        self.budget.check()?;
        self.budget.count(self.states_searched)?;
        Ok(promising)
    }

    /// The span of `state` if the game properly ends there. Bounds alone are not enough to count a
    /// move, because they do not rule out a dead end.
    #[inline(always)]
    fn span_if_over(&self, state: &G::State) -> Result<Option<Span>, Stopped> {
        let mut has_moves = false;
        self.game.for_each_step(state, |_| has_moves = true);
        let value = if has_moves { None } else { end_outcome(self.game, state) };
        value.map(|value| Span::exactly(value).and(Span::of(self.game.bounds(state)))).transpose()
    }

    /// Counts each waiting move that an earlier search has decided. The others go on waiting.
    #[inline(always)]
    fn count_remembered(&mut self, first_waiting: usize, tally: &mut Tally) {
        let mut end = first_waiting;
        for index in first_waiting..self.waiting.len() {
            let (points, next) = self.waiting[index].clone();
            let next = self.game.canonical(next);
            let is_decided = match self.findings.get(&next).map(Packed::unpack) {
                Some(Some(rest)) => tally.try_count(tally.weigh(points, rest)),
                Some(None) => true,
                None => false,
            };
            if !is_decided {
                self.waiting[end] = (points, next);
                end += 1;
            }
        }
        self.waiting.truncate(end);
        self.waiting[first_waiting..].reverse();
    }

    /// The next waiting move that needs a search, unless the frame's question is answered.
    #[inline(always)]
    fn next_question(&mut self, frame: &mut Frame<G::State>) -> Option<Question<G::State>> {
        let tally = &mut frame.tally;
        while !tally.is_reached() && self.waiting.len() > frame.first_waiting {
            let (points, state) = self.waiting.pop()?;
            let known = match self.findings.get(&state).map(Packed::unpack) {
                Some(None) => continue,
                Some(Some(known)) if tally.try_count(tally.weigh(points, known)) => continue,
                Some(Some(known)) => known,
                None => {
                    let known = Span::of(self.game.bounds(&state));
                    if tally.try_skip(tally.weigh(points, known)) {
                        continue;
                    }
                    known
                }
            };
            let target = tally.target_after(points);
            return Some(Question { state, target, known, points_to_here: points });
        }
        None
    }

    /// Remembers what the search of a state has shown, and returns it.
    #[inline(always)]
    fn close(&mut self, mut frame: Frame<G::State>) -> Result<Option<Span>, Stopped> {
        if self.waiting.len() > frame.first_waiting {
            frame.tally.cut_off();
            self.waiting.truncate(frame.first_waiting);
        }
        let span = frame.tally.finish()?;
        let packed = span.map_or(Ok(Packed::IMPOSSIBLE), Span::pack)?;
        let work = *self.states_searched - frame.searched_before;
        self.findings.insert(&mut self.budget, frame.state, packed, work)?;
        Ok(span)
    }
}
