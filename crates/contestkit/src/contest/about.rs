//! A game in words.

use gamecore::{Goal, Player, Value};

use super::Method;

/// A game's name and its rules in words, for the help, the tables and the pages.
///
/// ```
/// use contestkit::About;
///
/// const ABOUT: About = About::new("nim", "Nim Game I")
///     .set_by("CSES", "1730")
///     .with_rules("A turn takes any stones from one pile. Whoever takes the last stone wins.")
///     .won_at_end();
/// assert!(ABOUT.is_called("NIM") && ABOUT.is_called("1730") && ABOUT.is_called("cses-1730"));
/// assert_eq!(ABOUT.full_title(), "CSES 1730, Nim Game I");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The name on the command line, in lower case with hyphens.
    pub name: &'static str,
    /// The problem's own name.
    pub title: &'static str,
    /// The site that sets the problem, or nothing.
    pub judge: &'static str,
    /// What that site calls it, such as `486` or `dp_k`, or nothing.
    pub number: &'static str,
    /// The method that the problem teaches, or nothing.
    pub topic: &'static str,
    /// Other names on the command line, beside the problem's number.
    pub aliases: &'static [&'static str],
    /// The address of the statement, or nothing.
    pub link: &'static str,
    /// The rules in plain sentences, with a line for each paragraph.
    pub rules: &'static str,
    /// How the game is solved, if it says.
    pub method: Option<&'static Method>,
    /// The statement's examples, each as one input of the judge. A stress test tries them first.
    pub examples: &'static [&'static str],
    /// What the answer is. It completes "The answer is 10: " or, if it begins with a word such as "whether"
    /// or "who", "The problem asks ".
    pub meaning: &'static str,
    /// The heading of what one move scores.
    pub points: &'static str,
    /// The heading of the running total that ends as the answer.
    pub total: &'static str,
    /// An example of a list of moves, and what its numbers are, or nothing.
    pub moves: &'static str,
    /// Whether two players take turns.
    pub has_two_players: bool,
    /// The names of the first player and the second.
    pub players: [&'static str; 2],
    /// What decides who wins.
    pub winner: Winner,
    /// What the rules say about play that does not end.
    pub endless: Endless,
    /// Why the moves that are not among the game's [candidates](gamecore::Game::candidates) are left
    /// out of a page's list, as a sentence.
    pub why_unlisted: &'static str,
    /// Why a case may have no solution. It completes "The answer is -1: ".
    pub why_impossible: &'static str,
    /// The size of a case that is fun to play, and the largest number in it.
    pub small_case: (usize, u32),
    /// Options, by name and value, with which a browser solves the game in a moment. The playground
    /// begins with them.
    pub quick_options: &'static [(&'static str, &'static str)],
    /// The largest size that can be generated, if that is past the judge's.
    pub largest_size: Option<usize>,
    /// How many of a stress test's cases are at the judge's limit. Lower it where even a right solution
    /// is slow there.
    pub percent_at_limit: u8,
}

/// What decides who wins a game. The maximiser wins if its value is above 0, and the minimiser if it
/// is below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Winner {
    /// The game does not say. Its value is shown as a number.
    Unstated,
    /// The points decide: the value is the maximiser's lead.
    OnPoints,
    /// No move scores, and the last position's [`end_value`](gamecore::Game::end_value) decides.
    /// The winner hurries there, and the loser stalls.
    AtEnd,
}

/// What the rules say about play that does not end, in a game that is [won at its end](Winner::AtEnd).
/// Explanations and play follow this. A solver counts all such play as worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Endless {
    /// Play goes on for as long as the players like, and is a draw if it never ends.
    Draws,
    /// The game ends in a draw as soon as a position comes back.
    RepetitionDraws,
    /// A game that lasts long enough has a winner.
    MoveLimit {
        /// How many moves both players together may make.
        moves: u64,
        /// Who wins after that. Alice stands for the first player.
        winner: Player,
    },
}

impl About {
    /// The [`meaning`](Self::meaning) of a game that states none.
    pub(crate) const PLAIN_MEANING: &str = "the game's value under perfect play";

