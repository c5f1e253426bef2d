//! The graphs of LeetCode 913. Node 0 is the hole.

use itertools::{Itertools, chain};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chase::{Chase, Win};
use super::{Arena, Random};

#[derive(Clone)]
pub(super) struct Graph {
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    pub(super) fn triangle() -> Self {
        Self { neighbours: vec![vec![1, 2], vec![0, 2], vec![0, 1]] }
    }

    pub(super) fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// The graph with a new node that hangs from an old one.
    pub(super) fn with_another_node(&self, random: &mut Random) -> Self {
        let mut larger = self.clone();
        larger.neighbours.push(Vec::new());
        larger.toggle(self.len(), random.random_range(1..self.len()));
        larger
    }

    /// Adds the edge between two nodes, or removes it.
    fn toggle(&mut self, one: usize, other: usize) {
        for (from, to) in [(one, other), (other, one)].into_iter().filter(|_| one != other) {
            match self.neighbours[from].iter().position(|&node| node == to) {
                Some(place) => _ = self.neighbours[from].swap_remove(place),
                None => self.neighbours[from].push(to),
            }
        }
    }

    fn step(&self, from: usize, random: &mut Random) -> Option<usize> {
        self.neighbours[from].choose(random).copied()
    }

    /// Takes `node` out of the graph, and joins its neighbours if it has two.
    fn lift(&mut self, node: usize) {
        let near = self.neighbours[node].clone();
        near.iter().for_each(|&other| self.toggle(node, other));
        if let [one, other] = near[..]
            && !self.neighbours[one].contains(&other)
        {
            self.toggle(one, other);
        }
    }
}

impl Arena for Graph {
    fn changed(&self, random: &mut Random) -> Option<Self> {
        let mut graph = self.clone();
        let [node, anywhere] = [(); 2].map(|()| random.random_range(0..self.len()));
        let near = self.step(node, random)?;
        let other = if random.random() { anywhere } else { self.step(near, random)? };
        let edges = match random.random_range(0..6) {
            0 => vec![(node, near)],
            1 => vec![(node, other)],
            2 | 3 => vec![(node, near), (node, other)],
            // The node moves beside another edge, or into its middle.
            way => {
                graph.lift(node);
                let end = graph.step(anywhere, random)?;
                chain!([(node, anywhere), (node, end)], (way == 4).then_some((anywhere, end)))
                    .collect()
            }
        };
        edges.into_iter().for_each(|(one, other)| graph.toggle(one, other));
        let can_always_move = graph.neighbours.iter().all(|near| near.iter().any(|&it| it != 0));
        can_always_move.then_some(graph)
    }

    fn chase(&self) -> Chase {
        let mut for_cat = self.neighbours.clone();
        for_cat.iter_mut().for_each(|near| near.retain(|&node| node != 0));
        for_cat[0].clear();
        Chase { moves: [self.neighbours.clone(), for_cat] }
    }

    /// The nodes are renumbered so that Mouse starts on 1 and Cat on 2.
    fn case(&self, win: Win) -> String {
        let order = chain!([0, win.mouse, win.cat], 0..self.len()).unique().collect_vec();
        let renumbered = |node: &usize| order.iter().position(|old| old == node);
        let row = |&old: &usize| {
            format!("[{}]", self.neighbours[old].iter().filter_map(renumbered).sorted().format(","))
        };
        format!("[{}]", order.iter().map(row).format(","))
    }
}
