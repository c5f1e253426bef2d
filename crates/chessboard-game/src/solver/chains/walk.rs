//! Fills the table: visits every chain in order of rank, and values it from the chains before it.
//!
//! The walk lengthens and shortens one chain. A piece's drop is known as soon as both of its
//! neighbours are, and stays the same however the chain goes on. Such a piece is *settled*, and its
//! moves are kept on a stack. So a new chain works out only the moves of its last two pieces:
//!
//! ```text
//!   start ── … ── before ── tip ── last ── end
//!          └─ settled ──┘
//! ```

use gamecore::Stopped;
use gamecore::kernel::{Meter, table_len};

use super::ranks::{Exit, Node, Ranks, nodes};
use crate::problem::Piece;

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
        let lists = Ranks::bytes(self.nodes.len()) + stack_bytes(self.positions());
        self.positions() * size_of::<i32>() as u64 + lists as u64
    }

    pub(crate) fn fill(self, meter: &Meter<'_>) -> Result<ChainSavings, Stopped> {
        let savings = meter.table(table_len::<i32>(self.positions())?)?;
        let ranks = Ranks::new(self.nodes, meter)?;
        Ok(ChainSavings { savings: walk(&ranks, savings, meter)?, ranks })
    }
}

/// The saving of every chain of a group.
pub(crate) struct ChainSavings {
    ranks: Ranks,
    /// By rank.
    savings: Vec<i32>,
}

impl ChainSavings {
    /// The saving before the first move. With every piece left, that chain has the highest rank.
    pub(crate) fn first_saving(&self) -> i32 {
        self.savings[self.savings.len() - 1]
    }

    pub(crate) fn saving(&self, chain: impl Iterator<Item = Piece>) -> i32 {
        self.savings[self.ranks.of(chain)]
    }
}

/// Progress is reported after every this many chains, or about once a millisecond.
const REPORTED: usize = 1 << 15;

/// A move from the current chain.
#[derive(Clone, Copy)]
struct Move {
    drop: usize,
    saving: i32,
}

/// A settled piece, as one half of a pair.
#[derive(Clone, Copy)]
struct Partner {
    drop: usize,
    weight: i32,
}

/// The most pieces and the most moves that a chain has, if there are this many `positions`.
fn most(positions: u64) -> (usize, usize) {
    // Any choice of a chain's pieces is a chain, so one of k pieces means at least 2ᵏ positions.
    let pieces = positions.ilog2() as usize;
    (pieces, pieces + pieces * pieces / 4)
}

/// The bytes of the stacks for a walk over this many `positions`.
fn stack_bytes(positions: u64) -> usize {
    let (pieces, moves) = most(positions);
    2 * pieces * size_of::<Partner>() + moves * size_of::<Move>()
}

/// Gives the empty `savings` the saving of every chain, by rank.
fn walk(ranks: &Ranks, savings: Vec<i32>, meter: &Meter<'_>) -> Result<Vec<i32>, Stopped> {
    let start = ranks.start();
    let (pieces, moves) = most(ranks.nodes[start].ways);
    let partners = [(); 2].map(|()| Vec::with_capacity(pieces));
    let mut walk = Walk { ranks, meter, savings, moves: Vec::with_capacity(moves), partners };
    // The empty chain is the cleared board.
    walk.record(0)?;
    for first in ranks.followers(start) {
        walk.record(walk.worth(Move { drop: ranks.last_drop(start, first), saving: 0 }))?;
        if ranks.nodes[first].ways > 1 {
            walk.lengthen(start, Exit { drop: 0, replacement: start }, first)?;
        }
    }
    assert_eq!(walk.savings.len() as u64, ranks.nodes[start].ways, "each chain is visited once");
    meter.advance((walk.savings.len() % REPORTED) as u64)?;
    Ok(walk.savings)
}

struct Walk<'a> {
    ranks: &'a Ranks,
    meter: &'a Meter<'a>,
    /// The savings of the chains visited so far. Its length is the rank of the current one.
    savings: Vec<i32>,
    /// The moves that remove settled pieces only.
    moves: Vec<Move>,
    /// The settled pieces that a white piece can pair with, and those that a black one can.
    partners: [Vec<Partner>; 2],
}

