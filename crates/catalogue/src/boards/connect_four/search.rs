//! The fast method for Connect Four: the same game with what an expert knows, for `AlphaBeta`.
//!
//! - **A quicker win scores more.** One search then tells who wins and how soon, and the score's
//!   bounds shrink with every disc, which cuts long lines short.
//! - **A move that lets the opponent win at once is never tried.**
//! - **Moves that make more threats go first**, and then those nearer to the middle.
//! - **The opponent can always reply in the same column.** That often proves, with no search, that
//!   the mover cannot win: see [`Scored::best_against_follow_up`].

use std::ops::RangeInclusive;

use contestkit::gamecore::{
    AlphaBeta, Control, Game, Goal, Oracle, ParallelAlphaBeta, Step, Stopped, Value, collect_steps,
};

use super::{Board, ConnectFour, Pieces, starts_of_fours};

/// The most columns of any board.
const COLUMNS: usize = 12;

/// With more discs than this, play seldom reaches both a position and its mirror image.
const MIRRORED_DISCS: usize = 16;

/// This is enough for the empty standard board, and keeps a solve within 1 GiB.
const TABLE_BYTES: u64 = 768 << 20;

/// The score of a win by the disc that is dropped when `empty` cells are left. A player's last disc
/// scores 1, and each earlier one scores 1 more.
fn score_of_win(empty: usize) -> Value {
    empty.div_ceil(2) as Value
}

/// Connect Four among the positions in which nobody has won and the mover cannot win at once. Its
/// value is Alice's score, which is negative if Bob wins.
#[derive(Clone)]
pub(super) struct Scored {
    board: Board,
    /// The cells of each column, from the middle outwards.
    columns: Vec<u64>,
    /// The top row, and every second row below it.
    upper_cells: u64,
}

impl Scored {
    pub(super) fn new(board: Board) -> Self {
        let mut order = Vec::from_iter(0..board.size.columns);
        order.sort_by_key(|column| (2 * column + 1).abs_diff(board.size.columns));
        let columns = order.into_iter().map(|column| board.column(column)).collect();
        let upper_cells = (0..board.size.rows).rev().step_by(2).map(|row| board.floor << row).sum();
        Self { board, columns, upper_cells }
    }

    /// The empty cells on which one more disc would give `own` a line of four.
    #[inline(always)]
    fn threats(&self, own: u64, all: u64) -> u64 {
        let mut cells = (own << 1) & (own << 2) & (own << 3);
        for shift in self.board.sideways() {
            let (left, right) = (own << shift, own >> shift);
            let (two_left, two_right) = (left & (left << shift), right & (right >> shift));
            cells |=
                two_left & (two_left << shift | right) | two_right & (two_right >> shift | left);
        }
        cells & self.board.cells & !all
    }

    /// The cells that the mover can play without losing to the next disc.
    #[inline(always)]
    fn safe_cells(&self, discs: Pieces) -> u64 {
        let (threats, playable) =
            (self.threats(discs.opponents(), discs.all), self.board.playable(discs));
        let to_block = threats & playable;
        let choices = match to_block {
            0 => playable,
            _ if to_block & (to_block - 1) == 0 => to_block,
            _ => 0,
        };
        choices & !(threats >> 1)
    }

    /// The most that the mover can score if an even number of cells is empty, and the opponent only
    /// *follows up*. It is `None` if the mover might win even so.
    ///
    /// Pair the empty cells of each column from the top. Whenever the mover takes the lower cell of a
    /// pair, the opponent takes the upper. An even number of columns have one cell left over, so the
    /// opponent answers one of those with another. The opponent thus gets every upper cell, and the
    /// mover at most all the rest.
    ///
    /// A line among the mover's cells does not count if the opponent has a parallel one straight
    /// below it, because that is completed first.
    #[inline(always)]
    fn best_against_follow_up(&self, discs: Pieces) -> Option<Value> {
        let Board { floor, cells, .. } = self.board;
        let theirs =
            discs.opponents() | self.upper_cells & !discs.all & !self.board.playable(discs);
        let (ours, spare_bits) = (cells & !theirs, cells + floor);
        let (mut our_lines, mut their_lines) = (starts_of_fours(ours, 1), 0);
        for shift in self.board.sideways() {
            let starts = starts_of_fours(theirs, shift);
            // Subtracting the floor sets the bits below the lowest start in each column.
            let below_theirs = ((starts | spare_bits) - floor) & !starts;
            our_lines |= starts_of_fours(ours, shift) & below_theirs;
            their_lines |= starts;
        }
        (our_lines == 0).then_some(-Value::from(their_lines != 0))
    }

    /// The least and the most that the mover can score.
    #[inline(always)]
    fn movers_bounds(&self, discs: Pieces) -> (Value, Value) {
        let empty = self.board.empty_cells(discs);
        let win_after = |moves: usize| score_of_win(empty.saturating_sub(moves));
        if self.safe_cells(discs) == 0 {
            return (-win_after(1), -win_after(1));
        }
        let followed_up = empty.is_multiple_of(2).then(|| self.best_against_follow_up(discs));
        (-win_after(3), followed_up.flatten().unwrap_or(win_after(2)))
    }

