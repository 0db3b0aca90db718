//! The screen of a game.

mod bindings;
mod cautions;
mod screen;
mod sharing;

pub(super) use bindings::in_play as bindings_in_play;
pub use screen::PlayScreen;
