//! The letters by which pages and tables name the pawns.

use knight_pawns::{Problem, Square};

/// A to Z in the order of the input, and then small letters.
pub(super) fn letter(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('?')
}

/// The place of `pawn` in the input.
pub(super) fn index_of(problem: &Problem, pawn: Square) -> usize {
    problem.pawns().iter().position(|&other| other == pawn).unwrap_or(usize::MAX)
}

/// The pawn with this letter. A small letter that no pawn has stands for its capital.
pub(super) fn pawn_called(problem: &Problem, name: &str) -> Option<Square> {
    let typed: char = name.parse().ok()?;
    let find = |wanted| (0..problem.pawns().len()).find(|&index| letter(index) == wanted);
    Some(problem.pawns()[find(typed).or_else(|| find(typed.to_ascii_uppercase()))?])
}
