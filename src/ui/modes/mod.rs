//! How each game looks: its board, its panels and its legend.

mod any;
mod coin;
mod common;
mod dragon;
mod dungeon;
mod sprites;

pub use any::{view_of_game, view_of_search};
