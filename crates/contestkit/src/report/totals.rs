//! What the players have scored.

use gamecore::Value;

use super::Report;
use crate::contest::Winner;

/// Each player's own score at some point of a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    alice: Value,
    bob: Value,
    /// The sum of the moves' points, which ends as the game's value.
    pub(crate) all: Value,
    /// How many moves have been made.
    pub(super) moves: usize,
}

impl Totals {
    /// The totals before each turn of `report`, and last those after all of them.
    pub(crate) fn of(report: &Report) -> Vec<Self> {
        let after = report.turns.iter().scan(report.before, |totals, turn| {
            *totals = totals.after(turn.played.gains, turn.played.points);
            Some(*totals)
        });
        [report.before].into_iter().chain(after).collect()
    }

    /// The totals after a move with these [gains](crate::contest::gains) and `points`.
    pub(crate) fn after(self, [alices, bobs]: [Value; 2], points: Value) -> Self {
        Self {
            alice: self.alice.saturating_add(alices),
            bob: self.bob.saturating_add(bobs),
            all: self.all.saturating_add(points),
            moves: self.moves + 1,
        }
    }

    /// Both players' totals, and the running total too where that is not simply the first player's.
    /// It is empty in a game that is won at its end.
    pub(crate) fn sentence(self, report: &Report) -> String {
        let (about, Self { alice, bob, all, .. }) = (&report.about, self);
        let total = format!("{}: {all}.", about.total);
        if about.winner == Winner::AtEnd {
            return String::new();
        }
        if !about.has_two_players {
            return total;
        }
        let [first, second] = about.players;
        let each = format!("{}: {first} {alice}, {second} {bob}.", about.points);
        if all == alice { each } else { format!("{each} {total}") }
    }
}
