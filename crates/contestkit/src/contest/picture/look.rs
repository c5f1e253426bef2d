//! The colours and strokes of a picture, which suit a light page and a dark one.

use gamecore::Player;

/// How a figure is painted. It names classes of `templates/picture.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look(pub(crate) &'static str);

impl Look {
    /// Plain text.
    pub const TEXT: Self = Self("plain");
    /// Faint text, as along an axis.
    pub const FAINT_TEXT: Self = Self("faint");
    /// Bold text.
    pub const STRONG_TEXT: Self = Self("strong");
    /// A thin line of a grid.
    pub const GRID: Self = Self("grid");
    /// The heavy edge of a board.
    pub const EDGE: Self = Self("edge");
    /// The ground that pieces stand on.
    pub const GROUND: Self = Self("ground");
    /// A piece that belongs to nobody.
    pub const NEUTRAL: Self = Self("neutral");
    /// A white piece.
    pub const WHITE: Self = Self("white");
    /// Text on a white piece.
    pub const TEXT_ON_WHITE: Self = Self("on-white");
    /// A black piece.
    pub const BLACK: Self = Self("black");
    /// Text on a black piece.
    pub const TEXT_ON_BLACK: Self = Self("on-black");
    /// A large sign, such as a chess piece, on a black piece.
    pub const SIGN_ON_BLACK: Self = Self("on-black sign");
    /// A dashed frame around what the mover can choose. A page keeps the first one in sight.
    pub const CHOICE: Self = Self("choice");
    /// A solid frame around what the mover has chosen.
    pub const CHOSEN: Self = Self("chosen");
    /// A bold line between two parts of a board.
    pub const BORDER: Self = Self("border");

    /// A piece that `player` has.
    pub fn owned_by(player: Player) -> Self {
        Self::of(player, "owned alice", "owned bob")
    }

    /// Text on a piece that `player` has.
    pub fn text_on(player: Player) -> Self {
        Self::of(player, "on-owned alice", "on-owned bob")
    }

    /// The path of a move that `player` makes. Bob's is dashed.
    pub fn path_of(player: Player) -> Self {
        Self::of(player, "path alice", "path bob")
    }

    /// The thin path of a move that `player` has made.
    pub fn trail_of(player: Player) -> Self {
        Self::of(player, "path trail alice", "path trail bob")
    }

    fn of(player: Player, alices: &'static str, bobs: &'static str) -> Self {
        Self(if player == Player::Alice { alices } else { bobs })
    }
}
