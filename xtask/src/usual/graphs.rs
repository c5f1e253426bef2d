//! Games in which a position can come back.

use super::Io;

const MOUSE: usize = 0;
const CAT: usize = 1;

/// For each place, where an animal can go from there. Every such move can be made backwards too.
type Moves = Vec<Vec<usize>>;

impl Io<'_> {
    /// Solves the problem with this `number`, and says whether it is one of these.
    pub(super) fn games_on_graphs(&mut self, number: &str) -> bool {
        match number {
            "773" => self.each(|io| fewest_slides(&io.list_of(Self::list).concat())),
            "913" => self.each(|io| {
                cat_and_mouse(&io.list_of(|io| io.list_of(Self::size)))
                    .map_or(0, |winner| winner + 1)
            }),
            "1728" => self.each_truth(|io| {
                let (grid, cat_jump, mouse_jump) = (io.list_of(Self::string), io.size(), io.size());
                race_for_food(&grid, cat_jump, mouse_jump) == Some(MOUSE)
            }),
            _ => return false,
        }
        true
    }
}

/// A breadth-first search, with three bits for each place of a board.
fn fewest_slides(tiles: &[i64]) -> i32 {
    const BESIDE: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];
    let packed =
        |tiles: &[i64]| tiles.iter().rev().fold(0, |bits, &tile| bits << 3 | tile as usize);
    let (solved, mut seen) = (packed(&[1, 2, 3, 4, 5, 0]), vec![0_u64; 1 << 12]);
    let gap = tiles.iter().take_while(|&&tile| tile != 0).count();
    let (mut queue, mut next) = (vec![(packed(tiles), gap, 0)], 0);
    while let Some(&(board, gap, slides)) = queue.get(next) {
        if board == solved {
            return slides;
        }
        for &place in BESIDE[gap] {
            let tile = board >> (3 * place) & 7;
            let after = board ^ tile << (3 * place) ^ tile << (3 * gap);
            if seen[after / 64] >> (after % 64) & 1 == 0 {
                seen[after / 64] |= 1 << (after % 64);
                queue.push((after, place, slides + 1));
            }
        }
        next += 1;
    }
    -1
}

/// The winner of LeetCode 913: 0 for Mouse, and 1 for Cat.
pub(crate) fn cat_and_mouse(graph: &Moves) -> Option<usize> {
    let mut for_cat = graph.clone();
    for_cat.iter_mut().for_each(|near| near.retain(|&node| node != 0));
    for_cat[0].clear();
    let winner_at =
        |[mouse, cat]: [usize; 2]| (mouse == 0).then_some(MOUSE).or((mouse == cat).then_some(CAT));
    chase([graph, &for_cat], [1, 2], winner_at)
}

fn race_for_food(grid: &[&[u8]], cat_jump: usize, mouse_jump: usize) -> Option<usize> {
    let (cells, width) = (grid.concat(), grid[0].len());
    let moves = |jump: usize| -> Moves {
        let from = |cell: usize| {
            let mut reached = vec![cell];
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let open = (1..=jump as isize).map_while(|far| {
                    let row = (cell / width).checked_add_signed(far * down)?;
                    let column = (cell % width).checked_add_signed(far * right)?;
                    (*grid.get(row)?.get(column)? != b'#').then_some(row * width + column)
                });
                reached.extend(open);
            }
            reached
        };
        (0..cells.len())
            .map(|cell| if cells[cell] == b'#' { Vec::new() } else { from(cell) })
            .collect()
    };
    let [mouse, cat, food] =
        b"MCF".map(|letter| cells.iter().take_while(|&&it| it != letter).count());
    let winner_at = |[mouse, cat]: [usize; 2]| {
        (cat == mouse || cat == food).then_some(CAT).or((mouse == food).then_some(MOUSE))
    };
    chase([&moves(mouse_jump), &moves(cat_jump)], [mouse, cat], winner_at)
}

/// Works back from the ends over flat arrays, until the `start` is settled. A place is below 64.
fn chase(
    moves: [&Moves; 2],
    start: [usize; 2],
    winner_at: impl Fn([usize; 2]) -> Option<usize>,
) -> Option<usize> {
    const UNSETTLED: u8 = 2;
    let index = |[mouse, cat]: [usize; 2], mover: usize| mouse << 7 | cat << 1 | mover;
    let (mut winners, mut moves_left, mut queue) =
        ([UNSETTLED; 1 << 13], [0_u8; 1 << 13], Vec::new());
    for mouse in 0..moves[MOUSE].len() {
        for cat in 0..moves[CAT].len() {
            let first = index([mouse, cat], MOUSE);
            moves_left[first..first + 2]
                .copy_from_slice(&[moves[MOUSE][mouse].len() as u8, moves[CAT][cat].len() as u8]);
            if let Some(winner) = winner_at([mouse, cat]) {
                winners[first..first + 2].fill(winner as u8);
                queue.extend([first, first + 1]);
            }
        }
    }
    let mut next = 0;
    while let (UNSETTLED, Some(&settled)) = (winners[index(start, MOUSE)], queue.get(next)) {
        let ([mouse, cat], moved) = ([settled >> 7, settled >> 1 & 63], 1 - settled % 2);
        for &from in &moves[moved][[mouse, cat][moved]] {
            let earlier = index(if moved == MOUSE { [from, cat] } else { [mouse, from] }, moved);
            if winners[earlier] == UNSETTLED {
                moves_left[earlier] -= 1;
                if usize::from(winners[settled]) == moved || moves_left[earlier] == 0 {
                    winners[earlier] = winners[settled];
                    queue.push(earlier);
                }
            }
        }
        next += 1;
    }
    Some(winners[index(start, MOUSE)]).filter(|&winner| winner != UNSETTLED).map(usize::from)
}
