fn lead(sums: &[i32], at: usize) -> i32 {
    if at == sums.len() - 1 {
        return sums[at];
    }
    let mut options = std::hint::black_box([0; 32]);
    options[0] = lead(sums, at + 1);
    options[1] = sums[at] - options[0];
    std::hint::black_box(&options)[0].max(options[1])
}

impl Solution {
    pub fn stone_game_viii(mut stones: Vec<i32>) -> i32 {
        for i in 1..stones.len() {
            stones[i] += stones[i - 1];
        }
        lead(&stones, 1)
    }
}
