//! What the page knows of each game before it starts the library: its card, and its rules.

use contestkit::gamecore::Control;
use contestkit::play::{Match, Side};
use contestkit::{About, Entry, Options, page};
use itertools::{Itertools, chain};
use serde::Serialize;

use crate::deal::{deal, playable_sizes, quick_options};

/// A game in the gallery.
pub(crate) struct Card {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) source: String,
    pub(crate) topic: &'static str,
    /// All that it is called, with `|` between the names.
    pub(crate) names: String,
    pub(crate) link: &'static str,
    /// SVG, or nothing for a game without a board.
    pub(crate) thumbnail: String,
}

/// What the page of a game shows around its board. `web/engine.js` describes the fields.
#[derive(Serialize)]
pub(crate) struct Offer {
    names: Vec<String>,
    title: &'static str,
    source: String,
    rules: String,
    seats: Vec<[&'static str; 2]>,
    sizes: String,
    options: Vec<(&'static str, &'static str, bool)>,
}

impl Offer {
    pub(crate) fn of(game: &Entry) -> Self {
        let about = game.about();
        let [first, second] = about.players;
        let seats = [["alice", first], ["bob", second], ["both", "both"]];
        Self {
            names: about.names(),
            title: about.title,
            source: source(about),
            rules: page::rules(game),
            seats: if about.has_two_players { seats.into() } else { Vec::new() },
            sizes: match game.signature().has_judge() {
                true => {
                    let (least, most) = playable_sizes(game, &Options::default()).into_inner();
                    format!("From {least} to {most}, or empty for a small case.")
                }
                false => String::new(),
            },
            options: game
                .offered_options()
                .iter()
                .map(|it| (it.name, it.help, it.is_flag()))
                .collect(),
        }
    }
}

/// The cards, topic by topic. Games without a judge come first, for anyone can enjoy those. Small
/// topics come before large ones, so that the first screen shows many kinds of board.
pub(crate) fn cards(games: &[Entry]) -> Vec<Card> {
    let sizes = games.iter().counts_by(|game| game.about().topic);
    let order = |game: &&Entry| {
        (game.signature().has_judge(), sizes[game.about().topic], game.about().topic)
    };
    games.iter().sorted_by_key(order).zip(0..).map(|(game, seed)| card(game, seed)).collect()
}

fn card(game: &Entry, seed: u64) -> Card {
    let about = game.about();
    let titles = [about.title.to_owned(), about.full_title()];
    Card {
        name: about.name,
        title: about.title,
        source: source(about),
        topic: about.topic,
        names: chain!(about.names(), titles).join("|"),
        link: about.link,
        thumbnail: thumbnail(game, seed).unwrap_or_default(),
    }
}

/// The board of a small case, a few moves into the game.
fn thumbnail(game: &Entry, seed: u64) -> Option<String> {
    let (control, options) = (Control::new(), game.options(quick_options(game)).ok()?);
    let case = deal(game, &options, seed, Side::Both, &control).ok()?;
    let mut played = Match::new(case.explainer(&control).ok()?, Side::Both).ok()?;
    let turns = played.report().turns.len() * 2 / 5;
    Some(page::thumbnail(&mut played, turns)?.0)
}

fn source(about: &About) -> String {
    format!("{} {}", about.judge, about.number).trim().to_owned()
}
