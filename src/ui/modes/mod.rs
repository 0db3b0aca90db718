//! How each game looks.
//!
//! Each game has a folder. Its `board` implements [`Board`](crate::ui::board::Board), its `drawing` draws the
//! close-up, and its `panels` fill the boxes beside that. The other files here serve more than one game.

mod any;
mod arms;
mod brushes;
mod coin;
mod dragon;
mod dungeon;
mod grain;
mod markers;
mod par;

pub use any::{view_of_game, view_of_search};

pub use brushes::brush_looks;
