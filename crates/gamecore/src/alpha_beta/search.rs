//! The search that answers "is this state's value at least the target?".

use std::hash::Hash;
use std::mem;

use super::span::{ENDLESS, Packed, Span};
use crate::budget::{Budget, is_full};
use crate::control::Control;
use crate::game::{Game, Goal, Value, end_outcome};
use crate::stopped::Stopped;
use crate::table::Table;

/// A target that every move reaches.
const ANYTHING: i128 = -2 * ENDLESS;

/// What the searches of one game have found so far.
#[derive(Clone)]
pub(crate) struct Findings<S> {
    spans: Table<S, Packed>,
    pub(super) states_searched: u64,
}

impl<S> Findings<S> {
    pub(crate) fn new() -> Self {
        Self { spans: Table::new(), states_searched: 0 }
    }
}

impl<S: Clone + Eq + Hash> Findings<S> {
    /// Asks about one target after another, until the span of `state` is a single value.
    pub(crate) fn value<G: Game<State = S>>(
        &mut self,
        game: &G,
        control: &Control,
        state: &S,
    ) -> Result<Value, Stopped> {
        let state = game.canonical(state.clone());
        let budget = Budget::new(control, 0);
        let mut search =
            Search { game, findings: self, budget, path: Vec::new(), waiting: Vec::new() };
        let mut sight = search.look(&state).ok_or(Stopped::Impossible)?;
        let mut stride = 1;
        while !sight.is_possible || sight.span.low < sight.span.high {
            let span = search.run(state.clone(), sight.span, sight.span.next_target(stride))?;
            sight = Sight { span: span.ok_or(Stopped::Impossible)?, is_possible: true };
            stride = (2 * stride).min(u64::MAX.into());
        }
        sight.span.low.try_into().map_err(|_| Stopped::Overflow)
    }
}

/// What is known of a state without searching it.
#[derive(Clone, Copy)]
struct Sight {
    span: Span,
    is_possible: bool,
}

struct Search<'a, G: Game> {
    game: &'a G,
    findings: &'a mut Findings<G::State>,
    budget: Budget<'a>,
    path: Vec<Frame<G::State>>,
    waiting: Vec<(Value, G::State)>,
}

struct Frame<S> {
    state: S,
    points_to_here: Value,
    first_waiting: usize,
    goal: Goal,
    target: i128,
    known: Span,
    best: Option<Span>,
}

impl<S> Frame<S> {
    fn consider(&mut self, points: Value, rest: Span) {
        let span = rest.plus(points).turned(self.goal);
        self.best = Some(self.best.map_or(span, |best| best.max(span)));
    }

    fn is_reached(&self) -> bool {
        self.best.is_some_and(|best| best.low >= self.target)
    }
}

fn turned(target: i128, goal: Goal) -> i128 {
    match goal {
        Goal::Maximise => target,
        Goal::Minimise => 1 - target,
    }
}

impl<G: Game<State: Eq + Hash>> Search<'_, G> {
    fn look(&self, state: &G::State) -> Option<Sight> {
        Some(match self.findings.spans.get(state) {
            Some(packed) => Sight { span: packed.unpack()?, is_possible: true },
            None => Sight { span: Span::of(self.game.bounds(state)), is_possible: false },
        })
    }

    fn run(&mut self, state: G::State, known: Span, target: i128) -> Result<Option<Span>, Stopped> {
        let mut current = self.open(0, state, known, target)?;
        loop {
            if !current.is_reached()
                && self.waiting.len() > current.first_waiting
                && let Some((points, next)) = self.waiting.pop()
            {
                let Some(sight) = self.look(&next) else { continue };
                let span = sight.span.plus(points).turned(current.goal);
                if sight.is_possible && span.decides(current.target) {
                    current.consider(points, sight.span);
                } else if let Some(best) = &mut current.best
                    && span.high < current.target
                {
                    best.high = best.high.max(span.high);
                } else {
                    if is_full(&self.path) && self.path.iter().any(|frame| frame.state == next) {
                        return Err(Stopped::Cycle);
                    }
                    let target = turned(current.target, current.goal) - i128::from(points);
                    let child = self.open(points, next, sight.span, target)?;
                    self.budget.push(&mut self.path, mem::replace(&mut current, child))?;
                }
                continue;
            }
            if self.waiting.len() > current.first_waiting
                && let Some(best) = &mut current.best
            {
                best.high = ENDLESS;
                self.waiting.truncate(current.first_waiting);
            }
            let span = current
                .best
                .map(|best| best.turned(current.goal).and(current.known))
                .transpose()?;
            self.budget.admit_table(self.findings.spans.bytes_needed())?;
            self.findings
                .spans
                .insert(current.state, span.map_or(Ok(Packed::IMPOSSIBLE), Span::pack)?)?;
            self.budget.count(&mut self.findings.states_searched)?;
            let Some(parent) = self.path.pop() else { return Ok(span) };
            let points = current.points_to_here;
            current = parent;
            if let Some(span) = span {
                current.consider(points, span);
            }
        }
    }

    fn open(
        &mut self,
        points_to_here: Value,
        state: G::State,
        known: Span,
        target: i128,
    ) -> Result<Frame<G::State>, Stopped> {
        self.budget.check()?;
        let (goal, first_waiting) = (self.game.goal(&state), self.waiting.len());
        let target = if known.decides(target) { ANYTHING } else { turned(target, goal) };
        let mut failure = Ok(());
        self.game.for_each_step(&state, |step| {
            let next = self.game.canonical(step.next);
            if let Err(why) = self.budget.push(&mut self.waiting, (step.points, next)) {
                failure = Err(why)
            }
        });
        failure?;
        let mut frame =
            Frame { state, points_to_here, first_waiting, goal, target, known, best: None };
        if self.waiting.len() == first_waiting {
            frame.best =
                end_outcome(self.game, &frame.state).map(|value| Span::exactly(value).turned(goal));
        }
        let reaches = |(points, next): &(Value, G::State)| {
            self.look(next).is_some_and(|sight| sight.span.plus(*points).turned(goal).low >= target)
        };
        if let Some(index) = self.waiting[first_waiting..].iter().position(reaches) {
            self.waiting[first_waiting..][..=index].rotate_right(1);
        }
        self.waiting[first_waiting..].reverse();
        Ok(frame)
    }
}
