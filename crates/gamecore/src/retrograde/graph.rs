//! The forward pass that both solvers share: it numbers the reachable states and reverses their moves.

use std::hash::Hash;

use crate::control::Control;
use crate::game::{Game, Goal, Step, Value, end_outcome};
use crate::memory::{Budget, StateMap, bytes_of};
use crate::stopped::Stopped;

/// Ends a chain of edges.
pub(super) const NO_EDGE: u32 = u32::MAX;

/// What a backward pass finds out about one state.
pub(super) trait Verdict: Copy {
    /// What the pass needs to know of a move.
    type Weight: Copy;

    /// The finding of a state with moves, before the pass.
    const UNSETTLED: Self;

    /// The finding of a state without moves, from its value, or from `None` for a dead end.
    fn at_end(outcome: Option<Value>) -> Self;

    /// The weight of a move, or why this solver cannot take the game.
    fn weigh(goal: Goal, points: Value) -> Result<Self::Weight, Stopped>;

    /// Passes the findings of the settled nodes back along the moves, to all the others.
    fn pass_back(graph: &mut Graph<Self>, budget: &mut Budget) -> Result<(), Stopped>;
}

/// The findings of all the states that the questions so far have reached.
pub(super) struct Findings<S, V> {
    pub(super) control: Control,
    pub(super) states_valued: u64,
    /// For each state, the index of its finding.
    indices: StateMap<S, usize>,
    findings: Vec<V>,
}

impl<S: Clone + Eq + Hash, V: Verdict> Findings<S, V> {
    pub(super) fn new() -> Self {
        let (control, indices) = (Control::new(), StateMap::new());
        Self { control, states_valued: 0, indices, findings: Vec::new() }
    }

    /// Whether nothing has been asked so far. The first question is often the only one, so it is worth
    /// a search that stops early, although that keeps nothing for the next.
    pub(super) fn is_unused(&self) -> bool {
        self.states_valued == 0
    }

    /// The finding of `state`. If it is new, all that it leads to is solved first.
    pub(super) fn of(&mut self, game: &impl Game<State = S>, state: &S) -> Result<V, Stopped> {
        let state = game.canonical(state.clone());
        if let Some(index) = self.indices.get(&state) {
            return Ok(self.findings[index]);
        }
        let first_new = self.findings.len();
        let pass = ForwardPass {
            game,
            budget: Budget::new(&self.control, bytes_of(&self.findings)),
            indices: &mut self.indices,
            findings: &mut self.findings,
            graph: Graph { nodes: Vec::new(), edges: Vec::new() },
            unopened: Vec::new(),
        };
        // A pass that is stopped leaves states without findings, which must not be found again.
        self.states_valued = pass
            .run(state, self.states_valued)
            .inspect_err(|_| self.indices.retain(|index| index < first_new))?;
        Ok(self.findings[first_new])
    }
}

/// The states that one question has met, numbered from 0, each with the moves that lead to it.
pub(super) struct Graph<V: Verdict> {
    pub(super) nodes: Vec<Node<V>>,
    edges: Vec<Edge<V::Weight>>,
}

pub(super) struct Node<V> {
    pub(super) finding: V,
    pub(super) goal: Goal,
    /// How many moves it has. A backward pass may count them down.
    pub(super) moves_left: u32,
    /// The start of the chain of moves that lead here.
    first_edge: u32,
}

/// A move, seen from the node that it leads to.
struct Edge<W> {
    from: u32,
    /// The next move that leads to the same node.
    next_edge: u32,
    weight: W,
}

impl<V: Verdict> Graph<V> {
    /// Calls `visit` for each move that leads to node `to`, with the number of the node that the
    /// move is made from, that node itself, and the move's weight.
    #[inline]
    pub(super) fn for_each_move_to(
        &mut self,
        to: u32,
        mut visit: impl FnMut(u32, &mut Node<V>, V::Weight) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut next = self.nodes[to as usize].first_edge;
        while let Some(edge) = self.edges.get(next as usize) {
            visit(edge.from, &mut self.nodes[edge.from as usize], edge.weight)?;
            next = edge.next_edge;
        }
        Ok(())
    }
}

/// Lists the states that no earlier question has reached.
///
/// The finding of node `n` of its graph will stand `n` places after the findings known before.
struct ForwardPass<'a, G: Game, V: Verdict> {
    game: &'a G,
    budget: Budget<'a>,
    indices: &'a mut StateMap<G::State, usize>,
    findings: &'a mut Vec<V>,
    graph: Graph<V>,
    /// The nodes whose moves are not yet listed.
    unopened: Vec<(u32, G::State)>,
}

impl<G: Game<State: Eq + Hash>, V: Verdict> ForwardPass<'_, G, V> {
    /// Gives a finding to all that `root` leads to, and returns `states_valued` with those added.
    fn run(mut self, root: G::State, mut states_valued: u64) -> Result<u64, Stopped> {
        self.node_of(root)?;
        while let Some((node, state)) = self.unopened.pop() {
            self.budget.check()?;
            // This stays `None` for a state without moves.
            let mut listed = None;
            self.game.for_each_step(&state, |step| {
                if !matches!(listed, Some(Err(_))) {
                    listed = Some(self.add_move(node, step));
                }
            });
            if listed.transpose()?.is_none() {
                self.graph.nodes[node as usize].finding = V::at_end(end_outcome(self.game, &state));
            }
            self.budget.count(&mut states_valued)?;
        }
        V::pass_back(&mut self.graph, &mut self.budget)?;
        let nodes = self.graph.nodes;
        if self.findings.capacity() - self.findings.len() < nodes.len() {
            self.budget.reserve(self.findings, nodes.len().max(self.findings.len()))?;
        }
        self.findings.extend(nodes.iter().map(|node| node.finding));
        Ok(states_valued)
    }

    fn add_move(&mut self, from: u32, step: Step<G::Move, G::State>) -> Result<(), Stopped> {
        let weight = V::weigh(self.graph.nodes[from as usize].goal, step.points)?;
        let to = self.node_of(self.game.canonical(step.next))?;
        let Graph { nodes, edges } = &mut self.graph;
        let next_edge = std::mem::replace(&mut nodes[to as usize].first_edge, next_number(edges)?);
        nodes[from as usize].moves_left += 1;
        self.budget.push(edges, Edge { from, next_edge, weight })
    }

    fn node_of(&mut self, state: G::State) -> Result<u32, Stopped> {
        let (index, first_new) = (self.indices.get(&state), self.findings.len());
        if let Some(number) = index.and_then(|index| index.checked_sub(first_new)) {
            return Ok(number as u32);
        }
        // A state that an earlier question has valued serves here as an end.
        let finding = index.map_or(V::UNSETTLED, |index| self.findings[index]);
        let (number, goal) = (next_number(&self.graph.nodes)?, self.game.goal(&state));
        let node = Node { finding, goal, moves_left: 0, first_edge: NO_EDGE };
        self.budget.push(&mut self.graph.nodes, node)?;
        if index.is_none() {
            let index = first_new + number as usize;
            self.indices.insert_within(&mut self.budget, state.clone(), index)?;
            self.budget.hold(self.unopened.len(), &state)?;
            self.budget.push(&mut self.unopened, (number, state))?;
        }
        Ok(number)
    }
}

/// The number of the next item of `list`. Numbers have 32 bits, which halves the edges' memory.
#[inline]
pub(super) fn next_number<T>(list: &[T]) -> Result<u32, Stopped> {
    let number = u32::try_from(list.len()).ok().filter(|&number| number != NO_EDGE);
    number.ok_or(Stopped::OutOfMemory { bytes: size_of_val(list) as u64 })
}
