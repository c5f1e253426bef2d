//! The parts of a page that the replay and the playground both have.

use askama::Template;

use super::svg::{Purpose, Svg, render};
use crate::contest::{About, Table};

#[derive(Template)]
#[template(path = "rules.html", whitespace = "minimize")]
pub(super) struct Rules<'a> {
    pub(super) about: &'a About,
}

/// The picture with its legend or, for a game that has none, the text of the case.
#[derive(Template)]
#[template(path = "board.html", whitespace = "minimize")]
pub(super) struct Board<'a> {
    pub(super) svg: Option<Svg<'a>>,
    pub(super) text: &'a str,
    pub(super) is_over: bool,
}

#[derive(Template)]
#[template(path = "tables.html", whitespace = "minimize")]
pub(super) struct Tables<'a> {
    pub(super) tables: &'a [Table],
}

/// A game's rules in words, as a part of a page.
pub fn rules(about: &About) -> String {
    render(&Rules { about })
}
