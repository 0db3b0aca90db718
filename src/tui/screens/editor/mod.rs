//! The level editor. Start at `screen`.

mod appraiser;
mod details;
mod history;
mod saving;
mod screen;

pub use screen::{Editor, view_of_draft};
