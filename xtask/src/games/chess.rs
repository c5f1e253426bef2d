use std::collections::HashMap;
use std::iter;

use chessboard_game::{Colour, Piece, Problem, Value};

use gamecore::combinations::{Subset, subsets};
use itertools::{Itertools, iproduct};
use rand::RngExt;
use rustc_hash::FxBuildHasher;

use super::{Random, Tested};

/// More than the side of any board whose table fits in memory.
const SIDE: usize = 32;

/// The literal rules have a state for every set of pieces.
const MINIMAX_PIECES: usize = 14;

/// The pieces of the sparse boards that the benchmark times.
pub(crate) const SCATTERED_PIECES: [usize; 3] = [20, 40, 70];

impl Tested for Problem {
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

/// So many `pieces` anywhere on the largest board.
pub(crate) fn scattered(random: &mut Random, pieces: usize) -> Problem {
    let mut line = || random.random_range(1..=Problem::MAX_SIZE as u32);
    let cells = iter::repeat_with(|| (line(), line())).unique().take(pieces).collect_vec();
    with_pieces(random, Problem::MAX_SIZE, cells.into_iter())
}

fn with_pieces(
    random: &mut Random,
    size: usize,
    cells: impl Iterator<Item = (u32, u32)>,
) -> Problem {
    let pieces = cells.map(|cell| {
        let colour = if random.random() { Colour::White } else { Colour::Black };
        Piece::new(cell, colour, random.random_range(1..=Problem::MAX_WEIGHT))
    });
    Problem::new(size, pieces).expect("the pieces are within the limits")
}

/// The usual method for a sparse board of under 128 pieces: a search over the sets of pieces left,
/// with a hash table.
pub(crate) fn memoised(problem: &Problem) -> Value {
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
