//! How each game looks.
//!
//! Each game has a folder. Its `board` implements [`Board`](crate::tui::boards::Board), its `drawing` draws the
//! close-up, and its `panels` fill the boxes beside that. The other files here serve more than one game.

mod any;
mod coin;
mod dragon;
mod dungeon;
mod markers;

pub use any::{brush_looks, view_of_game, view_of_search};