impl Walk<'_> {
    /// Values all chains that go on from the current one, which ends with `before` and `tip`.
    fn lengthen(&mut self, before: usize, before_exit: Exit, tip: usize) -> Result<(), Stopped> {
        let ranks = self.ranks;
        let [neighbour, piece] = [before, tip].map(|number| ranks.nodes[number].piece);
        let alone = ranks.entry(before, tip);
        // A pair of neighbours goes one after the other, and the second has a new neighbour by then.
        let saving = neighbour.saving_with(piece);
        let second = (saving > 0).then(|| ranks.entry(before_exit.replacement, tip));

        // The neighbour is a far partner only for the pieces after the tip.
        let (own, other) = (piece.colour as usize, 1 - neighbour.colour as usize);
        let (far, partners, moves) =
            (self.partners[own].len(), self.partners[other].len(), self.moves.len());
        if before != ranks.start() {
            let weight = neighbour.weight as i32;
            self.partners[other].push(Partner { drop: before_exit.drop, weight });
        }
        for last in ranks.followers(tip) {
            let exit = alone.exit(last);
            let single = Move { drop: exit.drop, saving: 0 };
            let near = (second.as_ref())
                .map(|second| Move { drop: before_exit.drop + second.exit(last).drop, saving });
            let far_pairs = pairs(&self.partners[own][..far], piece, exit.drop);
            let known = self.moves.iter().copied().chain([single]).chain(near).chain(far_pairs);
            self.record(self.best(known).max(self.best_of_last(tip, exit, last)))?;

            // Most chains cannot go on, so the stack grows only for those that can.
            if ranks.nodes[last].ways > 1 {
                self.moves.push(single);
                self.moves.extend(near);
                self.moves.extend(pairs(&self.partners[own][..far], piece, exit.drop));
                self.lengthen(tip, exit, last)?;
                self.moves.truncate(moves);
            }
        }
        self.partners[other].truncate(partners);
        Ok(())
    }

    /// The most that the current chain saves if the next move removes its `last` piece.
    #[inline(always)]
    fn best_of_last(&self, tip: usize, tip_exit: Exit, last: usize) -> i32 {
        let ranks = self.ranks;
        let (piece, drop) = (ranks.nodes[last].piece, ranks.last_drop(tip, last));
        let mut best = self.worth(Move { drop, saving: 0 });
        if let saving @ 1.. = piece.saving_with(ranks.nodes[tip].piece) {
            let drop = tip_exit.drop + ranks.last_drop(tip_exit.replacement, last);
            best = best.max(self.worth(Move { drop, saving }));
        }
        best.max(self.best(pairs(&self.partners[piece.colour as usize], piece, drop)))
    }

    #[inline(always)]
    fn best(&self, moves: impl Iterator<Item = Move>) -> i32 {
        moves.fold(0, |best, next| best.max(self.worth(next)))
    }

    /// What the current chain saves if this is the next move.
    #[inline(always)]
    fn worth(&self, Move { drop, saving }: Move) -> i32 {
        saving + self.savings[self.savings.len() - drop]
    }

    /// Stores the current chain's saving, and makes the next rank the current one.
    #[inline(always)]
    fn record(&mut self, saving: i32) -> Result<(), Stopped> {
        self.savings.push(saving);
        if self.savings.len().is_multiple_of(REPORTED) {
            self.meter.advance(REPORTED as u64)?;
        }
        Ok(())
    }
}

/// The pairs of `piece`, which has this `drop`, with `partners` that are not its neighbours.
#[inline(always)]
fn pairs(partners: &[Partner], piece: Piece, drop: usize) -> impl Iterator<Item = Move> {
    partners.iter().map(move |partner| Move {
        drop: partner.drop + drop,
        saving: partner.weight.min(piece.weight as i32),
    })
}

#[test]
fn the_worked_example_in_the_docs_is_right() {
    use crate::problem::Colour::{Black, White};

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
