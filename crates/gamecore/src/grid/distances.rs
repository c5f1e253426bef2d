//! Breadth-first search: the routes from one square, and the distances among several.

use std::collections::VecDeque;
use std::iter;

use rayon::prelude::*;

use super::wave::Wave;
use super::{Grid, MoveSet, Square};
use crate::control::Control;
use crate::kernel::reserved;
use crate::stopped::Stopped;

/// Waking the pool pays from about this many nanoseconds of work.
const WORTH_THE_POOL: u64 = 250_000;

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
    fn search(&self, moves: &MoveSet, source: Square, mut counts: Vec<u32>) -> Distances {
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
                        // This is a wall or the edge. Or it is a square that is nearer to the source,
                        // whose own search covers the rest of this slide.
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

/// The fewest moves between each two of several squares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DistanceTable {
    /// A row for each source. With reversible moves it starts after the source itself.
    rows: Vec<Vec<Option<u32>>>,
    open: Vec<bool>,
    reversible: bool,
}

impl DistanceTable {
    /// The fewest moves from the square at index `from` to the one at index `to`, if there is a way.
    pub fn get(&self, from: usize, to: usize) -> Option<u32> {
        if from == to {
            return self.open.get(from)?.then_some(0);
        }
        let (row, column) =
            if self.reversible { (from.min(to), from.abs_diff(to) - 1) } else { (from, to) };
        *self.rows.get(row)?.get(column)?
    }
}

impl Grid {
    /// About the bytes that [`distance_table`](Self::distance_table) needs for a number of `squares`, in
    /// the current rayon pool. A [sliding](MoveSet::sliding) piece needs as much as any piece does
    /// among walls.
    pub fn distance_table_bytes(&self, squares: usize) -> u64 {
        self.table_bytes(squares, self.blocked.is_empty())
    }

    fn table_bytes(&self, squares: usize, by_waves: bool) -> u64 {
        let bits_a_square = if by_waves { 4 } else { 32 };
        let searches = rayon::current_num_threads().min(squares) as u64;
        let entries = (squares as u64).saturating_pow(2);
        (searches * self.area() as u64 * bits_a_square / 8)
            .saturating_add(entries.saturating_mul(size_of::<Option<u32>>() as u64))
    }

    /// About how many nanoseconds one search takes.
    fn search_cost(&self, moves: &MoveSet, by_waves: bool) -> u64 {
        let (width, height) = (u64::from(self.width), u64::from(self.height));
        // A wave handles eight words at a time, and takes about half as many steps as both sides have squares.
        let by_jump = if by_waves {
            width.div_ceil(64) * height.div_ceil(8) * (width + height) / 2
        } else {
            3 * width * height
        };
        by_jump * moves.jumps.len() as u64
    }

    /// Searches from each of `squares`. Unless that is very little work, the searches run in parallel
    /// in the caller's rayon pool.
    ///
    /// With reversible moves a search looks only for the squares after its own.
    ///
    /// # Errors
    /// If `control` cancels it, or it lacks memory.
    pub fn distance_table(
        &self,
        moves: &MoveSet,
        squares: &[Square],
        control: &Control,
    ) -> Result<DistanceTable, Stopped> {
        // Each step of a wave goes over the whole grid, and walls can force a step for each square.
        let by_waves = self.blocked.is_empty() && !moves.slides;
        control.admit(self.table_bytes(squares.len(), by_waves))?;
        let reversible = moves.is_reversible();
        let sources = if reversible { squares.len().saturating_sub(1) } else { squares.len() };
        let wave = by_waves.then(|| Wave::new(self, moves)).transpose()?;
        let search = |index: usize| {
            control.check_cancelled()?;
            let source = squares[index];
            let targets = if reversible { &squares[index + 1..] } else { squares };
            if let Some(wave) = &wave {
                return wave.search(control, source, targets);
            }
            let distances = self.search(moves, source, reserved(self.area())?);
            Ok(targets.iter().map(|&target| distances.to(target)).collect())
        };
        let cost = self.search_cost(moves, by_waves).saturating_mul(sources as u64);
        let rows = if cost < WORTH_THE_POOL {
            (0..sources).map(search).collect::<Result<_, _>>()?
        } else {
            (0..sources).into_par_iter().map(search).collect::<Result<_, _>>()?
        };
        let open = squares.iter().map(|&square| self.is_open(square)).collect();
        Ok(DistanceTable { rows, open, reversible })
    }
}
