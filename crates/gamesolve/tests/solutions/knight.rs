use std::collections::VecDeque;

impl Solution {
    pub fn max_moves(kx: i32, ky: i32, mut positions: Vec<Vec<i32>>) -> i32 {
        let n = positions.len();
        positions.push(vec![kx, ky]);
        let reach: Vec<_> = positions.iter().map(|at| distances(at[0], at[1])).collect();
        let mut best = vec![vec![0; n + 1]; 1 << n];
        for left in 1..1_usize << n {
            let is_alice = (n - left.count_ones() as usize) % 2 == 0;
            for at in 0..=n {
                let totals = (0..n).filter(|pawn| left >> pawn & 1 == 1).map(|pawn| {
                    let moves = reach[at][positions[pawn][0] as usize][positions[pawn][1] as usize];
                    moves + best[left ^ 1 << pawn][pawn]
                });
                let total = if is_alice { totals.max() } else { totals.min() };
                best[left][at] = total.unwrap();
            }
        }
        best[(1 << n) - 1][n]
    }
}

fn distances(x: i32, y: i32) -> [[i32; 64]; 64] {
    let mut moves = [[-1; 64]; 64];
    moves[x as usize][y as usize] = 0;
    let mut queue = VecDeque::from([(x, y)]);
    while let Some((x, y)) = queue.pop_front() {
        for (dx, dy) in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)] {
            let (u, v) = (x + dx, y + dy);
            if u.min(v) >= 0 && u.max(v) < 50 && moves[u as usize][v as usize] < 0 {
                moves[u as usize][v as usize] = moves[x as usize][y as usize] + 1;
                queue.push_back((u, v));
            }
        }
    }
    moves
}

fn main() {}
