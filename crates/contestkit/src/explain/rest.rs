//! The part of a game that is explained, with the rules that depend on the moves made so far.
//!
//! A solver values a state, whatever came before it. That is enough for the answer, but not for a game
//! in progress: where a repeated position is a draw, a win may be gone because its only way leads
//! through a position that has been seen. So here a [`Node`] is a state together with its past.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::iter;

use gamecore::{Control, DeadEndTest, Game, Goal, Oracle, Retrograde, Step, Stopped, Value};

use super::numbered::{AnyRules, Place, START, StateId};
use crate::contest::Endless;

/// A state, and the line of play that has led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub(super) state: StateId,
    /// The number of the node before it, among those that have been left by a move.
    parent: Option<usize>,
    /// How many moves have been made.
    pub(super) depth: u64,
}

/// A state's value, and the moves to its end if somebody wins.
type Prospect = (Option<Value>, Option<u64>);

/// The rest of a game, as a game of its own. The points from before it count at its end.
pub(super) struct Rest<'a> {
    pub(super) rules: Box<dyn AnyRules + 'a>,
    points_before: Value,
    endless: Endless,
    control: Control,
    /// The nodes that have been left by a move, and the number of each.
    parents: RefCell<(Vec<Node>, HashMap<Node, usize>)>,
    /// Every value that the oracle has given. Play asks for the same ones after each move, and an
    /// oracle need not remember them.
    values: RefCell<HashMap<StateId, Option<Value>>>,
    /// The nodes whose past has changed their prospect, or may have.
    solved_again: RefCell<HashMap<Node, Prospect>>,
}

impl<'a> Rest<'a> {
    pub(super) fn new(
        rules: Box<dyn AnyRules + 'a>,
        points_before: Value,
        endless: Endless,
        control: &Control,
    ) -> Self {
        let (parents, values, solved_again) = Default::default();
        Self {
            rules,
            points_before,
            endless,
            control: control.clone(),
            parents,
            values,
            solved_again,
        }
    }

    /// The nodes before `node`, latest first.
    fn past(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent = |node: &Node| Some(self.parents.borrow().0[node.parent?]);
        iter::successors(parent(&node), parent)
    }

    /// The index of the turn whose position has come back at `node`, if that ends the game.
    pub(super) fn repeated_turn(&self, node: Node) -> Option<usize> {
        let mut past = self.past(node).take_while(|_| self.endless == Endless::RepetitionDraws);
        past.find(|earlier| earlier.state == node.state).map(|earlier| earlier.depth as usize)
    }

    /// Whether a rule about endless play ends the game at `node`, although its state has moves.
    pub(super) fn is_cut_short(&self, node: Node) -> bool {
        match self.endless {
            Endless::MoveLimit { moves, .. } => {
                node.depth >= moves && !self.rules.steps(node.state).is_empty()
            }
            _ => self.repeated_turn(node).is_some(),
        }
    }

    fn value_of_state(&self, state: StateId) -> Result<Option<Value>, Stopped> {
        let known = self.values.borrow().get(&state).copied();
        let value = known.map_or_else(|| self.rules.outcome(state), Ok)?;
        self.values.borrow_mut().insert(state, value);
        Ok(value)
    }

    /// The prospect of `node`, if its past may make that differ from the prospect of its state.
    fn changed_prospect(&self, node: Node) -> Result<Option<Prospect>, Stopped> {
        if self.endless == Endless::Draws {
            return Ok(None);
        }
        let Some(moves) = self.rules.moves_to_end(node.state)? else { return Ok(None) };
        let drawn = (Some(0), None);
        if let Endless::MoveLimit { moves: limit, .. } = self.endless {
            return Ok((node.depth + moves > limit).then_some(drawn));
        }
        if self.repeated_turn(node).is_some() {
            return Ok(Some(drawn));
        }
        // The quickest win passes only through wins that are quicker still.
        let value = self.value_of_state(node.state)?;
        for Node { state, .. } in self.past(node) {
            let is_quicker = self.rules.moves_to_end(state)?.is_some_and(|it| it < moves);
            if is_quicker && self.value_of_state(state)? == value {
                return self.solve_again(node).map(Some);
            }
        }
        Ok(None)
    }

