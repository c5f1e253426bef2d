//! The replay page, the still picture, and the parts of the playground's page.
//!
//! All three are made from the same templates, which escape every text that they are given.

mod assets;
mod panel;
mod parts;
mod replay;
mod scene;
mod svg;

pub use assets::{SCRIPT, STYLE};
pub use parts::rules;
pub use replay::{replay, still};
pub use scene::Scene;
