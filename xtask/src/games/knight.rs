use std::iter;

use gamecore::combinations::Subset;
use itertools::Itertools;
use knight_pawns::{Board, Problem, Square, Value};
use rand::RngExt;

use super::{Random, Tested};

/// More than the pawns of any table that fits in memory.
const STOPS: usize = 32;

impl Tested for Problem {
    const BENCH_SIZES: [usize; 3] = [3, 15, 24];

    fn sample(random: &mut Random, size: usize) -> Self {
        let square = || [(); 2].map(|()| random.random_range(0..Board::JUDGE.width()));
        let squares = iter::repeat_with(square).unique().take(size + 1).collect_vec();
        Self::new(squares[0], squares[1..].to_vec()).expect("the squares are valid and different")
    }

    /// A queue search from each pawn, then a table over the pawns left and the knight's square.
    #[inline(always)]
    fn usual_method(&self) -> Value {
        let (count, stride) = (self.pawns().len(), self.pawns().len() + 1);
        let stops = self.pawns().iter().copied().chain([self.knight()]).collect_vec();
        let mut moves = [[0; STOPS]; STOPS];
        for (pawn, &square) in self.pawns().iter().enumerate() {
            for (stop, distance) in distances(self.board(), square, &stops).enumerate() {
                moves[stop][pawn] = distance;
            }
        }
        let all = Subset::first(count);
        let mut table = vec![0_i16; stride << count];
        let mut captures = [(0, 0); STOPS];
        for left in (1..=all.bits()).map(Subset::from_bits) {
            let captures = &mut captures[..left.len()];
            for (capture, pawn) in captures.iter_mut().zip(left.members()) {
                *capture = (pawn, table[left.without(pawn).bits() as usize * stride + pawn]);
            }
            let is_alice = (count - left.len()).is_multiple_of(2);
            for stop in left.complement(if left == all { stride } else { count }).members() {
                let row = &moves[stop];
                let totals = captures.iter().map(|&(pawn, rest)| row[pawn % STOPS] + rest);
                table[left.bits() as usize * stride + stop] = if is_alice {
                    totals.fold(0, i16::max)
                } else {
                    totals.fold(i16::MAX, i16::min)
                };
            }
        }
        table[all.bits() as usize * stride + count].into()
    }

    fn suits_minimax(&self) -> bool {
        self.pawns().len() <= Self::JUDGE_PAWNS
    }
}

/// The board has a border two squares wide that counts as seen, so that no jump needs a test.
fn distances(board: Board, from: Square, targets: &[Square]) -> impl Iterator<Item = i16> {
    let (width, height) = (board.width() as usize, board.height() as usize);
    let stride = width + 4;
    let index = move |square: Square| (square.y as usize + 2) * stride + square.x as usize + 2;
    let mut seen = vec![0_i16; stride * (height + 4)];
    seen.chunks_mut(stride).skip(2).take(height).for_each(|row| row[2..2 + width].fill(-1));

    let mut queue = Vec::with_capacity(width * height);
    queue.push(index(from));
    seen[index(from)] = 0;
    let mut head = 0;
    while let Some(&at) = queue.get(head) {
        head += 1;
        for jump in [stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1] {
            for next in [at + jump, at - jump] {
                if seen[next] < 0 {
                    seen[next] = seen[at] + 1;
                    queue.push(next);
                }
            }
        }
    }
    targets.iter().map(move |&target| seen[index(target)])
}
