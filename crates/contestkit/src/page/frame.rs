//! A game in progress, as parts of a page.

use gamecore::Stopped;

use super::drawing::{Board, Purpose, Svg};
use super::panel::Panel;
use super::{Tables, render};
use crate::picture::{Moment, Picture};
use crate::play::Match;
use crate::report::Report;

/// One position in the playground. `web/engine.js` there describes the fields.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// The board with its legend, as HTML.
    pub board: String,
    facts: String,
    moves: String,
    advice: &'static str,
    hint: String,
    /// What a screen reader is to be told, as plain text.
    pub announcement: String,
    last_move: Vec<usize>,
}

impl Frame {
    /// The positions that `game` has passed since `first` turns were played, and the one it is in.
    pub fn since(game: &mut Match<'_>, first: usize) -> (Vec<Self>, Self) {
        let (picture, index) = (picture(game), game.history().len());
        let (report, case) = (game.report(), &game.explainer.game);
        let panel = match game.turn() {
            Some(_) => Panel::to_play(report, index, case.unlisted(report, index)),
            None => Panel::ended(report, game.user()),
        };
        let text = case.text();
        let frame = |index, panel| Self::new(report, index, picture.as_ref(), &text, &panel);
        let passed = (first..index).map(|index| frame(index, Panel::solvers_turn(report, index)));
        (passed.collect(), frame(index, panel))
    }

    fn new(
        report: &Report,
        index: usize,
        picture: Option<&Picture>,
        text: &str,
        panel: &Panel,
    ) -> Self {
        let turn = report.turns.get(index);
        let position = turn.map_or(&report.last_position, |turn| &turn.position).as_deref();
        // A picture of the whole line has more to show at the end than the position.
        let is_summary = turn.is_none() && picture.is_some_and(Picture::shows_whole_line);
        let moment = if is_summary { Moment::marked(index) } else { Moment::position(index) };
        let (title, purpose) = (position.unwrap_or("The board"), Purpose::Play);
        let svg = picture.map(|picture| Svg { picture, title, moment, purpose });
        let last = index.checked_sub(1).map(|last| &report.turns[last].played.caption);
        Self {
            board: render(&Board { svg, text: position.unwrap_or(text), is_summary }),
            facts: panel.facts(),
            moves: panel.moves(),
            advice: match picture.map(|picture| picture.instruction(index)) {
                _ if report.turns.is_empty() => "There is no move to make. Start a new game.",
                _ if turn.is_none() => "The game is over. Undo a move, or start a new game.",
                None | Some("") => "Pick one of the moves.",
                Some(instruction) => instruction,
            },
            hint: panel.hint(),
            announcement: panel.announcement(),
            last_move: last.map_or(Vec::new(), |it| [&it.spots[..], &it.run].concat()),
        }
    }
}

fn picture(game: &Match<'_>) -> Option<Picture> {
    game.explainer.game.picture(game.report())
}

/// The tables behind the answer as a part of a page, if any is small enough to show.
///
/// # Errors
/// If the solve is stopped.
pub fn tables(game: &mut Match<'_>) -> Result<Option<String>, Stopped> {
    let tables = &game.explainer.tables()?;
    Ok(tables.iter().any(|table| !table.rows.is_empty()).then(|| render(&Tables { tables })))
}

/// Why touching these spots of the board is no move, if the game can say.
pub fn why_not(game: &Match<'_>, spots: &[usize]) -> Option<String> {
    game.explainer.game.why_not(game.report(), game.history().len(), spots)
}

/// The board after some `turns` of perfect play as SVG, with its width, if the game has a board.
pub fn thumbnail(game: &mut Match<'_>, turns: usize) -> Option<(String, f32)> {
    let (picture, moment) = (&picture(game)?, Moment::position(turns));
    Some((render(&Svg { picture, title: "", moment, purpose: Purpose::Thumbnail }), picture.width))
}
