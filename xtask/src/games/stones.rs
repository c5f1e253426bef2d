use itertools::Itertools;
use rand::RngExt;
use stone_game::{Problem, Value};

use super::{Random, Tested};

impl Tested for Problem {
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
                    let keeping = later[m..=(m - 1) * width + m].iter().step_by(width);
                    let raising = later[m * width + m + 1..=(2 * m - 1) * width + 2 * m].iter();
                    let rests = keeping.chain(raising.step_by(width + 1));
                    opponent = rests.fold(Value::MAX, |least, &rest| least.min(rest));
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
