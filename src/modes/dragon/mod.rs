//! The dragon maze: take the key, freeze or trap the dragon, and get out in time.

mod about;
mod generate;
mod lair;
mod level;
mod rules;
mod solve;

pub(super) use about::{DragonWords, FEATURES};
pub(super) use generate::{generate, preset_grid};
pub use lair::Breed;
pub use level::{DragonMaze, FREEZE_TURNS, MAX_ORBS, Tile};
