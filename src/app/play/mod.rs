//! The screen of a game.

mod bindings;
mod screen;
mod sequel;
mod sharing;

pub(super) use bindings::in_play as bindings_in_play;
pub use screen::PlayScreen;
