//! The distances among several squares: one search from each, side by side on rayon.

use rayon::prelude::*;

use super::moves::MoveSet;
use super::rectangle::Grid;
use super::square::Square;
use super::wave::Wave;
use crate::control::Control;
use crate::kernel::reserved;
use crate::stopped::Stopped;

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
    /// About the bytes that [`distance_table`](Self::distance_table) needs for so many `squares`, in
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

    /// Searches from each of `squares` in parallel, in the caller's rayon pool.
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
        // A wave's every step costs the whole grid, and walls can force as many steps as squares.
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
        let rows = (0..sources).into_par_iter().map(search).collect::<Result<_, _>>()?;
        let open = squares.iter().map(|&square| self.is_open(square)).collect();
        Ok(DistanceTable { rows, open, reversible })
    }
}
