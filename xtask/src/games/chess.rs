use chessboard_game::{Colour, Piece, Problem, Value};
use gamecore::combinations::{Subset, subsets};
use itertools::iproduct;
use rand::RngExt;

use super::{Random, Tested};

/// More than the side of any board whose table fits in memory.
const SIDE: usize = 32;

/// The literal rules have a state for every set of pieces.
const MINIMAX_PIECES: usize = 14;

impl Tested for Problem {
    const BENCH_SIZES: [usize; 3] = [4, 12, 14];

    fn sample(random: &mut Random, size: usize) -> Self {
        let pieces = iproduct!(1..=size as u32, 1..=size as u32).map(|cell| {
            let colour = if random.random() { Colour::White } else { Colour::Black };
            Piece::new(cell, colour, random.random_range(1..=Self::MAX_WEIGHT))
        });
        Self::new(size, pieces).expect("the pieces are within the limits")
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
