//! A game in progress, as parts of a page.

use gamecore::Stopped;

use super::panel::Panel;
use super::parts::{Board, Tables};
use super::svg::{Purpose, Svg, render};
use crate::picture::Moment;
use crate::play::Match;
use crate::report::words::Totals;

/// What a page shows of a [`Match`]. All but the announcement is HTML.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The board with its legend.
    pub board: String,
    /// The facts of the turn and a button for each move or, at the end, the review.
    pub panel: String,
    /// The tables behind the answer.
    pub tables: String,
    /// What a screen reader is to be told, as plain text.
    pub announcement: String,
}

impl Scene {
    /// The position that `game` is in.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn of(game: &mut Match<'_>) -> Result<Self, Stopped> {
        let tables = game.explainer.tables()?;
        let (report, index) = (&game.report().clone(), game.history().len());
        let (picture, purpose) = (game.explainer.game.picture(report), Purpose::Play);
        let (case, is_over) = (&game.explainer.game, game.turn().is_none());
        let (panel, moment) = match is_over {
            true => (Panel::ended(report, Totals::of(report)[index]), Moment::marked(index)),
            false => (
                Panel::to_play(report, index, case.unlisted(report, index)),
                Moment::position(index),
            ),
        };
        let title = game.turn().and_then(|turn| turn.position.as_deref()).unwrap_or("The board");
        let svg = picture.as_ref().map(|picture| Svg { picture, title, moment, purpose });
        Ok(Self {
            board: render(&Board { svg, text: &case.text(), is_over }),
            panel: render(&panel),
            tables: render(&Tables { tables: &tables }),
            announcement: panel.announcement(),
        })
    }
}
