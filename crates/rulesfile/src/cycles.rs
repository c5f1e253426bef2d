//! Values a graph in which play can come back to a position.
//!
//! The graph falls into *components*: the largest sets of positions that can all reach each other.
//! Play that leaves a component never returns to it, so we can value them from the last to the
//! first. Inside one no move may score, and a move that leaves it is like an end with a known value.
//! That is the kind of game that [`Retrograde`] solves.

use gamecore::{Control, Game, Goal, Oracle, Player, Retrograde, Step, Value};

use crate::graph::{Graph, Position, Turn};
use crate::values::{Trouble, Values};

/// Values every position of `graph` that has no value yet.
pub(crate) fn value_the_rest(
    graph: &Graph,
    values: &mut Values,
    control: &Control,
) -> Result<(), Trouble> {
    let mut first_rank = 1;
    for members in components(graph, values) {
        let has_loop = || successors(graph, members[0]).any(|next| next == members[0]);
        if members.len() == 1 && !has_loop() {
            values.search(graph, members.into_iter(), control)?;
            continue;
        }
        let (component, mut solved) = (Component { graph, values }, Vec::new());
        let mut solver = Retrograde::new(&component).with_control(control);
        members.iter().try_for_each(|&position| component.check_moves(position))?;
        for position in members {
            let state = State::Inside(Turn { position, mover: Player::Alice });
            solved.push((
                position,
                solver.value(&state)?,
                solver.moves_to_end(&state)?.unwrap_or(0),
            ));
        }
        // Components that come later in the game have lower ranks.
        let longest = solved.iter().map(|&(_, _, moves)| moves).max().unwrap_or(0);
        for (position, value, moves) in solved {
            values.set(position, value);
            values.ranks.insert(position, first_rank + moves);
        }
        first_rank += longest + 1;
    }
    Ok(())
}

fn successors(graph: &Graph, position: Position) -> impl Iterator<Item = Position> {
    graph.moves(position).flat_map(|it| it.parts())
}

/// The component that is being valued. All that it leads to has a value, and its members have none.
struct Component<'a> {
    graph: &'a Graph,
    values: &'a Values,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Inside(Turn),
    /// Play has left the component by a move that comes to this value.
    Left(Value),
}

impl Component<'_> {
    /// Refuses a move that scores and stays inside, or that leaves with a value that overflows.
    fn check_moves(&self, position: Position) -> Result<(), Trouble> {
        for Step { play, points, next } in
            self.graph.steps(&Turn { position, mover: Player::Alice })
        {
            match self
                .values
                .get(next.position)
                .map(|rest| points.checked_add(rest * next.mover.sign()))
            {
                None if points != 0 => return Err(Trouble::PointsOnCycle(position, play)),
                Some(None | Some(Value::MIN)) => return Err(gamecore::Stopped::Overflow.into()),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Game for Component<'_> {
    type State = State;
    type Move = usize;

    fn start(&self) -> State {
        State::Inside(self.graph.start())
    }

    fn goal(&self, state: &State) -> Goal {
        match state {
            State::Inside(turn) => turn.mover.goal(),
            State::Left(_) => Goal::Maximise,
        }
    }

    fn steps(&self, state: &State) -> Vec<Step<usize, State>> {
        let State::Inside(turn) = state else { return Vec::new() };
        let step = |Step { play, points, next }: Step<usize, Turn>| {
            let left = |rest: Value| State::Left(points + rest * next.mover.sign());
            let next = self.values.get(next.position).map_or(State::Inside(next), left);
            Step { play, points: 0, next }
        };
        self.graph.steps(turn).into_iter().map(step).collect()
    }

    fn end_value(&self, state: &State) -> Value {
        if let State::Left(value) = state { *value } else { 0 }
    }
}

/// The components of the positions without a value. Each comes after all that it leads to.
///
/// This is Tarjan's method, on a stack of our own. A depth-first search numbers the positions, and
/// finds the lowest number that each can reach among those whose component is still open. A position
/// that reaches nothing lower than itself is the first of its component, and closes it.
fn components(graph: &Graph, values: &Values) -> Vec<Vec<Position>> {
    const UNSEEN: usize = 0;
    const CLOSED: usize = usize::MAX;
    let (mut lowest, mut open, mut found) = (vec![UNSEEN; graph.len()], Vec::new(), Vec::new());
    let is_left = |position: &Position| values.get(*position).is_none();
    for root in graph.positions().filter(is_left) {
        let (mut path, mut entered) = (Vec::new(), Some(root));
        loop {
            // A position's number is its place in `open`, counted from 1.
            if let Some(position) = entered.filter(|&it| lowest[graph.place(it)] == UNSEEN) {
                open.push(position);
                lowest[graph.place(position)] = open.len();
                path.push((position, open.len(), successors(graph, position).filter(is_left)));
            } else if let Some((reached, (position, ..))) = entered.zip(path.last()) {
                let place = graph.place(*position);
                lowest[place] = lowest[place].min(lowest[graph.place(reached)]);
            }
            let Some((position, number, unvisited)) = path.last_mut() else { break };
            entered = unvisited.next();
            if entered.is_none() {
                if lowest[graph.place(*position)] == *number {
                    let members = open.split_off(*number - 1);
                    members.iter().for_each(|&member| lowest[graph.place(member)] = CLOSED);
                    found.push(members);
                }
                // The position before it on the path now learns what this one can reach.
                entered = path.pop().map(|(finished, ..)| finished);
            }
        }
    }
    found
}
