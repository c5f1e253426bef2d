//! A picture as SVG.

use askama::Template;
use itertools::Itertools;

use crate::picture::{Figure, Moment, Picture, Point, Shape, Spot, When};

/// What a picture is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A file of its own, which carries its style.
    Still,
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
    /// What is shown, in a replay until its script takes over.
    pub(super) moment: Moment,
    pub(super) purpose: Purpose,
}

impl Svg<'_> {
    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        let is_needed = |shape: &&Shape| self.purpose == Purpose::Replay || self.shows(shape);
        self.picture.shapes.iter().filter(is_needed)
    }

    fn spots(&self) -> &[Spot] {
        if self.purpose == Purpose::Still { &[] } else { &self.picture.spots }
    }

    fn shows(&self, shape: &Shape) -> bool {
        shape.when.holds(self.moment)
    }

    /// The class of a shape, and in a replay the moments at which it comes and goes.
    fn attributes(&self, shape: &Shape) -> String {
        let (look, when) = (shape.look.0, shape.when);
        if self.purpose != Purpose::Replay || when == When::ALWAYS {
            return format!(r#"class="{look}""#);
        }
        let away = if self.shows(shape) { "" } else { " away" };
        format!(r#"class="{look}{away}" data-from="{}" data-until="{}""#, when.from.0, when.until.0)
    }

    fn points(points: &[Point]) -> String {
        points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).join(" ")
    }
}

/// The text of a template, whose parts cannot fail to be written.
pub(super) fn render(template: &impl Template) -> String {
    template.render().expect("a string takes any text")
}
