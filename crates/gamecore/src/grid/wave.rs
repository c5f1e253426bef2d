//! Breadth-first search on an open grid, with the frontier kept as bits.
//!
//! A word holds 64 squares of one row, and the words of one strip of 64 columns follow each other
//! down the grid. Making one jump from every square of the frontier at once is then an offset (by
//! `dy`) and a shift (by `dx`), and a vector does it for eight rows:
//!
//! ```text
//!   frontier      jump (+2, +1)
//!   . # . . .     . . . . .
//!   # . . . .  →  . . . # .      next[y] |= frontier[y − 1] << 2
//!   . . . . .     . . # . .
//! ```
//!
//! Empty words around each strip catch the jumps that leave the grid.

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::{Grid, MoveSet, Square};
use crate::control::Control;
use crate::kernel::{filled, level};
use crate::stopped::Stopped;

const WORD: usize = u64::BITS as usize;
const LANES: usize = 8;

/// How one jump brings bits into a word: take the word `offset` places further on, and shift it left
/// and then right.
struct Inflow {
    offset: isize,
    left: u32,
    right: u32,
}

/// A grid and a move set, laid out for any number of searches.
pub(super) struct Wave<'a> {
    grid: &'a Grid,
    /// The words from one strip to the next.
    stride: usize,
    /// The empty words before the first strip and after the last.
    margin: usize,
    inflows: Vec<Inflow>,
    /// The squares of the grid, without the margins.
    squares: Vec<u64>,
}

impl<'a> Wave<'a> {
    pub(super) fn new(grid: &'a Grid, moves: &MoveSet) -> Result<Self, Stopped> {
        let (width, height) = (grid.width as usize, grid.height as usize);
        let fits = |&(dx, dy): &(i32, i32)| {
            dx.unsigned_abs() < grid.width && dy.unsigned_abs() < grid.height
        };
        let jumps = || moves.jumps().filter(fits);
        let gap = jumps().map(|(_, dy)| dy.unsigned_abs() as usize).max().unwrap_or(0);
        let stride = (height + gap).next_multiple_of(LANES);
        let strips = width.div_ceil(WORD);

        let mut inflows = Vec::new();
        for (dx, dy) in jumps() {
            let (whole, left) = (dx.div_euclid(WORD as i32), dx.rem_euclid(WORD as i32) as u32);
            let mut add = |strips_back: i32, left, right| {
                if (strips_back.unsigned_abs() as usize) < strips {
                    let offset = -(strips_back as isize * stride as isize + dy as isize);
                    inflows.push(Inflow { offset, left, right });
                }
            };
            add(whole, left, 0);
            if left > 0 {
                add(whole + 1, 0, u64::BITS - left);
            }
        }
        let margin = inflows.iter().map(|inflow| inflow.offset.unsigned_abs()).max().unwrap_or(0);

        let mut squares = filled(strips * stride, 0)?;
        for (strip, words) in squares.chunks_mut(stride).enumerate() {
            words[..height].fill(u64::MAX >> ((strip + 1) * WORD).saturating_sub(width));
        }
        Ok(Self { grid, stride, margin, inflows, squares })
    }

    /// The distances from `source` to `targets`. The search stops once it has met them all.
    pub(super) fn search(
        &self,
        control: &Control,
        source: Square,
        targets: &[Square],
    ) -> Result<Vec<Option<u32>>, Stopped> {
        let mut found = vec![None; targets.len()];
        let Some((word, bit)) = self.locate(source) else { return Ok(found) };
        let len = self.squares.len() + 2 * self.margin;
        let mut words = filled(2 * len + self.squares.len(), 0)?;
        let (mut frontier, rest) = words.split_at_mut(len);
        let (mut next, unseen) = rest.split_at_mut(len);
        unseen.copy_from_slice(&self.squares);
        frontier[self.margin + word] = bit;
        unseen[word] &= !bit;

        let mut sought = Vec::with_capacity(targets.len());
        let slots = found.iter_mut().zip(targets);
        sought.extend(slots.filter_map(|(slot, &target)| Some((slot, self.locate(target)?))));
        let level = level(control.vectors);
        for distance in 0.. {
            control.check_cancelled()?;
            sought.retain_mut(|(slot, (word, bit))| {
                let met = frontier[self.margin + *word] & *bit != 0;
                **slot = met.then_some(distance);
                !met
            });
            if sought.is_empty()
                || !dispatch!(level, simd => self.step(simd, frontier, next, unseen))
            {
                break;
            }
            (frontier, next) = (next, frontier);
        }
        Ok(found)
    }

    /// Moves the frontier on by one jump, and says whether it met any new square.
    #[inline(always)]
    fn step<S: Simd>(
        &self,
        simd: S,
        frontier: &[u64],
        next: &mut [u64],
        unseen: &mut [u64],
    ) -> bool {
        let nothing = u64x8::splat(simd, 0);
        let mut any = nothing;
        let rows = next[self.margin..].chunks_exact_mut(LANES).zip(unseen.chunks_exact_mut(LANES));
        for (index, (next, unseen)) in rows.enumerate() {
            let mut reached = nothing;
            for inflow in &self.inflows {
                let from = (self.margin + index * LANES).wrapping_add_signed(inflow.offset);
                let words = u64x8::from_slice(simd, &frontier[from..][..LANES]);
                reached |= words << inflow.left >> inflow.right;
            }
            let open = u64x8::from_slice(simd, unseen);
            (reached & open).store_slice(next);
            (open & !reached).store_slice(unseen);
            any |= reached & open;
        }
        any.simd_ne(nothing).any_true()
    }

    /// The word and the bit of a square.
    fn locate(&self, square: Square) -> Option<(usize, u64)> {
        let (x, y) = (square.x as usize, square.y as usize);
        self.grid.contains(square).then(|| (x / WORD * self.stride + y, 1 << (x % WORD)))
    }
}
