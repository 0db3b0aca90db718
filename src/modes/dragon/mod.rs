//! The dragon maze: take the key, freeze or trap the dragon, and get out in time.

mod generate;
mod lair;
mod level;
mod rules;
mod solve;

pub use generate::{generate, preset_grid};
pub use lair::Breed;
pub use level::{DragonMaze, FREEZE_TURNS, MAX_ORBS, Tile};
