//! Pages: one that replays a game turn by turn, and a still picture of a whole line.
//!
//! The playground is made from the same templates, which escape every text that they are given.

mod drawing;
mod frame;
mod panel;
mod replay;

use askama::Template;

use crate::contest::{About, Table};
use crate::entry::Entry;
use crate::facts::Fact;
#[doc(hidden)]
pub use frame::{Frame, tables, thumbnail, why_not};
pub use replay::{replay, still};

/// The style sheet of the replay page and the playground.
#[doc(hidden)]
pub const STYLE: &str =
    concat!(include_str!("../../templates/page.css"), include_str!("../../templates/picture.css"));

/// The script that ties the rows of a turn's moves to the spots of the board.
#[doc(hidden)]
pub const SCRIPT: &str = include_str!("../../templates/board.js");

#[derive(Template)]
#[template(path = "rules.html", whitespace = "minimize")]
struct Rules<'a> {
    about: &'a About,
    facts: Vec<Fact>,
}

#[derive(Template)]
#[template(path = "tables.html", whitespace = "minimize")]
struct Tables<'a> {
    tables: &'a [Table],
}

/// A game's rules, input and method in words, as a part of a page.
#[doc(hidden)]
pub fn rules(game: &Entry) -> String {
    render(&Rules { about: game.about(), facts: game.facts() })
}

/// The text of a template, whose parts cannot fail to be written.
fn render(template: &impl Template) -> String {
    template.render().expect("a string takes any text")
}
