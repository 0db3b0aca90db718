//! The dragon maze: take the key, freeze or trap the dragon, and get out in time.

mod about;
mod carved;
mod chase;
mod custom;
mod depth;
mod description;
mod draft;
mod expert;
mod generate;
mod harder;
mod height;
mod idea;
mod level;
mod narration;
mod reply;
mod rules;
mod search;
mod sketch;
mod solve;
mod state;
mod tile;
mod turn;
mod walk_left;

pub use super::breed::Breed;
pub(super) use about::{DragonWords, FEATURES};
pub(super) use carved::tiles_of_rooms;
pub(super) use custom::{QUESTIONS, check_custom, generate_custom};
pub(super) use expert::{GRID as EXPERT_GRID, generate as generate_expert};
pub(super) use generate::{generate, preset_grid};
pub use level::{Dragon, DragonMaze, MAX_CRACKED_WALLS, MAX_DRAGONS, MAX_ORBS};
pub use reply::{Deed, Forecast, Reply, forecasts};
pub use solve::{Effort, depth};
pub use state::{DragonState, State, Stun};
pub use tile::Tile;
pub use turn::{Event, Refusal};

pub(super) use draft::DragonDraft;
pub use draft::{BRUSHES, Place};
pub(super) use harder::{Harder, harder_mazes};
