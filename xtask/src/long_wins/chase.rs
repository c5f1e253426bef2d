//! Retrograde analysis of a chase over plain arrays. The search calls it millions of times, and wants
//! the length of the win from every start at once.

use std::fmt;

use itertools::iproduct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Animal {
    Mouse,
    Cat,
}

/// A start, with Mouse to move, and how many moves of both animals the winner needs from there.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) winner: Animal,
    pub(super) mouse: usize,
    pub(super) cat: usize,
    pub(super) moves: usize,
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} wins in {} moves", self.winner, self.moves)
    }
}

/// Mouse wins on reaching place 0. Cat wins on reaching that place first, or Mouse's place.
pub(super) struct Chase {
    /// For Mouse and for Cat, where each place leads. Every move can be made backwards too.
    pub(super) moves: [Vec<Vec<usize>>; 2],
}

impl Chase {
    pub(super) fn longest_win(&self, winner: Animal) -> Win {
        let places = self.moves[0].len();
        let index = |[mouse, cat]: [usize; 2], mover: usize| (mouse * places + cat) * 2 + mover;
        // How many more of a position's moves must be known to win, before it is won itself.
        let mut needed = vec![0; places * places * 2];
        let mut won = Vec::new();
        for (mouse, cat, mover) in iproduct!(0..places, 0..places, 0..2) {
            let at = [mouse, cat];
            match winner_at(at) {
                Some(animal) if animal == winner => won.push((at, mover, 0)),
                Some(_) => {}
                None if mover == winner as usize => needed[index(at, mover)] = 1,
                None => needed[index(at, mover)] = self.moves[mover][at[mover]].len(),
            }
        }
        let (mut longest, mut next) = (Win { winner, mouse: 1, cat: 2, moves: 0 }, 0);
        while let Some(&(at, mover, moves)) = won.get(next) {
            if mover == Animal::Mouse as usize && moves > 0 {
                longest = Win { winner, mouse: at[0], cat: at[1], moves };
            }
            let last_mover = 1 - mover;
            for &from in &self.moves[last_mover][at[last_mover]] {
                let mut before = at;
                before[last_mover] = from;
                let needed = &mut needed[index(before, last_mover)];
                if *needed == 1 {
                    won.push((before, last_mover, moves + 1));
                }
                *needed = needed.saturating_sub(1);
            }
            next += 1;
        }
        longest
    }
}

fn winner_at([mouse, cat]: [usize; 2]) -> Option<Animal> {
    match (mouse, cat) {
        _ if cat == 0 || cat == mouse => Some(Animal::Cat),
        (0, _) => Some(Animal::Mouse),
        _ => None,
    }
}
