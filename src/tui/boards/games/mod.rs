//! What each game puts on a board, and in the panels beside it.

mod any;
mod coin;
mod dragon;
mod dragon_replies;
mod dungeon;

pub use any::{brush_look, view_of_game, view_of_search};
