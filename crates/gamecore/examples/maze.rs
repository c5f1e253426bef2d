//! The shortest route through a maze with walls.

use gamecore::grid::{Grid, MoveSet, Square};

const MAZE: [&str; 4] = ["..#....", ".##.##.", "....#..", "###.#.."];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut grid = Grid::new(7, 4)?;
    for (y, row) in (0..).zip(MAZE) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, cell)| cell == '#') {
            grid.block(Square::new(x, y))?;
        }
    }
    let distances = grid.distances(&MoveSet::orthogonal(), Square::new(0, 0));
    let route = distances.route_to(Square::new(6, 3)).ok_or("there is no way through")?;
    // Down 2, right 3, up 2, right 3 and down 3.
    assert_eq!(route.len() - 1, 13);

    for (y, row) in (0..).zip(MAZE) {
        let draw = |(x, cell)| if route.contains(&Square::new(x, y)) { 'o' } else { cell };
        println!("{}", (0..).zip(row.chars()).map(draw).collect::<String>());
    }
    Ok(())
}

#[test]
fn finds_the_route() {
    main().unwrap();
}
