//! Chooses a method for each group by counting, and admits the whole solve before any of it starts.

use gamecore::kernel::Meter;
use gamecore::{Control, Stopped};

use super::groups::groups;
use super::sweep::Keep;
use super::{chains, sweep};
use crate::piece::Piece;

/// Even a small sweep takes about as long as so many chains, for its lists and half-empty vectors.
const SWEEP_SETUP: u64 = 40_000;

/// Past so many positions a table of chains takes 64 GiB, and a higher limit is no cure.
const HOPELESS_POSITIONS: u64 = 1 << 34;

/// How one group will be solved.
pub(super) enum Plan {
    Chains(chains::Plan),
    Sweep(Box<sweep::Plan>),
}

/// The savings of one group's positions.
pub(super) enum Table {
    Chains(chains::Table),
    Sweep(sweep::Table),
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

    pub(super) fn fill(self, meter: &Meter<'_>) -> Result<Table, Stopped> {
        match self {
            Self::Chains(plan) => plan.fill(meter).map(Table::Chains),
            Self::Sweep(plan) => plan.fill(meter).map(Table::Sweep),
        }
    }
}

impl Table {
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
