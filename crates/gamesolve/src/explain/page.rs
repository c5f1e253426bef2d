//! The replay page and the still picture.

use askama::Template;
use gamecore::Value;
use itertools::{Itertools, izip};

use super::picture::{Figure, Picture, Point, Shape};
use super::{AnalysisOf, Explained, TurnOf, conclusion, running_totals};

/// The height of a line of the still picture's caption, and the characters that fit in one.
const CAPTION_LINE: f32 = 18.0;
const CAPTION_CHARACTERS: usize = 70;

#[derive(Template)]
#[template(path = "picture.svg", escape = "html", whitespace = "minimize")]
struct Svg<'a> {
    picture: &'a Picture,
    title: &'a str,
    /// Whether the shapes say at which steps they are shown.
    has_steps: bool,
}

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page<'a> {
    game: &'a str,
    conclusion: &'a str,
    total_name: &'a str,
    svg: Svg<'a>,
    steps: Vec<Step>,
    result: Value,
}

struct Step {
    headline: String,
    score: String,
    details: Vec<(&'static str, String)>,
    options: Vec<OptionRow>,
}

struct OptionRow {
    play: String,
    value: Value,
    loss: Value,
    is_played: bool,
}

pub(super) fn html<P: Explained>(problem: &P, analysis: &AnalysisOf<P>) -> askama::Result<String> {
    let (picture, conclusion) = (problem.picture(&analysis.line), conclusion::<P>(analysis));
    let turns = izip!(&analysis.line, running_totals(&analysis.line));
    Page {
        game: P::NAME,
        conclusion: &conclusion,
        total_name: P::POINTS[1],
        svg: Svg { picture: &picture, title: &conclusion, has_steps: true },
        steps: turns.map(|(turn, total)| step(problem, turn, total)).collect(),
        result: analysis.result,
    }
    .render()
}

fn step<P: Explained>(problem: &P, turn: &TurnOf<P>, total: Value) -> Step {
    let (account, played) = (problem.account(turn), &turn.played);
    let mover = account.player.map_or(String::new(), |player| format!("{player}: "));
    let [points_name, total_name] = P::POINTS;
    let unlisted = Some(played).filter(|&played| !turn.options.contains(played));
    let options = turn.options.iter().chain(unlisted).map(|option| OptionRow {
        play: option.play.to_string(),
        value: option.value,
        loss: option.loss,
        is_played: option == played,
    });
    Step {
        headline: format!("{mover}{}", played.play),
        score: format!("{points_name} {}. {total_name} {total}.", account.points),
        details: P::DETAILS.iter().copied().zip(account.details).collect(),
        options: options.collect(),
    }
}

/// The last step of the page, with a caption under it.
pub(super) fn svg<P: Explained>(problem: &P, analysis: &AnalysisOf<P>) -> askama::Result<String> {
    let (mut picture, title) = (problem.picture(&analysis.line), conclusion::<P>(analysis));
    picture.shapes.retain(|shape| shape.steps.contains(&analysis.line.len()));
    let caption = [title.as_str(), picture.legends[1]].into_iter().flat_map(str::lines);
    for line in caption.flat_map(wrap) {
        let start = Point::new(8.0, picture.height + CAPTION_LINE / 2.0);
        picture.add(Figure::text(start, line), "caption", 0..1);
        picture.height += CAPTION_LINE;
    }
    picture.height += CAPTION_LINE / 2.0;
    Svg { picture: &picture, title: &title, has_steps: false }.render()
}

fn wrap(text: &str) -> impl Iterator<Item = String> {
    text.split(' ').map(str::to_owned).coalesce(|line, word| {
        let fits = line.len() + word.len() < CAPTION_CHARACTERS;
        if fits { Ok(format!("{line} {word}")) } else { Err((line, word)) }
    })
}
