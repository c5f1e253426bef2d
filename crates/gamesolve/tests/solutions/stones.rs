impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        let mut best = vec![vec![0; n + 2]; n + 1];
        let mut suffix = 0;
        for i in (0..n).rev() {
            suffix += piles[i];
            for m in 1..=n {
                for x in 1..=(2 * m).min(n - i) {
                    best[i][m] = best[i][m].max(suffix - best[i + x][m.max(x)]);
                }
            }
        }
        best[0][1]
    }
}
