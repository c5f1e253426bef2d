//! A game in words.

/// A game's name and its rules in words, for the help, the tables and the pages.
///
/// ```
/// use contestkit::About;
///
/// const ABOUT: About = About::new("nim", "Nim")
///     .with_rules("A turn takes any stones from one pile. Whoever takes the last stone wins.")
///     .with_meaning("1 if Alice wins, and -1 if Bob does");
/// assert!(ABOUT.is_called("NIM"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The name on the command line, in lower case with hyphens.
    pub name: &'static str,
    /// The problem's own name, with its judge and number.
    pub title: &'static str,
    /// Other names on the command line, such as the problem's number.
    pub aliases: &'static [&'static str],
    /// The address of the statement, or nothing.
    pub link: &'static str,
    /// The rules in plain sentences, with a line for each paragraph.
    pub rules: &'static str,
    /// What the answer is. It completes "The answer is 10: ".
    pub meaning: &'static str,
    /// The heading of what one move scores.
    pub points: &'static str,
    /// The heading of the running total that ends as the answer.
    pub total: &'static str,
    /// An example of a list of moves, and what its numbers are, or nothing.
    pub moves: &'static str,
    /// Whether Alice and Bob play. Alice is the one who maximises.
    pub has_two_players: bool,
}

impl About {
    /// A game of two players with this name on the command line, and this title.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            aliases: &[],
            link: "",
            rules: "",
            meaning: "the game's value under perfect play",
            points: "Points",
            total: "Total",
            moves: "",
            has_two_players: true,
        }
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

    /// Makes it a puzzle for one player.
    #[must_use]
    pub const fn for_one_player(self) -> Self {
        Self { has_two_players: false, ..self }
    }

    /// Whether `name` is the game's name or an alias, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|own| own.eq_ignore_ascii_case(name))
    }
}
