//! Both kinds of search against relaxing every edge until nothing changes.

use std::collections::HashMap;

use gamecore::grid::{Grid, GridError, MoveSet, Square};
use gamecore::{Control, Stopped, Vectors};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn jump(from: Square, (dx, dy): (i16, i16)) -> Square {
    Square::new(from.x.wrapping_add_signed(dx.into()), from.y.wrapping_add_signed(dy.into()))
}

/// The squares that one move reaches, if it may repeat its jump up to `most` times.
fn reach(grid: &Grid, jumps: &[(i16, i16)], most: usize, from: Square) -> Vec<Square> {
    let line = |&by| {
        let landings = std::iter::successors(Some(jump(from, by)), move |&at| Some(jump(at, by)));
        landings.take_while(|&at| grid.is_open(at)).take(most)
    };
    jumps.iter().flat_map(line).collect()
}

fn relax(grid: &Grid, jumps: &[(i16, i16)], most: usize, source: Square) -> HashMap<Square, u32> {
    let mut known: HashMap<_, _> =
        grid.is_open(source).then_some((source, 0)).into_iter().collect();
    loop {
        let before = known.clone();
        for (&from, &count) in &before {
            for to in reach(grid, jumps, most, from) {
                let best = known.entry(to).or_insert(u32::MAX);
                *best = (*best).min(count + 1);
            }
        }
        if known == before {
            return known;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn searches_find_the_shortest_routes(
        (width, height) in prop_oneof![(1..14_u32, 1..14_u32), (60..135_u32, 1..4_u32)],
        mut jumps in vec((prop_oneof![4 => -3..=3_i16, 1 => -70..=70_i16], -2..=2_i16), 0..5),
        is_reversible: bool,
        slides: bool,
        walls in prop_oneof![Just(Vec::new()), vec(any::<(u32, u32)>(), 1..30)],
        squares in vec(any::<(u32, u32)>(), 0..5),
    ) {
        if is_reversible {
            jumps.extend(jumps.clone().iter().map(|&(dx, dy)| (-dx, -dy)));
        }
        let (mut grid, moves) = (Grid::new(width, height)?, MoveSet::new(jumps.clone()));
        let (moves, most) = if slides { (moves.sliding(), 200) } else { (moves, 1) };
        for (x, y) in walls {
            grid.block(Square::new(x % width, y % height))?;
        }
        // Some are just off the grid.
        let squares = squares.iter().map(|(x, y)| Square::new(x % (width + 1), y % height)).collect_vec();
        let table = |vectors| grid.distance_table(&moves, &squares, &Control::new().with_vectors(vectors));
        let tables: Vec<_> = Vectors::all().map(table).try_collect()?;

        for (from, &source) in squares.iter().enumerate() {
            let (expected, distances) = (relax(&grid, &jumps, most, source), grid.distances(&moves, source));
            for (to, &target) in squares.iter().enumerate() {
                let expected = expected.get(&target).copied();
                prop_assert_eq!(distances.to(target), expected);
                prop_assert!(tables.iter().all(|table| table.get(from, to) == expected));
                let route = distances.route_to(target);
                prop_assert_eq!(route.as_ref().map(|route| route.len() as u32 - 1), expected);
                let Some(route) = route else { continue };
                prop_assert_eq!((route[0], route[route.len() - 1]), (source, target));
                for (&at, &next) in route.iter().tuple_windows() {
                    prop_assert!(reach(&grid, &jumps, most, at).contains(&next));
                }
            }
        }
    }
}

#[test]
fn the_usual_pieces_cross_a_chessboard_in_their_known_moves() {
    let mut board = Grid::new(8, 8).unwrap();
    let across = |board: &Grid| {
        let pieces = [
            MoveSet::orthogonal(),
            MoveSet::king(),
            MoveSet::knight(),
            MoveSet::leaper(2, 2),
            MoveSet::orthogonal().sliding(),
            MoveSet::king().sliding(),
        ];
        pieces.map(|moves| board.distances(&moves, Square::new(0, 0)).to(Square::new(7, 7)))
    };
    assert_eq!(across(&board), [Some(14), Some(7), Some(6), None, Some(2), Some(1)]);
    // A wall on the long diagonal costs the king and the queen one move each.
    board.block(Square::new(4, 4)).unwrap();
    assert_eq!(across(&board), [Some(14), Some(8), Some(6), None, Some(2), Some(2)]);
}

#[test]
fn bad_sizes_and_squares_are_errors() {
    assert_eq!(Grid::new(0, 5), Err(GridError::Size { width: 0, height: 5 }));
    let outside = Square::new(2, 0);
    assert_eq!(Grid::new(2, 2).unwrap().block(outside), Err(GridError::OffGrid(outside)));
}

#[test]
fn searches_honour_the_memory_limit() {
    let (grid, control) =
        (Grid::new(4096, 4096).unwrap(), Control::new().with_memory_limit(1 << 20));
    let table = grid.distance_table(&MoveSet::knight(), &[Square::new(0, 0); 2], &control);
    assert!(matches!(table, Err(Stopped::MemoryLimit { .. })));
}

#[test]
fn a_square_is_read_as_people_write_it() {
    for text in ["(3,14)", " ( 3 , 14 ) ", "[3, 14]", "3,14", "3  14", "(3\t14)\n"] {
        assert_eq!(text.parse(), Ok(Square::new(3, 14)), "{text:?}");
    }
    for text in ["", "3", "(3,14", "(3,14]", "3,1,4", "3 1 4", "-3,14", "3,4294967296"] {
        let message = text.parse::<Square>().unwrap_err().to_string();
        assert_eq!(message, format!("{text:?} is not a square such as (3,4)"));
    }
}
