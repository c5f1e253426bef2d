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
