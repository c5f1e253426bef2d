//! Trees and graphs as rows of two nodes: random ones, and smaller ones.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use casetext::{Cells, Edges};
use itertools::Itertools;
use rand::RngExt;

use super::family::{Draw, Pick};

/// `count` random edges of this `shape` between `nodes`, or fewer if there is no room for so many.
///
/// The nodes stand in a row, and each edge leads to an earlier node that `pick` chooses. So small
/// picks give a star, and large ones a path.
pub(super) fn drawn(
    draw: &mut Draw<'_>,
    shape: Edges,
    count: usize,
    nodes: RangeInclusive<i64>,
    pick: Pick,
) -> Cells {
    let last = nodes.end().saturating_sub(*nodes.start());
    let mut pairs = match shape {
        Edges::Tree => (1..=count as i64).map(|node| (pick(draw, 0..=node - 1), node)).collect(),
        Edges::Graph | Edges::Dag => distinct_pairs(draw, count, last, pick),
    };
    // Half the graphs keep their order, so that a path still starts at the first node.
    if draw.random().random() {
        let used = pairs.iter().flat_map(|&(from, to)| [from, to]).unique().collect_vec();
        let mut names = used.clone();
        draw.shuffle(&mut names);
        let name: HashMap<i64, i64> = used.into_iter().zip(names).collect();
        for (from, to) in &mut pairs {
            let is_turned = shape != Edges::Dag && draw.random().random();
            (*from, *to) = if is_turned { (name[to], name[from]) } else { (name[from], name[to]) };
        }
        draw.shuffle(&mut pairs);
    }
    pairs.into_iter().map(|(from, to)| vec![from + nodes.start(), to + nodes.start()]).collect()
}

/// Up to `count` different pairs of the numbers from 0 to `last`, each with its smaller number first.
fn distinct_pairs(draw: &mut Draw<'_>, count: usize, last: i64, pick: Pick) -> Vec<(i64, i64)> {
    // Where most pairs are needed, chance would be slow to find the last ones.
    if i128::from(last) * (i128::from(last) + 1) / 2 <= 2 * count as i128 {
        let mut all = (0..=last).flat_map(|to| (0..to).map(move |from| (from, to))).collect_vec();
        draw.shuffle(&mut all);
        all.truncate(count);
        return all;
    }
    let (mut pairs, mut seen) = (Vec::new(), HashSet::new());
    while pairs.len() < count {
        let to = pairs.len() as i64 % last + 1;
        let mut pair = (pick(draw, 0..=to - 1), to);
        if draw.number(0..=3) == 0 || last > count as i64 {
            pair = any_pair(draw, last);
        }
        while !seen.insert(pair) {
            pair = any_pair(draw, last);
        }
        pairs.push(pair);
    }
    pairs
}

fn any_pair(draw: &mut Draw<'_>, last: i64) -> (i64, i64) {
    let (one, other) = (draw.number(0..=last), draw.number(0..=last - 1));
    if other < one { (other, one) } else { (one, other + 1) }
}

/// The `edges` between only the `kept` nodes, which are in rising order. They are numbered anew from
/// `first`. In a tree, a node that goes hands its edges to a neighbour, so that it stays a tree.
pub(super) fn among(edges: &Cells, kept: &[i64], first: i64, is_tree: bool) -> Cells {
    let mut name: HashMap<i64, i64> = kept.iter().copied().zip(first..).collect();
    if is_tree {
        let both_ways = edges.iter().flat_map(|edge| [(edge[0], edge[1]), (edge[1], edge[0])]);
        let (neighbours, mut waiting) = (both_ways.into_group_map(), kept.to_vec());
        while let Some(node) = waiting.pop() {
            for &next in neighbours.get(&node).into_iter().flatten() {
                if !name.contains_key(&next) {
                    name.insert(next, name[&node]);
                    waiting.push(next);
                }
            }
        }
    }
    let renamed = |edge: &Vec<i64>| Some(vec![*name.get(&edge[0])?, *name.get(&edge[1])?]);
    edges.iter().filter_map(renamed).filter(|edge| !is_tree || edge[0] != edge[1]).collect()
}
