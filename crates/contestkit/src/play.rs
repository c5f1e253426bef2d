//! A game between a user and the solver, as the terminal and the playground both run it.

use gamecore::{Control, Ending, Player, Stopped};
use itertools::Itertools;

use crate::case::Case;
use crate::contest::Options;
use crate::entry::Entry;
use crate::explain::{ExplainError, Explainer, MoveError};
use crate::generate::{Recipe, Series, SeriesError};
use crate::report::{Report, Turn};

/// A small case has at most this many numbers.
const SMALL_NUMBERS: usize = 32;

/// A case of up to this size gets small numbers, even if its size is given. So does a larger one
/// that could not be played otherwise.
const SMALL_SIZE: usize = 8;

/// How many cases of each size are drawn from a loaded game, in search of one that is worth playing.
const LOADED_TRIES: u64 = 10;

/// Whose moves the user makes. In a game of one player, the user makes all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Those of one player. The solver makes the other's.
    One(Player),
    /// Those of both players.
    Both,
}

/// A move that has been made.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Made {
    /// Its name.
    pub name: String,
    /// Whether the user made it, and not the solver.
    pub is_users: bool,
}

/// Why a move was not made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The move cannot be made. The position stays as it was.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The solver did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A game in progress. It is always the user's turn, or the game is over.
#[derive(Debug)]
pub struct Match<'a> {
    pub(crate) explainer: Explainer<'a>,
    side: Side,
    /// The moves made so far, and then perfect play to the end.
    report: Report,
    /// How many of the report's turns have been played.
    played: usize,
}

impl<'a> Match<'a> {
    /// A game from its start. If the solver moves first, it has done so.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn new(mut explainer: Explainer<'a>, side: Side) -> Result<Self, PlayError> {
        let report = report(&mut explainer, &[])?;
        let mut game = Self { explainer, side, report, played: 0 };
        game.let_solver_reply();
        Ok(game)
    }

    /// Goes to the position after `moves` from the start, with the user on `side`.
    ///
    /// # Errors
    /// If one of the moves cannot be made, or the solve is stopped.
    pub fn resume(&mut self, side: Side, moves: &[Made]) -> Result<(), PlayError> {
        if moves == self.moves() {
            self.side = side;
            self.let_solver_reply();
            return Ok(());
        }
        let report = report(&mut self.explainer, moves)?;
        if let Some(Ending::DeadEnd { play }) = report.ending {
            return Err(MoveError::DeadEnd(play).into());
        }
        (self.side, self.played, self.report) = (side, moves.len().min(report.turns.len()), report);
        self.let_solver_reply();
        Ok(())
    }

    /// Makes the user's move, and then the solver's reply.
    ///
    /// # Errors
    /// If the move cannot be made, or the solve is stopped.
    pub fn play(&mut self, text: &str) -> Result<(), PlayError> {
        self.turn().ok_or(MoveError::GameOver)?;
        let mut moves = self.moves();
        moves.push(Made { name: text.to_owned(), is_users: true });
        self.resume(self.side, &moves)
    }

    /// Takes back the last move of the user's side, and all that followed it. After [`finish`](Self::finish), it
    /// takes back only what that played.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn undo(&mut self) -> Result<(), PlayError> {
        self.undo_target().map_or(Ok(()), |kept| self.resume(self.side, &self.moves()[..kept]))
    }

    /// Whether [`undo`](Self::undo) has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Lets the solver play both sides to the end.
    pub fn finish(&mut self) {
        self.played = self.report.turns.len();
    }

    /// The turn that the user is to play, with the best move as its `played`, unless the game is
    /// over.
    pub fn turn(&self) -> Option<&Turn> {
        self.report.turns.get(self.played)
    }

    /// The turns that have been played.
    pub fn history(&self) -> &[Turn] {
        &self.report.turns[..self.played]
    }

    /// The moves that [`resume`](Self::resume) needs to come back to this position.
    pub fn moves(&self) -> Vec<Made> {
        let made = |turn: &Turn| Made { name: turn.played.name.clone(), is_users: turn.is_users };
        self.history().iter().map(made).collect()
    }

    /// The moves so far, and perfect play from there to the end.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The one player whose moves the user makes, unless the user makes all of them.
    pub(crate) fn user(&self) -> Option<Player> {
        if let Side::One(player) = self.side { Some(player) } else { None }
    }

    /// How many turns are left after an undo, if there is anything to take back.
    fn undo_target(&self) -> Option<usize> {
        let history = self.history();
        let since = history.iter().rposition(|turn| turn.is_users).map_or(0, |last| last + 1);
        // The solver has played on the user's side after `finish`, or before a change of sides.
        let by_solver = (since..history.len()).find(|&index| self.is_users_side(&history[index]));
        by_solver.or(history.iter().rposition(|turn| self.is_users_side(turn)))
    }

    fn is_users_side(&self, turn: &Turn) -> bool {
        turn.player.is_none_or(|player| self.side != Side::One(player.opponent()))
    }

    fn let_solver_reply(&mut self) {
        while self.turn().is_some_and(|turn| !self.is_users_side(turn)) {
            self.played += 1;
        }
    }
}

