//! The three games with tuned solvers: seeded cases, and the usual method as a baseline.

use std::error::Error;
use std::str::FromStr;

use std::collections::HashMap;
use std::iter;

use chessboard_game::{Colour, Piece, Problem as ChessProblem};
use fearless_simd::{Level, dispatch};
use gamecore::combinations::{Subset, subsets};
use gamecore::{Puzzle, Value};
use itertools::{Itertools, iproduct};
use knight_pawns::{Board, Problem as KnightProblem, Square};
use rand::RngExt;
use rustc_hash::FxBuildHasher;
use stone_game::Problem as StoneProblem;

/// The generator of seeded inputs.
pub(crate) type Random = chacha20::ChaCha8Rng;

/// A game with an independent method to hold its solver against.
pub(crate) trait Tested: Puzzle + FromStr<Err: Error + Send + Sync + 'static> {
    /// A tiny size, the judge's limit, and a large size that the baseline can still take.
    const BENCH_SIZES: [usize; 3];

    /// A random case with this many pawns, piles or cells a side, with values as the judge's.
    fn sample(random: &mut Random, size: usize) -> Self;

    /// The answer by the usual method, as tight as a strong contestant writes it, on one thread.
    ///
    /// Mark it `#[inline(always)]`, so that [`baseline`](Self::baseline) can compile it anew.
    fn usual_method(&self) -> Value;

    /// The usual method with all of the processor's instructions, as `-march=native` would give.
    fn baseline(&self) -> Value {
        dispatch!(Level::new(), _simd => self.usual_method())
    }

    /// Whether the generic minimax over the literal rules ends within a fraction of a second.
    fn suits_minimax(&self) -> bool;
}

/// Work that is written once for all games.
pub(crate) trait Task {
    type Output;

    fn run<P: Tested>(&self) -> Self::Output;
}

/// Does `task` for every game.
pub(crate) fn each<T: Task>(task: &T) -> Vec<T::Output> {
    vec![task.run::<KnightProblem>(), task.run::<StoneProblem>(), task.run::<ChessProblem>()]
}

/// More than the pawns of any table that fits in memory.
const STOPS: usize = 32;

impl Tested for KnightProblem {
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

impl Tested for StoneProblem {
    const BENCH_SIZES: [usize; 3] = [5, 100, 2000];

    fn sample(random: &mut Random, size: usize) -> Self {
        let piles = (0..size).map(|_| random.random_range(1..=Self::JUDGE_STONES));
        Self::new(piles.collect_vec()).expect("the piles are within the limits")
    }

    /// A table over the reachable first pile and M, trying every take: cubic time.
    #[inline(always)]
    fn usual_method(&self) -> Value {
        let count = self.piles().len();
        let width = count / 2 + 3;
        let mut table = vec![0; (count + 1) * width];
        let mut suffix = 0;
        for (first, &pile) in self.piles().iter().enumerate().rev() {
            suffix += Value::from(pile);
            let (row, later) = table[first * width..].split_at_mut(width);
            for (m, value) in row.iter_mut().enumerate().take(first / 2 + 2).skip(1) {
                let mut opponent = 0;
                if first + 2 * m < count {
                    let (mut keeping, mut raising) = (m, m * (width + 1) + 1);
                    opponent = Value::MAX;
                    for _ in 0..m {
                        opponent = opponent.min(later[keeping].min(later[raising]));
                        (keeping, raising) = (keeping + width, raising + width + 1);
                    }
                }
                *value = suffix - opponent;
            }
        }
        table[1]
    }

    fn suits_minimax(&self) -> bool {
        self.piles().len() <= 2 * Self::JUDGE_PILES
    }
}

/// More than the side of any board whose table fits in memory.
const SIDE: usize = 32;

/// The literal rules have a state for every set of pieces.
const MINIMAX_PIECES: usize = 14;

/// The pieces of the sparse boards that the benchmark times.
pub(crate) const SCATTERED_PIECES: [usize; 3] = [20, 40, 70];

impl Tested for ChessProblem {
    const BENCH_SIZES: [usize; 3] = [4, 12, 14];

    fn sample(random: &mut Random, size: usize) -> Self {
        with_pieces(random, size, iproduct!(1..=size as u32, 1..=size as u32))
    }