    /// A game of two players with this name on the command line, and this title.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            judge: "",
            number: "",
            topic: "",
            aliases: &[],
            link: "",
            rules: "",
            method: None,
            examples: &[],
            meaning: Self::PLAIN_MEANING,
            points: "Points",
            total: "Total",
            moves: "",
            has_two_players: true,
            players: ["Alice", "Bob"],
            winner: Winner::Unstated,
            endless: Endless::Draws,
            why_unlisted: "They are not listed, because a listed move is always as good.",
            why_impossible: "every line of play runs into a dead end, or never ends",
            small_case: (7, 9),
            quick_options: &[],
            largest_size: None,
            percent_at_limit: 20,
        }
    }

    /// The same game as another problem, with this name and title, and no aliases, link or examples.
    #[must_use]
    pub const fn renamed(self, name: &'static str, title: &'static str) -> Self {
        Self { name, title, aliases: &[], link: "", examples: &[], ..self }
    }

    /// Sets the [`judge`](Self::judge) and the [`number`](Self::number).
    #[must_use]
    pub const fn set_by(self, judge: &'static str, number: &'static str) -> Self {
        Self { judge, number, ..self }
    }

    /// Sets the [`topic`](Self::topic).
    #[must_use]
    pub const fn with_topic(self, topic: &'static str) -> Self {
        Self { topic, ..self }
    }

    /// Sets the names of the [`players`](Self::players).
    #[must_use]
    pub const fn with_players(self, first: &'static str, second: &'static str) -> Self {
        Self { players: [first, second], ..self }
    }

    /// Makes it a game that is won, lost or drawn [at its end](Winner::AtEnd).
    #[must_use]
    pub const fn won_at_end(self) -> Self {
        Self { winner: Winner::AtEnd, ..self }
    }

    /// Makes it a game that is won [on points](Winner::OnPoints).
    #[must_use]
    pub const fn won_on_points(self) -> Self {
        Self { winner: Winner::OnPoints, ..self }
    }

    /// Sets what the rules say about [`endless`](Self::endless) play.
    #[must_use]
    pub const fn with_endless(self, endless: Endless) -> Self {
        Self { endless, ..self }
    }

    /// Sets the [`aliases`](Self::aliases).
    #[must_use]
    pub const fn with_aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Sets the [`link`](Self::link).
    #[must_use]
    pub const fn with_link(self, link: &'static str) -> Self {
        Self { link, ..self }
    }

    /// Sets the [`rules`](Self::rules).
    #[must_use]
    pub const fn with_rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Sets the [`method`](Self::method).
    #[must_use]
    pub const fn with_method(self, method: &'static Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Sets the [`examples`](Self::examples).
    #[must_use]
    pub const fn with_examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// Sets the [`meaning`](Self::meaning).
    #[must_use]
    pub const fn with_meaning(self, meaning: &'static str) -> Self {
        Self { meaning, ..self }
    }

    /// Sets the headings of the [`points`](Self::points) and of the [`total`](Self::total).
    #[must_use]
    pub const fn with_headings(self, points: &'static str, total: &'static str) -> Self {
        Self { points, total, ..self }
    }

    /// Sets the example of [`moves`](Self::moves).
    #[must_use]
    pub const fn with_moves(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }

    /// Sets [`why_unlisted`](Self::why_unlisted).
    #[must_use]
    pub const fn with_why_unlisted(self, why_unlisted: &'static str) -> Self {
        Self { why_unlisted, ..self }
    }

    /// Sets [`why_impossible`](Self::why_impossible).
    #[must_use]
    pub const fn with_why_impossible(self, why_impossible: &'static str) -> Self {
        Self { why_impossible, ..self }
    }

    /// Sets the [`small_case`](Self::small_case).
    #[must_use]
    pub const fn with_small_case(self, size: usize, largest_number: u32) -> Self {
        Self { small_case: (size, largest_number), ..self }
    }

    /// Sets the [`quick_options`](Self::quick_options).
    #[must_use]
    pub const fn with_quick_options(
        self,
        quick_options: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { quick_options, ..self }
    }

    /// Sets the [`largest_size`](Self::largest_size).
    #[must_use]
    pub const fn with_largest_size(self, size: usize) -> Self {
        Self { largest_size: Some(size), ..self }
    }

    /// Sets the [`percent_at_limit`](Self::percent_at_limit).
    #[must_use]
    pub const fn with_percent_at_limit(self, percent_at_limit: u8) -> Self {
        Self { percent_at_limit, ..self }
    }

    /// Makes it a puzzle for one player.
    #[must_use]
    pub const fn for_one_player(self) -> Self {
        Self { has_two_players: false, ..self }
    }

    /// The game's own name for a player. Alice stands for the one who moves first.
    pub fn name_of(&self, player: Player) -> &'static str {
        self.players[usize::from(player == Player::Bob)]
    }

    /// What a solver's `value` comes to by the rules, if the first player has this goal. Under a
    /// [limit on moves](Endless::MoveLimit) there is no draw.
    pub(crate) fn settled(&self, value: Value, first_goal: Goal) -> Value {
        match self.endless {
            Endless::MoveLimit { winner, .. } if value == 0 => {
                if first_goal == Goal::Maximise {
                    winner.sign()
                } else {
                    -winner.sign()
                }
            }
            _ => value,
        }
    }

    /// The title, after the judge and the number if it has those.
    pub fn full_title(&self) -> String {
        let Self { judge, number, title, .. } = *self;
        if number.is_empty() { title.to_owned() } else { format!("{judge} {number}, {title}") }
    }

    /// Whether `name` is the game's name, an alias, its number, or its judge and number joined by a
    /// hyphen, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        self.names().iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    /// All that the game is called on the command line.
    pub fn names(&self) -> Vec<String> {
        let mut names = vec![self.name.to_owned()];
        names.extend(self.aliases.iter().map(ToString::to_string));
        if !self.number.is_empty() {
            let with_judge = format!("{}-{}", self.judge, self.number).replace(' ', "-");
            names.extend([self.number.to_owned(), with_judge.to_lowercase()]);
        }
        names
    }
}