fn report(explainer: &mut Explainer<'_>, moves: &[Made]) -> Result<Report, PlayError> {
    let names: Vec<_> = moves.iter().map(|made| made.name.clone()).collect();
    let mut report = explainer.report(&names).map_err(|error| match error {
        ExplainError::Move { cause, .. } => PlayError::Move(cause),
        ExplainError::Stopped(stopped) => stopped.into(),
    })?;
    for (turn, made) in report.turns.iter_mut().zip(moves) {
        turn.is_users = made.is_users;
    }
    Ok(report)
}

impl Entry {
    /// A random case to play. Without a `size`, it is small enough to think through, and so are its
    /// numbers.
    ///
    /// # Errors
    /// If the game has no case of that size.
    pub fn random_case(
        &self,
        seed: u64,
        size: Option<usize>,
        options: &Options,
    ) -> Result<Case, SeriesError> {
        let (small_size, small_value) = self.about().small_case;
        let draw_up_to = |seed: u64, size: usize, max_value| {
            let (size, options) = (Some(size), options.clone());
            Series::new(self, Recipe { size, max_value, options, ..Recipe::new(seed, 1) })?.case(0)
        };
        let draw_with = |seed: u64, size: usize| {
            let is_large = size > SMALL_SIZE.max(small_size);
            let unbounded = is_large.then(|| draw_up_to(seed, size, None)).transpose()?;
            match unbounded {
                Some(case) if case.is_playable() => Ok(case),
                Some(case) => draw_up_to(seed, size, Some(small_value)).or(Ok(case)),
                None => draw_up_to(seed, size, Some(small_value)),
            }
        };
        let draw = |size| draw_with(seed, size);
        if let Some(size) = size {
            return draw(size);
        }
        let (least, most) = self.signature().sizes().into_inner();
        let is_small = |case: &Case| {
            let pairs = self.signature().parameters.iter().zip(case.arguments());
            pairs.flat_map(|(it, argument)| it.cells_of(argument)).flatten().count()
                <= SMALL_NUMBERS
        };
        let is_playable = |case: &Case| is_small(case) && case.explainer(&Control::new()).is_ok();
        let sizes = (least..=most.min(small_size)).rev();
        if self.is_loaded() {
            // Nothing steers its random cases away from games that are over before the first move.
            let turns = |case: &Case| {
                Some(case.explainer(&Control::new()).ok()?.report(&[]).ok()?.turns.len())
            };
            let drawn = sizes
                .cartesian_product(0..LOADED_TRIES)
                .flat_map(|(size, more)| draw_with(seed.wrapping_add(more), size));
            return drawn
                .filter(is_small)
                .find(|case| turns(case) > Some(1))
                .map_or_else(|| draw(least), Ok);
        }
        let small = sizes.flat_map(draw).find(is_playable);
        small.map_or_else(|| draw(least), Ok)
    }
}
