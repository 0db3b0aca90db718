//! The dragon maze: take the key, freeze or trap the dragon, and get out in time.

mod about;
mod breed;
mod chase;
mod description;
mod generate;
mod level;
mod narration;
mod rules;
mod search;
mod solve;
mod tile;
mod turn;
mod walk_left;

pub(super) use about::{DragonWords, FEATURES};
pub use breed::Breed;
pub(super) use generate::{generate, preset_grid};
pub use level::{DragonMaze, MAX_ORBS};
pub use tile::Tile;
pub use turn::{Event, Refusal, State};
