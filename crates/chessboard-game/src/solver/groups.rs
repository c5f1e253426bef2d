//! Drops the pieces that never pair, and splits the others into groups that are solved apart.

use std::iter;

use crate::limits::MAX_PIECES;
use crate::piece::Piece;

/// The lineup of `pieces`, which are in the problem's order: those that can pair, row by row from
/// the top and each row from the right.
pub(super) fn lineup(pieces: &[Piece]) -> Vec<Piece> {
    let mut lineup = Vec::with_capacity(pieces.len());
    for row in pieces.chunk_by(|one, next| one.cell.row == next.cell.row) {
        lineup.extend(row.iter().rev().filter(|piece| piece.weight > 0));
    }
    // A piece can pair with one of the other colour that is later and further right, or earlier and
    // further left. So it is enough to know the outermost column of each colour.
    let mut has_later_partner = [false; MAX_PIECES];
    let (mut leftmost, mut rightmost) = ([u32::MAX; 2], [0; 2]);
    for (has_partner, &Piece { cell, colour, .. }) in
        has_later_partner.iter_mut().zip(lineup.iter().rev())
    {
        let own = colour as usize;
        *has_partner = rightmost[1 - own] > cell.column;
        rightmost[own] = rightmost[own].max(cell.column);
    }
    let mut later = lineup.len();
    lineup.retain(|&Piece { cell, colour, .. }| {
        let own = colour as usize;
        leftmost[own] = leftmost[own].min(cell.column);
        later -= 1;
        has_later_partner[later] || leftmost[1 - own] < cell.column
    });
    lineup
}

/// Cuts a lineup wherever every piece after the cut covers every piece before it.
pub(super) fn groups(mut lineup: &[Piece]) -> impl Iterator<Item = &[Piece]> {
    iter::from_fn(move || {
        let (mut len, mut leftmost) = (0, u32::MAX);
        let mut end = 1;
        while len < end {
            let column = lineup.get(len)?.cell.column;
            if column < leftmost {
                // A later piece further right does not cover this one, so the group reaches it.
                leftmost = column;
                let last = lineup.iter().rposition(|later| later.cell.column > column);
                end = end.max(last.map_or(0, |last| last + 1));
            }
            len += 1;
        }
        lineup.split_off(..len)
    })
}

/// Each piece of a lineup from the last to the first, and whether one that `is_left` covers it.
pub(super) fn with_cover(
    lineup: &[Piece],
    is_left: impl Fn(&Piece) -> bool,
) -> impl Iterator<Item = (Piece, bool)> {
    let mut leftmost = u32::MAX;
    lineup.iter().rev().map(move |piece| {
        let is_covered = leftmost <= piece.cell.column;
        if !is_covered && is_left(piece) {
            leftmost = piece.cell.column;
        }
        (*piece, is_covered)
    })
}
