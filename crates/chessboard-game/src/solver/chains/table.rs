//! The count that comes before a solve, and the table that comes of it.

use gamecore::Stopped;
use gamecore::kernel::{Meter, table_len};

use super::nodes::{Node, nodes};
use super::ranks::Ranks;
use super::walk;
use crate::piece::Piece;

/// A group whose chains have been counted.
pub(crate) struct Plan {
    nodes: Vec<Node>,
}

impl Plan {
    pub(crate) fn new(group: &[Piece]) -> Self {
        Self { nodes: nodes(group) }
    }

    /// The number of chains. Past 10¹⁶ it is only a lower bound.
    pub(crate) fn positions(&self) -> u64 {
        self.nodes[self.nodes.len() - 1].ways
    }

    pub(crate) fn bytes(&self) -> u64 {
        let lists = Ranks::bytes(self.nodes.len()) + walk::bytes(self.positions());
        self.positions() * size_of::<i32>() as u64 + lists as u64
    }

    pub(crate) fn fill(self, meter: &Meter<'_>) -> Result<Table, Stopped> {
        let savings = meter.table(table_len::<i32>(self.positions())?)?;
        let ranks = Ranks::new(self.nodes, meter)?;
        Ok(Table { savings: walk::fill(&ranks, savings, meter)?, ranks })
    }
}

/// The saving of every chain of a group.
pub(crate) struct Table {
    ranks: Ranks,
    /// By rank.
    savings: Vec<i32>,
}

impl Table {
    /// The saving before the first move. With every piece left, that chain has the highest rank.
    pub(crate) fn first_saving(&self) -> i32 {
        self.savings[self.savings.len() - 1]
    }

    pub(crate) fn saving(&self, chain: impl Iterator<Item = Piece>) -> i32 {
        self.savings[self.ranks.of(chain)]
    }
}

#[test]
fn the_essays_case_is_traced_truly() {
    use crate::piece::Colour::{Black, White};

    let lineup = [((1, 2), White, 6), ((1, 1), White, 2), ((2, 3), Black, 5)];
    let lineup @ [w6, w2, b5] =
        lineup.map(|(cell, colour, weight)| Piece::new(cell, colour, weight));
    let (plan, control) = (Plan::new(&lineup), gamecore::Control::new());
    assert_eq!(Vec::from_iter(plan.nodes[1..].iter().map(|node| node.ways)), [1, 1, 3, 6]);

    let table = plan.fill(&Meter::start(&control, 0, 0).unwrap()).unwrap();
    let chains: [&[Piece]; 6] = [&[], &[w6], &[w2], &[b5], &[b5, w6], &[b5, w2]];
    assert_eq!(chains.map(|chain| table.ranks.of(chain.iter().copied())), [0, 1, 2, 3, 4, 5]);
    assert_eq!(table.savings, [0, 0, 0, 0, 5, 5]);
}
