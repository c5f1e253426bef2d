//! Counts the chains of a group.

use crate::limits::MAX_PIECES;
use crate::piece::{Colour, Piece};

/// The number of the marker that ends every chain. The pieces' numbers count from 1, and the marker
/// that starts every chain comes after them.
pub(super) const END: usize = 0;

/// Counting stops here, so that no sum overflows. No memory holds so many chains.
const MOST_WAYS: u64 = u64::MAX / (MAX_PIECES as u64 + 1);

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
