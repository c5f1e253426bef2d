//! A picture as SVG, and as the board of a page.

use askama::Template;
use itertools::Itertools;

use crate::picture::{Figure, Moment, Picture, Point, Shape, Spot, When};

/// What a picture is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A file of its own, which carries its style.
    Still,
    /// A small picture in a list of games.
    Thumbnail,
    /// A page that steps through the line. Each shape says when it is shown.
    Replay,
    /// A game in progress, which must not give later moves away.
    Play,
}

#[derive(Template)]
#[template(path = "picture.svg", escape = "html", whitespace = "minimize")]
pub(super) struct Svg<'a> {
    pub(super) picture: &'a Picture,
    pub(super) title: &'a str,
    /// What is shown. In a replay, that holds until the page's script takes over.
    pub(super) moment: Moment,
    pub(super) purpose: Purpose,
}

/// The picture with its headline and legend or, for a game that has none, a text in its place.
#[derive(Template)]
#[template(path = "board.html", whitespace = "minimize")]
pub(super) struct Board<'a> {
    pub(super) svg: Option<Svg<'a>>,
    pub(super) text: &'a str,
    /// Whether the picture sums up the whole line.
    pub(super) is_summary: bool,
}

impl Svg<'_> {
    /// A board that is wider than this may shrink further than others, so that a phone shows it whole.
    const PHONE: f32 = 348.0;

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.picture.shapes.iter().filter(|shape| self.includes(shape.when))
    }

    fn spots(&self) -> impl Iterator<Item = &Spot> {
        let has_spots = matches!(self.purpose, Purpose::Replay | Purpose::Play);
        self.picture.spots.iter().filter(move |spot| has_spots && self.includes(spot.when))
    }

    fn headlines(&self) -> impl Iterator<Item = &(String, When)> {
        self.picture.headlines.iter().filter(|(_, when)| self.includes(*when))
    }

    fn includes(&self, when: When) -> bool {
        self.purpose == Purpose::Replay || when.holds(self.moment)
    }

    /// The class of an element, and in a replay the moments at which it comes and goes.
    fn attributes(&self, class: &str, when: &When) -> String {
        if self.purpose != Purpose::Replay || *when == When::ALWAYS {
            return format!(r#"class="{class}""#);
        }
        let away = if when.holds(self.moment) { "" } else { " away" };
        format!(
            r#"class="{class}{away}" data-from="{}" data-until="{}""#,
            when.from.0, when.until.0
        )
    }

    fn attributes_of(&self, shape: &Shape) -> String {
        let attributes = self.attributes(shape.look.0, &shape.when);
        match shape.piece.filter(|_| self.purpose == Purpose::Play) {
            Some(piece) => format!(r#"{attributes} data-piece="{piece}""#),
            None => attributes,
        }
    }

    fn points(points: &[Point]) -> String {
        points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).join(" ")
    }
}
