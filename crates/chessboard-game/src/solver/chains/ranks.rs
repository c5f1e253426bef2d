//! Counts the chains of a group, ranks them, and finds how far a rank drops when a piece is removed.
//!
//! A piece's *heirs* are the pieces that are exposed when it is removed from a chain of its own.
//! They are a chain too. Where the piece has neighbours, these still cover some of its heirs: the
//! neighbour before it covers the first few, and the one after it the last few.
//!
//! ```text
//!   the chain      before ──────────── piece ──────────── after
//!   becomes        before ── first heir ── … ── last heir ── after
//! ```
//!
//! The first heir depends only on the link into the piece, and the last heir only on the link out
//! of it. So a table of the links gives any drop in a few steps, without a table of all triples.

use std::hint::select_unpredictable;
use std::iter;

use gamecore::Stopped;
use gamecore::kernel::Meter;

use crate::problem::{Colour, Piece, Problem};

/// The number of the marker that ends every chain. The pieces' numbers count from 1, and the marker
/// that starts every chain comes after them.
pub(super) const END: usize = 0;

/// Counting stops here, so that no sum overflows. No memory holds that many chains.
const MOST_WAYS: u64 = u64::MAX / (Problem::MAX_PIECES as u64 + 1);

/// A piece or a marker.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) piece: Piece,
    /// The number of ways in which a chain can go on from here, up to [`MOST_WAYS`].
    pub(super) ways: u64,
}

impl Node {
    pub(super) fn column(&self) -> u32 {
        self.piece.cell.column
    }
}

/// The nodes of a group, by number.
pub(super) fn nodes(group: &[Piece]) -> Vec<Node> {
    // Any piece may follow the start, and the end may follow any piece. Markers weigh nothing.
    let marker = |line| Piece::new((line, line), Colour::White, 0);
    let mut nodes = Vec::with_capacity(group.len() + 2);
    nodes.push(Node { piece: marker(0), ways: 1 });
    for &piece in group.iter().chain([&marker(u32::MAX)]) {
        let followers = nodes.iter().filter(|node| node.column() < piece.cell.column);
        let ways: u64 = followers.map(|follower| follower.ways).sum();
        nodes.push(Node { piece, ways: ways.min(MOST_WAYS) });
    }
    nodes
}

/// What is known about a node, `from`, and one with a lower number, `to`. That is either a follower
/// or an heir of `from`, or else nothing is filled in.
#[derive(Clone, Copy, Default)]
struct Link {
    /// What a chain's rank gains by going straight to this follower.
    offset: usize,
    /// The offsets from the first heir of `from`, along its heirs, to this follower or heir.
    detour: usize,
    /// How far the rank drops when this follower is removed, if it is the chain's last piece.
    drop: usize,
    /// The first heir of this follower that `from` does not cover.
    first_heir: Number,
    /// The last heir of `from` that this follower does not cover.
    last_heir: Number,
    /// The followers of `from` are a list by rising number, and its heirs one by falling number.
    /// Both lists begin at the link to the [`END`].
    next_follower: Number,
    next_heir: Number,
}

/// The number of a piece, or [`END`] for none.
type Number = u16;

/// What comes of removing one piece from a chain.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// How much lower the rank is afterwards.
    pub(super) drop: usize,
    /// The node that has taken its place as the neighbour before the next piece.
    pub(super) replacement: usize,
}

/// A piece and its neighbour before it, with what its removal needs to know of them.
pub(super) struct Entry<'a> {
    before: usize,
    into: Link,
    from_before: &'a [Link],
    from_piece: &'a [Link],
}

impl Entry<'_> {
    /// Removes the piece from a chain in which `after` follows it.
    #[inline(always)]
    pub(super) fn exit(&self, after: usize) -> Exit {
        let (into, out) = (&self.into, &self.from_piece[after]);
        // The piece's two links give way to a detour along its heirs, or to a single link.
        let (lost, gained, replacement) = select_unpredictable(
            usize::from(into.first_heir) > after,
            (into.drop + self.from_piece[END].detour, out.detour, out.last_heir.into()),
            (into.offset, self.from_before[after].offset, self.before),
        );
        Exit { drop: lost + out.offset - gained, replacement }
    }
}

/// The links between the nodes of a group.
pub(super) struct Ranks {
    pub(super) nodes: Vec<Node>,
    /// A triangle: the links from node 1, then those from node 2, and so on.
    links: Vec<Link>,
}

