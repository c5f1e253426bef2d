//! A game without its types. A state is a number, and a move is its place among that state's moves.
//!
//! Only this file is compiled for each game. All the work of explaining stands on [`AnyRules`], and
//! is compiled once.

use std::cell::RefCell;
use std::collections::HashMap;

use gamecore::{Control, Goal, Oracle, Step, Stopped, Turn, Value};

use super::rest::Node;
use crate::contest::solver::check_size;
use crate::contest::{Contest, Detail, Invalid, StepOf, Table, gains, mover};
use crate::picture::Picture;
use crate::report::Alternative;

/// The number of a state. States are numbered as they are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct StateId(usize);

/// The state that the explanation starts from.
pub(super) const START: StateId = StateId(0);

/// The place of a move among the legal moves of its state.
pub(super) type Place = usize;

/// What a game's own [`parse_move`](Contest::parse_move) makes of a text.
pub(super) enum Parsed {
    Legal(Place),
    Illegal(Option<Invalid>),
    NotUnderstood,
}

/// The methods of [`Game`](gamecore::Game), [`Contest`] and [`Oracle`] on numbered states.
pub(super) trait AnyRules {
    fn goal(&self, state: StateId) -> Goal;
    fn steps(&self, state: StateId) -> Vec<Step<Place, StateId>>;
    fn end_value(&self, state: StateId) -> Value;
    fn is_dead_end(&self, state: StateId) -> bool;

    /// The names of all the moves, and then those of the candidates.
    fn names(&self, state: StateId) -> [Vec<String>; 2];
    fn parse(&self, state: StateId, text: &str) -> Parsed;

    /// The moves at these `places`, as yet without values.
    fn describe(&self, state: StateId, places: &[Place]) -> Vec<Alternative>;

    /// The reasons of some moves, each given by its place and the value that it leads to.
    fn reasons(&self, state: StateId, moves: &[(Place, Value)]) -> Vec<Option<String>>;
    fn details(&self, state: StateId, place: Place) -> Vec<Detail>;
    fn position(&self, state: StateId) -> Option<String>;
    fn why_not(&self, state: StateId, spots: &[usize]) -> Option<String>;
    fn picture(&self, line: Vec<Turn<Place, Node>>) -> Option<Picture>;

    fn outcome(&self, state: StateId) -> Result<Option<Value>, Stopped>;
    fn moves_to_end(&self, state: StateId) -> Result<Option<u64>, Stopped>;
    fn always_hurries(&self) -> bool;
    fn is_same(&self, one: StateId, other: StateId) -> bool;
    fn tables(&self) -> Result<Vec<Table>, Stopped>;
}

/// A game of the type `C`, with its oracle and the states that have been met.
pub(super) struct Numbered<'a, C: Contest> {
    game: &'a C,
    oracle: RefCell<Box<dyn Oracle<C> + 'a>>,
    states: RefCell<Vec<C::State>>,
    numbers: RefCell<HashMap<C::State, StateId>>,
}

// A copy of these in each of their callers would make the build slower for every game.
impl<'a, C: Contest> Numbered<'a, C> {
    pub(super) fn new(game: &'a C, start: C::State, control: &Control) -> Result<Self, Stopped> {
        check_size(game, &start)?;
        let oracle = RefCell::new(game.oracle(control)?);
        let numbered =
            Self { game, oracle, states: RefCell::default(), numbers: RefCell::default() };
        numbered.number(start);
        Ok(numbered)
    }

    #[inline(never)]
    fn number(&self, state: C::State) -> StateId {
        let mut states = self.states.borrow_mut();
        *self.numbers.borrow_mut().entry(state).or_insert_with_key(|state| {
            states.push(state.clone());
            StateId(states.len() - 1)
        })
    }

    #[inline(never)]
    fn state(&self, StateId(index): StateId) -> C::State {
        self.states.borrow()[index].clone()
    }

    #[inline(never)]
    fn with_steps(&self, state: StateId) -> (C::State, Vec<StepOf<C>>) {
        let state = self.state(state);
        let steps = self.game.steps(&state);
        (state, steps)
    }
}

