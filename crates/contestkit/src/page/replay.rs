//! The replay page and the still picture.

use askama::Template;
use itertools::{Itertools, chain};

use super::drawing::{Board, Purpose, Svg};
use super::panel::Panel;
use super::{Rules, SCRIPT, STYLE, Tables, render};
use crate::explain::{ExplainError, Explainer};
use crate::picture::{Figure, Look, Moment, Picture, Point, When};
use crate::report::{Totals, words};

/// The height of a line of the still picture's caption, and the characters that fit in one.
const CAPTION_LINE: f32 = 16.0;
const CAPTION_CHARACTERS: usize = 50;

#[derive(Template)]
#[template(path = "replay.html", whitespace = "minimize")]
struct Page<'a> {
    rules: Rules<'a>,
    conclusion: &'a str,
    board: Board<'a>,
    panels: Vec<Panel>,
    first_turn: usize,
    mistakes: Vec<(usize, String)>,
    tables: Tables<'a>,
}

/// A page that steps through `moves` and the perfect play after them. It needs no network.
///
/// # Errors
/// As [`Explainer::report`].
pub fn replay(explainer: &mut Explainer<'_>, moves: &[String]) -> Result<String, ExplainError> {
    let (report, tables) = (explainer.report(moves)?, explainer.tables()?);
    let (picture, text) = (explainer.game.picture(&report), explainer.game.text());
    let (conclusion, end) = (words::conclusion(&report).join(" "), report.turns.len());
    let totals = Totals::of(&report);
    let turns = (0..end).map(|index| Panel::replayed(&report, index, totals[index + 1]));
    let (moment, purpose) = (Moment::marked(end), Purpose::Replay);
    let svg = picture.as_ref().map(|picture| Svg { picture, title: "The board", moment, purpose });
    Ok(render(&Page {
        rules: Rules { about: &report.about, facts: Vec::new() },
        conclusion: &conclusion,
        board: Board { svg, text: &text, is_summary: true },
        panels: chain!(turns, [Panel::ended(&report, None)]).collect(),
        first_turn: report.number_of(0),
        mistakes: words::mistakes(&report),
        tables: Tables { tables: &tables },
    }))
}

/// A picture of the whole line as an SVG file, with the answer under it. Unless the picture
/// has a legend for the whole line, the moves follow in words.
///
/// # Errors
/// As [`Explainer::report`].
pub fn still(explainer: &mut Explainer<'_>, moves: &[String]) -> Result<String, ExplainError> {
    let report = explainer.report(moves)?;
    let title = words::conclusion(&report).join(" ");
    let mut caption = vec![title.clone()];
    let blank = || Picture::new(Picture::WIDTH, 0.0, "", "");
    let mut picture = explainer.game.picture(&report).unwrap_or_else(blank);
    if picture.final_legend.is_empty() {
        caption.extend(report.turns.iter().map(|turn| words::account(&report.about, turn)));
    }
    picture.width = picture.width.max(Picture::WIDTH);
    picture.height += CAPTION_LINE / 2.0;
    caption.push(picture.final_legend.to_owned());
    for line in caption.iter().flat_map(|paragraph| wrap(paragraph)) {
        let start = Point::new(6.0, picture.height + CAPTION_LINE / 2.0);
        picture.add(Figure::Text(start, line), Look("start"), When::ALWAYS);
        picture.height += CAPTION_LINE;
    }
    picture.height += CAPTION_LINE / 2.0;
    let moment = Moment::marked(report.turns.len());
    Ok(render(&Svg { picture: &picture, title: &title, moment, purpose: Purpose::Still }))
}

fn wrap(text: &str) -> impl Iterator<Item = String> {
    text.split_whitespace().map(str::to_owned).coalesce(|line, word| {
        let fits = line.len() + word.len() < CAPTION_CHARACTERS;
        if fits { Ok(format!("{line} {word}")) } else { Err((line, word)) }
    })
}