/// Where the links from a node begin.
#[inline(always)]
fn first_link(from: usize) -> usize {
    from * from.saturating_sub(1) / 2
}

impl Ranks {
    /// The bytes that the ranks of this many nodes take.
    pub(super) fn bytes(nodes: usize) -> usize {
        nodes * size_of::<Node>() + first_link(nodes) * size_of::<Link>()
    }

    /// Twice the number of chains must fit a `usize`, as it does if their table fits in memory.
    pub(super) fn new(nodes: Vec<Node>, meter: &Meter<'_>) -> Result<Self, Stopped> {
        let mut links = meter.table(first_link(nodes.len()))?;
        links.resize(first_link(nodes.len()), Link::default());
        for from in 1..nodes.len() {
            let (earlier, later) = links.split_at_mut(first_link(from));
            let row = &mut later[..from];
            list_followers_and_heirs(row, &nodes[from], &nodes[..from], earlier);
            set_drops(row, &nodes[from], &nodes[..from], earlier);
        }
        Ok(Self { nodes, links })
    }

    /// The number of the marker that starts every chain.
    pub(super) fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The rank of the chain of these pieces.
    pub(super) fn of(&self, chain: impl Iterator<Item = Piece>) -> usize {
        let (mut from, mut rank) = (self.start(), 0);
        for piece in chain {
            let to = self.nodes[..from].iter().rposition(|node| node.piece == piece);
            let to = to.expect("a chain's pieces are in the group, with falling numbers");
            (from, rank) = (to, rank + self.row(from)[to].offset);
        }
        rank
    }

    /// The pieces that can follow `from` in a chain, by rising number.
    #[inline(always)]
    pub(super) fn followers(&self, from: usize) -> impl Iterator<Item = usize> {
        let (row, mut to) = (self.row(from), END);
        iter::from_fn(move || {
            to = row[to].next_follower.into();
            (to != END).then_some(to)
        })
    }

    #[inline(always)]
    pub(super) fn entry(&self, before: usize, piece: usize) -> Entry<'_> {
        let row = self.row(before);
        Entry { before, into: row[piece], from_before: &row[..piece], from_piece: self.row(piece) }
    }

    /// How far the rank drops when `last` is removed from a chain that ends with these two.
    #[inline(always)]
    pub(super) fn last_drop(&self, before: usize, last: usize) -> usize {
        self.links[first_link(before) + last].drop
    }

    #[inline(always)]
    fn row(&self, from: usize) -> &[Link] {
        &self.links[first_link(from)..][..from]
    }
}

/// Goes down through the `lower` nodes, and fills in all of the `row` of `from` but its drops.
fn list_followers_and_heirs(row: &mut [Link], from: &Node, lower: &[Node], earlier: &[Link]) {
    let (mut offset, mut follower) = (from.ways as usize, END);
    let (mut heir, mut heir_column, mut heir_detour) = (END, u32::MAX, 0);
    for (to, node) in lower.iter().enumerate().rev() {
        if node.column() >= heir_column {
            continue;
        }
        let detour =
            if heir == END { 0 } else { heir_detour + earlier[first_link(heir) + to].offset };
        let link = &mut row[to];
        link.detour = detour;
        if node.column() < from.column() {
            offset -= node.ways as usize;
            (link.offset, link.last_heir, link.next_follower) =
                (offset, heir as Number, follower as Number);
            follower = to;
        } else {
            row[heir].next_heir = to as Number;
            (heir, heir_column, heir_detour) = (to, node.column(), detour);
        }
    }
    assert_eq!(offset, 0, "the ranks have no gaps");
}

/// Fills in what comes of removing each follower of `from`, where that is a chain's last piece.
fn set_drops(row: &mut [Link], from: &Node, lower: &[Node], earlier: &[Link]) {
    let mut to = usize::from(row[END].next_follower);
    while to != END {
        let heirs = &earlier[first_link(to)..][..to];
        let mut heir = usize::from(heirs[END].next_heir);
        while lower[heir].column() >= from.column() {
            heir = heirs[heir].next_heir.into();
        }
        // If `from` covers all the heirs, the search stops at the end marker, and nothing is gained.
        let gained = row[heir].offset + heirs[END].detour - heirs[heir].detour;
        let link = &mut row[to];
        (link.drop, link.first_heir) = (link.offset - gained, heir as Number);
        to = link.next_follower.into();
    }
}
