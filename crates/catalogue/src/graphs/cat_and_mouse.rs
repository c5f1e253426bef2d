//! A cat chases a mouse on a graph: LeetCode 913.

use std::mem;
use std::ops::RangeInclusive;

use contestkit::contest::{Draw, Endless, Family, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{Game, Goal, Step, Value, collect_steps};
use contestkit::picture::{Caption, Graph, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::{Itertools, chain};

use super::{CAT, Chase, MOUSE, bounds, long_wins};

const METHOD: Method = Method {
    hint: "Start from the positions in which the game is over.",
    insight: "A position is the two nodes and whose turn it is, so there are at most 5,000. They \
              form cycles, and a memoised search that cuts off at some depth is either slow or \
              wrong. Instead work backwards from the ends, which is called retrograde analysis.",
    formula: "an end is settled by the rules\n\
              a position is won if one move leads to the mover's win\n\
              it is lost once all its moves lead to the opponent's win\n\
              whatever is never settled is a draw",
    why: "A winner can always move to a position that was settled earlier, and so gets to the end. \
          In a position that is never settled, the mover has no move that wins, but has one to \
          another such position. So neither player can be forced to lose.",
    cost: "O(n³) time. With a queue, and a count of each position's unsettled moves, each move is \
           visited once.",
};

type Node = usize;

const HOLE: Node = 0;

#[derive(Clone)]
pub(crate) struct CatAndMouse {
    neighbours: Vec<Vec<Node>>,
}

impl Game for CatAndMouse {
    type State = Chase<Node>;
    /// The node that the mover goes to.
    type Move = Node;

    fn start(&self) -> Chase<Node> {
        Chase { mouse: 1, cat: 2, mover: MOUSE }
    }

    fn goal(&self, chase: &Chase<Node>) -> Goal {
        chase.mover.goal()
    }

    fn steps(&self, chase: &Chase<Node>) -> Vec<StepOf<Self>> {
        collect_steps(self, chase)
    }

    fn for_each_step(&self, chase: &Chase<Node>, mut visit: impl FnMut(StepOf<Self>)) {
        if self.end_value(chase) != 0 {
            return;
        }
        for &node in &self.neighbours[chase.place_of_mover()] {
            if chase.mover == MOUSE || node != HOLE {
                visit(Step { play: node, points: 0, next: chase.after(node) });
            }
        }
    }

    fn bounds(&self, chase: &Chase<Node>) -> RangeInclusive<Value> {
        bounds(self.end_value(chase))
    }

    fn end_value(&self, chase: &Chase<Node>) -> Value {
        match chase.mouse {
            HOLE => MOUSE.sign(),
            node if node == chase.cat => CAT.sign(),
            _ => 0,
        }
    }
}

impl CatAndMouse {
    fn checked(neighbours: Vec<Vec<Node>>) -> Result<Self, Invalid> {
        let nodes = neighbours.len();
        let mut lists = vec![false; nodes * nodes];
        for (node, near) in neighbours.iter().enumerate() {
            let row = &mut lists[node * nodes..][..nodes];
            let mut is_repeat = |other| row.get_mut(other).is_some_and(|it| mem::replace(it, true));
            if near.is_empty() || near.iter().any(|&other| other == node || is_repeat(other)) {
                return Err(
                    format!("node {node} needs different neighbours other than itself").into()
                );
            }
        }
        for (node, near) in neighbours.iter().enumerate() {
            if let Some(other) = near.iter().find(|&&it| it >= nodes || !lists[it * nodes + node]) {
                return Err(
                    format!("node {node} lists {other}, so {other} must list {node}").into()
                );
            }
        }
        if neighbours.get(2).is_none_or(|near| near == &[HOLE]) {
            return Err("the cat on node 2 needs a neighbour other than the hole".into());
        }
        Ok(Self { neighbours })
    }

    fn of_edges(
        nodes: usize,
        edges: impl IntoIterator<Item = (Node, Node)>,
    ) -> Result<Self, Invalid> {
        let mut neighbours = vec![Vec::new(); nodes];
        for (from, to) in edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).sorted().dedup() {
            neighbours[from].push(to);
        }
        Self::checked(neighbours)
    }

    /// A connected graph: a tree in which each node joins one of the `reach` nodes before it, and up
    /// to `extra` more edges for each node.
    fn random(draw: &mut Draw<'_>, reach: i64, extra: i64) -> Result<Self, Invalid> {
        let (mut order, nodes) = ((0..draw.size()).collect_vec(), draw.size() as i64);
        draw.shuffle(&mut order);
        let mut edges =
            (1..nodes).map(|at| (at, draw.number((at - reach).max(0)..=at - 1))).collect_vec();
        for _ in 0..draw.number(0..=extra * nodes) {
            edges.push((draw.number(0..=nodes - 1), draw.number(0..=nodes - 1)));
        }
        let edges = edges.into_iter().filter(|(a, b)| a != b);
        Self::of_edges(order.len(), edges.map(|(a, b)| (order[a as usize], order[b as usize])))
    }

    fn edges(&self) -> impl Iterator<Item = (Node, Node)> {
        let each = self.neighbours.iter().enumerate();
        each.flat_map(|(a, near)| near.iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }
}

impl Contest for CatAndMouse {
    const ABOUT: About = About::new("cat-and-mouse", "Cat and Mouse")
        .set_by("LeetCode", "913")
        .with_link("https://leetcode.com/problems/cat-and-mouse/")
        .with_examples(&["[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]", "[[1,3],[0],[3],[0,2]]"])
        .with_small_case(8, 9)
        .with_topic("retrograde analysis")
        .with_method(&METHOD)
        .with_rules(
            "Mouse starts on node 1 and moves first, and Cat starts on node 2. A turn follows one \
             edge, and Cat may not enter the hole, node 0. Mouse wins by reaching the hole, and Cat \
             when both are on one node. If a position repeats, it is a draw.",
        )
        .with_meaning("who wins (1 for Mouse, 2 for Cat, and 0 for a draw)")
        .with_players("Mouse", "Cat")
        .with_endless(Endless::RepetitionDraws)
        .won_at_end();

    const SIGNATURE: Signature =
        Signature::method("catMouseGame", &[Parameter::ragged("graph", 3..=50, 1..=49, 0..=49)])
            .accepting(1..=500, 0..=499);

    const SOLVER: Solver = Solver::Retrograde;

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Self::checked(arguments[0].get()?)
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.neighbours.clone().into()]
    }

    /// 1 if Mouse wins, 2 if Cat does, and 0 for a draw.
    fn answer(&self, value: Option<Value>) -> String {
        value.unwrap_or(0).rem_euclid(3).to_string()
    }

    fn families() -> Vec<Family<Self>> {
        let family =
            |name, reach, extra| Family::new(name, move |draw| Self::random(draw, reach, extra));
        vec![
            family("random", 50, 1),
            family("tree", 50, 0),
            family("long", 2, 0),
            family("dense", 50, 8),
        ]
    }

    fn edge_cases(options: &Options) -> Vec<Self> {
        long_wins(include_str!("long_wins_913.txt"), options)
    }

    /// The graph less one node, with the later ones renumbered, or less one edge.
    fn smaller(&self, _: &Options) -> Vec<Self> {
        let nodes = self.neighbours.len();
        let without_node = |gone: Node| {
            let renumbered = |node: Node| node - usize::from(node > gone);
            let kept = self.edges().filter(|&(a, b)| a != gone && b != gone);
            Self::of_edges(nodes - 1, kept.map(|(a, b)| (renumbered(a), renumbered(b))))
        };
        let without_edge = |gone| Self::of_edges(nodes, self.edges().filter(|&edge| edge != gone));
        chain!((3..nodes).map(without_node), self.edges().map(without_edge)).flatten().collect()
    }

    fn reason(&self, chase: &Chase<Node>, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let drawn = "Neither side can force a win from there, so it is a draw.";
        Some(chase.reason(self.end_value(&step.next) != 0, rest).unwrap_or(drawn.to_owned()))
    }

    fn position(&self, chase: &Chase<Node>) -> Option<String> {
        Some(format!("Mouse on {}, Cat on {}", chase.mouse, chase.cat))
    }

    fn board(&self, chase: &Chase<Node>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let graph = Graph::new(self.neighbours.clone())
            .with_token(HOLE, "Hole", None)
            .with_token(chase.mouse, "Mouse", Some(MOUSE))
            .with_token(chase.cat, "Cat", Some(CAT));
        Some(graph.draw())
    }

    fn caption(&self, _: &Chase<Node>, step: &StepOf<Self>) -> Caption {
        Caption::new(format!("to node {}", step.play)).with_spots([step.play])
    }
}
