//! The grids of LeetCode 1728, at their largest size.

use std::iter;

use itertools::{Itertools, chain};
use rand::RngExt;

use super::chase::{Chase, Win};
use super::{Arena, Random};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;

#[derive(Clone)]
pub(super) struct Maze {
    is_wall: [bool; CELLS],
    food: usize,
    cat_jump: usize,
    mouse_jump: usize,
}

impl Maze {
    pub(super) fn open(cat_jump: usize, mouse_jump: usize) -> Self {
        Self { is_wall: [false; CELLS], food: 0, cat_jump, mouse_jump }
    }

    /// The cells that are no wall, with the food first. Their order numbers the places of the chase.
    fn places(&self) -> Vec<usize> {
        let floor = (0..CELLS).filter(|&cell| !self.is_wall[cell] && cell != self.food);
        chain!([self.food], floor).collect()
    }

    /// The cells that an animal with this `jump` can go to from `cell`, which is one of them.
    fn reach(&self, cell: usize, jump: usize) -> impl Iterator<Item = usize> {
        let line = move |(down, right)| {
            let next = move |&cell: &usize| {
                let row = (cell / SIDE).checked_add_signed(down).filter(|&it| it < SIDE)?;
                let column = (cell % SIDE).checked_add_signed(right).filter(|&it| it < SIDE)?;
                Some(row * SIDE + column).filter(|&next| !self.is_wall[next])
            };
            iter::successors(next(&cell), next).take(jump)
        };
        chain!([cell], [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().flat_map(line))
    }
}

impl Arena for Maze {
    fn changed(&self, random: &mut Random) -> Option<Self> {
        let mut maze = self.clone();
        for _ in 0..random.random_range(1..=3) {
            match random.random_range(0..CELLS) {
                cell if random.random_ratio(1, 10) => maze.food = cell,
                cell => maze.is_wall[cell] ^= true,
            }
        }
        (!maze.is_wall[maze.food]).then_some(maze)
    }

    fn chase(&self) -> Chase {
        let (places, mut place_of) = (self.places(), [0; CELLS]);
        places.iter().enumerate().for_each(|(place, &cell)| place_of[cell] = place);
        let moves = |jump| {
            let from = |&cell: &usize| self.reach(cell, jump).map(|to| place_of[to]).collect();
            places.iter().map(from).collect()
        };
        Chase { moves: [self.mouse_jump, self.cat_jump].map(moves) }
    }

    fn case(&self, win: Win) -> String {
        let (places, mut letters) =
            (self.places(), self.is_wall.map(|it| if it { '#' } else { '.' }));
        for (place, letter) in [(0, 'F'), (win.mouse, 'M'), (win.cat, 'C')] {
            letters[places[place]] = letter;
        }
        let rows = letters.chunks(SIDE).map(|row| format!("\"{}\"", String::from_iter(row)));
        format!("[{}]\n{}\n{}", rows.format(","), self.cat_jump, self.mouse_jump)
    }
}
