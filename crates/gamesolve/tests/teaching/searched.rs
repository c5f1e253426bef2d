//! At the judge's limits, the first move of the other problems is checked by searches of their own.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use chessboard_game::{Problem, textbook};
use itertools::{Itertools, chain, iproduct};

use crate::{first_move, largest_case};

/// The fewest moves from `start` to each place that can be reached.
fn distances<P: Copy + Eq + Hash>(start: P, next: impl Fn(P) -> Vec<P>) -> HashMap<P, usize> {
    let (mut found, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
    while let Some((place, distance)) = queue.pop_front() {
        for other in next(place) {
            found.entry(other).or_insert_with(|| {
                queue.push_back((other, distance + 1));
                distance + 1
            });
        }
    }
    found
}

#[test]
fn the_knight_takes_the_best_pawn() {
    let case = largest_case("3283", 2);
    let [x, y] = [0, 1].map(|at| case.arguments()[at].get::<i64>().unwrap());
    let pawns: Vec<Vec<i64>> = case.arguments()[2].get().unwrap();
    let stops = chain!(pawns.iter().map(|it| [it[0], it[1]]), [[x, y]]).collect_vec();
    let leaps = |[x, y]: [i64; 2]| {
        let leaps =
            iproduct!(-2..=2_i64, -2..=2).filter(|(across, down)| (across * down).abs() == 2);
        let squares = leaps.map(|(across, down)| [x + across, y + down]);
        squares.filter(|square| square.iter().all(|it| (0..50).contains(it))).collect()
    };
    let row = |all: HashMap<_, _>| stops.iter().map(|stop| all[stop]).collect_vec();
    let jumps = stops.iter().map(|&stop| row(distances(stop, leaps))).collect_vec();
    let (count, mut to_come) = (pawns.len(), vec![vec![0; stops.len()]; 1 << pawns.len()]);
    for (taken, at) in iproduct!((0..(1_usize << count) - 1).rev(), 0..=count) {
        let left = (0..count).filter(|pawn| taken >> pawn & 1 == 0);
        let totals = left.map(|pawn| jumps[at][pawn] + to_come[taken | 1 << pawn][pawn]);
        let best = if taken.count_ones() % 2 == 0 { totals.max() } else { totals.min() };
        to_come[taken][at] = best.unwrap();
    }
    let square = first_move(&case).1;
    let pawn = stops.iter().position(|stop| stop.map(|it| it as usize)[..] == square).unwrap();
    assert_eq!(jumps[count][pawn] + to_come[1 << pawn][pawn], to_come[0][count]);
}

#[test]
fn the_best_number_of_piles_is_taken() {
    let case = largest_case("1140", 2);
    let piles: Vec<i64> = case.arguments()[0].get().unwrap();
    let mut leads = vec![vec![0; piles.len() + 1]; piles.len() + 1];
    let lead = |leads: &[Vec<i64>], from: usize, m: usize, count: usize| {
        piles[from..][..count].iter().sum::<i64>() - leads[from + count][m.max(count)]
    };
    for (from, m) in iproduct!((0..piles.len()).rev(), 1..=piles.len()) {
        let counts = 1..=(2 * m).min(piles.len() - from);
        leads[from][m] = counts.map(|count| lead(&leads, from, m, count)).max().unwrap();
    }
    assert_eq!(lead(&leads, 0, 1, first_move(&case).1[0]), leads[0][1]);
}

/// The textbook's programme shares no code with the solver that explains.
#[test]
fn the_best_pieces_are_removed() {
    let case = largest_case("6737", 2);
    let (whole, cells) = (Problem::from_arguments(case.arguments()).unwrap(), first_move(&case).1);
    let (gone, left): (Vec<_>, Vec<_>) = whole.pieces().iter().copied().partition(|piece| {
        cells.chunks(2).contains(&&[piece.cell.row as usize, piece.cell.column as usize][..])
    });
    let price = gone.iter().map(|piece| piece.weight).reduce(u32::abs_diff).unwrap();
    let rest = textbook::answer(&Problem::new(whole.size(), left).unwrap()).unwrap();
    assert_eq!(i64::from(price) + rest, textbook::answer(&whole).unwrap());
}

#[test]
fn the_best_number_is_guessed() {
    // `prices[len][low]` is for the `len` numbers from `low` on.
    let mut prices = vec![vec![0; 202]; 201];
    let with = |prices: &[Vec<usize>], low: usize, len: usize, guess: usize| {
        guess + prices[guess - low][low].max(prices[low + len - guess - 1][guess + 1])
    };
    for (len, low) in iproduct!(2..=200, 1..=200).filter(|(len, low)| len + low <= 201) {
        prices[len][low] =
            (low..low + len).map(|guess| with(&prices, low, len, guess)).min().unwrap();
    }
    assert_eq!(with(&prices, 1, 200, first_move(&largest_case("375", 2)).1[0]), prices[200][1]);
}

#[test]
fn the_first_slide_comes_nearer() {
    let slides = |tiles: [usize; 6]| {
        let pairs = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)];
        let beside_gap = pairs.into_iter().filter(|&(one, other)| tiles[one] * tiles[other] == 0);
        beside_gap.map(|(one, other)| slid(tiles, tiles[one] + tiles[other])).collect()
    };
    fn slid(tiles: [usize; 6], tile: usize) -> [usize; 6] {
        tiles.map(|it| if it == 0 || it == tile { tile - it } else { it })
    }
    let (moves, mut checked) = (distances([1, 2, 3, 4, 5, 0], slides), 0);
    for case in (0..12).map(|seed| largest_case("773", seed)) {
        let rows: Vec<Vec<usize>> = case.arguments()[0].get().unwrap();
        let tiles: [usize; 6] = rows.concat().try_into().unwrap();
        if moves.get(&tiles) > Some(&0) {
            assert_eq!(moves[&slid(tiles, first_move(&case).1[0])] + 1, moves[&tiles]);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// The places of Mouse and of Cat, and whether Mouse is to move.
type Chase = (usize, usize, bool);

/// The value of each chase for Mouse, by improving all values until none changes. `reach` gives the places
/// that Mouse or Cat can go to.
fn chase_values(
    places: usize,
    reach: impl Fn(usize, bool) -> Vec<usize>,
    end: impl Fn(usize, usize) -> i8,
) -> HashMap<Chase, i8> {
    let all = iproduct!(0..places, 0..places, [true, false]);
    let mut values: HashMap<_, _> = all.clone().map(|it| (it, end(it.0, it.1))).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for chase @ (mouse, cat, is_mouse) in all.clone().filter(|it| end(it.0, it.1) == 0) {
            let best = match is_mouse {
                true => reach(mouse, true).into_iter().map(|to| values[&(to, cat, false)]).max(),
                false => reach(cat, false).into_iter().map(|to| values[&(mouse, to, true)]).min(),
            };
            has_changed |= values.insert(chase, best.unwrap_or(0)) != Some(best.unwrap_or(0));
        }
    }
    values
}

#[test]
fn the_mouse_goes_to_the_best_node() {
    let mut has_mattered = false;
    for case in (0..6).map(|seed| largest_case("913", seed)) {
        let graph: Vec<Vec<usize>> = case.arguments()[0].get().unwrap();
        let reach = |at: usize, is_mouse| {
            graph[at].iter().copied().filter(|&to| is_mouse || to > 0).collect()
        };
        let end = |mouse, cat| if mouse == 0 { 1 } else { -i8::from(mouse == cat) };
        let values = chase_values(graph.len(), reach, end);
        assert_eq!(values[&(first_move(&case).1[0], 2, false)], values[&(1, 2, true)]);
        has_mattered |= !graph[1].iter().map(|&to| values[&(to, 2, false)]).all_equal();
    }
    assert!(has_mattered);
}

#[test]
fn the_mouse_makes_a_winning_jump() {
    let mut won = 0;
    for case in (0..6).map(|seed| largest_case("1728", seed)) {
        let grid: Vec<String> = case.arguments()[0].get().unwrap();
        let [cats, mouses] = [1, 2].map(|at| case.arguments()[at].get::<usize>().unwrap());
        let (cells, width) = (grid.concat().into_bytes(), grid[0].len());
        let [mouse, cat, food] =
            b"MCF".map(|it| cells.iter().position(|&cell| cell == it).unwrap());
        let jump = |mut at: usize, way: &str, length: usize| {
            for _ in 0..length {
                let next = match way {
                    "up" => at.checked_sub(width),
                    "down" => Some(at + width),
                    "left" => (!at.is_multiple_of(width)).then(|| at - 1),
                    _ => (!(at + 1).is_multiple_of(width)).then_some(at + 1),
                };
                at = next.filter(|&next| cells.get(next).is_some_and(|&cell| cell != b'#'))?;
            }
            Some(at)
        };
        let reach = |at, is_mouse| {
            let jumps = iproduct!(
                ["up", "down", "left", "right"],
                1..=if is_mouse { mouses } else { cats }
            );
            chain!([at], jumps.filter_map(|(way, length)| jump(at, way, length))).collect()
        };
        let end =
            |mouse, cat| if cat == mouse || cat == food { -1 } else { i8::from(mouse == food) };
        let values = chase_values(cells.len(), reach, end);
        if values[&(mouse, cat, true)] == 1 {
            let (name, length) = first_move(&case);
            let to = jump(mouse, name.split(' ').next().unwrap(), length.iter().sum()).unwrap();
            assert_eq!(values[&(to, cat, false)], 1);
            won += 1;
        }
    }
    assert!(won > 0);
}