    /// Every contour in numeric order pushes its cost on, in a table of 4ⁿ entries.
    #[inline(always)]
    fn usual_method(&self) -> Value {
        let size = self.size();
        let mut board = [[(None, 0); SIDE]; SIDE];
        for &Piece { cell, colour, weight } in self.pieces() {
            board[cell.row as usize - 1][cell.column as usize - 1] = (Some(colour), weight);
        }
        let start = (1 << size) - 1;
        let mut costs = vec![u32::MAX; 1 << (2 * size)];
        costs[start] = 0;
        let mut exposed = [[(0, 0); SIDE]; 2];
        for contour in subsets(2 * size, size).map(|path| path.bits() as usize) {
            let here = costs[contour];
            let mut pay = |next: usize, price: u32| costs[next] = costs[next].min(here + price);
            let mut counts = [0; 2];
            let corners = contour & !(contour >> 1) & ((1 << (2 * size)) - 1) >> 1;
            for step in Subset::from_bits(corners as u64).members() {
                let row = (contour & ((1 << step) - 1)).count_ones() as usize;
                let (colour, weight) = board[row % SIDE][(step - row) % SIDE];
                pay(contour + (1 << step), weight);
                if let Some(colour) = colour.map(|colour| colour as usize) {
                    exposed[colour][counts[colour] % SIDE] = (1 << step, weight);
                    counts[colour] += 1;
                }
            }
            for &(white, white_weight) in &exposed[0][..counts[0]] {
                for &(black, black_weight) in &exposed[1][..counts[1]] {
                    pay(contour + white + black, white_weight.abs_diff(black_weight));
                }
            }
        }
        costs[start << size].into()
    }

    fn suits_minimax(&self) -> bool {
        self.pieces().len() <= MINIMAX_PIECES
    }
}

/// The largest board, with this many `pieces` anywhere on it.
pub(crate) fn scattered_board(random: &mut Random, pieces: usize) -> ChessProblem {
    let mut line = || random.random_range(1..=ChessProblem::MAX_SIZE as u32);
    let cells = iter::repeat_with(|| (line(), line())).unique().take(pieces).collect_vec();
    with_pieces(random, ChessProblem::MAX_SIZE, cells.into_iter())
}

fn with_pieces(
    random: &mut Random,
    size: usize,
    cells: impl Iterator<Item = (u32, u32)>,
) -> ChessProblem {
    let pieces = cells.map(|cell| {
        let colour = if random.random() { Colour::White } else { Colour::Black };
        Piece::new(cell, colour, random.random_range(1..=ChessProblem::MAX_WEIGHT))
    });
    ChessProblem::new(size, pieces).expect("the pieces are within the limits")
}

/// The usual method for a sparse board of under 128 pieces: a search over the sets of pieces left,
/// with a hash table.
pub(crate) fn sparse_baseline(problem: &ChessProblem) -> Value {
    let pieces = problem.pieces();
    let covering = |piece: &Piece| {
        pieces.iter().positions(|other| other.cell.covers(piece.cell)).map(|at| 1 << at).sum()
    };
    let covers = pieces.iter().map(covering).collect();
    let mut search =
        Search { pieces, covers, costs: HashMap::from_iter([(0, 0)]), exposed: Vec::new() };
    search.cost((1 << pieces.len()) - 1).into()
}

struct Search<'a> {
    pieces: &'a [Piece],
    /// For each piece, the set of those that cover it.
    covers: Vec<u128>,
    costs: HashMap<u128, u32, FxBuildHasher>,
    /// The exposed pieces of each position on the current line.
    exposed: Vec<usize>,
}

impl Search<'_> {
    fn cost(&mut self, left: u128) -> u32 {
        if let Some(&cost) = self.costs.get(&left) {
            return cost;
        }
        let (first, mut least) = (self.exposed.len(), u32::MAX);
        let mut untried = left;
        while untried != 0 {
            let one = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            if left & self.covers[one] != 0 {
                continue;
            }
            let (piece, rest) = (self.pieces[one], left ^ 1 << one);
            least = least.min(piece.weight + self.cost(rest));
            for earlier in first..self.exposed.len() {
                let other = self.exposed[earlier];
                if piece.colour != self.pieces[other].colour {
                    let price = piece.weight.abs_diff(self.pieces[other].weight);
                    least = least.min(price + self.cost(rest ^ 1 << other));
                }
            }
            self.exposed.push(one);
        }
        self.exposed.truncate(first);
        self.costs.insert(left, least);
        least
    }
}
