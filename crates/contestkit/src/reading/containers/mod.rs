//! The known containers. Each file's function returns `None` for a text that is not its kind.

pub(super) mod answer_lines;
pub(super) mod editor;
pub(super) mod html;
pub(super) mod json;
mod members;
pub(super) mod page;
pub(super) mod pane;
