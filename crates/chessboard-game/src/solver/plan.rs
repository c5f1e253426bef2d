//! Drops the pieces that never pair, splits the others into groups, and chooses a method for each
//! group. The whole solve is checked against the memory limit before any of it starts.

use std::iter;

use gamecore::kernel::Meter;
use gamecore::{Control, Stopped};

use super::sweep::Keep;
use super::{chains, sweep};
use crate::problem::{Piece, Problem};

/// The lineup of `pieces`, which are in the problem's order: those that can pair, row by row from
/// the top and each row from the right.
pub(super) fn lineup(pieces: &[Piece]) -> Vec<Piece> {
    let mut lineup = Vec::with_capacity(pieces.len());
    for row in pieces.chunk_by(|one, next| one.cell.row == next.cell.row) {
        lineup.extend(row.iter().rev().filter(|piece| piece.weight > 0));
    }
    // A piece can pair with one of the other colour that is later and further right, or earlier and
    // further left. So it is enough to know the outermost column of each colour.
    let mut has_later_partner = [false; Problem::MAX_PIECES];
    let (mut leftmost, mut rightmost) = ([u32::MAX; 2], [0; 2]);
    for (has_partner, &Piece { cell, colour, .. }) in
        has_later_partner.iter_mut().zip(lineup.iter().rev())
    {
        let own = colour as usize;
        *has_partner = rightmost[1 - own] > cell.column;
        rightmost[own] = rightmost[own].max(cell.column);
    }
    let mut later = lineup.len();
    lineup.retain(|&Piece { cell, colour, .. }| {
        let own = colour as usize;
        leftmost[own] = leftmost[own].min(cell.column);
        later -= 1;
        has_later_partner[later] || leftmost[1 - own] < cell.column
    });
    lineup
}

/// Cuts a lineup wherever every piece after the cut covers every piece before it.
pub(super) fn groups(mut lineup: &[Piece]) -> impl Iterator<Item = &[Piece]> {
    iter::from_fn(move || {
        let (mut len, mut leftmost) = (0, u32::MAX);
        let mut end = 1;
        while len < end {
            let column = lineup.get(len)?.cell.column;
            if column < leftmost {
                // A later piece further right does not cover this one, so the group reaches it.
                leftmost = column;
                let last = lineup.iter().rposition(|later| later.cell.column > column);
                end = end.max(last.map_or(0, |last| last + 1));
            }
            len += 1;
        }
        lineup.split_off(..len)
    })
}

/// Each piece of a lineup from the last to the first, and whether one that `is_left` covers it.
pub(super) fn with_cover(
    lineup: &[Piece],
    is_left: impl Fn(&Piece) -> bool,
) -> impl Iterator<Item = (Piece, bool)> {
    let mut leftmost = u32::MAX;
    lineup.iter().rev().map(move |piece| {
        let is_covered = leftmost <= piece.cell.column;
        if !is_covered && is_left(piece) {
            leftmost = piece.cell.column;
        }
        (*piece, is_covered)
    })
}

/// Even a small sweep takes about as long as this many chains, for its lists and half-empty vectors.
const SWEEP_SETUP: u64 = 40_000;

/// Past this many positions a table of chains takes 64 GiB, and a higher limit would not help.
const HOPELESS_POSITIONS: u64 = 1 << 34;

/// How one group will be solved.
pub(super) enum Plan {
    Chains(chains::Plan),
    Sweep(Box<sweep::Plan>),
}

/// The savings of one group's positions.
pub(super) enum GroupSavings {
    Chains(chains::ChainSavings),
    Sweep(sweep::ContourSavings),
}

impl Plan {
    fn cheaper(group: &[Piece], keep: Keep) -> Self {
        // One chain takes about as much time and memory as 16 contours. If all layers are kept, a
        // contour takes as much memory as a chain, so the sweep has to be quicker by more.
        let contours_per_chain = if keep == Keep::ThreeLayers { 16 } else { 4 };
        let chains = chains::Plan::new(group);
        let is_cheaper =
            |contours| chains.positions() - SWEEP_SETUP > contours / contours_per_chain;
        if chains.positions() > SWEEP_SETUP && sweep::contours(group).is_some_and(is_cheaper) {
            return Self::Sweep(Box::new(sweep::Plan::new(group, keep)));
        }
        Self::Chains(chains)
    }

    fn bytes(&self) -> u64 {
        match self {
            Self::Chains(plan) => plan.bytes(),
            Self::Sweep(plan) => plan.bytes(),
        }
    }

    /// The units of progress: a chain, or a chunk of 16 contours. They take about as long.
    fn work(&self) -> u64 {
        match self {
            Self::Chains(plan) => plan.positions(),
            Self::Sweep(plan) => plan.work(),
        }
    }

    pub(super) fn fill(self, meter: &Meter<'_>) -> Result<GroupSavings, Stopped> {
        match self {
            Self::Chains(plan) => plan.fill(meter).map(GroupSavings::Chains),
            Self::Sweep(plan) => plan.fill(meter).map(GroupSavings::Sweep),
        }
    }
}

impl GroupSavings {
    /// The saving before the first move.
    pub(super) fn first_saving(&self) -> i32 {
        match self {
            Self::Chains(table) => table.first_saving(),
            Self::Sweep(table) => table.first_saving(),
        }
    }

    /// The saving of the position in which these pieces are `exposed`, the last in the lineup first.
    pub(super) fn saving(&self, exposed: impl Iterator<Item = Piece>) -> i32 {
        match self {
            Self::Chains(table) => table.saving(exposed),
            Self::Sweep(table) => table.saving(exposed),
        }
    }
}

/// The plans for all groups of a lineup.
pub(super) struct Plans {
    pub(super) each: Vec<Plan>,
    keep: Keep,
}

impl Plans {
    pub(super) fn new(lineup: &[Piece], keep: Keep) -> Self {
        Self { each: groups(lineup).map(|group| Plan::cheaper(group, keep)).collect(), keep }
    }

    /// The answer alone needs one group's table at a time. Explaining keeps them all.
    pub(super) fn bytes(&self) -> u64 {
        let bytes = self.each.iter().map(Plan::bytes);
        match self.keep {
            Keep::ThreeLayers => bytes.max().unwrap_or(0),
            Keep::AllLayers => bytes.fold(0, u64::saturating_add),
        }
    }

    /// Starts the meter that the groups share, or says why the solve is refused.
    pub(super) fn admit<'c>(&self, control: &'c Control) -> Result<Meter<'c>, Stopped> {
        let work = self.each.iter().map(Plan::work).fold(0, u64::saturating_add);
        Meter::start(control, self.bytes(), work).map_err(|cause| {
            let hopeless = self.each.iter().find_map(|plan| match plan {
                Plan::Chains(plan) => Some(plan.positions()).filter(|&n| n > HOPELESS_POSITIONS),
                Plan::Sweep(_) => None,
            });
            match (cause, hopeless) {
                (Stopped::MemoryLimit { .. }, Some(positions)) => {
                    Stopped::TooManyPositions { positions }
                }
                _ => cause,
            }
        })
    }
}