// Plain loops are used here, because each chain of iterators would be compiled for every game.
impl<C: Contest> AnyRules for Numbered<'_, C> {
    fn goal(&self, state: StateId) -> Goal {
        self.game.goal(&self.state(state))
    }

    fn steps(&self, state: StateId) -> Vec<Step<Place, StateId>> {
        let mut steps = Vec::new();
        for Step { points, next, .. } in self.with_steps(state).1 {
            steps.push(Step { play: steps.len(), points, next: self.number(next) });
        }
        steps
    }

    fn end_value(&self, state: StateId) -> Value {
        self.game.end_value(&self.state(state))
    }

    fn is_dead_end(&self, state: StateId) -> bool {
        self.game.dead_ends().is_some_and(|is_dead| is_dead(self.game, &self.state(state)))
    }

    fn names(&self, state: StateId) -> [Vec<String>; 2] {
        let (state, steps) = self.with_steps(state);
        [names(&steps), names(&self.game.candidates(&state))]
    }

    fn parse(&self, state: StateId, text: &str) -> Parsed {
        parse(self.game, &self.state(state), text)
    }

    fn describe(&self, state: StateId, places: &[Place]) -> Vec<Alternative> {
        describe(self.game, &self.state(state), places)
    }

    fn reasons(&self, state: StateId, moves: &[(Place, Value)]) -> Vec<Option<String>> {
        let ((state, steps), mut reasons) = (self.with_steps(state), Vec::new());
        for &(place, rest) in moves {
            reasons.push(self.game.reason(&state, &steps[place], rest));
        }
        reasons
    }

    fn details(&self, state: StateId, place: Place) -> Vec<Detail> {
        let (state, steps) = self.with_steps(state);
        self.game.details(&state, &steps[place])
    }

    fn position(&self, state: StateId) -> Option<String> {
        self.game.position(&self.state(state))
    }

    fn why_not(&self, state: StateId, spots: &[usize]) -> Option<String> {
        self.game.why_not(&self.state(state), spots)
    }

    fn picture(&self, line: Vec<Turn<Place, Node>>) -> Option<Picture> {
        let (game, mut last) = (self.game, self.state(START));
        let (mut turns, mut moves) = (Vec::new(), Vec::new());
        for turn in line {
            let steps = game.steps(&last);
            let step = &steps[turn.played.play];
            moves.push((mover(game, &last), game.caption(&last, step)));
            turns.push(turn.map(last, |&place| steps[place].play.clone()));
            last = step.next.clone();
        }
        let (last, mut boards) = (game.board(&last, &turns)?, Vec::new());
        if last.shows_whole_line() {
            return Some(last);
        }
        for index in 0..turns.len() {
            boards.push(game.board(&turns[index].state, &turns[..index])?);
        }
        boards.push(last);
        Picture::of_line(boards, &moves)
    }

    fn outcome(&self, state: StateId) -> Result<Option<Value>, Stopped> {
        self.oracle.borrow_mut().outcome(&self.state(state))
    }

    fn moves_to_end(&self, state: StateId) -> Result<Option<u64>, Stopped> {
        self.oracle.borrow_mut().moves_to_end(&self.state(state))
    }

    fn always_hurries(&self) -> bool {
        self.oracle.borrow().always_hurries()
    }

    fn is_same(&self, one: StateId, other: StateId) -> bool {
        self.oracle.borrow().is_same(&self.state(one), &self.state(other))
    }

    fn tables(&self) -> Result<Vec<Table>, Stopped> {
        self.game.tables(&mut **self.oracle.borrow_mut())
    }
}

#[inline(never)]
pub(super) fn names<M: ToString, S>(steps: &[Step<M, S>]) -> Vec<String> {
    let mut names = Vec::new();
    for step in steps {
        names.push(step.play.to_string());
    }
    names
}

pub(super) fn parse<C: Contest>(game: &C, state: &C::State, text: &str) -> Parsed {
    match game.parse_move(state, text) {
        Some(Ok(play)) => {
            let place = game.steps(state).iter().position(|step| step.play == play);
            place.map_or(Parsed::Illegal(None), Parsed::Legal)
        }
        Some(Err(foul)) => Parsed::Illegal(Some(foul)),
        None => Parsed::NotUnderstood,
    }
}

pub(super) fn describe<C: Contest>(
    game: &C,
    state: &C::State,
    places: &[Place],
) -> Vec<Alternative> {
    let (steps, mut moves) = (game.steps(state), Vec::new());
    for &place in places {
        let step = &steps[place];
        moves.push(Alternative {
            name: step.play.to_string(),
            scored: game.scored(state, step),
            value: None,
            loss: 0,
            outcome: None,
            moves_to_end: None,
            reason: None,
            points: step.points,
            gains: gains(game, state, step),
            caption: game.caption(state, step),
            place,
        });
    }
    moves
}