    /// A guess at how good a move is: the threats that the mover has after it.
    ///
    /// A threat straight above one of the opponent's is worthless. A threat counts double on a row
    /// that the mover will get when the columns fill up. A move straight below one of the mover's own
    /// threats gives it away, and comes last.
    #[inline(always)]
    fn ranking(&self, discs: Pieces) -> impl Fn(u64) -> u32 {
        let is_even = self.board.empty_cells(discs).is_multiple_of(2);
        let own_rows = if is_even { !self.upper_cells } else { self.upper_cells };
        let worthless = self.threats(discs.opponents(), discs.all) << 1;
        let below_own = self.threats(discs.movers, discs.all) >> 1;
        move |cell| {
            let threats = self.threats(discs.movers | cell, discs.all | cell) & !worthless;
            let rank = 1 + threats.count_ones() + (threats & own_rows).count_ones();
            if cell & below_own == 0 { rank } else { 0 }
        }
    }

    fn mirrored(&self, bits: u64) -> u64 {
        let (stride, first) = (self.board.stride(), self.board.column(0));
        let columns = 0..self.board.size.columns;
        columns.fold(0, |image, column| image << stride | bits >> (column * stride) & first)
    }
}

impl Game for Scored {
    type State = Pieces;
    /// The cell on which the disc lands.
    type Move = u64;

    fn start(&self) -> Pieces {
        Pieces::default()
    }

    fn goal(&self, discs: &Pieces) -> Goal {
        discs.mover().goal()
    }

    fn steps(&self, discs: &Pieces) -> Vec<Step<u64, Pieces>> {
        collect_steps(self, discs)
    }

    #[inline(always)]
    fn for_each_step(&self, &discs: &Pieces, mut visit: impl FnMut(Step<u64, Pieces>)) {
        let rank_of = self.ranking(discs);
        let (safe, mut moves, mut count) = (self.safe_cells(discs), [(0, 0); COLUMNS], 0);
        for cell in self.columns.iter().map(|column| column & safe).filter(|&cell| cell != 0) {
            let rank = rank_of(cell);
            let mut place = count;
            while place > 0 && moves[place - 1].0 < rank {
                moves[place] = moves[place - 1];
                place -= 1;
            }
            moves[place] = (rank, cell);
            count += 1;
        }
        for &(_, cell) in &moves[..count] {
            visit(Step { play: cell, points: 0, next: discs.with(cell) });
        }
    }

    fn end_value(&self, &discs: &Pieces) -> Value {
        discs.mover().sign() * self.movers_bounds(discs).0
    }

    #[inline(always)]
    fn bounds(&self, &discs: &Pieces) -> RangeInclusive<Value> {
        let (low, high) = self.movers_bounds(discs);
        if self.goal(&discs) == Goal::Maximise { low..=high } else { -high..=-low }
    }

    #[inline(always)]
    fn canonical(&self, discs: Pieces) -> Pieces {
        if discs.count() > MIRRORED_DISCS {
            return discs;
        }
        discs.min(Pieces { all: self.mirrored(discs.all), movers: self.mirrored(discs.movers) })
    }

    /// A column of height h adds 2ʰ − 1 to the mover's discs in it, which are a number below 2ʰ. So
    /// the sums of different heights never meet, and none carries into the next column.
    fn key(&self, discs: &Pieces) -> Option<u64> {
        Some(discs.all + discs.movers)
    }
}

/// Values the positions of the plain rules by their scores.
pub(super) struct ScoredOracle<'a> {
    game: &'a Scored,
    solver: ParallelAlphaBeta<'a, Scored>,
}

impl<'a> ScoredOracle<'a> {
    pub(super) fn new(game: &'a Scored, control: &Control) -> Self {
        Self {
            game,
            solver: AlphaBeta::new(game)
                .with_table_limit(TABLE_BYTES)
                .with_control(control)
                .parallel(),
        }
    }

    /// The mover's score in any position.
    fn score(&mut self, discs: Pieces) -> Result<Value, Stopped> {
        let board = &self.game.board;
        let empty = board.empty_cells(discs);
        if board.has_four(discs.opponents()) {
            Ok(-score_of_win(empty + 1))
        } else if self.game.threats(discs.movers, discs.all) & board.playable(discs) != 0 {
            Ok(score_of_win(empty))
        } else {
            Ok(discs.mover().sign() * self.solver.value(&discs)?)
        }
    }
}

impl Oracle<ConnectFour> for ScoredOracle<'_> {
    fn value(&mut self, &discs: &Pieces) -> Result<Value, Stopped> {
        Ok(discs.mover().sign() * self.score(discs)?.signum())
    }

    /// The mover's wins come after an odd number of moves, and the losses after an even number.
    fn moves_to_end(&mut self, &discs: &Pieces) -> Result<Option<u64>, Stopped> {
        let (score, empty) = (self.score(discs)?, self.game.board.empty_cells(discs));
        let mut lengths = (usize::from(score > 0)..=empty).step_by(2);
        let length = lengths.find(|moves| score_of_win(empty + 1 - moves) == score.abs());
        Ok(length.map(|moves| moves as u64))
    }
}

#[cfg(test)]
mod tests {
    use contestkit::gamecore::laws;

    use super::{Board, Scored};

    #[test]
    fn the_bounds_keys_and_mirror_images_are_right_on_small_boards() {
        for size in ["4x4", "5x3", "2x7"] {
            laws::hooks_are_right(&Scored::new(Board::new(size.parse().unwrap()).unwrap()));
        }
    }
}
