//! The style and the script that the replay page and the playground share.

/// The style sheet of both pages.
pub const STYLE: &str =
    concat!(include_str!("../../templates/page.css"), include_str!("../../templates/picture.css"));

/// The script that ties the rows of a turn's moves to the places on the board.
pub const SCRIPT: &str = include_str!("../../templates/board.js");