    /// Solves the game in which all that came before `node` is a draw. That serves its siblings too.
    fn solve_again(&self, node: Node) -> Result<Prospect, Stopped> {
        if !self.solved_again.borrow().contains_key(&node) {
            let seen = self.past(node).map(|earlier| earlier.state).collect();
            let game = Unseen { rules: &*self.rules, seen };
            let mut solver = Retrograde::new(&game).with_control(&self.control);
            for Step { next, .. } in self.past(node).take(1).flat_map(|parent| self.steps(&parent))
            {
                let prospect = (solver.outcome(&next.state)?, solver.moves_to_end(&next.state)?);
                self.solved_again.borrow_mut().insert(next, prospect);
            }
        }
        Ok(self.solved_again.borrow()[&node])
    }
}

impl Game for Rest<'_> {
    type State = Node;
    type Move = Place;

    fn start(&self) -> Node {
        Node { state: START, parent: None, depth: 0 }
    }

    fn goal(&self, node: &Node) -> Goal {
        self.rules.goal(node.state)
    }

    fn steps(&self, &node: &Node) -> Vec<Step<Place, Node>> {
        if self.is_cut_short(node) {
            return Vec::new();
        }
        let (nodes, numbers) = &mut *self.parents.borrow_mut();
        let number = *numbers.entry(node).or_insert_with(|| {
            nodes.push(node);
            nodes.len() - 1
        });
        let with_past = |Step { play, points, next: state }| Step {
            play,
            points,
            next: Node { state, parent: Some(number), depth: node.depth + 1 },
        };
        self.rules.steps(node.state).into_iter().map(with_past).collect()
    }

    fn candidates(&self, node: &Node) -> Vec<Step<Place, Node>> {
        let [all, candidates] = self.rules.names(node.state);
        let by_name: HashMap<_, _> = all.into_iter().zip(self.steps(node)).collect();
        candidates.iter().filter_map(|name| by_name.get(name).copied()).collect()
    }

    fn end_value(&self, &node: &Node) -> Value {
        let value = if self.is_cut_short(node) { 0 } else { self.rules.end_value(node.state) };
        value.saturating_add(self.points_before)
    }

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        Some(|rest, &node| !rest.is_cut_short(node) && rest.rules.is_dead_end(node.state))
    }
}

/// A game that is cut short is worth 0 here, as endless play is, whoever the rules give it to.
impl<'a> Oracle<Rest<'a>> for &Rest<'a> {
    fn value(&mut self, &node: &Node) -> Result<Value, Stopped> {
        let value = match self.changed_prospect(node)? {
            Some((value, _)) => value,
            None => self.value_of_state(node.state)?,
        };
        value.ok_or(Stopped::Impossible)?.checked_add(self.points_before).ok_or(Stopped::Overflow)
    }

    fn moves_to_end(&mut self, &node: &Node) -> Result<Option<u64>, Stopped> {
        match self.changed_prospect(node)? {
            Some((_, moves)) => Ok(moves),
            None => self.rules.moves_to_end(node.state),
        }
    }

    fn always_hurries(&self) -> bool {
        self.rules.always_hurries()
    }

    fn is_same(&self, one: &Node, other: &Node) -> bool {
        self.endless != Endless::RepetitionDraws && self.rules.is_same(one.state, other.state)
    }
}

/// The game that ends in a draw at each state that has been `seen`.
struct Unseen<'a> {
    rules: &'a dyn AnyRules,
    seen: HashSet<StateId>,
}

impl Game for Unseen<'_> {
    type State = StateId;
    type Move = Place;

    fn start(&self) -> StateId {
        START
    }

    fn goal(&self, &state: &StateId) -> Goal {
        self.rules.goal(state)
    }

    fn steps(&self, &state: &StateId) -> Vec<Step<Place, StateId>> {
        if self.seen.contains(&state) { Vec::new() } else { self.rules.steps(state) }
    }

    fn end_value(&self, &state: &StateId) -> Value {
        if self.seen.contains(&state) { 0 } else { self.rules.end_value(state) }
    }

    fn dead_ends(&self) -> Option<DeadEndTest<Self>> {
        Some(|game, &state| !game.seen.contains(&state) && game.rules.is_dead_end(state))
    }
}
