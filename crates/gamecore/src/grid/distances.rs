//! Breadth-first search with a queue: every distance from one square, and the routes.

use std::collections::VecDeque;
use std::iter;

use super::moves::MoveSet;
use super::rectangle::Grid;
use super::square::Square;

const UNREACHED: u32 = u32::MAX;
const BLOCKED: u32 = u32::MAX - 1;

/// The fewest moves from one square to every other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    width: u32,
    height: u32,
    moves: MoveSet,
    counts: Vec<u32>,
}

impl Grid {
    /// Searches the whole grid from `source`, in time and memory linear in its area.
    pub fn distances(&self, moves: &MoveSet, source: Square) -> Distances {
        self.search(moves, source, Vec::new())
    }

    /// `counts` is empty, and may have room already.
    pub(super) fn search(
        &self,
        moves: &MoveSet,
        source: Square,
        mut counts: Vec<u32>,
    ) -> Distances {
        counts.resize(self.area(), UNREACHED);
        let mut found =
            Distances { width: self.width, height: self.height, moves: moves.clone(), counts };
        for &square in &self.blocked {
            found.mark(square, BLOCKED);
        }
        let mut queue = VecDeque::from_iter(found.mark(source, 0).then_some((source, 0)));
        while let Some((square, count)) = queue.pop_front() {
            for jump in moves.jumps() {
                for next in landings(square, jump, moves.slides) {
                    if found.mark(next, count + 1) {
                        queue.push_back((next, count + 1));
                    } else if found.to(next) != Some(count + 1) {
                        // This is a wall, the edge, or a square that is no further from the source
                        // and makes the rest of this slide itself.
                        break;
                    }
                }
            }
        }
        found
    }
}

/// The squares that repeating `jump` leads to, walls aside. Only a piece that `slides` repeats it.
fn landings(from: Square, jump: (i32, i32), slides: bool) -> impl Iterator<Item = Square> {
    let further = move |square: &Square| square.shifted(jump).filter(|_| slides);
    iter::successors(from.shifted(jump), further)
}

impl Distances {
    /// The fewest moves to `target`, if it can be reached.
    pub fn to(&self, target: Square) -> Option<u32> {
        Some(self.counts[self.index(target)?]).filter(|&count| count < BLOCKED)
    }

    /// The squares of a shortest route, from the source to `target`. It is always the same one.
    pub fn route_to(&self, target: Square) -> Option<Vec<Square>> {
        self.to(target)?;
        let mut route: Vec<_> = iter::successors(Some(target), |&at| self.before(at)).collect();
        route.reverse();
        Some(route)
    }

    /// A square one move nearer to the source.
    fn before(&self, square: Square) -> Option<Square> {
        let nearer = self.to(square)?.checked_sub(1)?;
        let mut origins = self.moves.jumps().filter(|&jump| jump != (0, 0)).flat_map(|(dx, dy)| {
            let backwards = landings(square, (-dx, -dy), self.moves.slides);
            backwards.take_while(|&origin| self.to(origin).is_some())
        });
        origins.find(|&origin| self.to(origin) == Some(nearer))
    }

    /// Gives `square` its count, and says whether it was still waiting for one.
    fn mark(&mut self, square: Square, count: u32) -> bool {
        let index = self.index(square).filter(|&index| self.counts[index] == UNREACHED);
        index.map(|index| self.counts[index] = count).is_some()
    }

    fn index(&self, Square { x, y }: Square) -> Option<usize> {
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }
}
