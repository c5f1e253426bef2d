//! The moments of a line of play, and the picture of a line from those of its positions.

use std::collections::HashMap;

use gamecore::Player;

use super::{Caption, Look, Picture, Shape, Spot};

/// A moment of a line. Each turn has two: its position, and that position with its move marked.
/// The end of the game counts as one more turn, whose marked moment sums up the whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment(pub(crate) usize);

impl Moment {
    pub(crate) fn position(turn: usize) -> Self {
        Self(2 * turn)
    }

    pub(crate) fn marked(turn: usize) -> Self {
        Self(2 * turn + 1)
    }
}

/// The stretch of a line in which a shape is shown.
///
/// Turns count from 0. A turn first shows its position, as a player who is still thinking sees it,
/// and then marks its move. The end of the game counts as one more turn, so that
/// `When::since(line.len())` is the still picture of the whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub(crate) from: Moment,
    pub(crate) until: Moment,
}

impl When {
    /// The whole line.
    pub const ALWAYS: Self = Self { from: Moment(0), until: Moment(u32::MAX as usize) };

    /// Until the move of `turn` is marked.
    pub fn before(turn: usize) -> Self {
        Self { until: Moment::marked(turn), ..Self::ALWAYS }
    }

    /// From when the move of `turn` is marked.
    pub fn since(turn: usize) -> Self {
        Self { from: Moment::marked(turn), ..Self::ALWAYS }
    }

    /// Until `turn` is over.
    pub fn through(turn: usize) -> Self {
        Self { until: Moment::position(turn + 1), ..Self::ALWAYS }
    }

    /// From when `turn` is over.
    pub fn after(turn: usize) -> Self {
        Self { from: Moment::position(turn + 1), ..Self::ALWAYS }
    }

    /// All of `turn`.
    pub fn during(turn: usize) -> Self {
        Self { from: Moment::position(turn), ..Self::through(turn) }
    }

    /// While the move of `turn` is the last one that has been marked.
    pub fn latest(turn: usize) -> Self {
        Self::since(turn).and(Self::before(turn + 1))
    }

    /// The part that both stretches share.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { from: self.from.max(other.from), until: self.until.min(other.until) }
    }

    pub(crate) fn holds(self, moment: Moment) -> bool {
        (self.from..self.until).contains(&moment)
    }
}

impl Picture {
    /// The picture of a line that passes through `positions`. One of `moves`, with its player, leads
    /// from each to the next.
    pub(crate) fn of_line(positions: Vec<Self>, moves: &[(Player, Caption)]) -> Option<Self> {
        let first = positions.first()?;
        // The shapes that all positions start with, such as the empty board, are drawn once.
        let is_shared = |&(index, shape): &(usize, &Shape)| {
            shape.look != Look::TAKEN
                && positions.iter().all(|position| position.shapes.get(index) == Some(shape))
        };
        let shared = first.shapes.iter().enumerate().take_while(is_shared).count();
        let mut line = Self { headlines: Vec::new(), spots: Vec::new(), ..first.clone() };
        line.shapes.truncate(shared);
        line.instructions = positions.iter().map(|position| position.instruction(0)).collect();

        let mut takers = HashMap::new();
        for (turn, position) in positions.into_iter().enumerate() {
            let when = When::during(turn);
            line.width = line.width.max(position.width);
            line.height = line.height.max(position.height);
            line.headlines.extend(position.headlines.into_iter().map(|(text, _)| (text, when)));
            line.spots.extend(position.spots.into_iter().map(|spot| Spot { when, ..spot }));
            for shape in position.shapes.into_iter().skip(shared) {
                let taker = shape.piece.and_then(|piece| takers.get(&piece));
                let look = match taker {
                    Some(&player) if shape.look == Look::TAKEN => Look::taken_by(player),
                    _ => shape.look,
                };
                line.shapes.push(Shape { look, when, ..shape });
            }
            if let Some((player, caption)) = moves.get(turn) {
                takers.extend(caption.spots.iter().chain(&caption.run).map(|&key| (key, *player)));
            }
        }
        Some(line)
    }
}
